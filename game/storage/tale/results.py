"""`tale.toml`: the player's best result in the tale, for each fighter at each level."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from game.storage.files import PartlyRead, exists
from game.storage.home import StoredFile
from game.storage.tables import convert, in_small_letters, parse_table, unknown_fields
from input_core.files.reading import BadFile, read_text

FORMAT_VERSION = 1
SIZE_LIMIT = 200_000  # bytes

_Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Result(Struct, frozen=True):
    """One tale that was played to its ending."""

    fighter: str
    level: str
    continues: _Count
    seconds: _Count  # of fighting

    def beats(self, other: "Result | None") -> bool:
        """Fewer continues are better. With as many, the quicker is better."""
        return other is None or (self.continues, self.seconds) < (other.continues, other.seconds)


BestResults = dict[tuple[str, str], Result]  # by fighter and level


def best_of(*results: Result) -> BestResults:
    best: BestResults = {}
    for result in results:
        if result.beats(best.get(key := (result.fighter, result.level))):
            best[key] = result
    return best


def read_results(path: Path) -> BestResults:
    results, mistakes = _parse(read_text(path, SIZE_LIMIT), path)
    if mistakes:
        raise PartlyRead(best_of(*results.values()), *mistakes)
    return best_of(*results.values())


def _parse(text: str, path: Path) -> tuple[dict[int, Result], list[str]]:
    """The results that can be read, by their index in the file, and the file's mistakes."""
    table: dict[str, Any] = in_small_letters(parse_table(text, path, FORMAT_VERSION), path)
    if not isinstance(entries := table.get("best", []), list):
        raise BadFile(f"{path}: field 'best': expected tables like [[best]]")
    results, mistakes = {}, [*unknown_fields(table, ["best"], str(path))]
    for index, entry in enumerate(entries):
        place = f"{path}: result {index + 1}"
        try:
            results[index] = convert(entry, Result, None, place)
            mistakes += unknown_fields(entry, Result.__struct_fields__, place)
        except BadFile as error:
            mistakes.append(str(error))
    return results, mistakes


def _encode(_before: BestResults, results: BestResults, path: Path) -> bytes:
    """Adds to the file that is there: a second copy of the game may have written it meanwhile."""
    from game.storage.toml_editing import extended  # slow to load, and most launches need none

    text = read_text(path, SIZE_LIMIT) if exists(path) else f"version = {FORMAT_VERSION}\n"
    saved, _ = _parse(text, path)
    best = best_of(*saved.values())
    new = {key: result for key, result in results.items() if result.beats(best.get(key))}
    beaten = [index for index, old in saved.items() if (old.fighter, old.level) in new]
    return extended(text, "best", [to_builtins(new[key]) for key in sorted(new)], beaten).encode()


RESULTS_FILE: StoredFile[BestResults] = StoredFile("tale.toml", dict, read_results, _encode)
