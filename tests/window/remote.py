"""Runs a program that uses `LiveInput`, and answers questions about it between its frames.

Each line of standard input is Python, which sees the program's globals and its loop's locals.
So a test can plug a pad into the program's own SDL, and read what the game made of real keys.
"""

import ast
import runpy
import select
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


class Remote:
    def __init__(self, process, xdotool):
        self.process, self._xdotool = process, xdotool

    def __call__(self, code):
        """The value of an expression. It runs at the start of a frame, one line to a frame."""
        print(code, file=self.process.stdin, flush=True)
        assert select.select([self.process.stdout], [], [], 60)[0], "the program hangs"
        answer = self.process.stdout.readline()
        assert answer, "the program has ended"
        return ast.literal_eval(answer)

    def until(self, code):
        deadline = time.monotonic() + 20
        while not self(f"bool({code})"):
            if time.monotonic() > deadline:
                pytest.fail(f"never true: {code}")

    def do(self, commands):
        """Gives xdotool these commands, and waits for the frames that take their events."""
        self._xdotool(*commands.replace("point", f"mousemove --window {self.window}").split())
        self.settle()

    def settle(self):
        now = self("live.system.now")
        self.until(f"live.system.now > {now + 3}")

    def focus(self):
        self._xdotool("windowfocus", "--sync", self.window)
        self.until("live.system.focused")
        self.settle()


@contextmanager
def running(program, caption, folder, environment, xdotool, *arguments):
    command = [sys.executable, "-m", "tests.window.remote", program, *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    environment = environment | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, env=environment, cwd=folder, **pipes) as process:
        try:
            remote = Remote(process, xdotool)
            remote("0")
            # pyglet gives a window no pid, and xdotool cannot search SDL's captions.
            wanted = ("--any", "--pid", process.pid, "--name", caption)
            remote.window = xdotool("search", "--sync", "--onlyvisible", *wanted)
            remote.focus()
            yield remote
        finally:
            process.kill()


def _serve():
    import input_core
    from tests import virtual_sdl

    names, poll = {**vars(input_core), **vars(virtual_sdl)}, input_core.LiveInput._read_devices

    def answer_and_poll(live, events):
        if select.select([sys.stdin], [], [], 0)[0]:
            loop = sys._getframe(1)
            while loop.f_globals["__name__"] == "input_core.live":
                loop = loop.f_back
            names.update(loop.f_globals, **{**loop.f_locals, "live": live})
            code = sys.stdin.readline()
            is_expression = isinstance(ast.parse(code).body[0], ast.Expr)
            print(repr((eval if is_expression else exec)(code, names)), flush=True)
        return poll(live, events)

    input_core.LiveInput._read_devices = answer_and_poll
    sys.argv.pop(0)
    sys.path.insert(0, str(Path(sys.argv[0]).parent))  # as `python program.py` does
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    _serve()
