"""The command line. It alone joins the game to the view, and loads only what a command needs."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from game.scripting import console
from game.storage.files import MOST_FAULTS
from game.storage.home import home_dir
from game.view.graphics import NoGraphics
from input_core.files.reading import BadFile

if TYPE_CHECKING:
    from game.scripting.play.runner import Runner

OK, FAILED, UNUSABLE, CRASHED, INTERRUPTED = 0, 1, 2, 3, 130
_EXPLAINED = (BadFile, NoGraphics)  # their messages say it all, so they get no traceback
_FORCE = "let {} replace a file that it did not make"
LAB_PAGES = ("stick", "triggers", "chords", "contexts", "gestures", "use", "seats", "lag")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name. Returns the exit status."""
    try:
        console.escape_what_cannot_be_encoded()
        try:
            return _dispatch(_parser().parse_args(arguments))
        finally:  # what argparse printed may still be waiting to be written
            console.tell("", end="")
            console.output(flush=True)
    except _EXPLAINED as error:
        console.tell(console.one_line(str(error)))
        return UNUSABLE
    except (KeyboardInterrupt, console.ReaderGone):
        return INTERRUPTED
    except Exception:  # Python's own status for a crash is 1, which here means a failed check
        import traceback

        console.tell(traceback.format_exc(), end="")
        return CRASHED


def _dispatch(options: argparse.Namespace) -> int:
    command: Callable[[argparse.Namespace], int] = options.command
    if options.record and command is not _play:
        raise BadFile("--record is for playing, and goes with no other command")
    return command(options)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "lantern-duel",
        description="A shadow-puppet fighting game. With no command, it plays.",
        allow_abbrev=False,
    )
    parser.set_defaults(command=_play)
    parser.add_argument("--version", action="version", version=_version())
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="on quitting, write the input as a script"
    )
    parser.add_argument("--force", action="store_true", help=_FORCE.format("--record"))
    commands = parser.add_subparsers(title="commands")

    run = commands.add_parser("run", help="run input scripts", allow_abbrev=False)
    run.set_defaults(command=_run)
    run.add_argument(
        "files", nargs="+", metavar="FILE", help="a script, a pattern, or - for standard input"
    )
    run.add_argument("--json", action="store_true", help="write the trace as lines of JSON")
    run.add_argument(
        "--explain", action="append", metavar="TICK", help="say what became of that tick's input"
    )
    shown = run.add_mutually_exclusive_group()
    shown.add_argument("--window", action="store_true", help="play the script on screen")
    shown.add_argument(
        "--screenshot", action="append", nargs=2, metavar=("TICK", "FILE.png"), help="draw a tick"
    )
    run.add_argument(  # with no default, so that it may also stand before `run`
        "--force",
        action="store_true",
        default=argparse.SUPPRESS,
        help=_FORCE.format("--screenshot"),
    )

    shrink = commands.add_parser("shrink", help="cut a failing script down to its cause")
    shrink.set_defaults(command=_shrink)
    shrink.add_argument("file", metavar="FILE", help="a script, or - for standard input")

    explore = commands.add_parser(
        "explore", help="search the game for faults, with random play", allow_abbrev=False
    )
    explore.set_defaults(command=_explore)
    explore.add_argument(
        "--seconds", type=_whole(1, 10**7), default=60, help="the time limit; 60 by default"
    )
    explore.add_argument(
        "--jobs", type=_whole(1, 256), help="how many cores to use; all of them by default"
    )
    explore.add_argument(
        "--seed", type=_whole(0, 10**18), help="the first run's; a new one by default"
    )
    explore.add_argument(
        "--out", type=Path, default=Path(), metavar="FOLDER", help="where to save what it finds"
    )

    replay = commands.add_parser("replay", help="show a replay", allow_abbrev=False)
    replay.set_defaults(command=_replay)
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--verify", action="store_true", help="check its hashes, with no window")

    lab = commands.add_parser("lab", help="open a page of the input lab")
    lab.set_defaults(command=_lab)
    lab.add_argument("page", nargs="?", type=str.lower, choices=LAB_PAGES, default=LAB_PAGES[0])

    devices = commands.add_parser("devices", help="list the pads, and print their input live")
    devices.set_defaults(command=_devices)

    new = commands.add_parser("new-fighter", help="start a fighter of your own", allow_abbrev=False)
    new.set_defaults(command=_new_fighter)
    new.add_argument("name", metavar="NAME")
    new.add_argument(
        "--like", default="crane", metavar="FIGHTER", help="the one to copy; crane by default"
    )

    check = commands.add_parser("check-fighter", help="list all of a fighter's mistakes")
    check.set_defaults(command=_check_fighter)
    check.add_argument("fighter", metavar="NAME", help="a fighter's name, or a path to its folder")
    return parser


