import subprocess
import sys


def pytest_sessionstart(session):
    """Fill the compiler's cache once, or every test process and server would race to."""
    if not hasattr(session.config, "workerinput"):
        subprocess.run([sys.executable, "-m", "ginrummy.bots.warmup"], check=True)
