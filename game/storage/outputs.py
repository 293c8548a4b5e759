"""The pictures and scripts that commands write, under names that the user chooses.

A command may replace its own output, so that it can be run twice, and nothing else. To tell them
apart, each output ends with a stamp: its maker's name and a checksum. Any edit spoils the stamp.
"""

from io import BytesIO
from pathlib import Path
from zlib import crc32

from PIL import Image

from game.storage.files import exists
from input_core.files.reading import BadFile, read_bytes, reading
from input_core.files.writing import write_atomically

_SIZE_LIMIT = 100_000_000  # bytes; no output is this large
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"  # the last chunk of every PNG


def may_replace(path: Path, maker: str) -> bool:
    """Whether nothing of the user's is lost if `maker`, a command, writes to this path."""
    with reading(path):
        size = path.stat().st_size if exists(path) and path.is_file() else 0
    if not 0 < size <= _SIZE_LIMIT:
        return size == 0
    data = read_bytes(path, _SIZE_LIMIT)
    end = _PNG_END if data.endswith(_PNG_END) else b""
    return data == _stamped(data[: -len(_stamped(end, maker))] + end, maker)


def refuse_to_replace(path: Path, maker: str) -> None:
    if not may_replace(path, maker):
        cause = f"{maker} did not make this file, or it has been edited since"
        raise BadFile(f"{path}: {cause}; choose another name, or add --force to replace it")


def write_output(path: Path, content: bytes | Image.Image, maker: str) -> None:
    """Writes a script, or a picture as a PNG, with its stamp. Raises BadFile."""
    if isinstance(content, Image.Image):
        content.save(png := BytesIO(), "PNG")
        content = png.getvalue()
    try:
        write_atomically(path, _stamped(content, maker))
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror}") from error


def _stamped(data: bytes, maker: str) -> bytes:
    """The stamp is a comment: a script's last line, or a text chunk in a PNG."""
    words = f"Until it is edited, {maker} may replace this file. Checksum {crc32(data):08x}"
    stamp = words.encode()
    if not data.endswith(_PNG_END):
        return data + b"# " + stamp + b"\n"
    text = b"Comment\0" + stamp
    chunk = len(text).to_bytes(4) + b"tEXt" + text + crc32(b"tEXt" + text).to_bytes(4)
    return data.removesuffix(_PNG_END) + chunk + _PNG_END
