"""Somebody else's program as a player."""

import contextlib
import os
import queue
import signal
import subprocess
import threading
from collections.abc import Sequence

from ginrummy.arena import protocol
from ginrummy.errors import GinRummyError
from ginrummy.rules.actions import Action
from ginrummy.rules.round import View

REPLY_SECONDS = 30.0
FIRST_REPLY_FACTOR = 4
"""An engine has this many times as long for its first reply, so that it can load."""
_SECONDS_TO_EXIT = 1.0
_LAST_WORDS = 200


class EngineFailedError(GinRummyError):
    """An engine stopped, or did not reply in time."""


class OutsideEngine:
    """A bot that asks a program. It starts on the first question, and again after `stop`."""

    def __init__(self, command: Sequence[str], timeout: float = REPLY_SECONDS) -> None:
        self._command = command
        self._timeout = timeout
        self._program: _Program | None = None

    def choose(self, view: View) -> Action:
        seconds = self._timeout
        if self._program is None:
            self._program = _Program(self._command)
            seconds *= FIRST_REPLY_FACTOR
        reply = self._program.ask(protocol.encode(protocol.write_request(view)), seconds)
        return protocol.read_reply(protocol.decode(reply), view)

    def stop(self) -> None:
        program, self._program = self._program, None
        if program is not None:
            program.stop()


class _Program:
    """A running engine. Threads work its pipes, so nothing that it does can block the arena."""

    def __init__(self, command: Sequence[str]) -> None:
        pipe = subprocess.PIPE
        try:
            # Its own session lets us end the children of a launcher script too.
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise EngineFailedError(f"It could not be started: {error.strerror}.") from None
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # A `SimpleQueue` can wait for ever if its timeout passes just as it begins to wait.
        self._replies: queue.Queue[bytes] = queue.Queue()
        self._last_words = b""
        self._owes_a_reply = False
        self._listener = threading.Thread(target=self._keep_last_words, daemon=True)
        self._listener.start()
        threading.Thread(target=self._exchange, daemon=True).start()

    def ask(self, request: bytes, seconds: float) -> bytes:
        self._owes_a_reply = True
        self._requests.put(request)
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            raise EngineFailedError(f"It did not reply within {seconds:g} s.") from None
        if not reply:
            raise EngineFailedError(self._how_it_ended())
        self._owes_a_reply = False
        return reply

    def stop(self) -> None:
        self._requests.put(b"")
        if not self._owes_a_reply:
            self._exit_code()
        with contextlib.suppress(OSError):
            if hasattr(os, "killpg"):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
        self._process.wait()

    def _exchange(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with contextlib.suppress(OSError), stdout, stdin:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline(protocol.LONGEST_MESSAGE + 1))
        self._replies.put(b"")

    def _keep_last_words(self) -> None:
        stderr = self._process.stderr
        assert stderr
        with stderr:
            while line := stderr.readline(protocol.LONGEST_MESSAGE):
                self._last_words = line.strip()[:_LAST_WORDS] or self._last_words

    def _exit_code(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        return self._process.returncode

    def _how_it_ended(self) -> str:
        code = self._exit_code()
        self._listener.join(_SECONDS_TO_EXIT)
        how = "It closed its output" if code is None else f"It exited with code {code}"
        words = self._last_words.decode(errors="replace")
        return f"{how}, saying {words!r}." if words else f"{how}."
