"""What scripts call the devices and the screens."""

from game.storage.settings import HALVES

PADS = tuple(f"pad{number}" for number in range(1, 9))
SEATABLE = (*PADS, *HALVES)

SCREENS = (
    *("title", "demo", "menu", "select", "question"),
    *("intro", "fight", "ko", "results"),
    *("pause", "move_list", "reconnect", "countdown"),
    *("tools", "options", "rebind", "capture", "joystick"),
    *("dojo", "dojo_settings", "lessons", "lesson", "lesson_finished", "lab"),
    *("trials", "title_card", "trial", "trial_finished"),
    *("replays", "replay"),
    *("saved_tale", "scene", "interlude", "continue", "challenge", "the_end"),
)
