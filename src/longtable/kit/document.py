"""TOML as people type it: mended where that is safe, and with the line of every value."""

import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import tomli

from longtable.engine import Refused
from longtable.kit.spelling import folded

Path = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

_MOST_DEPTH = 20
_MOST_VALUES = 50_000

_THEN = r"(?=[^\S\n]*+(?:[,.\]}#=\n]|$))"
_STRAIGHT = r""" "(?:[^"\\\n]|\\.)*+" | '[^'\n]*+' """
_CURLY = rf"""
    \u201c(?:[^\u201c\u201d\n]|\u201c[^\u201c\u201d\n]*+\u201d)*+\u201d{_THEN}
  | ["\u201c-\u201e\u00ab][^\n]*?[\u201c\u201d\u00bb]{_THEN} | [\u201c-\u201e][^\n]*?"{_THEN}
  | [\u2018\u2019][^\n]*?\u2019{_THEN}
"""
_WORDS = r"""[^\s.=\#"'\[\]{},\u2018-\u201e][^\n.=\#"\[\]{},]*+"""
_PART = rf"(?> {_STRAIGHT} | {_CURLY} | {_WORDS} )"
_KEYS = rf"(?P<keys> {_PART} (?: [^\S\n]*+ \. [^\S\n]*+ {_PART} )*+ ) [^\S\n]*+"

_GAP = re.compile(r"(?:[\s\u200b\ufeff\x1a]|#[^\n]*)*+")
_KEY_PART = re.compile(_PART, re.X)
_KEY = re.compile(rf"{_KEYS} =", re.X)
_HEADER = re.compile(rf"\[ (?P<many>[^\S\n]*+\[)? [^\S\n]*+ {_KEYS} \] (?(many)[^\S\n]*+\])", re.X)
_LONG_TEXT = r'"{3}(?:[^"\\]|\\[\s\S]|"{1,2}(?!"))*+"{3,5}' + r"| '{3}[\s\S]*?'{3,5}"
_SCALAR = re.compile(
    rf"""{_LONG_TEXT} | (?:{_STRAIGHT}){_THEN} | (?P<curly>{_CURLY}) | {_STRAIGHT}
    | (?P<bare>[^\s,\]}}\#"'](?:[^\n,\]}}\#]*[^\s,\]}}\#])?)""",
    re.X,
)
_NUMBER = re.compile(r"[-+]?(?:0|[1-9][0-9_]{0,17})(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")


