"""Who is playing tonight: the two in the seats, and the queue behind them."""

from dataclasses import dataclass, field, replace

from game.fight.data import FULL_HEALTH, FighterData
from game.storage.settings import PlayerSettings, Settings


@dataclass(eq=False)
class Guest:
    """One person. All of this goes with them, to the other side or into the queue."""

    settings: PlayerSettings = field(default_factory=PlayerSettings)  # while they have no seat
    pad: str = ""  # the device that they wait with, which may be half of the keyboard
    wins: int = 0
    streak: int = 0
    health: int = FULL_HEALTH  # that they begin each round with
    fighter: FighterData | None = None  # their latest


class Evening:
    """The guests of one sitting: two in the seats, and a queue of those who play the winner.

    The game's settings always have the seated guests' own as `p1` and `p2`. So each method that
    moves a guest takes the settings, and returns them as they then are.
    """

    def __init__(self) -> None:
        self.seated = [Guest(), Guest()]
        self.queue: list[Guest] = []
        self._hosts = [*self.seated]  # the two whose settings are kept in the file

    @property
    def score(self) -> list[int]:
        return [guest.wins for guest in self.seated]

    def count(self, winner: int) -> None:
        self.seated[winner].wins += 1
        self.seated[winner].streak += 1
        self.seated[1 - winner].streak = 0

    def waiting_with(self, pad: str | None) -> Guest | None:
        return next((guest for guest in self.queue if guest.pad == pad), None)

    def swap(self, settings: Settings) -> Settings:
        self.seated.reverse()
        return replace(settings, p1=settings.p2, p2=settings.p1)

    def give_seat(self, seat: int, guest: Guest, settings: Settings) -> Settings:
        """Seat a guest from the queue, in place of the one who is there."""
        self.seated[seat].settings = settings.player(seat)
        self.queue.remove(guest)
        self.seated[seat] = guest
        if seat == 0:
            return replace(settings, p1=guest.settings)
        return replace(settings, p2=guest.settings)

    def as_stored(self, settings: Settings) -> Settings:
        """The settings to save: the hosts' own, so that no visitor's controls replace them."""
        first, second = (
            settings.player(self.seated.index(host)) if host in self.seated else host.settings
            for host in self._hosts
        )
        return replace(settings, p1=first, p2=second)


def pad_title(name: str) -> str:
    """A device's name for the players, such as "Pad 3"."""
    return {"keys1": "Left keys", "keys2": "Right keys"}.get(name) or name.replace("pad", "Pad ")
