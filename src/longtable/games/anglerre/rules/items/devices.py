"""The items that stunts give: designing them, and discovering what was left blank."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import Any, NamedTuple

from msgspec import structs

from longtable.engine import Field, Form, Number, Offer, Play, Preview, Refused, Values
from longtable.games.anglerre.content import budget
from longtable.games.anglerre.content.items import Improvement, Item
from longtable.games.anglerre.content.kinds import armour_warnings
from longtable.games.anglerre.content.shapes import Ally
from longtable.games.anglerre.rules.basics import cast, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.items import blueprints, keeping
from longtable.games.anglerre.state import Figure, Gear, State
from longtable.kit import count, pick
from longtable.kit.referee import REFEREE, tell

_STORED = ("potion", "inscription")
_MOST_BLANKS = 1
"""Of a device. A magical item may have any number."""


class Source(NamedTuple):
    """A stunt, with what it still has to give."""

    trait: Trait
    left: int
    has_an_item_left: bool
    is_divisible: bool = False
    ally: str = ""

    @property
    def id(self) -> str:
        return f"{self.trait.name}: {self.ally}" if self.ally else self.trait.name

    @property
    def label(self) -> str:
        cost = self.trait.effect.cost
        return f"{self.id} ({self.left} to spend" + f", for {count(cost, 'Fate point')}" * bool(cost) + ")"


def spent_on(state: State, figure: Figure, ally: Ally) -> int:
    """The advances of a magical ally that have gone on improvements."""
    return sum(
        gear.item.paid_by.get(ally.stunt, 0)
        for gear in keeping.owned(state, figure)
        if gear.item.ally == ally.name
    )


def _source(state: State, figure: Figure, trait: Trait) -> Source:
    held, effect = [each.stunt for each in figure.stunts if each.stunt.name == trait.name], trait.effect
    if use := stunts.use_of(trait):
        unused = (len(held) - figure.used.count(use)) * stunts.can_use(state, figure, trait)
        return Source(trait, effect.amount * unused, bool(unused))
    paid = [
        gear.item.paid_by[trait.name]
        for gear in keeping.owned(state, figure)
        if trait.name in gear.item.paid_by
    ]
    left = effect.amount * len(held) - sum(paid) + len(paid) * bool(effect.use)
    return Source(trait, left, len(paid) < len(held) and left > 0, held[0].repeats and not effect.use)


def sources(state: State, figure: Figure, *, stored: bool = False) -> list[Source]:
    traits = {
        each.name: each for each in stunts.traits(figure) if each.effect.kind in ("device", "ally")
    }.values()
    found = [
        _source(state, figure, each)
        for each in traits
        if each.effect.kind == "device" and (each.effect.mode in _STORED) == stored
    ]
    for trait in [
        each for each in traits if each.effect.kind == "ally" and each.effect.mode == "magical" and not stored
    ]:
        for ally in [each for each in figure.allies if each.stunt == trait.name]:
            free = budget.free_advances(ally, cast.as_hero(figure), sheet.catalogue(state, figure))
            found.append(
                Source(
                    trait, free - len(ally.advances) - spent_on(state, figure, ally), False, True, ally.name
                )
            )
    return [each for each in found if each.left > 0]


def to_hand(state: State, figure: Figure, *, stored: bool = False) -> list[Source]:
    """In a conflict, only a Universal stunt can turn out to have given something."""
    return [
        each
        for each in sources(state, figure, stored=stored)
        if each.trait.effect.per or not state.is_fighting
    ]


def _earlier(state: State, figure: Figure, name: str) -> Gear | None:
    gear = figure.owns(name)
    if (gear and (gear.lender or gear.secret)) or (
        not gear and any(each.id == name for each in keeping.owned(state, figure))
    ):
        raise Refused(f"{name} is borrowed, lent, lost or unknown. Choose another name.", rule="LOA-344")
    return gear


class Bill(NamedTuple):
    item: Item
    spent: int
    takings: int
    """Of a stunt that is used once a game session."""


def _bill(state: State, figure: Figure, source: Source, item: Item, free: int = 0) -> Bill:
    """The stunt pays for all that no other has."""
    name, effect, what = source.trait.name, source.trait.effect, "advance" if item.stores else "improvement"
    spent, is_new = item.points - sum(item.paid_by.values()) - free, name not in item.paid_by
    if spent > source.left:
        raise Refused(f"{name} gives {count(source.left, what)} here, and that is {spent}.", rule="LOA-344")
    if is_new and not (source.has_an_item_left or source.is_divisible):
        raise Refused(f"{name} has given its item already. Use that name to add to it.", rule="LOA-344")
    if spent < 1 and not (is_new and source.has_an_item_left):
        raise Refused(f"Spend at least one {what} on it.", rule="LOA-344")
    takings = max(ceil(spent / effect.amount), 1) if effect.per else 0
    fate.require(state, figure, takings * effect.cost, "LOA-344")
    paid = item.paid_by | {name: item.paid_by.get(name, 0) + spent + free}
    return Bill(structs.replace(item, paid_by=paid, ally=source.ally or item.ally), spent, takings)


class Fitting(Offer[State]):
    """An item as it will be. Technology needs the Story Teller's leave."""

    who: str
    item: Item
    stunt: str = ""
    takings: int = 0

    rule = "LOA-334"
    yes, no = "Allow it", "Forbid it"

    def propose(self, play: Play[State]) -> None:
        had = play.state.figure(self.who).owns(self.item.name)
        if self.by != REFEREE and self.item.improved("Technology") > (
            had.item.improved("Technology") if had else 0
        ):
            play.then(self)
        else:
            self.accepted(play)

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} wants {self.item.name}: {blueprints.words(self.item)}"

    def terms(self, state: State) -> str:
        return "Technology must suit the setting, and usually an aspect or a stunt of theirs."

    def accepted(self, play: Play[State]) -> None:
        figure, item = play.state.figure(self.who), self.item
        earlier = figure.owns(item.name)
        gear = earlier or cast.give(figure, item)
        for trait in [each for each in stunts.traits(figure, "device") if each.name == self.stunt][
            :1
        ] * self.takings:
            stunts.pay_for(play, figure, trait)
        if self.takings and earlier:
            gear.plain = gear.plain or gear.item
        elif self.stunt:
            gear.plain, gear.for_the_session, gear.used = None, bool(self.takings), 0
        gear.item = item
        tell(
            play,
            figure,
            f"has {item.name}: {blueprints.words(item)}.",
            rule="LOA-344" if self.stunt else "LOA-343",
        )
        for warning in armour_warnings([each.item for each in figure.gear]) * bool(item.stops):
            play.say(warning, rule="LOA-090")

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), f"may not have {self.item.name} so.", rule="LOA-334")


