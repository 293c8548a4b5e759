import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from game.storage.assets import assets_dir
from game.storage.puppets import SIZE_LIMIT, load_picture, load_puppet
from input_core.files.reading import BadFile

OX = assets_dir() / "fighters" / "ox"
BORROWING = 'version = 1\nborrow = "ox"\n'


def load(folder, text):
    (folder / "puppet.toml").write_bytes(text.encode())
    return load_puppet(folder)


@pytest.fixture
def own_art(tmp_path):
    return Path(shutil.copytree(OX, tmp_path / "yak"))


def test_a_folder_with_no_puppet_borrows_the_first(tmp_path):
    assert load_puppet(tmp_path) == load_puppet(assets_dir() / "fighters" / "crane")


def test_a_borrowed_puppet_is_the_lenders_however_the_file_was_saved(tmp_path):
    assert load(tmp_path, '\ufeffversion = 1\r\nborrow = "Ox" # mine\r\n') == load_puppet(OX)


def test_a_change_to_a_pose_reaches_those_built_on_it_and_not_the_lender(tmp_path):
    poses = load(tmp_path, BORROWING + "[poses.stand]\nstaff = 33").poses
    assert poses["step_wide"].staff == 33
    assert poses["stand"].waist == load_puppet(OX).poses["stand"].waist
    assert load_puppet(OX).poses["stand"].staff != 33


def test_the_example_in_the_manual_loads(tmp_path):
    manual = (assets_dir().parent / "docs" / "puppet-format.md").read_text(encoding="utf-8")
    puppet = load(tmp_path, re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1])
    assert puppet.attacks["chop"].strike == ("chop_down",)
    assert puppet.pictures[0] == OX / "dye1.webp"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('borrow = "ox"', "version = 1"),
        ("version = 2", "needs a newer game"),
        ("version = 1", "field 'pictures': is missing"),
        ('version = 1\nborrow = "oxx"', "field 'borrow'.*nearest is 'ox'"),
        ('version = 1\nborrow = "../fighters/ox"', "no built-in puppet"),
        ('version = 1\nborow = "ox"', "field 'borow'.*nearest is 'borrow'"),
        (BORROWING + "[pose.stand]", "field 'pose'.*nearest is 'poses'"),
        (BORROWING + "poses = 3", "field 'poses': expected tables"),
        (BORROWING + "poses.stand = 3", "pose 'stand': expected a table"),
        (BORROWING + "poses.stand.laen = 3", "pose 'stand': field 'laen'.*nearest is 'lean'"),
        (BORROWING + "poses.stand.lean = nan", "field 'lean': .*-1440"),
        (BORROWING + "poses.stand.lead_arm = [1, 2]", r"must be \[upper, forearm, hand\]"),
        (BORROWING + 'poses.a.strikes = ["lead_hnad"]', "nearest is 'lead_hand'"),
        (BORROWING + 'poses.a.like = "stnad"', "pose 'a': field 'like'.*nearest is 'stand'"),
        (BORROWING + 'poses.stand.like = "breathe"', "goes in a circle"),
        (BORROWING + 'animations.a.keys = [[0, "jabb"]]', "animation 'a'.*nearest is 'jab'"),
        (BORROWING + 'animations.a.keys = [[1, "jab"], [0, "jab"]]', "later than the one before"),
        (BORROWING + "animations.a.keys = []", "animation 'a': field 'keys'"),
        (BORROWING + 'attacks.a = { wind_up = ["coil"], strike = ["coil"] }', "strikes with"),
        (BORROWING + 'attacks.a = { wind_up = ["col"], strike = ["jab"] }', "nearest is 'coil'"),
        (BORROWING + 'trailers = [{ piece = "apon", on = "head", curve = [0] }]', "is 'apron'"),
        (BORROWING + 'pictures = ["../crane/dye0.webp", "dye1.webp"]', "field 'pictures': no file"),
        pytest.param(BORROWING + "#" * SIZE_LIMIT, "larger than the limit", id="too large"),
    ],
)
def test_a_mistake_is_refused_with_its_file_place_and_cause(tmp_path, text, message):
    with pytest.raises(BadFile, match=message) as error:
        load(tmp_path, text)
    assert str(error.value).startswith(str(tmp_path / "puppet.toml"))


def test_a_puppet_may_have_pictures_of_its_own(own_art):
    assert load_puppet(own_art).pictures[1] == own_art / "dye1.webp"


def test_a_puppet_that_borrows_nothing_needs_its_index(own_art):
    (own_art / "pieces.toml").unlink()
    with pytest.raises(BadFile, match=r"pieces\.toml"):
        load_puppet(own_art)


def test_a_missing_piece_is_named(own_art):
    index = own_art / "pieces.toml"
    index.write_text(index.read_text().replace("\nshin =", "\nshim ="))
    with pytest.raises(BadFile, match="every puppet needs shin"):
        load_puppet(own_art)


@pytest.mark.parametrize("kept", [0, 20, 5000])
def test_a_cut_picture_is_refused(own_art, kept):
    picture = own_art / "dye0.webp"
    picture.write_bytes(picture.read_bytes()[:kept])
    with pytest.raises(BadFile, match="not a whole PNG or WebP"):
        load_picture(load_puppet(own_art), 0)


@pytest.mark.parametrize(("size", "message"), [((9, 9), "outside"), ((4097, 9), "limit of 4096")])
def test_a_picture_of_the_wrong_size_is_refused(own_art, size, message):
    Image.new("RGBA", size).save(own_art / "dye0.webp", "PNG")
    with pytest.raises(BadFile, match=message):
        load_picture(load_puppet(own_art), 0)


def test_a_scaled_copy_of_a_built_in_picture_is_refused(own_art):
    with Image.open(OX / "dye0.webp") as picture:
        picture.resize((1280, 1398)).save(own_art / "dye0.webp", "PNG", compress_level=1)
    with pytest.raises(BadFile, match=r"scaled to 1280 by 1398.*save it at 1024 by 1118"):
        load_picture(load_puppet(own_art), 0)


def test_a_repainted_crane_needs_no_puppet_file(tmp_path):
    folder = Path(shutil.copytree(OX.with_name("crane"), tmp_path / "heron"))
    (folder / "puppet.toml").unlink()
    assert load_puppet(folder).pictures == (folder / "dye0.webp", folder / "dye1.webp")
