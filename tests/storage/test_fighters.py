import re

import pytest

from game.storage.assets import assets_dir, load_stage
from game.storage.fighters import (
    SIZE_LIMIT,
    built_in_name,
    fighter_folder,
    fighter_names,
    load_fighter,
    read_fighter,
)
from input_core.files.reading import BadFile
from tests.fight.play import CAST, FIRST_CAST

CRANE = (fighter_folder("crane") / "fighter.toml").read_text()
MONKEY = (assets_dir() / "fighters" / "monkey" / "fighter.toml").read_text()


def save(folder, text):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "fighter.toml").write_bytes(text.encode())
    return folder / "fighter.toml"


@pytest.mark.parametrize("name", CAST)
def test_the_games_own_fighters_load(name):
    assert load_fighter(name).name == name


# What is changed in Crane's file, and what the message must say after the file's name.
MISTAKES = [
    ("version = 1", "version = 4", "version 4 needs a newer game"),
    ("version = 1", "", "field 'version'"),
    ("walk = 6", "walk = ", "not valid TOML"),
    ("walk = 6", "walk = " + "[\n" * 5000, "nested too deeply"),
    ("walk = 6", "a." * 50_000 + "b = 1", "line 6 has a key or a number that is far too long"),
    ("walk = 6", "'a' . \"b\"." * 40 + "c = 1", "line 6 has a key or a number"),
    ("version = 1", "version = 0x" + "f" * 5000, "has a key or a number"),
    ("walk = 6", "a." * 60 + "b = 1", "field 'a': no such field"),
    ("walk = 6", "walk = 6\nWalk = 7", "'Walk' is there twice"),
    ('title = "Crane"', 'title = ""', "field 'title': must be text in quotes of 1 to 60"),
    ('["kick", "special", "super"]', '"kick"', "move 'punch': field 'cancel': must be a [list]"),
    ("invulnerable = [0, 8]", 'stops = "yes"', "field 'stops': must be true or false"),
    ("invulnerable = [0, 8]", "shot = 3", "field 'shot': must be a table of fields"),
    ("walk = 6", "wallk = 6", "field 'wallk': no such field; the nearest is 'walk'"),
    ("damage = 40", '"a - at `$.b" = 1', "move 'punch': field 'hits[0].a - at `$.b': no such"),
    ("walk = 6", "walk = nan", "field 'walk': must be a whole number from 1 to 100"),
    ("walk = 6", "walk = 6.5", "field 'walk': must be a whole number"),
    ("walk = 6", "", "field 'walk': is missing"),
    ("walk = 6", 'walk = 6\nname = "x"', "field 'name': leave it out"),
    ("jump = [9, 40]", "jump = [9, -40]", "field 'jump'"),
    ("stand = [-55, 0, 60, 340]", "stand = [60, 0, -55, 340]", "field 'body.stand'"),
    ("damage = 40", "damage = -40", "move 'punch': field 'hits[0].damage': must be a whole number"),
    ("damage = 40", "damage = inf", "move 'punch': field 'hits[0].damage'"),
    ("damage = 40", "damge = 40", "field 'hits[0].damge': no such field; the nearest is 'damage'"),
    ("ticks = 20", "ticks = 7", "move 'punch': field 'hits[0].at': reaches tick 7"),
    ("at = 5, box = [70", "at = 3, box = [70", "move 'punch': field 'hits[0].at': must be 4"),
    ("[70, 190, 220, 250]", "[70, 190]", "field 'hits[0].box': must be [left, bottom, right, top]"),
    ('level = "low"', 'level = "lo"', "must be one of low, mid, overhead; the nearest is 'low'"),
    ("shortcut = 5", "shortcut = 1", "'shortcut': 1 is the low block"),
    ("shortcut = 5", "shortcut = 9", "field 'shortcut': must be one of 1, 2, 3, 4, 5, 6"),
    ("shortcut = 5", "shortcut = 3", "move 'uppercut': field 'shortcut': 'fireball' has the same"),
    ('"236P"', '"236Q"', "move 'fireball': field 'command': unknown button 'Q'"),
    ('"236P"', '"206P"', "\n    206P\n     ^"),
    ('"236P"', '"mash"', "'mash' takes one button"),
    ('"236P"', '"use"', "Use belongs to the props"),
    ('"214K"', '"236 p"', "move 'spin_kick': field 'command': 'fireball' has the same"),
    ('command = "236P"', "", "move 'fireball': field 'command': is missing"),
    ('["kick", "special"', '["kik", "special"', "is called 'kik'; the nearest is 'kick'"),
    ('["kick", "special"', '["normal", "special"', "field 'cancel': the cancels loop for ever"),
    ('ticks = 44\ncancel = ["super"]', 'ticks = 44\ncancel = ["punch"]', "fireball > punch"),
    ("invulnerable = [0, 8]", "invulnerable = [8, 0]", "move 'uppercut': field 'invulnerable'"),
    ("invulnerable = [0, 8]", "follow_up = true", "move 'uppercut': field 'follow_up'"),
    ("[[9, 135, 0]", "[[5, 135, 0]", "move 'throw': field 'grab.carry': must begin on tick 9"),
    ("[20, 90, 130]", "[40, 90, 130]", "move 'throw': field 'grab.carry'"),
    ("[moves.fireball]", '[moves."../ball"]', "move '../ball': field 'name': a name is"),
    ("[moves.fireball]", "[moves.jump]", "move 'jump': field 'name'"),
    ("[moves.smash]", "[moves.smahs]", "needs a move called 'smash'; is 'smahs' meant to be it?"),
    ("[moves.taunt]", "[moves]\nwave = 3\n[moves.taunt]", "move 'wave': expected a table"),
]  # fmt: skip