class Document:
    """`header` spells the first word of a table's header. A fault raises Refused, naming the line.

    A `trusted` text is a game's own. If it needs no mending it is read far faster, with no limits.
    """

    def __init__(self, text: str, header: Callable[[str], str] = str, *, trusted: bool = False) -> None:
        self.trusted = trusted
        self._text = text
        self._header = header
        self._at = 0
        self._line = 1
        self._mended: list[str] = []
        self._lines: dict[Path, int] = {}
        self._counts: dict[Path, int] = {}
        self._spellings: dict[tuple[Path, str], str] = {}
        self.data: dict[str, Any]
        if trusted:
            with suppress(ValueError):
                self.data = tomli.loads(text)  # The same parser, but compiled.
                if all(header(key) == key for key in self.data):
                    return
        self._read()
        try:
            self.data = tomllib.loads("".join(self._mended))
        except ValueError as fault:
            raise Refused(_explained(fault, self._line)) from fault

    def line_of(self, path: Path) -> int | None:
        """Where this value is written, or else the nearest that holds it."""
        if not self._at:
            self._read()
        return next((self._lines[path[:n]] for n in range(len(path), 0, -1) if path[:n] in self._lines), None)

    def _read(self) -> None:
        lines = re.split(r"\r*\n|\r", self._text)
        self._text = "\n".join("" if line.lstrip("\ufeff ").startswith("```") else line for line in lines)
        table: Path = ()
        while self._next():
            if header := _HEADER.match(self._text, self._at):
                table = self._table(header)
            elif self._next() == "[":
                raise self._fault("A heading is a word in double square brackets, on a line of its own.")
            else:
                self._pair(table)
            ended = self._line
            if self._next() and self._line == ended:
                raise self._fault(f"{self._rest()!r} is left over. Check the quotation marks and brackets.")

    def _table(self, header: re.Match[str]) -> Path:
        first, *rest = keys = self._keys(header)
        path: Path = ()
        for number, key in enumerate([self._header(first), *rest]):
            keys[number] = self._spellings.setdefault((path, folded(key)), key)
            path += (keys[number],)
            self._lines.setdefault(path, self._line)
            if header["many"] and number == len(rest):
                self._counts[path] = self._counts.get(path, -1) + 1
            if path in self._counts:
                path += (self._counts[path],)
        self._lines.setdefault(path, self._line)
        self._take(header.end(), ("[[{}]]" if header["many"] else "[{}]").format(_dotted(keys)))
        return path

    def _pair(self, table: Path) -> None:
        if not (key := _KEY.match(self._text, self._at)):
            raise self._fault(f'{self._rest()!r} is not TOML. Write each field as in: name = "Some text"')
        keys, line = self._keys(key), self._line
        for number in range(len(keys)):
            self._lines.setdefault((*table, *keys[: number + 1]), line)
        self._take(key.end(), f"{_dotted(keys)} =")
        if not self._next() or self._line > line:
            raise Refused(f"Line {line}: {keys[-1][:40]!r} has no value. Give it one, or remove the line.")
        self._value((*table, *keys))

    def _keys(self, found: re.Match[str]) -> list[str]:
        try:
            keys = [_key(part) for part in _KEY_PART.findall(found["keys"])]
        except ValueError:
            raise self._fault(_BACKSLASH) from None
        self._check_depth(len(keys))
        return keys

    def _value(self, path: Path) -> None:
        self._check_depth(len(path))
        if len(self._lines) > _MOST_VALUES:
            raise self._fault(f"This file has more than {_MOST_VALUES:,} values. Split it.")
        self._lines.setdefault(path, self._line)
        if self._next() == "[":
            self._several("]", lambda number: self._value((*path, number)))
        elif self._next() == "{":
            self._several("}", lambda _: self._pair(path))
        elif not (found := _SCALAR.match(self._text, self._at)):
            lacks = "its closing quotation mark" if self._next() in "\"'" else "a value"
            raise self._fault(f"{self._rest()!r} lacks {lacks}.")
        elif found["bare"]:
            self._take(found.end(), self._bare(found["bare"]))
        else:
            self._take(found.end(), _straightened(found["curly"]) if found["curly"] else found[0])

    def _bare(self, given: str) -> str:
        word = given.lower().replace("\u2212", "-").replace("\u2013", "-")
        if word in ("true", "false") or _NUMBER.fullmatch(word):
            return word
        if word in ("yes", "no") or re.fullmatch(r"[-+]?[0-9]+", word):
            return f'"{word}"'
        if re.search('["\u2018-\u201e]', given):
            raise self._fault(f"{given[:40]!r} needs a quotation mark at each end.")
        raise self._fault(f'Text needs quotation marks: write "{given[:40]}".')

    def _several(self, closer: str, read_one: Callable[[int], None]) -> None:
        opened, number = self._line, 0
        self._take(self._at + 1, self._next())
        while self._next() != closer:
            if not self._next() or (closer == "]" and _KEY.match(self._text, self._at)):
                raise Refused(f"Line {opened}: The bracket that opens here needs its closing {closer}.")
            read_one(number)
            number += 1
            ended = self._line
            if self._next() == ",":
                self._take(self._at + 1, "" if self._text.startswith(closer, self._gap_end(1)) else ",")
            elif self._next() != closer:
                raise Refused(f"Line {ended}: A comma or a closing {closer} is missing.")
        self._take(self._at + 1, closer)

    def _gap_end(self, skip: int = 0) -> int:
        gap = _GAP.match(self._text, self._at + skip)
        return gap.end() if gap else self._at

    def _next(self) -> str:
        """The first character after any spaces and comments, or nothing at the end."""
        if (end := self._gap_end()) > self._at:
            self._take(end, "\n" * self._text.count("\n", self._at, end))
        return self._text[end : end + 1]

    def _take(self, end: int, mended: str) -> None:
        self._line += self._text.count("\n", self._at, end)
        self._mended.append(mended)
        self._at = end

    def _rest(self) -> str:
        return self._text[self._at : self._at + 40].partition("\n")[0].strip()

    def _check_depth(self, depth: int) -> None:
        if depth > _MOST_DEPTH:
            raise self._fault(f"This is nested more than {_MOST_DEPTH} levels deep.")

    def _fault(self, says: str) -> Refused:
        return Refused(f"Line {self._line}: {says}")


def _straightened(curly: str) -> str:
    inside = re.sub(r'\\.|"', lambda found: r"\"" if found[0] == '"' else found[0], curly[1:-1])
    return f'"{inside}"'


def _key(part: str) -> str:
    if not re.match("[\"'\u2018-\u201e]", part):
        return part.strip()
    key: str = tomllib.loads(f"key = {part if part[0] == part[-1] in _QUOTES else _straightened(part)}")[
        "key"
    ]
    return key


def _dotted(keys: list[str]) -> str:
    escaped = (re.sub(r'["\\\x00-\x1f\x7f]', lambda found: f"\\u{ord(found[0]):04x}", key) for key in keys)
    return ".".join(f'"{key}"' for key in escaped)


_QUOTES = "\"'"
_BACKSLASH = "Write a backslash twice, or leave it out."
_FIXES = {
    "overwrite|Duplicate": "This field is given twice. Remove one, or start the new entry with its heading.",
    "Cannot": "This heading clashes with an earlier one. Each of several entries takes [[double brackets]].",
    "Unescaped|hex value|Escaped": _BACKSLASH,
    "character": "This text holds a character that cannot be printed. Type it again.",
    "key part|inline table": "What is in { } must be on one line.",
}


def _explained(fault: ValueError, last_line: int) -> str:
    says, _, where = str(fault).partition(" (at ")
    line = re.match(r"line (\d+)", where)
    fixes = (fix for sign, fix in _FIXES.items() if re.search(sign, says))
    return f"Line {line[1] if line else last_line}: {next(fixes, f'This is not TOML: {says[:80]}.')}"
