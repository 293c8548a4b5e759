"""A plain pygame game with a variable time step: `python docs/examples/pygame_loop.py`.

Hold fire until the ring closes, and let go, for a shot. Down, down-right, right and then fire is a
fireball. The controls are in `pygame_loop.toml`: edit it while the game runs. Esc or Start opens
the player's own changes, which are saved in the current folder.
"""

from functools import cache
from math import tau
from pathlib import Path

import pygame

from input_core import (
    ActionState,
    ControlsFile,
    ControlsScreen,
    DeviceEvent,
    InputSystem,
    LiveInput,
    MappingError,
    Remapper,
)

CONTROLS = Path(__file__).with_suffix(".toml")
ARENA = pygame.Rect(0, 0, 720, 360)
HERO_SPEED, MISSILE_SPEED = 180, 480  # pixels a second


class World:
    """The rules. They need no window, so a test can call `input_rig.drive(w.input, w.tick)`."""

    def __init__(self, controls: Path = CONTROLS, changes: str | None = None) -> None:
        self.controls, self.mistake = ControlsFile(controls), ""
        self.input = InputSystem()
        self.player = self.input.add_player()
        self.player.add_context(playing := self.controls.contexts["playing"])
        self.menu = ControlsScreen(Remapper(self.player, playing), changes)
        self.hero = pygame.FRect(100, 160, 32, 32)
        self.missiles: list[pygame.FRect] = []

    def __getitem__(self, action: str) -> ActionState:
        return self.player[self.controls.actions[action]]

    def tick(self, events: list[DeviceEvent], seconds: float = 1 / 60) -> None:
        self.input.tick(events, seconds=seconds)
        self.step(seconds)

    def step(self, seconds: float) -> None:
        self.menu.update()
        if self["controls"].pressed:
            self.menu.open()
        move, reach = self["move"], HERO_SPEED * seconds
        self.hero = self.hero.move(reach * move.x, -reach * move.y).clamp(ARENA)  # up is positive
        for action, size in (("shot", 12), ("fireball", 40)):
            if self[action].triggered:
                self.missiles.append(pygame.FRect(self.hero.midright, (0, 0)).inflate(size, size))
                self.player.rumble(size / 40, 0.2, ticks=8)
        flying = (each for each in self.missiles if each.left < ARENA.right)
        self.missiles = [each.move(MISSILE_SPEED * seconds, 0) for each in flying]

    def reload(self) -> None:
        try:
            if self.controls.reload(self.input):
                self.mistake = ""
        except MappingError as error:  # the old controls stay
            self.mistake = str(error)


@cache
def icon(picture: Path) -> pygame.Surface:
    return pygame.transform.smoothscale(pygame.image.load(picture).convert_alpha(), (32, 32))


def draw(world: World, screen: pygame.Surface, font: pygame.Font) -> None:
    screen.fill("midnightblue")
    pygame.draw.ellipse(screen, "wheat", world.hero)
    pygame.draw.arc(screen, "gold", world.hero.inflate(16, 16), 0, tau * world["shot"].progress, 3)
    for missile in world.missiles:
        pygame.draw.ellipse(screen, "orange", missile)
    x = 12
    for name in ("move", "fire", "fireball", "controls"):
        for prompt in world.player.prompts(world.controls.actions[name]):
            for picture in prompt.pictures:
                x = screen.blit(icon(picture), (x, 10)).right
        x = screen.blit(font.render(name, True, "white"), (x + 4, 19)).right + 20
    screen.blit(font.render(world.mistake, True, "salmon", wraplength=696), (12, 300))
    if world.menu.is_open:
        draw_menu(world.menu, screen, font)
    pygame.display.flip()


def draw_menu(menu: ControlsScreen, screen: pygame.Surface, font: pygame.Font) -> None:
    screen.fill("black")
    for index, row in enumerate(menu.rows):
        colour = "gold" if index == menu.cursor else "white"
        for x, text in zip((20, 160, 300), row.texts, strict=True):
            screen.blit(font.render(text, True, colour), (x, 30 + 32 * index))
    screen.blit(font.render(menu.message, True, "salmon", wraplength=680), (20, 310))


def main() -> None:
    pygame.init()
    screen, font = pygame.display.set_mode(ARENA.size), pygame.Font(size=22)
    pygame.display.set_caption("pygame loop")
    world, clock = World(changes="pygame-loop-changes.toml"), pygame.time.Clock()
    with LiveInput(system=world.input) as live:
        while not world["quit"].pressed:
            seconds, events = clock.tick(240) / 1000, pygame.event.get()
            if any(event.type == pygame.QUIT for event in events):
                break
            world.reload()
            live.update(seconds, events)
            world.step(seconds)
            draw(world, screen, font)


if __name__ == "__main__":
    main()