@pytest.mark.parametrize(("old", "new", "message"), MISTAKES, ids=lambda text: text[:30])
def test_a_mistake_is_refused_with_its_place_and_cause(tmp_path, old, new, message):
    assert old in CRANE
    path = save(tmp_path / "visitor", CRANE.replace(old, new, 1))
    with pytest.raises(BadFile) as refusal:
        read_fighter(path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert message in str(refusal.value)


# The same for Monkey's file, which has a charge and a stance.
MISTAKES_IN_MONKEY = [
    ('"longer_staff"]', '"longer_staf"]', "'charge.levels': no move is called 'longer_staf'; the"),
    ('"longer_staff"]', '"tumble"]', "'charge.levels': 'tumble' must have `command = \"release\"`"),
    ('[48, "longest', '[18, "longest', "'charge.levels': each level must take more ticks"),
    ('[48, "longest_staff"]', "[48]", "field 'charge.levels[1]': must be [ticks, move]"),
    (', [48, "longest_staff"]', "", "'longest_staff': field 'command': no move names this one"),
    ("charge = { at = 8", "charge = { at = 13", "field 'charge.at': must be before tick 13"),
    ("charge = { at = 8", "charge = { att = 8", "'charge.att': no such field; the nearest is 'at'"),
    ("charge = {", "invulnerable = [0, 9]\ncharge = {", "must be outside `invulnerable`"),
    ("charge = {", 'stance = "air"\ncharge = {', "field 'charge': an air move cannot be charged"),
    ('"236P"', '"mash P"', "field 'charge': the command must end with a press of one button"),
    ('"release"', '"release"\nshortcut = 5', "'shortcut': belongs on the move that is charged"),
    ('enters = "perch"', 'enters = "perc"', "no [stances.perc]; the nearest is 'perch'"),
    ('enters = "perch"', "", "move 'peach_stone': field 'stance': no move `enters` 'perch'"),
    ('enters = "perch"', 'enters = "perch"\nstance = "air"', "an air move cannot enter a stance"),
    ('stance = "perch"', 'stance = "purch"', "one of stand, crouch, air, perch; the nearest is"),
    ('"K"\nstance = "perch"', '"P"\nstance = "perch"', "'command': 'peach_stone' has the same"),
    ("[stances.perch]", "[stances.crouch]", "'stances.crouch': every fighter has this stance"),
    ("[stances.perch]", '[stances."on top"]', "stance 'on top': field 'name': a name is"),
    ("[-55, 110, 60, 440]", "[60, 110, -55, 440]", "field 'stances.perch.body': must be [left,"),
    ("leave = 8", "leav = 8", "stance 'perch': field 'leav': no such field; the nearest is"),
]


@pytest.mark.parametrize(("old", "new", "message"), MISTAKES_IN_MONKEY, ids=lambda text: text[:30])
def test_a_mistake_in_a_charge_or_a_stance_is_refused(tmp_path, old, new, message):
    assert old in MONKEY
    with pytest.raises(BadFile, match=re.escape(message)):
        read_fighter(save(tmp_path / "visitor", MONKEY.replace(old, new, 1)))


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with pytest.raises(BadFile, match="larger than the limit"):
        read_fighter(save(tmp_path / "visitor", CRANE + "#" * SIZE_LIMIT))


def test_a_file_as_people_save_it_gives_the_same_fighter(tmp_path):
    typed = "\ufeff" + CRANE.replace("\n", "  \r\n").replace("walk = 6", "walk\t= 6.0")
    assert read_fighter(save(tmp_path / "Crane", typed)) == load_fighter("crane")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"crouch"', '"Crouch "'),
        ('"kick"', '"KICK"'),
        ("[moves.fireball]", "[moves.Fireball]"),
        ("damage", "Damage"),
        ("version = 1", 'version = "1"'),
        ("ticks = 20", 'ticks = "20"'),
    ],
)
def test_letter_case_and_quoted_numbers_make_no_difference(tmp_path, old, new):
    assert old in CRANE
    assert read_fighter(save(tmp_path / "crane", CRANE.replace(old, new))) == load_fighter("crane")


