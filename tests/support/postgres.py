"""A throwaway PostgreSQL on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg


def programs():
    """The folder of PostgreSQL's server programs, or None if it is not installed."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(each).parent for each in found if each), None)


class Postgres:
    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="ginrummy-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        # It is always stopped cleanly, so nothing is lost by not waiting for the disk.
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c fsync=off"
        self._run("pg_ctl", "start", "-l", str(self._folder / "log"), "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "fast")

    def new_database(self):
        server, name = f"postgresql://postgres@127.0.0.1:{self._port}", f"t{secrets.token_hex(6)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL, check=True
        )
