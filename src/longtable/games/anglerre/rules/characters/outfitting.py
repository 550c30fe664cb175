"""A new character's gear."""

from longtable.engine import Form, Number, Offer, Play, Preview, Refused
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import CONTENT, FIGURES
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import cast, stunts
from longtable.games.anglerre.rules.basics.acts import Act, throw
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.rolling import rolls, wording
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Making, Part, Roll, State
from longtable.kit import chosen_entry, count, entry_field, exactly, pick
from longtable.kit.referee import REFEREE, tell


def _making(figure: Figure) -> Making:
    assert figure.making is not None
    return figure.making


def picks_left(figure: Figure) -> int:
    return len(building.own_aspects(figure)) + len(figure.taken) - _making(figure).picks_spent


def give_pack(figure: Figure) -> None:
    for name in [name for name in FIGURES.pack if not figure.owns(name)]:
        cast.give(figure, CONTENT.built_in.of("item")[name])


def _kit(figure: Figure) -> list[str]:
    build = building.build_of(figure)
    return build.gear if build else []


def give_kit(play: Play[State], figure: Figure) -> None:
    """Its build's gear. Unless the table grants kits, what is not free is rolled for, cheapest first."""
    items = sorted(
        (CONTENT.built_in.of("item")[name] for name in _kit(figure) if not figure.owns(name)),
        key=lambda item: (not item.is_weapon, item.price),
    )
    making = _making(figure)
    for item in items[: max(picks_left(figure), 0)]:
        if item.price and not play.state.rules.kits:
            if making.has_failed or (item.restricted and not stunts.knack(figure, "restricted")):
                continue
            roll = _roll(play.state, figure, item)
            roll.actor.faces = throw(play, figure, "Resources")
            making.has_failed, making.gifts = not roll.succeeds, 0
            if making.has_failed:
                tell(
                    play,
                    figure,
                    f"cannot afford {item.name}: {wording.sum_words(roll.actor)}.",
                    rule="LOA-065",
                )
                continue
        making.picks_spent += 1
        cast.give(figure, item)


def _roll(state: State, figure: Figure, item: Item) -> Roll:
    side = side_of(state, figure, "Resources", ["acting"])
    side.given += [Part("Friends' picks", gifts) for gifts in [_making(figure).gifts] if gifts]
    roll = actions.unopposed(state, f"{figure.label} would own {item.name}", "LOA-065", side, item.price)
    roll.is_bare = True
    return roll


class ChooseGear(Act):
    def form(self, state: State) -> Form:
        figure, item = state.figure(self.who), entry_field("item", "Item", CONTENT, "item")
        item.suggestions = sorted(
            item.suggestions, key=lambda name: (bool(figure.owns(name)), name not in _kit(figure))
        )
        advice = (
            f"You have {count(picks_left(figure), 'pick')}: an item that goes with each aspect and stunt. "
            "The basic pack is free."
        )
        return Form(
            f"{figure.label}'s gear",
            [item],
            rule="LOA-065",
            button=cast.button(state, self.who, "Choose gear"),
            help=advice,
        )

    def _item(self, state: State, text: str) -> tuple[Item, bool]:
        """The item, and whether it is free."""
        figure, item = state.figure(self.who), chosen_entry(text, CONTENT, "item").entry
        is_granted = state.rules.kits and item.name in _kit(figure)
        if figure.owns(item.name) or item.kind == "service":
            raise Refused(f"{figure.label} has {item.name} already, or it cannot be owned.", rule="LOA-065")
        if item.price and _making(figure).has_failed and not is_granted:
            raise Refused("After one failed roll, only what costs Mediocre (+0) can be had.", rule="LOA-065")
        return item, is_granted or not (item.price or item.restricted)

    def preview(self, view: State, item: str) -> Preview:
        chosen, is_free = self._item(view, item)
        chance = exactly(odds.chance(_roll(view, view.figure(self.who), chosen), 0))
        return Preview(
            "It is free."
            if is_free
            else f"It costs {rung(chosen.price)}: {chance} to own it. A failure ends these rolls.",
            f"Take {chosen.name}",
        )

    def resolve(self, play: Play[State], item: str) -> None:
        figure, (chosen, is_free) = play.state.figure(self.who), self._item(play.state, item)
        if is_free:
            _gets(play, figure, chosen)
        elif chosen.restricted and not stunts.knack(figure, "restricted"):
            play.then(Licence(self.seat, REFEREE, self.who, chosen))
        else:
            _try_for(play, figure, chosen)


def _try_for(play: Play[State], figure: Figure, item: Item, successes: int = 0) -> None:
    rolls.begin(play, _roll(play.state, figure, item), Afforded(item, successes + 1))


def _gets(play: Play[State], figure: Figure, item: Item) -> None:
    _making(figure).picks_spent += 1
    cast.give(figure, item)
    tell(play, figure, f"has {item.name}.", rule="LOA-065")


class Licence(Offer[State]):
    who: str
    item: Item

    rule = "LOA-067"
    yes, no = "Allow it", "Forbid it"

    def lapses(self, state: State) -> bool:
        figure = state.find(self.who)
        return figure is None or figure.making is None

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} wants {self.item.name}, which is restricted"

    def accepted(self, play: Play[State]) -> None:
        _try_for(play, play.state.figure(self.who), self.item)

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), f"may not have {self.item.name}.", rule="LOA-067")


class Afforded(rolls.Outcome):
    item: Item
    successes: int

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        making = _making(figure)
        making.gifts = 0
        if not roll.succeeds:
            making.has_failed, making.picks_spent = True, making.picks_spent + 1
            tell(play, figure, "can roll for nothing more.", rule="LOA-065")
        elif self.successes < self.item.rolls:
            _try_for(play, figure, self.item, self.successes)
        else:
            _gets(play, figure, self.item)


def teammates(state: State, figure: Figure) -> list[Figure]:
    return [each for each in state.party if each is not figure and each.making and not each.making.on_the_fly]


class GivePicks(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            pick("to", "To", teammates(state, figure)),
            Number("picks", "Picks", 1, picks_left(figure), default=1),
        ]
        return Form(
            "Give up picks for a friend",
            fields,
            rule="LOA-066",
            button=cast.button(state, self.who, "Give picks"),
            help="Each is +1 on their next roll for gear.",
        )

    def resolve(self, play: Play[State], to: Figure, picks: int) -> None:
        _making(play.state.figure(self.who)).picks_spent += picks
        _making(to).gifts += picks
        tell(
            play,
            play.state.figure(self.who),
            f"gives up {count(picks, 'pick')} for {to.label}.",
            rule="LOA-066",
        )
