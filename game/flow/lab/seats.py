"""Two seats, and the pads and the keyboard that take, lose and claim them."""

from collections import deque
from collections.abc import Iterator

from game.flow.lab.bench import BUTTONS, Bench, Grip
from game.flow.lab.experiment import Experiment, presses
from game.flow.lab.knobs import Knob, part
from input_core import LogicalDevice, OnLoss, Pad, Plugged, Seats, Unplugged

# Only buttons 1 and 2 join, because the usual ones work the lab itself.
_JOIN_BUTTONS = [pad for pad, *_ in BUTTONS]
_KEYBOARD = LogicalDevice("keyboard", joins=[key for *_, key in BUTTONS])
_CABLE = {"In": True, "Out": False}
_STEP = 50  # ticks between the steps of the demonstration


class SeatsPage(Experiment):
    title, guide = "Seats", "players.md"
    about = (
        "Only the people know who holds which pad. So a press takes a seat: here, button 1 or 2 "
        "on any pad or the keyboard."
    )
    demonstration_help = "Two virtual pads join. One is unplugged, comes back, and claims its seat."

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        about = "Unplug a seated pad, and its seat is reserved. Any free device can claim it."
        self.cables = [Knob(f"Virtual pad {number}", _CABLE, "In", about) for number in (1, 2)]
        self.on_loss = Knob(
            "On a loss", {each.value.capitalize(): each for each in OnLoss}, "Pause all",
            "Who must wait for a lost pad: everyone, or only its player. It empties the seats.",
        )  # fmt: skip
        self.knobs = (*self.cables, self.on_loss)
        self.log: deque[str] = deque(maxlen=7)
        self._made_with: OnLoss | None = None

    def closed(self) -> None:
        self._remove_the_seats()
        self.bench.pad.plug()
        self.bench.spare_pad.unplug()

    def set_up(self) -> None:
        for pad, cable in zip((self.bench.pad, self.bench.spare_pad), self.cables, strict=True):
            if cable.value:
                pad.plug()  # which changes nothing if it is in already
            else:
                pad.unplug()
        if self._made_with is not self.on_loss.value:
            self._remove_the_seats()
            self._made_with = self.on_loss.value
            joining = {"keyboards": [_KEYBOARD], "join_buttons": _JOIN_BUTTONS}
            self.seats, code = part(Seats, self.bench.system, 2, **joining, on_loss=self._made_with)
            self.code = [code]

    def demonstrate(self) -> None:
        self._remove_the_seats()
        self.cables[0].words = "In"
        self.set_up()
        self.bench.demonstrate(self._join_lose_and_claim())

    def adjust(self, grip: Grip) -> Grip:
        """What is button 2 on the other pages is the second pad's button 1."""
        if self.bench.spare_pad.is_down(Pad.WEST) != grip.second:
            self.bench.spare_pad.move(Pad.WEST, float(grip.second))
        return Grip(grip.first)

    def record(self) -> None:
        for event in self.bench.system.news:
            if isinstance(event, Plugged | Unplugged):
                verb = "plugged in" if isinstance(event, Plugged) else "unplugged"
                self.log.append(f"{event.device} was {verb}")
        for index, kind in self.seats.changes:
            if device := self.seats[index].device:
                self.log.append(f"{device.name} pressed a button, and {kind} seat {index}")
            else:
                self.log.append(f"seat {index} lost its device, and is reserved")
        self.log += [
            f"{pad} pressed a button, but no seat is free" for pad in self.seats.turned_away
        ]

    def _remove_the_seats(self) -> None:
        system, self._made_with = self.bench.system, None
        system.claimants.clear()
        system.players[:] = [self.bench.player]
        self.log.clear()

    def _join_lose_and_claim(self) -> Iterator[Grip]:
        wait = presses(0, _STEP)
        one, two = [Grip(first=True)] * 10 + wait, [Grip(second=True)] * 10 + wait
        for cable, grips in (("In", wait + two + one), ("Out", wait * 2), ("In", wait + two)):
            self.cables[1].words = cable
            self.set_up()
            yield from grips