def test_a_folder_without_its_file_is_reported_and_a_stray_file_is_not(home):
    save(home / "fighters" / "visitor", CRANE).rename(home / "fighters" / "visitor" / "fighter.txt")
    (home / "fighters" / "notes.txt").touch()
    (home / "fighters" / ".git").mkdir()
    assert set(fighter_names()) == {*CAST, "visitor"}
    with pytest.raises(BadFile, match=r"visitor.fighter\.toml: No such file"):
        load_fighter("visitor")


def test_a_players_fighter_is_listed_and_read_afresh(home):
    assert fighter_names() == CAST
    save(home / "fighters" / "Visitor", CRANE)
    assert fighter_names() == [*FIRST_CAST, "visitor", "monkey"]
    assert load_fighter("visitor").walk == 6
    save(home / "fighters" / "Visitor", CRANE.replace("walk = 6", "walk = 7"))
    assert load_fighter("VISITOR").walk == 7


def test_a_players_fighter_cannot_take_the_name_of_one_of_the_games(home):
    save(home / "fighters" / "crane", "broken")
    assert load_fighter("crane").title == "Crane"


@pytest.mark.parametrize("folder", ["monkey", "Monkey"])
def test_a_players_monkey_keeps_its_name_and_the_games_takes_another(home, folder):
    save(home / "fighters" / folder, CRANE.replace('"Crane"', '"Mine"'))
    assert fighter_names() == [*FIRST_CAST, "monkey", "built_in_monkey"]
    theirs, ours = load_fighter("monkey"), load_fighter(built_in_name("monkey"))
    assert (theirs.name, theirs.title) == ("monkey", "Mine")
    assert (ours.name, ours.title) == ("built_in_monkey", "Monkey")


def test_a_folder_whose_name_cannot_be_a_fighters_is_refused_as_such(home):
    save(home / "fighters" / "my visitor", CRANE)
    with pytest.raises(BadFile, match="rename the folder 'my visitor'"):
        load_fighter("my visitor")


@pytest.mark.parametrize("name", ["crame", "../fighters/crane", "/crane"])
def test_an_unknown_name_or_a_path_is_refused_with_a_hint(name):
    with pytest.raises(BadFile, match=r"no fighter is called .*(nearest is '|choices are )crane"):
        load_fighter(name)


def test_the_stage_has_every_prop_and_a_gate_in_each_corner():
    kinds = [prop.kind for prop in sorted(load_stage().props, key=lambda prop: prop.x)]
    built_in = ["gate", "peach", "staff", "cannon", "gate"]  # a student may add one between them
    assert [kind for kind in kinds if kind in built_in] == built_in
    assert kinds[0] == kinds[-1] == "gate"
    with pytest.raises(BadFile, match="the nearest is 'courtyard'"):
        load_stage("../courtyard")


def test_a_pasted_no_break_space_is_a_space_except_in_quotes(tmp_path):
    text = (fighter_folder("crane") / "fighter.toml").read_text("utf-8")
    text = text.replace("walk = 6", "walk\xa0=\xa06").replace('"Crane"', '"Grey\xa0Crane"', 1)
    (path := tmp_path / "heron" / "fighter.toml").parent.mkdir()
    path.write_text(text, "utf-8")
    assert (read_fighter(path).walk, read_fighter(path).title) == (6, "Grey\xa0Crane")
