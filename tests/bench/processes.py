import subprocess
from contextlib import contextmanager


@contextmanager
def listening(command, **options):
    """Runs a program for the length of the block. Gives its pid, and the port that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process.pid, int(process.stdout.readline())
        finally:
            process.kill()