def _whole(lowest: int, highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"it takes a whole number from {lowest} to {highest}")
        return int(text)

    return number


def _version() -> str:
    return f"Lantern Duel {version('lantern-duel')}"


def _play(options: argparse.Namespace) -> int:
    from game.scripting.record.session import recorded_game
    from game.view.window import play

    with recorded_game(home_dir(), options.record, _EXPLAINED, force=options.force) as app:
        play(app)
    return OK


def _run(options: argparse.Namespace) -> int:
    from game.scripting.play.batch import Batch

    batch = Batch(options.files, options.explain or (), options.screenshot or ())
    if len(batch) > 1 and (options.window or options.screenshot):
        raise BadFile("--window and --screenshot take one script")

    def play(runner: Runner) -> None:
        if options.window:
            from game.view.window import play

            play(runner.run.app, runner.feed)
        elif options.screenshot:
            from game.storage.outputs import refuse_to_replace
            from game.view.screenshot import MAKER, Renderer

            if not options.force:
                for _, file in options.screenshot:
                    refuse_to_replace(Path(file), MAKER)
            batch.photograph(runner, Renderer(runner.run.app))
        else:
            runner.run.app.is_watched = False
            runner.play()

    return OK if batch.run(play, as_json=options.json) else FAILED


def _shrink(options: argparse.Namespace) -> int:
    from game.scripting.play.batch import one_script
    from game.scripting.search.shrinking import shrink_script

    name, script = one_script(options.file)
    console.output(shrink_script(script, name))
    return OK


def _explore(options: argparse.Namespace) -> int:
    from game.scripting.search.exploring import explore

    return FAILED if explore(options.seconds, options.seed, options.jobs, options.out) else OK


def _replay(options: argparse.Namespace) -> int:
    from game.flow.replays.commands import open_replay, verify_replay
    from game.scripting.record.session import recorded_game
    from game.view.window import play

    if options.verify:
        verdict = verify_replay(options.file)
        console.output(console.one_line(verdict.text) + "\n")
        return OK if verdict.ok else FAILED
    with recorded_game(home_dir(), not_crashes=_EXPLAINED) as app:
        open_replay(app, options.file)
        play(app)
    return OK


def _lab(options: argparse.Namespace) -> int:
    from game.flow.lab.screen import Lab
    from game.scripting.record.session import recorded_game
    from game.view.window import play

    with recorded_game(home_dir(), not_crashes=_EXPLAINED) as app:
        app.open(Lab(app, options.page))  # over the title, which is where Back leads
        play(app)
    return OK


def _new_fighter(options: argparse.Namespace) -> int:
    from game.storage.new_fighter import make_fighter

    folder = make_fighter(options.name, options.like)
    console.output(
        f"{folder.name} is now on the select screen. Its files are in {folder.resolve()}\n"
        "  sheet.png     Paint over it to change the look.\n"
        "  fighter.toml  Edit it to change the moves.\n"
        f"After a change, run: lantern-duel check-fighter {folder.name}\n"
    )
    return OK


def _check_fighter(options: argparse.Namespace) -> int:
    from game.flow.trials.trial import unplayable
    from game.storage.fighters import fighter_folder
    from game.storage.roster import every_mistake

    typed = options.fighter
    is_path = Path(typed).name != typed
    folder = Path(typed).resolve() if is_path else fighter_folder(typed)
    mistakes = [*every_mistake(folder), *unplayable(folder)]
    count = f"{len(mistakes) or 'No'} mistake{'' if len(mistakes) == 1 else 's'}"
    more = ", and the search stopped there" if len(mistakes) >= MOST_FAULTS else ""
    for line in (*mistakes, f"{count} in {folder}{more}"):
        console.output(console.one_line(line.removeprefix(f"{folder}{os.sep}")) + "\n")
    return FAILED if mistakes else OK


def _devices(_: argparse.Namespace) -> int:
    from game.scripting.monitor import monitor
    from game.storage.home import Home
    from game.storage.settings_file import SETTINGS_FILE
    from game.view.pads import add_pad_lists, wait_for_pads
    from input_core.backends.sdl import SdlBackend

    home = Home(home_dir())
    with SdlBackend() as pads:
        add_pad_lists(pads, home)
        pads.set_layouts(home.load(SETTINGS_FILE).joysticks)
        for trouble in home.errors:
            console.tell(trouble)
        monitor(pads, wait_for_pads)
    return OK
