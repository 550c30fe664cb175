"""What is put to the test, what can be varied in it, and the plan that results."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import msgspec

from longtable.engine import Dial, FromLibrary, Number, Pick, Setup, forms
from longtable.engine.bots import BOTS, DEFAULT_BOT
from longtable.engine.errors import Malformed, NotOpen, Refused, Unknown, no_such
from longtable.engine.game import AnyGame
from longtable.engine.position import AnyPosition, Habits
from longtable.kit.entries import Chosen, chosen_entry
from longtable.kit.spelling import Unheard, spelled
from longtable.lab import entry_numbers
from longtable.lab.plan import Plan, sides_of, start_of, usual_side
from longtable.lab.reference import load_game

if TYPE_CHECKING:
    from longtable.store.rows import Terms

Value = int | str
"""A number, or an option's ID."""


class Setting(NamedTuple):
    """Something that can be varied. Its field's default is how it stands."""

    field: Number | Pick
    group: str
    place: Literal["entry", "state", "rule", "seats", "bot"]

    @property
    def value(self) -> Value:
        return self.field.write(self.field.default)  # type: ignore[no-any-return]

    def read(self, given: Value) -> Value:
        """Raises Denied. A number may come as text, as from a command line."""
        if isinstance(self.field, Number):
            try:
                return self.field.read(int(given))
            except ValueError:
                raise Malformed(f"{self.field.name} takes a whole number, not {str(given)[:40]!r}.") from None
        ids = [forms.option_id(option) for option in self.field.options]
        if str(given) not in ids:
            raise Unknown.among(f"{self.field.name} setting", str(given), ids)
        return str(given)

    def say(self, value: Value) -> str:
        return str(value) if isinstance(self.field, Number) else self.field.say(self.field.read(value))


class _Played(NamedTuple):
    """A library entry, and the scenario and house rule through which a changed one can be played."""

    chosen: Chosen
    scenario: str
    rule: str


