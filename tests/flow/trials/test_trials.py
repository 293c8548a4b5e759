import shutil

import pytest

from game.cli import main
from game.fight.commands import move_list
from game.scripting.record.recorder import ScriptRecorder
from game.storage.fighters import fighter_folder, load_fighter
from game.storage.guides import load_guide
from game.storage.home import Home
from tests.docs import fighters as manual
from tests.fight.play import CAST
from tests.people.training import InTraining, in_a_lesson

TRIALS = [(name, each.title) for name in CAST for each in load_guide(load_fighter(name)).combos]
UPPERCUT = "Heavy to uppercut"


def in_a_trial(fighter, title, **options):
    player = InTraining(**options).choose("Trials")
    while player.screen.fighter.name != fighter:
        player.choose("Fighter")
    return player.choose(title).until(lambda: player.screen.name != "title_card")


def outcome(player, line):
    """The word "done", or what the trial says of the drop."""
    screen = player.screen
    player.play(line).until(lambda: screen.verdict or screen.praise is not None)
    return screen.verdict.text if screen.verdict else "done"


@pytest.mark.slow
@pytest.mark.parametrize(("fighter", "title"), TRIALS)
def test_a_demonstration_completes_its_trial_and_only_the_players_copy_counts(fighter, title):
    player = in_a_trial(fighter, title)
    screen = player.screen
    player.tool("show")
    player.until(lambda: screen.praise is not None)
    assert player.me.combo_hits > 1
    player.until(lambda: not screen.is_demonstrating)
    assert not player.app.progress
    for direction, buttons in screen.trial.timed.frames:
        player.hold(direction, buttons)
    player.hold().until("trial_finished")
    assert player.app.progress == {f"trial:{fighter}:{screen.trial.number}"}


@pytest.mark.parametrize(
    ("title", "line", "said"),
    [
        (UPPERCUT, "5H 5*38 5P", "Link 2, Punch: 3 ticks early"),
        (UPPERCUT, "5H 5*41 5P 5*12 6*2 2*2 3P", "done"),
        (UPPERCUT, "5H 5*46 5P 5*10 6*2 2*2 3P", "done"),
        (UPPERCUT, "5H 5*47 5P", "Link 2, Punch: 1 tick late"),
        (UPPERCUT, "5H 5*44 5P 5*20 6*2 2*2 3P", "done"),
        (UPPERCUT, "5H 5*44 5P 5*24 6*2 2*2 3P", "Link 3, Uppercut: 4 ticks late"),
        (UPPERCUT, "5H 5*44 5P 5*10 2*2 3*2 6P", "Link 3, Uppercut: that came out as Fireball"),
        (UPPERCUT, "5H", "Link 2, Punch: it was not pressed"),
        (UPPERCUT, "5K", "Link 1, Heavy: that came out as Kick"),
        (UPPERCUT, "4*60 5H", "Link 1, Heavy: it did not reach"),
        ("Smash", "5H*30", "done"),
        ("Smash", "5H*27", "Link 2, Smash: 3 ticks early"),
    ],
)
def test_a_drop_names_the_link_and_the_ticks(title, line, said):
    assert outcome(in_a_trial("crane", title), line) == said


def test_a_finished_trial_is_remembered_and_leads_to_the_next(home):
    player = in_a_trial("crane", "Smash", home=Home(home))
    player.play("5H*31").until("trial_finished").choose("Next trial").until("trial")
    assert player.screen.trial.number == 3
    assert InTraining(home=Home(home)).app.progress == {"trial:crane:2"}


def test_a_script_starts_a_trial_of_the_first_fighter(duel):
    duel.setup("start trial 2", "fighters tiger ox")
    duel.p1.hold("5H", ticks=31)
    duel.step(300)
    assert duel.screen == "trial_finished"


@pytest.mark.slow
def test_a_bug_report_from_a_trial_plays_again(tmp_path):
    player = InTraining().choose("Trials", "Fighter")
    recorder = ScriptRecorder(player.app, 0)
    player.choose("Smash").until(lambda: player.screen.name == "trial")
    player.play("5H*10 5*120 5H*31 5*20")
    script = recorder.short_script()
    assert b"start trial 2" in script
    assert b" hash " in script
    (tmp_path / "bug.script").write_bytes(script)
    assert main(["run", str(tmp_path / "bug.script")]) == 0


@pytest.mark.parametrize(
    ("guide", "message"),
    [
        ('[moves]\nfirebal.use = "x"', "the nearest is 'fireball'"),
        ('[[combos]]\ntitle = "Mine"\ninput = "P > 41236P"', "combo 1: link 2"),
    ],
)
def test_a_mistake_in_a_players_guide_is_named(home, guide, message):
    (folder := home / "fighters" / "heron").mkdir(parents=True)
    shutil.copytree(fighter_folder("crane"), folder, dirs_exist_ok=True)
    (folder / "guide.toml").write_text(f"version = 1\n{guide}")
    player = in_a_trial("heron", "Mine" if "Mine" in guide else "Fighter")
    assert player.screen.name == "trials"
    assert message in player.notices()


@pytest.mark.parametrize("name", CAST)
def test_the_guide_says_what_every_listed_move_is_for(name):
    fighter = load_fighter(name)
    assert all(load_guide(fighter).use_of(move.name) for move in move_list(fighter))


def test_the_move_list_tells_of_the_chosen_move():
    player = in_a_lesson("Moving").pause().choose("Move list").go_to("Uppercut")
    assert "answer to a jump" in player.row.help


@pytest.mark.slow
def test_the_manual_is_made_from_the_guides():
    assert manual.text() == manual.PAGE.read_text(encoding="utf-8"), "run python -m tests.docs"
