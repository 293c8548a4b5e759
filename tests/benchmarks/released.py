"""Runs a benchmark against release 1.0.0 and against this checkout, so one run has both figures.

    with checkouts() as folders:
        for name, folder in folders.items():
            print(name, measure(folder, __file__, "--child"))

It needs a clone with its history: the release is taken out of git.
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from contextlib import contextmanager
from pathlib import Path

RELEASE, COMMIT = "1.0.0", "9d075dd"
THIS_CHECKOUT = Path(__file__).resolve().parents[2]


@contextmanager
def checkouts():
    """A folder for each version, by name: "1.0.0", which is temporary, and "now"."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT], cwd=THIS_CHECKOUT)
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield {RELEASE: Path(folder), "now": THIS_CHECKOUT}


def measure(folder, program, *arguments):
    """Runs the Python file `program` in a child process, and returns its last line, read as JSON.

    The child imports `game`, `input_core` and `tests` from `folder`. Both versions use the
    dependencies that are installed now.
    """
    command = [sys.executable, "-P", str(Path(program).resolve()), *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    output = subprocess.check_output(command, cwd=folder, env=environment, text=True)
    return json.loads(output.splitlines()[-1])
