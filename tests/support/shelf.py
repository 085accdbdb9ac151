"""The static site's own IndexedDB code, run by Node.js on an IndexedDB in memory."""

import asyncio
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from filelock import FileLock

WEB = Path(__file__).parents[2] / "web"


def install_node_packages():
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The static site needs Node.js.")
    with FileLock(Path(tempfile.gettempdir(), "ginrummy-npm.lock")):
        if not (WEB / "node_modules" / "@prefresh").exists():
            subprocess.run([shutil.which("npm"), "ci", "--silent"], cwd=WEB, check=True)


class NodeShelf:
    def __enter__(self):
        install_node_packages()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        command = ["node", "scripts/shelf.mjs"]
        self._node = subprocess.Popen(command, cwd=WEB, encoding="utf-8", **pipes)
        return self

    def __exit__(self, *_):
        self._node.communicate()

    async def call(self, name, arguments):
        await asyncio.sleep(0)  # Another tab may come in between two calls.
        print(json.dumps([name, arguments]), file=self._node.stdin, flush=True)
        return self._node.stdout.readline()
