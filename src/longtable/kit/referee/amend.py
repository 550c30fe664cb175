"""The referee's power to change any value."""

from collections.abc import Sequence
from random import Random
from typing import Any, Generic, NamedTuple

from longtable.engine import Field, Form, Number, Pick, Play, Preview, Prompt, Refused, Text
from longtable.engine.forms import Values, sample
from longtable.kit.fields import choose
from longtable.kit.referee.campaign import REFEREE, C, Piece
from longtable.kit.referee.figures import named
from longtable.kit.words import upper_first


class Subject(NamedTuple):
    """Something besides a figure that has values, such as the battle."""

    id: str
    label: str


HOUSE = Subject("rules", "the house rules")


def amount(name: str, label: str, value: int, least: int, most: int) -> Number:
    """A number to amend, which starts as near to its value as its bounds allow."""
    return Number(name, label, least, most, default=min(max(value, least), most))


def rules_as_set(fields: Sequence[Any], rules: object) -> list[Field]:
    """House rules to amend, each starting as the attribute of its name."""
    return [field.but(default=getattr(rules, field.name)) for field in fields]


class Amend(Prompt[C], Generic[C]):
    """Choose a subject, one of its values, and what that becomes. The referee's view must be a `C`."""

    whim = 0.2

    def others(self, state: C) -> Sequence[Subject]:
        return ()

    def values(self, state: C, subject: Any) -> Sequence[Field]:
        """A field for each value, which starts as that value stands. Fields of one name must be alike."""
        raise NotImplementedError

    def is_known(self, state: C, subject: Any, name: str) -> bool:
        """Whether the players may be told the value."""
        return True

    def apply(self, play: Play[C], subject: Any, name: str, value: Any) -> None:
        """Make the change, and put right whatever depended on it. It may be refused first."""
        raise NotImplementedError

    def form(self, state: C) -> Form:
        subjects = [*state.figures, *self.others(state)]
        every = {field.name: field for subject in subjects for field in self.values(state, subject)}
        fields = [
            Pick("subject", "Amend", subjects, say=_named, default=subjects[0]),
            _which(list(every.values())),
            *map(_blank, every.values()),
            Text("why", "Why", ["A ruling at the table."], folded=True),
        ]
        return Form("Amend a value", fields, rule="LT-13", button="Amend", help="Play goes on from here.")

    def narrow(self, view: C, answer: Values) -> Sequence[Field]:
        values = self.values(view, answer["subject"]) if answer["subject"] else []
        return [_which(values), *map(_asked, values)] if values else ()

    def sample(self, state: C, rng: Random) -> Values:
        subject = rng.choice([*state.figures, *self.others(state)])
        chosen = rng.choice(self.values(state, subject))
        unasked = dict.fromkeys(field.name for field in self.form(state).fields)
        return unasked | {"subject": subject, "what": chosen.name, "why": ""} | sample([chosen], rng)

    def _field(self, state: C, subject: Any, name: str) -> Field:
        for field in self.values(state, subject):
            if field.name == name:
                return field
        raise Refused(f"{subject.label} has no such value. Choose another.")

    def preview(self, view: C, subject: Any, what: str, **values: Any) -> Preview:
        told = "" if self.is_known(view, subject, what) else " The players are not told what changed."
        return Preview(f"{_change(self._field(view, subject, what), values[what])}.{told}")

    def resolve(self, play: Play[C], subject: Any, what: str, why: str, **values: Any) -> None:
        state, field = play.state, self._field(play.state, subject, what)
        if values[what] == field.read(None):
            raise Refused(f"{field.label} is {_said(field, values[what])} already.")
        amends, lines = f"{state.names[REFEREE]} amends {subject.label}", len(play.log)
        is_known, is_seen = self.is_known(state, subject, what), not getattr(subject, "unseen", False)
        change = _change(field, values[what])
        self.apply(play, subject, what, values[what])
        consequences, play.log[lines:] = play.log[lines:], []
        if is_seen and not is_known:
            play.say(f"{amends}.", rule="LT-13")
            play.say(f"{change}. {why}".rstrip(), rule="LT-13", to=[REFEREE])
        else:
            play.say(f"{amends}. {change}. {why}".rstrip(), rule="LT-13", to=None if is_seen else [REFEREE])
        play.log += consequences


def _named(subject: Piece | Subject) -> str:
    return named(subject) if isinstance(subject, Piece) else upper_first(subject.label)


def _which(values: Sequence[Field]) -> Pick:
    return choose("what", "Value", {field.name: field.label for field in values})


def _asked(field: Field, **changes: Any) -> Field:
    return field.but(when=("what", [field.name]), folded=False, **changes)


def _blank(field: Field) -> Field:
    """With nothing to start as, since that depends on the subject."""
    return _asked(field, suggestions=()) if isinstance(field, Text) else _asked(field, default=None)


def _said(field: Field, value: Any) -> str:
    return field.say(value) if isinstance(field, Pick) else str(value)


def _change(field: Field, value: Any) -> str:
    return f"{field.label}: {_said(field, field.read(None))} becomes {_said(field, value)}"
