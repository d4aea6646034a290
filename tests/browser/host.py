"""A host that a test can make slow, wrong or out of date."""

import shutil
import threading
from collections import Counter
from functools import partial
from http.server import ThreadingHTTPServer

from klondike.server import Handler
from klondike.site.builder import current_site


class Host:
    def __init__(self, folder):
        self.folder = shutil.copytree(current_site(), folder / "site")
        self.requests = Counter()
        self.content_type = None
        self.runtime_may_load = threading.Event()
        self.runtime_may_load.set()
        host = self

        class Watched(Handler):
            def do_GET(self):  # noqa: N802
                host.requests[self.path] += 1
                if "runtime" in self.path:
                    host.runtime_may_load.wait(60)
                super().do_GET()

            def guess_type(self, path):
                wrong = host.content_type and not path.endswith(".html")
                return host.content_type if wrong else super().guess_type(path)

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Watched, directory=self.folder))
        self.address = f"http://127.0.0.1:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def runtime_file(self, name):
        return next(self.folder.glob(f"runtime/*.{name}.bin"))

    def close(self):
        self.runtime_may_load.set()
        self.server.shutdown()
        self.server.server_close()