class Designing(Act):
    whim = 0.3

    def bill(self, state: State, answer: Values) -> Bill:
        raise NotImplementedError

    def preview(self, view: State, **answer: Any) -> Preview:
        bill = self.bill(view, answer)
        said = (
            f"{bill.spent} of {answer['stunt'].left} spent. {bill.item.name}: {blueprints.words(bill.item)}."
        )
        return Preview(said + blueprints.explained(answer.get("improvements", ())), f"Take {bill.item.name}")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        bill = self.bill(play.state, answer)
        Fitting(self.seat, REFEREE, self.who, bill.item, answer["stunt"].trait.name, bill.takings).propose(
            play
        )


class DesignDevice(Designing):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        open_ = to_hand(state, figure)
        fields = [
            pick("stunt", "From the stunt", open_),
            blueprints.name_field(),
            blueprints.base_field(),
            blueprints.improvements_field(
                state, figure, by_magic=any(each.trait.effect.mode == "magical" for each in open_)
            ),
        ]
        return Form(
            "Say what your stunt gives you",
            fields,
            rule="LOA-344",
            button=cast.button(state, self.who, "Design an item"),
            help="To add to something that you have, or to keep it for good, use its name.",
        )

    def sample(self, state: State, rng: Random) -> Values:
        return {"base": None}

    def bill(self, state: State, answer: Values) -> Bill:
        figure, source, name = state.figure(self.who), answer["stunt"], answer["name"]
        effect, earlier = source.trait.effect, _earlier(state, figure, name)
        plain = Item(name=name, kind="building" if effect.mode == "place" else "goods")
        item = earlier.item if earlier else blueprints.from_base(name, answer["base"], plain)
        by_magic = effect.mode == "magical"
        if item.stores or (item.is_magical and not by_magic):
            raise Refused(f"{source.trait.name} cannot hold magic of that kind.", rule="LOA-344")
        if earlier and earlier.plain and earlier.plain.paid_by != item.paid_by and not effect.per:
            raise Refused(f"A Universal stunt has fixed {name} for this game session.", rule="LOA-344")
        free = [Improvement(skill=effect.use)] * bool(effect.use and source.trait.name not in item.paid_by)
        item = structs.replace(item, improvements=[*item.improvements, *free])
        item = blueprints.improved(state, item, answer["improvements"], by_magic=by_magic)
        if not by_magic and item.improved("Blank") > _MOST_BLANKS:
            raise Refused("Only one of a device's improvements can be left blank.", rule="LOA-343")
        return _bill(state, figure, source, item, len(free))


