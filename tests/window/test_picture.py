"""The pixels themselves: their shape in any window, their calm, and how soon a press shows."""

from contextlib import closing

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.fight.data import FULL_METER
from game.view.kit.style import HEIGHT, WIDTH, Rect
from input_core import Pad
from tests.people.on_screen import OnScreen
from tests.window.tour import STOPS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("graphics")]


def sharpness(picture):
    edges = picture.convert("L").filter(ImageFilter.FIND_EDGES)
    return ImageStat.Stat(edges.crop((1, 1, edges.width - 1, edges.height - 1))).rms[0]


def photograph(size):
    STOPS["pause"](people := OnScreen(size))
    return people.renderer.picture()


@pytest.mark.parametrize(
    ("size", "lit"),
    [
        ((1280, 720), (0, 0, 1280, 720)),
        ((1024, 768), (0, 96, 1024, 672)),
        ((2560, 1080), (320, 0, 2240, 1080)),
        ((333, 777), (0, 295, 333, 482)),
        ((1001, 181), (339, 0, 661, 181)),
    ],
)
def test_any_window_shows_the_same_whole_picture_between_black_bars(size, lit):
    picture = photograph(size)
    assert picture.getbbox() == lit
    small, usual = (
        each.resize((64, 36), Image.BOX) for each in (picture.crop(lit), photograph((1280, 720)))
    )
    assert max(ImageStat.Stat(ImageChops.difference(small, usual)).mean) < 4


def test_a_large_window_is_drawn_sharp_and_not_enlarged():
    enlarged = photograph((1280, 720)).resize((2560, 1440), Image.BICUBIC)
    assert sharpness(photograph((2560, 1440))) > 1.5 * sharpness(enlarged)


@pytest.mark.parametrize("height", [900, 1080, 1440])
def test_the_hud_is_drawn_from_its_finest_pictures_in_a_large_window(height):
    def health_bar(tall):
        people = OnScreen((tall * 16 // 9, tall))
        people.fight()
        area = [edge * tall // 720 for edge in (180, 60, 560, 80)]
        return people.renderer.picture().crop(area)

    drawn = health_bar(height)
    assert sharpness(drawn) > 1.1 * sharpness(health_bar(720).resize(drawn.size, Image.BICUBIC))


@pytest.mark.parametrize("height", [720, 900, 1080])
def test_the_frames_carving_is_as_smooth_as_a_large_picture_that_is_reduced(height):
    size = height * 16 // 9, height
    reduced = photograph((2560, 1440)).resize(size, Image.BILINEAR)
    difference = ImageChops.difference(photograph(size), reduced)
    lintel = difference.crop((0, 0, size[0], height // 30))
    assert max(ImageStat.Stat(lintel).rms) < 5  # read with no filtering, it is over 7


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (333, 187)])
def test_the_frame_covers_all_that_is_cut_off_round_the_cloth(size, monkeypatch):
    pictures = [photograph(size)]
    monkeypatch.setattr("game.view.theatre.OPENING", Rect(0, 0, WIDTH, HEIGHT))  # cut nothing off
    pictures.append(photograph(size))
    assert max(most for _, most in ImageChops.difference(*pictures).getextrema()) <= 2


@pytest.mark.parametrize("size", [(1280, 720), (1600, 900), (1366, 768), (320, 180), (999, 777)])
def test_nothing_of_the_frame_before_shows_through(size, graphics):
    STOPS["pause"](people := OnScreen(size))
    ctx, pictures = graphics.canvas.ctx, set()
    target = ctx.framebuffer(color_attachments=[ctx.texture(size)])
    for before in ((0, 0, 0, 0), (255, 255, 255, 255)):
        with target.activate():
            target.viewport = (0, 0, *size)
            target.clear(color=before)
            people.renderer.theatre.draw(size)
        pictures.add(target.read(components=4))
    assert len(pictures) == 1


class Filmer(OnScreen):
    """Keeps a picture of every tick of the fight."""

    def open(self, size):
        super().open(size)
        self.film = []

    def tick(self, events):
        super().tick(events)
        if self.app.fight:
            self.film.append(self.renderer.picture())


@pytest.mark.parametrize("calm", [False, True])
def test_less_shake_and_flash_stills_the_floor_and_the_light(calm, monkeypatch):
    monkeypatch.setattr("game.flow.camera.Camera.follow", lambda *_: None)
    filmer = Filmer((320, 180))
    filmer.app.change_setting("less_shake_and_flash", calm)
    filmer.fight(distance="close", health=(1000, 30), meter=(FULL_METER, 0), props=False)
    filmer.one.dpad(2)
    filmer.tap(Pad.RIGHT_SHOULDER)
    filmer.until("ko")
    filmer.wait(20)
    waves, bare_cloth = (12, 159, 40, 165), (236, 34, 256, 38)
    for area in (waves, bare_cloth):
        looks = {picture.crop(area).tobytes() for picture in filmer.film}
        assert (len(looks) == 1) is calm


class AtTheLoop(OnScreen):
    """Plays through the game's own loop, and keeps each frame as the window is told to show it."""

    def __init__(self, troupe, monkeypatch):
        self.troupe, self.window, self.shown = troupe, troupe.canvas.ctx.window, []
        ctx = self.window.ctx  # a hidden window's own pixels cannot be relied on
        self.target = ctx.framebuffer(color_attachments=[ctx.texture(self.window.size)])
        monkeypatch.setattr(self.window, "_enable_event_queue", False)  # as pyglet's loop does
        monkeypatch.setattr(self.window, "flip", lambda: self.shown.append(self.target.read()))
        super().__init__()

    def open(self, size):
        from game.view.loop import Loop  # it needs OpenGL

        self.loop = Loop(self.window, self.app, self.troupe, lambda: self.fed)

    def tick(self, events):
        self.fed = events
        with self.target.activate():
            self.loop.frame()


@pytest.mark.parametrize("button", [Pad.WEST, Pad.DPAD_DOWN, Pad.DPAD_UP, Pad.START])
def test_a_press_shows_in_the_first_frame_after_its_tick(button, graphics, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    films = []
    for pressed in ([], [button]):
        people = AtTheLoop(graphics, monkeypatch)
        with closing(people.loop):
            people.fight()
            people.one.press(*pressed)
            people.wait(1)
        assert len(people.shown) == people.app.now + 1
        films.append(people.shown[-2:])
    (before, idle), (before_the_press, with_the_press) = films
    assert before == before_the_press
    assert idle != with_the_press
