"""Forms: the one description of a question that the page, the terminal, bots and validation all use.

An answer has two shapes. On the *wire* it is JSON, with options given by ID. As *values* it holds the
options themselves (a die, a seat), and that is what reaches a prompt's `resolve`.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from enum import Enum
from math import floor
from random import Random
from typing import Any, Self, TypeVar

from msgspec import Struct, structs

from longtable.engine.errors import Denied, Malformed, Refused, no_such

T = TypeVar("T")
Values = dict[str, Any]
Wire = dict[str, Any]

# Control characters, lone surrogates and the marks that reverse the direction of the text after them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def tidy(text: str) -> str:
    """People's text as one line, without characters that could disturb a terminal or its neighbours."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def option_id(option: object) -> str:
    """How an option is named on the wire: by its `id` if it has one, else by its plain value."""
    if type(option) is str:
        return option
    if isinstance(option, bool):
        return "yes" if option else "no"
    return str(option.value if isinstance(option, Enum) else getattr(option, "id", option))


def any_of(options: Sequence[T], rng: Random) -> T:
    """One at random, in half the time that `rng.choice` takes."""
    return options[floor(rng.random() * len(options))]


def some_of(options: Sequence[T], number: int, rng: Random) -> list[T]:
    """What `rng.sample` gives, which is slow to set about giving one or none."""
    return rng.sample(options, number) if number > 1 else [rng.choice(options)] if number else []


class _Named(Struct):
    name: str
    label: str


class Field(_Named, kw_only=True):
    """One thing a form asks.

    `when=("kind", [a, b])` asks it only if the earlier field `kind` has one of those values;
    otherwise its value is None. `folded` keeps a seldom used field out of the way until it is wanted.
    """

    help: str = ""
    rule: str | None = None
    when: tuple[str, Collection[Any]] | None = None
    folded: bool = False

    def read(self, given: object) -> Any:
        """The value of what was sent, which is None if nothing was. Raises Malformed or Refused."""
        raise NotImplementedError

    def sample(self, rng: Random) -> Any:
        """A random value that `read` would accept."""
        raise NotImplementedError

    def details(self) -> Wire:
        """The kind of this field and its bounds, as the API gives them."""
        raise NotImplementedError

    def write(self, value: Any) -> Any:
        return value

    def but(self, **changes: Any) -> Self:
        """A copy that differs in some ways."""
        return structs.replace(self, **changes)

    def is_fixed(self) -> bool:
        """Whether the field leaves nothing to decide. Wording is not a decision."""
        return False

    def applies(self, values: Mapping[str, Any]) -> bool:
        return self.when is None or values.get(self.when[0]) in self.when[1]

    def describe(self) -> Wire:
        described = {"name": self.name, "label": self.label, **self.details()}
        when = self.when and {"field": self.when[0], "is": [option_id(value) for value in self.when[1]]}
        for key, value in ("help", self.help), ("rule", self.rule), ("when", when), ("folded", self.folded):
            if value:
                described[key] = value
        return described

    def _missing(self) -> Malformed:
        return Malformed(f"“{self.label}” needs an answer (the field {self.name!r}).")

    def _check_count(self, given: int, least: int, most: int) -> None:
        if not least <= given <= most:
            wanted = least if least == most else f"at least {least}" if given < least else f"at most {most}"
            raise Refused(f"{self.label}: choose {wanted}; you chose {given}.", rule=self.rule)


class _Options(Field):
    options: Sequence[Any]
    say: Callable[[Any], str] = str

    def _find(self, given: object) -> Any:
        if not isinstance(given, str | int):
            raise Malformed(f"“{self.label}” takes the ID of an option.")
        wanted = option_id(given)
        for option in self.options:
            if option_id(option) == wanted:
                return option
        raise Refused(f"{self.label}: {wanted[:40]!r} is not one of the choices open to you.", rule=self.rule)

    def _listed(self) -> Wire:
        return {"kind": "pick", "options": [{"id": option_id(o), "label": self.say(o)} for o in self.options]}


class Pick(_Options, kw_only=True):
    """One of the options, or None if it is `optional`. `say` gives an option's label.

    A default that takes work to find may be left to `usual`, which is called only if it is wanted.
    """

    default: Any = None
    usual: Callable[[], Any] | None = None
    optional: bool = False

    def read(self, given: object) -> Any:
        if isinstance(given, list):
            self._check_count(len(given), 0 if self.optional else 1, 1)
            return self._find(given[0]) if given else None
        if given is not None:
            return self._find(given)
        if self._preset() is None and not self.optional:
            raise self._missing()
        return self._preset()

    def _preset(self) -> Any:
        if self.is_fixed() and self.options:
            return self.options[0]
        return self.usual() if self.usual else self.default

    def write(self, value: Any) -> Any:
        if value is None:
            return [] if self.optional and self._preset() is not None else None
        return option_id(value)

    def sample(self, rng: Random) -> Any:
        return any_of([*self.options, None] if self.optional else self.options, rng)

    def is_fixed(self) -> bool:
        return len(self.options) + self.optional == 1

    def details(self) -> Wire:
        default = {} if (preset := self._preset()) is None else {"default": option_id(preset)}
        return self._listed() | {"min": 0 if self.optional else 1, "max": 1} | default


