import subprocess
from contextlib import contextmanager


@contextmanager
def listening(command, **options):
    """Runs a program for the length of the block, and gives the number that it prints first."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield int(process.stdout.readline())
        finally:
            process.kill()
