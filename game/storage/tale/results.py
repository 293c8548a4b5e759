"""`tale.toml`: the player's best result in the tale, for each fighter at each level."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, to_builtins

from game.fight.data import Data
from game.storage.files import exists
from game.storage.home import StoredFile
from game.storage.tables import convert, in_small_letters, read_table

FORMAT_VERSION = 1
SIZE_LIMIT = 200_000  # bytes

_Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    """One tale that was played to its ending."""

    fighter: str
    level: str
    continues: _Count
    seconds: _Count  # of fighting

    def beats(self, other: "Result | None") -> bool:
        """Fewer continues are better. With as many, the quicker is better."""
        return other is None or (self.continues, self.seconds) < (other.continues, other.seconds)


class _File(Data, frozen=True, kw_only=True):
    name: str
    best: tuple[Result, ...] = ()


BestResults = dict[tuple[str, str], Result]  # by fighter and level


def best_of(*results: Result) -> BestResults:
    best: BestResults = {}
    for result in results:
        if result.beats(best.get(key := (result.fighter, result.level))):
            best[key] = result
    return best


def read_results(path: Path) -> BestResults:
    table = in_small_letters(read_table(path, SIZE_LIMIT, FORMAT_VERSION), path)
    return best_of(*convert(table, _File, path.stem, str(path)).best)


def _encode(_before: BestResults, results: BestResults, path: Path) -> bytes:
    """Adds to the file that is there: a second copy of the game may have written it meanwhile."""
    import tomlkit  # slow to load, and most launches finish no tale

    saved = read_results(path) if exists(path) else {}
    best = best_of(*saved.values(), *results.values())
    table = {"version": FORMAT_VERSION, "best": [to_builtins(best[key]) for key in sorted(best)]}
    return tomlkit.dumps(table).encode()


RESULTS_FILE: StoredFile[BestResults] = StoredFile("tale.toml", dict, read_results, _encode)
