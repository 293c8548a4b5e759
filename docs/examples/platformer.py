"""A platformer for two on Arcade: `python docs/examples/platformer.py`.

Join with Space or a pad's button, and click a name to change it. Esc or Start opens your controls,
which are saved in the current folder. The game pauses if a pad is unplugged.
This file is the window; the controls and the rules are in `platformer_rules.py`.
"""

from collections.abc import Sequence
from pathlib import Path

import arcade
from arcade.gui import UIInputText, UIManager
from platformer_rules import HEIGHT, HINTS, LEDGES, WIDTH, World

from input_core import ControlsScreen, LiveInput, Player, Prompt


class Window(arcade.Window):
    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT, "Platformer", antialiasing=False)
        self.world = World(Path())
        self.live = LiveInput(self, self.world.input)  # it leaves arcade.gui's presses alone
        self.gui = UIManager()
        self.gui.enable()
        self.names = [
            self.gui.add(UIInputText(x=x, y=HEIGHT - 45, width=150, text=name))
            for x, name in ((20, "Player 1"), (440, "Player 2"))
        ]
        self._texts: dict[str, arcade.Text] = {}

    def on_update(self, delta_time: float) -> None:
        for _ in self.live.ticks(delta_time):
            self.world.step()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol in (arcade.key.ENTER, arcade.key.ESCAPE):
            for box in self.names:
                box.deactivate()  # type: ignore[no-untyped-call]

    def on_draw(self) -> None:
        world = self.world
        self.clear(arcade.color.DARK_SLATE_BLUE)
        for left, right, top in LEDGES:
            arcade.draw_lrbt_rectangle_filled(left, right, top - 14, top, arcade.color.FERN_GREEN)
        colors = arcade.color.WHEAT, arcade.color.SALMON
        for seat, hero, box, color in zip(
            world.seats, world.heroes, self.names, colors, strict=True
        ):
            if seat.device or seat.reserved:
                arcade.draw_circle_filled(hero.x, hero.y + 42, 11, color)
                arcade.draw_lbwh_rectangle_filled(hero.x - 9, hero.y, 18, 32, color)
                arcade.draw_lbwh_rectangle_filled(box.right + 8, box.bottom, 25, 25, color)
                self._hints(hero.player, box.left, HEIGHT - 75)
            else:
                self._write("Press Space or a pad's button to join", box.left, HEIGHT - 75)
        self.gui.draw()
        if world.lost or world.menu:
            arcade.draw_lrbt_rectangle_filled(130, 770, 70, 390, (20, 16, 40))
        if world.lost:
            self._write(f"{self.names[world.lost[0]].text} has lost their pad.", 230, 290)
            self._write("Press a button on a free pad to go on,", 230, 240)
            self._write("or Esc or Start to play without them.", 230, 210)
        elif menu := world.menu:
            self._draw_menu(menu)

    def _draw_menu(self, menu: ControlsScreen) -> None:
        arcade.draw_lbwh_rectangle_filled(145, 347 - 36 * menu.cursor, 610, 36, (72, 61, 139))
        for index, row in enumerate(menu.rows):
            self._write(row.title, 160, y := 365 - 36 * index)
            self._write(row.value, 360, y)
            self._show(row.keyboard, 360, y)
            self._show(row.pad, 560, y)
        self._write(menu.message, 160, 95)

    def _hints(self, player: Player, x: float, y: float) -> None:
        """The pictures follow the player's bindings, and the device in their hands."""
        for action in HINTS:
            if prompts := player.prompts(action):
                x = self._write(action.name, self._show(prompts, x, y) + 2, y) + 12

    def _show(self, prompts: Sequence[Prompt], x: float, y: float) -> float:
        for picture in (each for prompt in prompts for each in prompt.pictures):
            texture = arcade.texture.default_texture_cache.load_or_get_texture(picture)
            arcade.draw_texture_rect(texture, arcade.LBWH(x, y - 16, 32, 32))
            x += 32
        return x

    def _write(self, words: str, x: float, y: float) -> float:
        if words not in self._texts:  # making a Text is slow
            self._texts[words] = arcade.Text(words, 0, 0, font_size=12, anchor_y="center")
        text = self._texts[words]
        text.position = x, y
        text.draw()
        return text.right


if __name__ == "__main__":
    Window().run()
