"""Maps a function over a stream in several processes, and leaves none of them behind."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from queue import Queue
from typing import TypeVar

_Item = TypeVar("_Item")
_Answer = TypeVar("_Answer")

_QUEUED_PER_PROCESS = 16  # So that one slow item does not leave the other cores idle.


def in_order(
    work: Callable[[_Item], _Answer], items: Iterable[_Item], jobs: int
) -> Generator[_Answer, None, None]:
    """Each answer as soon as it and those before it are ready, even while `items` waits."""
    pool = _started_pool(jobs)
    futures: Queue[Future[_Answer] | Exception | None] = Queue(jobs * _QUEUED_PER_PROCESS)

    def submit_all() -> None:
        try:
            for item in items:
                futures.put(pool.submit(work, item))
            futures.put(None)
        except Exception as error:
            futures.put(error)

    threading.Thread(target=submit_all, daemon=True).start()
    try:
        for future in iter(futures.get, None):
            if isinstance(future, Exception):
                raise future
            yield future.result()
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()  # A search may have many seconds to go.
        pool.shutdown()


def _started_pool(jobs: int) -> Executor:
    """Ctrl+C reaches every process, so the workers are started deaf to it."""
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
        for _ in range(jobs):
            pool.submit(int)  # A pool starts its workers only when it has work for them.
        return pool
    finally:
        signal.signal(signal.SIGINT, on_interrupt)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """In case it is killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