def toggle(name: str, label: str, *, default: bool = False, **more: Any) -> Pick:
    """A yes or a no, which reaches `resolve` as a bool."""
    return Pick(name, label, (False, True), say=lambda yes: "Yes" if yes else "No", default=default, **more)


class Picks(_Options, kw_only=True):
    """Several different options, as a list. Without `max`, any number of them."""

    min: int = 0
    max: int | None = None
    default: Sequence[Any] = ()

    @property
    def _most(self) -> int:
        return len(self.options) if self.max is None else min(self.max, len(self.options))

    def read(self, given: object) -> list[Any]:
        sent = self.write(self.default) if given is None else given if isinstance(given, list) else [given]
        self._check_count(len(sent), self.min, self._most)
        chosen = [self._find(one) for one in sent]
        if len({option_id(option) for option in chosen}) < len(chosen):
            raise Refused(f"{self.label}: the same one was chosen twice.", rule=self.rule)
        return chosen

    def write(self, value: Any) -> list[str]:
        return [option_id(option) for option in value]

    def sample(self, rng: Random) -> list[Any]:
        return some_of(self.options, any_of(range(self.min, self._most + 1), rng), rng)

    def is_fixed(self) -> bool:
        return self._most == 0 or self.min == len(self.options)

    def details(self) -> Wire:
        bounds = {"min": self.min, "max": self._most, "many": True, "default": self.write(self.default)}
        return self._listed() | bounds


class Number(Field):
    """A whole number from `min` to `max`."""

    min: int
    max: int
    default: int | None = None

    def read(self, given: object) -> int:
        given = self.default if given is None else given
        if given is None:
            raise self._missing()
        if isinstance(given, bool) or not isinstance(given, int):
            raise Malformed(f"“{self.label}” takes a whole number.")
        if not self.min <= given <= self.max:
            raise Refused(f"{self.label}: {given} is not from {self.min} to {self.max}.", rule=self.rule)
        return given

    def sample(self, rng: Random) -> int:
        return any_of(range(self.min, self.max + 1), rng)

    def is_fixed(self) -> bool:
        return self.min == self.max

    def details(self) -> Wire:
        default = {} if self.default is None else {"default": self.default}
        return {"kind": "number", "min": self.min, "max": self.max} | default


class Later(Sequence[T]):
    """Suggestions, or the fields of rows, that are worked out only if someone reads them."""

    def __init__(self, work_out: Callable[[], Sequence[T]]) -> None:
        self._work_out = work_out
        self._found: Sequence[T] | None = None

    def _all(self) -> Sequence[T]:
        if self._found is None:
            self._found = self._work_out()
        return self._found

    def __len__(self) -> int:
        return len(self._all())

    def __iter__(self) -> Iterator[T]:
        return iter(self._all())

    def __getitem__(self, index: Any) -> Any:
        return self._all()[index]


class Text(Field):
    """A line of people's own words. A `required` one starts out as its first suggestion.

    With `lines` it is several, and keeps their breaks.
    """

    suggestions: Sequence[str] = ()
    required: bool = False
    max: int = 280
    lines: bool = False

    @property
    def _default(self) -> str:
        return self.suggestions[0] if self.required and self.suggestions else ""

    def read(self, given: object) -> str:
        if not isinstance(given, str | None):
            raise Malformed(f"“{self.label}” takes text.")
        text = self._default if given is None else given
        text = "\n".join(map(self._tidy, text.splitlines())).rstrip() if self.lines else tidy(text)
        if self.required and not text:
            raise Refused(f"{self.label}: write a few words.", rule=self.rule)
        if len(text) > self.max:
            raise Refused(f"{self.label}: that is {len(text)} characters; the most is {self.max}.")
        return text

    def _tidy(self, line: str) -> str:
        return tidy(line)

    def sample(self, rng: Random) -> str:
        return any_of(self.suggestions or ["…"], rng) if self.required else ""

    def is_fixed(self) -> bool:
        return True

    def details(self) -> Wire:
        bounds = {"min": int(self.required), "max": self.max, "default": self._default}
        return {"kind": "text"} | bounds | {"suggestions": list(self.suggestions)}


