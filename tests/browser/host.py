"""A host that a test can make slow, wrong or out of date."""

import os
import shutil
import threading
import time
from collections import Counter
from functools import partial
from http import HTTPStatus
from http.server import ThreadingHTTPServer

from klondike.server import Handler
from klondike.site.builder import current_site


class Host:
    def __init__(self, folder):
        self.folder = shutil.copytree(current_site(), folder / "site")
        self.requests = Counter()
        self.content_type = None
        self.has_directory_index = True
        self.page_breaks_off_at = None
        self.stalling_file = None
        self.connection_may_drop = threading.Event()
        self.runtime_may_load = threading.Event()
        self.runtime_may_load.set()
        host = self

        class Watched(Handler):
            def do_GET(self):  # noqa: N802
                if "runtime" in self.path:
                    host.runtime_may_load.wait(60)
                if self.path == "/" and not host.has_directory_index:
                    self.send_error(403)
                else:
                    super().do_GET()

            def log_request(self, code, size=None):
                if code != HTTPStatus.NOT_MODIFIED:
                    host.requests[self.path] += 1

            def copyfile(self, source, output):
                size = host.page_breaks_off_at if self.path == "/" else None
                if host.stalling_file and host.stalling_file in self.path:
                    size = 500
                output.write(source.read(size))
                if size:
                    host.connection_may_drop.wait(60)

            def guess_type(self, path):
                wrong = host.content_type and not path.endswith(".html")
                return host.content_type if wrong else super().guess_type(path)

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Watched, directory=self.folder))
        self.address = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def runtime_file(self, name):
        return next(self.folder.glob(f"runtime/*.{name}.bin"))

    def runtime_files(self):
        """By the names that the builder gives them."""
        paths = (path for path in self.folder.glob("runtime/*") if ".mo." not in path.name)
        return {
            path.name.split(".", 1)[1].removesuffix(".bin"): path.read_bytes() for path in paths
        }

    def publish(self, files, age=0):
        for name, content in files.items():
            (self.folder / name).write_bytes(content)
            os.utime(self.folder / name, (time.time() + age,) * 2)

    def close(self):
        self.connection_may_drop.set()
        self.runtime_may_load.set()
        self.server.shutdown()
        self.server.server_close()
