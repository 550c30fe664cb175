"""A referee's maps, portraits and handouts: what is accepted, and what is kept of it."""

import asyncio
import secrets
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from longtable.engine import forms
from longtable.engine.errors import Denied, Refused
from longtable.hosting.errors import TooLarge
from longtable.store.archive import Picture

MIB = 1024 * 1024
MOST_BYTES = 10 * MIB
MOST_PIXELS = 30_000_000
MOST_FRAMES = 300
MOST_AT_A_TABLE = 200
MOST_BYTES_AT_A_TABLE = 100 * MIB
MEDIA_TYPES = {"PNG": "image/png", "JPEG": "image/jpeg", "GIF": "image/gif", "WEBP": "image/webp"}

_QUALITY = 90
_KEPT = ("icc_profile", "transparency")
"""All that is kept of a file besides its pixels and their timing."""
_DECODER = ThreadPoolExecutor(1, "pictures")
"""One picture at a time, since each may take a hundred megabytes while it is open."""


async def accept(data: bytes) -> Picture:
    """A picture with a new ID, upright and without its metadata. Raises Refused or TooLarge."""
    media_type, clean = await asyncio.get_running_loop().run_in_executor(_DECODER, _rewrite, data)
    return Picture(secrets.token_hex(16), media_type, clean)


def too_many_bytes() -> TooLarge:
    return TooLarge(f"That file is too large: a picture may be at most {MOST_BYTES // MIB} MiB.")


def require_room(sizes: Collection[int]) -> None:
    """Raises TooLarge unless one table may hold pictures of these sizes."""
    if len(sizes) > MOST_AT_A_TABLE:
        raise TooLarge(f"A table may have at most {MOST_AT_A_TABLE} pictures.")
    if sum(sizes) > MOST_BYTES_AT_A_TABLE:
        raise TooLarge(f"A table's pictures may come to at most {MOST_BYTES_AT_A_TABLE // MIB} MiB.")


def require_uploaded(fields: Sequence[forms.Field], values: forms.Values, known: Collection[str]) -> None:
    """Raises Refused if an answer names a picture that the table does not have."""
    for field in fields:
        value = values[field.name] if field.applies(values) else None
        if isinstance(field, forms.Upload) and value and value not in known:
            raise Refused(f"{field.label}: this table has no such picture. Upload it first.", rule=field.rule)
        if isinstance(field, forms.Rows):
            for row in value or ():
                require_uploaded(field.fields, row, known)


def is_sound(picture: Picture) -> bool:
    """Whether one from an export has an ID like ours, and begins as the kind of file that it claims to be."""
    try:
        with _open(picture.data) as image:
            is_as_claimed = MEDIA_TYPES.get(image.format or "") == picture.media_type
    except Exception:
        return False
    return is_as_claimed and len(picture.id) == 32 and set(picture.id) <= set("0123456789abcdef")


def _open(data: bytes) -> Image.Image:
    return Image.open(BytesIO(data), formats=list(MEDIA_TYPES))


def _rewrite(data: bytes) -> tuple[str, bytes]:
    try:
        with _open(data) as image:
            kind = image.format if image.format in MEDIA_TYPES else "JPEG"  # Phones write a JPEG as "MPO".
            return MEDIA_TYPES[kind], _written(list(_frames(image, kind)), kind, image.info.get("loop"))
    except Denied:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise _too_many_pixels() from None
    except UnidentifiedImageError:
        advice = " Export an SVG drawing as a PNG first." if b"<svg" in data[:4096].lower() else ""
        what = "That is not" if data else "That file is empty, and so not"
        raise Refused(f"{what} a PNG, JPEG, GIF or WebP picture.{advice}") from None
    except Exception as fault:  # Pillow's decoders raise many kinds.
        raise Refused("That picture is damaged or cut short, and cannot be read.") from fault


def _frames(image: Image.Image, kind: str) -> Iterator[Image.Image]:
    pixels = 0
    for number, frame in enumerate([image] if kind == "JPEG" else ImageSequence.Iterator(image), 1):
        pixels += frame.width * frame.height
        if pixels > MOST_PIXELS:
            raise _too_many_pixels()
        if number > MOST_FRAMES:
            raise TooLarge(f"An animation may have at most {MOST_FRAMES} frames.")
        upright = ImageOps.exif_transpose(frame)
        upright.info = {name: frame.info[name] for name in (*_KEPT, "duration") if name in frame.info}
        yield upright


def _written(frames: list[Image.Image], kind: str, loop: int | None) -> bytes:
    first, *rest = frames
    options: dict[str, Any] = {"quality": _QUALITY, "icc_profile": first.info.get("icc_profile")}
    if rest:
        durations = [frame.info.get("duration", 100) for frame in frames]
        options |= {"save_all": True, "append_images": rest, "duration": durations}
        options |= {"disposal": 2} if kind == "GIF" else {}  # Each frame is whole.
        options |= {} if loop is None else {"loop": loop}
    file = BytesIO()
    first.save(file, kind, **options)
    return file.getvalue()


def _too_many_pixels() -> TooLarge:
    return TooLarge(f"A picture may have at most {MOST_PIXELS // 10**6} million pixels, over all its frames.")