@dataclass(frozen=True)
class Subject:
    reference: str
    """For `load_game`."""
    setup: Setup
    bots: tuple[str, ...] = (DEFAULT_BOT,)
    chosen_side: str = ""
    position: bytes | None = None
    """A live table's, once it has been readied."""
    changes: Mapping[str, Value] = field(default_factory=dict)

    @classmethod
    def at_table(
        cls,
        reference: str,
        terms: "Terms",
        names: list[str],
        position: AnyPosition,
        bots: tuple[str, ...],
        side: str,
    ) -> "Subject":
        """A table as it stands, which is left untouched. Raises Refused if it has nothing to test."""
        game = load_game(reference)
        if position.result:
            raise NotOpen("That game is over, so there is nothing left to test.")
        copy = game.copy(position)
        copy.habits = [Habits() for _ in copy.habits]
        game.lab.rehearse(copy.state)
        rules = forms.read(game.house_rules_of(terms.scenario), terms.rules)
        setup = Setup(terms.scenario, names, rules, unattended=True)
        return cls(reference, setup, bots, side, msgspec.json.encode(copy))

    @property
    def game(self) -> AnyGame:
        return load_game(self.reference)

    @property
    def sides(self) -> list[str]:
        return sides_of(self.game, self.setup.scenario, len(self.setup.names))

    @property
    def side(self) -> str:
        if not self.chosen_side:
            return usual_side(self.game, self.setup.scenario, len(self.setup.names))
        if side := spelled(self.chosen_side, self.sides):
            return side
        raise Unknown(no_such("side", self.chosen_side, self.sides))

    @property
    def title(self) -> str:
        title = self.game.scenario(self.setup.scenario).title
        if self.position:
            return f"{title}, from where the table stands"
        return self._played.chosen.entry.name if self._played else title

    @property
    def rules(self) -> forms.Wire:
        return forms.write(self.game.house_rules_of(self.setup.scenario), self.setup.rules)

    @cached_property
    def settings(self) -> dict[str, Setting]:
        """By name, with those that bear most on a fight first."""
        found = [Setting(each.field, each.entry, "entry") for each in self._numbers.values()]
        if not self._played:
            dials = self.game.lab.dials(start_of(self.game, self.setup, self.position).state)
            found += [Setting(_field_of(dial), "Figures", "state") for dial in dials]
        if not self.position:
            found += self._rule_settings()
        bot = Pick("bot", f"Bot for {self.side}", BOTS, default=self.bots[0])
        found += [Setting(bot, "Players", "bot")] * (len(self.bots) == 1)
        return {each.field.name: each for each in found}

    def setting(self, name: str) -> Setting:
        if known := spelled(name, self.settings):
            return self.settings[known]
        raise Unknown(Unheard("setting", name, self.settings).sentence())

    def stands_at(self, setting: Setting) -> Value:
        return self.changes.get(setting.field.name, setting.value)

    def changed(self, changes: Mapping[str, Value]) -> "Subject":
        if not changes:
            return self
        read = {(each := self.setting(name)).field.name: each.read(value) for name, value in changes.items()}
        changed = replace(self, changes={**self.changes, **read})
        changed.__dict__.update(settings=self.settings, _numbers=self._numbers)  # They are slow to find.
        return changed

    def differences(self, other: "Subject | None" = None) -> list[str]:
        """Each change that the other does not have, in words."""
        return [
            f"{self.settings[name].field.label} = {self.settings[name].say(value)}"
            for name, value in self.changes.items()
            if other is None or other.changes.get(name) != value
        ]

    def plan(self, seed: int) -> Plan:
        """Raises Denied if the game will not have these changes."""
        setup, bot = self._changed_setup(), self._changes_to("bot").get("bot")
        bots = (str(bot), self.bots[0]) if bot else self.bots
        if self.side and self.side not in sides_of(self.game, setup.scenario, len(setup.names)):
            raise Malformed(f"With {len(setup.names)} seats, nobody plays {self.side}.")
        return Plan(
            self.reference, setup, bots, seed, None, self.side, not bot, self._changed_position(setup)
        )

    @cached_property
    def _played(self) -> _Played | None:
        """A ready scenario is taken to play the built-in entry whose name is its title."""
        game, scenario = self.game, self.game.scenario(self.setup.scenario)
        if self.position or not game.content:
            return None
        for rule in game.house_rules_of(scenario.id):
            if isinstance(rule, FromLibrary) and (text := self.setup.rules[rule.name]):
                return _Played(chosen_entry(text, game.content, *rule.kinds), scenario.id, rule.name)
        for kind in game.content.kinds:
            if kind.played_in and scenario.title in game.content.built_in.of(kind.id):
                return _Played(chosen_entry(scenario.title, game.content, kind.id), kind.played_in, kind.id)
        return None

    @cached_property
    def _numbers(self) -> dict[str, entry_numbers.EntryNumber]:
        content = self.game.content
        found = entry_numbers.numbers_in(content, self._played.chosen) if content and self._played else []
        return {each.field.name: each for each in found}

    def _rule_settings(self) -> list[Setting]:
        scenario, rules = self.game.scenario(self.setup.scenario), self.setup.rules
        found = [
            Setting(rule.but(default=rules[rule.name]), "House rules", "rule")
            for rule in self.game.house_rules_of(scenario.id)
            if isinstance(rule, Number | Pick) and rules[rule.name] is not None
        ]
        seats = Number("seats", "Seats", scenario.min_seats, len(scenario.roles), len(self.setup.names))
        return found + [Setting(seats, "Players", "seats")] * (not seats.is_fixed())

    def _changes_to(self, place: str) -> dict[str, Value]:
        return {name: value for name, value in self.changes.items() if self.settings[name].place == place}

    def _changed_setup(self) -> Setup:
        if self.position or not self.changes:
            return self.setup
        game, scenario, rules = self.game, self.setup.scenario, self.rules | self._changes_to("rule")
        if (numbers := self._changes_to("entry")) and self._played and game.content:
            chosen, scenario, rule = self._played
            values = {(self._numbers[n].key, self._numbers[n].path): int(v) for n, v in numbers.items()}
            rules = {
                each.name: rules[each.name] for each in game.house_rules_of(scenario) if each.name in rules
            }
            rules[rule] = entry_numbers.rewritten(game.id, game.content, chosen, values)
        seats = int(self._changes_to("seats").get("seats", len(self.setup.names)))
        try:
            return game.setup(scenario, [None] * seats, rules, unattended=True)
        except Refused as refusal:  # Nobody has seen the file, so its lines mean nothing.
            raise Refused(re.sub(r"^Line \d+, ", "The ", refusal.message), rule=refusal.rule) from refusal

    def _changed_position(self, setup: Setup) -> bytes | None:
        if not (changes := self._changes_to("state")):
            return self.position
        start = start_of(self.game, setup, self.position)
        document = msgspec.json.decode(msgspec.json.encode(start))
        for dial in self.game.lab.dials(start.state):
            for *way, last in dial.paths if dial.name in changes else ():
                node: Any = document["state"]
                for step in way:
                    node = node[step]
                node[last] = changes[dial.name]
        return msgspec.json.encode(document)


def _field_of(dial: Dial) -> Number:
    return Number(dial.name, dial.label, min(dial.least, dial.value), max(dial.most, dial.value), dial.value)