class FromLibrary(Text, kw_only=True):
    """An entry of one of some `kinds`: the name of a built-in one, or a file that ends with one.

    `suggestions` are the built-in names. The page offers those, and the entries of its visitor's library.
    """

    kinds: Sequence[str]
    required: bool = True
    max: int = 50_000
    lines: bool = True

    def is_fixed(self) -> bool:
        return False

    def details(self) -> Wire:
        return Text.details(self) | {"library": list(self.kinds)}


class Sheet(Text, kw_only=True):
    """Cells pasted from a spreadsheet, which keep their tabs. The page can also take them from a file."""

    max: int = 20_000
    lines: bool = True

    def _tidy(self, line: str) -> str:
        return "\t".join(map(tidy, line.split("\t")))

    def details(self) -> Wire:
        return Text.details(self) | {"sheet": True}


class Upload(Text, kw_only=True):
    """The ID of a picture that has been uploaded to this table. The page takes a file, and uploads it."""

    required: bool = True
    max: int = 64

    def sample(self, rng: Random) -> str:
        return f"{rng.getrandbits(128):032x}"

    def details(self) -> Wire:
        return Text.details(self) | {"upload": True}


class Rows(Field):
    """The same fields asked several times over, as a list of dicts. `add` labels the button for one more."""

    fields: Sequence[Field]
    max: int
    min: int = 0
    add: str = "Add another"
    default: Sequence[Mapping[str, Any]] = ()

    def read(self, given: object) -> list[Values]:
        rows = self.write(self.default) if given is None else given
        if not isinstance(rows, list):
            raise Malformed(f"“{self.label}” takes a list.")
        self._check_count(len(rows), self.min, self.max)
        return [read(self.fields, row) for row in rows]

    def write(self, value: Any) -> list[Wire]:
        return [write(self.fields, row) for row in value]

    def sample(self, rng: Random) -> list[Values]:
        rows = any_of(range(self.min, min(self.max, self.min + 1) + 1), rng)
        return [sample(self.fields, rng) for _ in range(rows)]

    def details(self) -> Wire:
        bounds = {"min": self.min, "max": self.max, "add": self.add, "default": self.write(self.default)}
        return {"kind": "list", "fields": [field.describe() for field in self.fields]} | bounds


def read(fields: Sequence[Field], answer: object) -> Values:
    """Check an answer from the wire and give its values. A field left out takes its default."""
    if not isinstance(answer, dict):
        raise Malformed("An answer is an object that maps field names to values.")
    names = [field.name for field in fields]
    for name in answer:
        if name not in names:
            raise Malformed(no_such("field", str(name), names))
    values: Values = {}
    for field in fields:
        values[field.name] = field.read(answer.get(field.name)) if field.applies(values) else None
    return values


def read_partial(fields: Sequence[Field], answer: Mapping[str, Any]) -> Values:
    """The values of an unfinished answer: None for whatever cannot be read yet, and picks in any number."""
    values: Values = {}
    for field in fields:
        given = answer.get(field.name)
        if isinstance(field, Picks) and isinstance(given, list):
            ids = [option_id(one) for one in given]
            values[field.name] = [option for option in field.options if option_id(option) in ids]
            continue
        try:
            values[field.name] = field.read(given)
        except Denied:
            values[field.name] = [] if isinstance(field, Picks | Rows) else None
    return values


def write(fields: Sequence[Field], values: Mapping[str, Any]) -> Wire:
    """The answer on the wire that reads as these values. An optional pick can say None over its default."""
    given = [f for f in fields if f.name in values and (values[f.name] is not None or isinstance(f, Pick))]
    return {f.name: wire for f in given if (wire := f.write(values[f.name])) is not None}


def sample(fields: Sequence[Field], rng: Random, given: Values | None = None) -> Values:
    """The `given` values, and a random one for each other field."""
    values = dict(given) if given else {}
    for field in fields:
        if field.name not in values:
            values[field.name] = field.sample(rng) if field.when is None or field.applies(values) else None
    return values


class _Asking(Struct):
    label: str
    fields: Sequence[Field] = ()


class Form(_Asking, kw_only=True):
    """A question as its seat sees it.

    `label` is the headline, `button` the word for doing it, and `help` a sentence for someone who has
    not read the book. A `grave` move is confirmed even if it has no fields. A `rare` optional one is
    kept behind the others.
    """

    rule: str
    button: str = "Confirm"
    help: str = ""
    grave: bool = False
    rare: bool = False


class Preview(Struct):
    """What a legal answer would do, and the button's wording if that says it better."""

    says: str = ""
    button: str = ""
