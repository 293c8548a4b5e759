"""The way to each screen, for `duel.go_to`: another screen or a set-up line, and then steps.

A step is an event line, `until` and what to wait for, or one of `REPEATED`.
"""

_UNKNOWN_JOYSTICK = "pad8 plug generic 03000000790000000600000010010000"

ROUTES: dict[str, tuple[str, ...]] = {
    "title": ("start title", "pad1 plug", "pad2 plug"),
    "demo": ("title",),
    "menu": ("title", "pad1 tap south"),
    "select": ("menu", "pad2 tap south", "p1 choose Versus"),
    "intro": ("select", "pad1 tap start", "pad2 tap start"),
    "fight": ("intro",),
    "ko": ("fight", "attack"),
    "results": ("fight", "attack"),
    "pause": ("fight", "pad1 tap start"),
    "move_list": ("pause", "p1 choose Move list"),
    "reconnect": ("fight", "pad2 unplug"),
    "countdown": ("reconnect", "pad2 plug", "pad2 tap south"),
    "options": ("menu", "p1 choose Options"),
    "rebind": ("options", "p1 choose Controls"),
    "capture": ("rebind", "p1 choose Punch"),
    "question": ("options", "p1 choose Set up this pad again"),
    "joystick": ("menu", _UNKNOWN_JOYSTICK, "pad8 raw b0 1"),
    "dojo": ("menu", "p1 choose Dojo", "pad1 tap start"),
    "dojo_settings": ("dojo", "pad1 tap start", "p1 choose Dojo settings"),
    "lessons": ("menu", "p1 choose Lessons"),
    "lesson": ("lessons", "p1 choose Mashing"),
    "lesson_finished": ("lesson", "mash"),
    "trials": ("menu", "p1 choose Trials"),
    "title_card": ("trials", "p1 choose Smash"),
    "trial": ("title_card",),
    "trial_finished": ("trial", "p1 hold H 31"),
    "tools": ("menu", "p1 choose Tools"),
    "lab": ("tools", "p1 choose Input lab"),
    "replays": ("results", "p1 choose Main menu", "p1 choose Replays"),
    "replay": ("replays", "pad1 tap south"),
    "scene": ("menu", "p1 choose The tale", "pad1 tap start"),
    "challenge": ("scene", "skip", "until game screen fight", "pad2 tap south"),
    "continue": ("scene", "skip"),
    "saved_tale": ("continue", "p1 choose Quit the tale", "p1 choose The tale"),
    "interlude": ("start tale 4", "skip"),
    "the_end": ("start tale 7", "skip"),
}
# These steps are repeated until the screen is reached, or for `skip` until it changes.
REPEATED = {
    "attack": ("p1 hold 6 12", "p1 hold P 2"),
    "mash": ("p1 hold P 2",),
    "skip": ("pad1 press south",),
}
