"""The static site, built with known seeds, in a sub-folder of a plain file server on loopback."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from support.process import REPEATABLE
from support.shelf import WEB, install_node_packages

FOLDER = "/club/gin"
FRIENDS_AT = "https://cards.example"

on_the_site = pytest.mark.parametrize("backend", ["site"])


def build_site(out, repeatable=True):
    install_node_packages()
    packed = json.loads(subprocess.check_output([sys.executable, "-m", "ginrummy.device.packing"]))
    if repeatable:
        patch = out.with_suffix(".py")
        known = [f"Chance.{name} = KnownChance.{name}\n" for name in ("first_dealer", "deal_seed")]
        patch.write_text(REPEATABLE.read_text() + "".join(known))
        packed["files"]["ginrummy/device/__init__.py"] = str(patch)
    command = ["node", "scripts/site/build.mjs", "--out", out, "--server", FRIENDS_AT]
    subprocess.run(command, cwd=WEB, input=json.dumps(packed), text=True, check=True)
    return out


class FileServer:
    """`altered` maps a file's name to a function of its bytes."""

    def __init__(self, site):
        self.site, self.altered = site, {}
        files = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                self.directory = str(files.site)
                inside = path.removeprefix(FOLDER) if path.startswith(FOLDER) else "/outside"
                return super().translate_path(inside)

            def do_GET(self):
                file = Path(self.translate_path(self.path))
                with suppress(ConnectionError):
                    if file.name not in files.altered:
                        super().do_GET()
                        return
                    data = files.altered[file.name](file.read_bytes())
                    self.send_response(200)
                    self.send_header("Content-Type", self.guess_type(file))
                    self.end_headers()
                    self.wfile.write(data)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self._server.request_queue_size = 64
        self._server.server_bind()
        self._server.server_activate()
        self.url = f"http://127.0.0.1:{self._server.server_port}{FOLDER}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
