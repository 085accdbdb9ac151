"""What every command does alike: help, the version, and ending without a traceback."""

import os
import re
import signal
import subprocess
import sys
from importlib.metadata import version
from subprocess import PIPE

import pytest

from ginrummy.cli.application import COMMANDS

GINRUMMY = [sys.executable, "-m", "ginrummy"]


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example(run, name):
    helped = run(name, "--help")
    assert helped.code == 0
    assert re.search(rf"Examples?: ginrummy {name} ", helped.words)


def test_help_keeps_each_example_on_its_line_and_shows_flags_without_values(run):
    lines = [line.strip() for line in run("serve", "--help").out.splitlines()]
    assert "ginrummy serve --lan" in lines
    assert any(re.match(r"--lan +Let devices", line) for line in lines)


def test_the_help_lists_every_command(run):
    assert set(COMMANDS) <= set(run("--help").words.partition("Commands")[2].split())


def test_the_version(run):
    assert run("--version")[:2] == (0, f"ginrummy {version('ginrummy')}\n")


def test_an_unknown_command_is_bad_input(run):
    assert run("shuffle").code == 2


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_ends_quietly(options):
    reading, writing = os.pipe()
    os.close(reading)
    ended = subprocess.run([*GINRUMMY, "solve", "AS", *options], stdout=writing, stderr=PIPE)
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (141, b"")


def test_ctrl_c_ends_quietly():
    command = [*GINRUMMY, "solve", "--file", "-", "--json"]
    # A test run that was started in the background would pass on its own deafness to Ctrl-C.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as solving:
        signal.signal(signal.SIGINT, usual)
        solving.stdin.write(b"AS 2S\n")
        solving.stdin.flush()
        solving.stdout.readline()
        solving.send_signal(signal.SIGINT)
        assert (solving.wait(60), solving.stderr.read()) == (130, b"")
