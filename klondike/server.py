"""A file server for playing on this computer."""

import errno
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from klondike.workspace import SetupError

# Browsers keep saved games by origin, so the port should be the same each time.
USUAL_PORT = 8052


class Handler(SimpleHTTPRequestHandler):
    # Windows may have registered another type, which browsers refuse for a service worker.
    extensions_map = {".js": "text/javascript"}  # noqa: RUF012

    def log_message(self, format: str, *args: object) -> None:
        pass


def make_server(site: Path, port: int, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(site)))
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise SetupError(f"Cannot serve on port {port}: {cause}. Try --port N.") from error


@contextmanager
def serving(site: Path, handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve on a free port in the background, and give the address."""
    with make_server(site, 0, handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def serve(site: Path, port: int, *, open_browser: bool) -> None:
    with make_server(site, port) as server, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Klondike is at {address} (Ctrl+C stops it)", flush=True)
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
