"""A real `ginrummy serve`, in its own process, on loopback."""

import re
import subprocess
import sys
import tempfile
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

REPEATABLE = Path(__file__).with_name("repeatable_server.py")


class Server:
    def __init__(self, database, *flags, port=0, repeatable=True, python=sys.executable):
        self._program = [python, "-P", *([REPEATABLE] if repeatable else ["-m", "ginrummy"])]
        self.database, self.flags, self.port = str(database), flags, port
        self.start()

    def start(self):
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        command = [*self._program, "serve", "--no-browser", *self.flags]
        command += ["--port", str(self.port), "--database", self.database]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self._errors, text=True
        )
        self.greeting = self.process.stdout.readline()
        found = re.search(r"http://[\d.]+:(\d+)", self.greeting)
        assert found, self.errors()
        self.url, self.port = found[0], int(found[1])

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def skip(self, seconds):
        """Move its time on, and let the clocks that run out make their moves."""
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
