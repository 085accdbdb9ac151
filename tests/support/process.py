"""A real `ginrummy serve` on loopback, in its own process or in a thread of this one."""

import os
import re
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from ginrummy.server import launch

REPEATABLE = Path(__file__).with_name("repeatable_server.py")


class Server:
    def __init__(self, database, *flags, port=0, repeatable=True, python=sys.executable, set_up=""):
        self.seconds_ahead, self._set_up = 0, set_up
        self._program = [python, "-P", *([REPEATABLE] if repeatable else ["-m", "ginrummy"])]
        self.database, self.flags, self.port = str(database), flags, port
        self.start()

    def start(self):
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        command = [*self._program, "serve", "--no-browser", *self.flags]
        command += ["--port", str(self.port), "--database", self.database]
        env = os.environ | {"SECONDS_AHEAD": str(self.seconds_ahead), "SET_UP": self._set_up}
        self.process = subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=self._errors, text=True
        )
        self.greeting = self.process.stdout.readline()
        found = re.search(r"http://[\d.]+:(\d+)", self.greeting)
        assert found, self.errors()
        self.url, self.port = found[0], int(found[1])

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def skip(self, seconds):
        """Move its time on, and have it do all that falls due. A restart keeps the time."""
        self.seconds_ahead += seconds
        with closing(HTTPConnection("127.0.0.1", self.port)) as line:
            line.request("GET", f"/skip/{seconds}")
            assert line.getresponse().status == 200

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=20)
        errors = self.errors()
        self._errors.close()
        assert "Traceback" not in errors, errors


@contextmanager
def served_here(site):
    """Its address. This is for tests that replace a part of the server."""
    server = launch.server_of(site)
    with launch.listen("127.0.0.1", 0) as listeners:
        serving = threading.Thread(target=server.run, args=[listeners])
        serving.start()
        try:
            yield f"http://127.0.0.1:{listeners[0].getsockname()[1]}"
        finally:
            server.should_exit = True
            serving.join()