class DesignStored(Designing):
    def form(self, state: State) -> Form:
        open_ = to_hand(state, state.figure(self.who), stored=True)
        forms = [form for each in open_ for form in _forms(each)]
        fields = [
            pick("stunt", "From the stunt", open_),
            *blueprints.stored_fields(state, list(dict.fromkeys(forms))),
            Number("fate", "Fate points that it pays", 0, 4, default=0, when=("form", ["inscription"])),
        ]
        return Form(
            "Say what your stunt gives you",
            fields,
            rule="LOA-304",
            button=cast.button(state, self.who, "Design a potion or scroll"),
            help="Each point of rating, and each other thing in it, takes an advance.",
        )

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return [blueprints.stunts_field(view, answer["power"], answer["form"])]

    def sample(self, state: State, rng: Random) -> Values:
        return {"stunts": [], "rating": 1}

    def bill(self, state: State, answer: Values) -> Bill:
        figure, source, name = state.figure(self.who), answer["stunt"], answer["name"]
        stored, earlier = blueprints.stored_in(answer, renews=True), _earlier(state, figure, name)
        if stored.form not in _forms(source):
            raise Refused(f"{source.trait.name} gives no {stored.form}.", rule="LOA-304")
        if earlier and [each.power for each in earlier.item.stores] != [stored.power]:
            blueprints.require_free_name(figure, name)
        item = Item(name=name, stores=[stored], paid_by=earlier.item.paid_by if earlier else {})
        return _bill(state, figure, source, blueprints.checked(state, item))


def _forms(source: Source) -> list[str]:
    return ["potion", "powder"] if source.trait.effect.mode == "potion" else ["inscription"]


def with_blanks(figure: Figure) -> list[Gear]:
    return [gear for gear in figure.gear if gear.item.improvements and gear.item.improved("Blank")]


class Discover(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        gear = with_blanks(figure)
        rows = blueprints.improvements_field(
            state, figure, by_magic=any(each.item.is_magical for each in gear)
        )
        rows.min = 1
        return Form(
            "Discover what an item can do",
            [blueprints.pick_gear(gear), rows],
            rule="LOA-343",
            button=cast.button(state, self.who, "Discover a power"),
        )

    def _item(self, state: State, gear: Gear, rows: list[Values]) -> Item:
        item, blanks = gear.item, gear.item.having("Blank")
        known = structs.replace(
            item, improvements=[each for each in item.improvements if each.kind != "Blank"]
        )
        found = blueprints.improved(state, known, rows, by_magic=item.is_magical)
        if (spent := found.points - known.points) > len(blanks):
            raise Refused(
                f"{item.name} has {count(len(blanks), 'blank')}, and that is {spent}.", rule="LOA-343"
            )
        return structs.replace(found, improvements=[*found.improvements, *blanks[spent:]])

    def preview(self, view: State, gear: Gear, improvements: list[Values]) -> Preview:
        said = blueprints.words(self._item(view, gear, improvements))
        return Preview(f"{gear.id}: {said}.{blueprints.explained(improvements)}")

    def resolve(self, play: Play[State], gear: Gear, improvements: list[Values]) -> None:
        Fitting(self.seat, REFEREE, self.who, self._item(play.state, gear, improvements)).propose(play)
