"""Printing to a terminal or a pipe whose encoding lacks some characters."""

import codecs
import io
import sys
import unicodedata

_HANDLER = "longtable.nearest"
_NEAREST = {
    "LEFT DOUBLE QUOTATION MARK": '"',
    "RIGHT DOUBLE QUOTATION MARK": '"',
    "LEFT SINGLE QUOTATION MARK": "'",
    "RIGHT SINGLE QUOTATION MARK": "'",
    "EN DASH": "-",
    "EM DASH": "-",
    "MINUS SIGN": "-",
    "MIDDLE DOT": "-",
    "MULTIPLICATION SIGN": "x",
    "PLUS-MINUS SIGN": "+/-",
    "FRACTION SLASH": "/",
    "RIGHTWARDS ARROW": "->",
    "GREATER-THAN OR EQUAL TO": ">=",
    "LESS-THAN OR EQUAL TO": "<=",
}


def print_what_fits() -> None:
    """From now on, a character that cannot be printed becomes the nearest that can, or else a "?"."""
    codecs.register_error(_HANDLER, _nearest)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def has_blocks() -> bool:
    """Whether bars and QR codes can be drawn with block characters."""
    return (sys.stdout.encoding or "").lower().startswith("utf")


def _nearest(fault: UnicodeError) -> tuple[str, int]:
    assert isinstance(fault, UnicodeEncodeError)
    parts = unicodedata.normalize("NFKD", fault.object[fault.start : fault.end])
    bare = [each for each in parts if not unicodedata.combining(each)]
    plain = (each if each.isascii() else _NEAREST.get(unicodedata.name(each, ""), "?") for each in bare)
    return "".join(plain), fault.end
