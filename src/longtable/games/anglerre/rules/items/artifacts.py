"""Items that are part of a character: life force, spell books, guardians, and heroes who are items."""

from msgspec import structs

from longtable.engine import Form, Offer, Pick, Picks, Play, Refused
from longtable.games.anglerre.content import budget, improving
from longtable.games.anglerre.rules.basics import aspects, cast, fate, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.items import blueprints
from longtable.games.anglerre.state import Figure, Gear, Held, State
from longtable.kit import listed, pick
from longtable.kit.referee import REFEREE, tell


def vessels(figure: Figure) -> list[Gear]:
    """A special item, or one that an aspect names."""
    texts = " ".join(each.text.casefold() for each in building.own_aspects(figure))
    own = [gear for gear in figure.gear if not (gear.lender or gear.for_the_session or gear.item.stores)]
    return [gear for gear in own if gear.item.is_magical or gear.id.casefold() in texts]


def imbuable(figure: Figure) -> list[str]:
    stunts = [
        held.stunt
        for held in figure.taken
        if not any(each.kind in ("device", "ally", "boxes") for each in held.stunt.effects)
    ]
    names = [*figure.powers, *(stunt.name for stunt in stunts), *figure.skills]
    return [name for name in dict.fromkeys(names) if name not in figure.imbued]


class Imbue(Act):
    whim = 0.02

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        return Form(
            "Say which of your abilities lie in an item",
            [
                blueprints.pick_gear(vessels(figure)),
                Picks("abilities", "Skills and stunts", imbuable(figure), min=1, max=6),
            ],
            rule="LOA-343",
            button=cast.button(state, self.who, "Imbue an item"),
            help="Gain them by advancement as usual. You cannot use them while it is lost, lent or broken.",
            rare=True,
        )

    def resolve(self, play: Play[State], gear: Gear, abilities: list[str]) -> None:
        figure = play.state.figure(self.who)
        figure.imbued |= dict.fromkeys(abilities, gear.id)
        gear.item = structs.replace(gear.item, magical=gear.item.magical or not gear.item.improvements)
        tell(play, figure, f"has {listed(abilities)} from {gear.id}.", rule="LOA-343")


# Spell books


def _spells(state: State, figure: Figure) -> list[str]:
    entries = sheet.catalogue(state, figure)
    return list(
        dict.fromkeys(
            held.stunt.name for held in figure.taken if improving.is_power_stunt(held.stunt, entries)
        )
    )


def pages(figure: Figure) -> dict[str, tuple[Gear, int]]:
    """Its Spell Slots that are empty, or hold a stunt of its own."""
    return {
        f"{gear.id}, {n + 1}: {each.stunt or 'empty'}": (gear, n)
        for gear in figure.gear
        for n, each in enumerate(gear.item.improvements)
        if each.kind == "Spell Slot"
        and not (gear.lender or gear.plain or gear.for_the_session)
        and each.stunt in ("", *gear.shelved)
    }


def may_shelve(figure: Figure) -> bool:
    return bool(figure.advancement == "session" and pages(figure))


class Shelve(Act):
    whim = 0.1

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        slots, spells = list(pages(figure)), _spells(state, figure)
        return Form(
            "Change what your spell book holds",
            [
                Pick("page", "Page", slots, default=slots[0]),
                Pick("stunt", "Now holds", spells, optional=True, default=next(iter(spells), None)),
            ],
            rule="LOA-350",
            button=cast.button(state, self.who, "My spell book"),
            help="It is your one change for this game session. What was on the page returns to your sheet.",
        )

    def resolve(self, play: Play[State], page: str, stunt: str | None) -> None:
        state, figure = play.state, play.state.figure(self.who)
        (gear, place), entries = pages(figure)[page], sheet.catalogue(state, figure)
        slots = list(gear.item.improvements)
        if not (stunt or slots[place].stunt):
            raise Refused("That page is empty already. Choose a stunt for it.", rule="LOA-350")
        if not stunt and fate.refresh_rate(figure) <= 1:
            raise Refused("Taking it back would leave no refresh.", rule="LOA-350")
        old, known = slots[place].stunt, sheet.catalogue(state).of("stunt")
        for held in [each for each in figure.taken if each.stunt.name == stunt][:1]:
            figure.stunts = building.without(state, figure, held)
            state.custom_stunts += [held.stunt] * (stunt not in known)
            gear.shelved.append(held.stunt.name)
        if old:
            figure.stunts = figure.stunts.plus(Held(entries.of("stunt")[old]))
            gear.shelved.remove(old)
        slots[place] = structs.replace(slots[place], stunt=stunt or "")
        gear.item, figure.advancement = structs.replace(gear.item, improvements=slots), ""
        tell(
            play,
            figure,
            f"now has {stunt or 'nothing'} on a page of {gear.id}. Refresh is {fate.refresh_rate(figure)}.",
            rule="LOA-350",
        )


# Guardians


def magical_allies(state: State, figure: Figure) -> list[str]:
    entries = sheet.catalogue(state, figure)
    return [
        ally.name
        for ally in figure.allies
        if (effect := budget.ally_effect(ally, entries)) and effect.mode == "magical"
    ]


class NameGuardian(Act):
    whim = 0.05

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        allies = magical_allies(state, figure)
        cards = [aspects.Card(figure, each) for each in building.own_aspects(figure) if each.known is None]
        return Form(
            "Make a magical ally the party's guardian",
            [
                Pick("ally", "Ally", allies, default=allies[0]),
                pick("aspect", "It guards all who have", cards),
            ],
            rule="LOA-341",
            button=cast.button(state, self.who, "Name a guardian"),
            rare=True,
        )

    def resolve(self, play: Play[State], ally: str, aspect: aspects.Card) -> None:
        play.state.guardians[f"{self.who} {ally}"] = aspect.aspect.text
        play.say(f"{ally} guards every hero who has “{aspect.aspect.text}”.", rule="LOA-341")


# Heroes who are items


def bearers(state: State, figure: Figure) -> list[Figure]:
    return [
        each
        for each in state.present
        if each.patron == figure.id
        and each.tier == "companion"
        and not each.is_summoned
        and each.called != figure.bearer
    ]


class ChooseBearer(Act):
    whim = 0.02

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        return Form(
            f"{figure.label} is a living item",
            [pick("bearer", "Borne by", bearers(state, figure))],
            rule="LOA-350",
            button=cast.button(state, self.who, "Choose a bearer" if figure.bearer else "Be a living item"),
            help="You can move only while your bearer is attached to you.",
            rare=True,
        )

    def resolve(self, play: Play[State], bearer: Figure) -> None:
        play.then(Borne(self.seat, REFEREE, self.who, bearer.called))


class Borne(Offer[State]):
    who: str
    bearer: str

    rule = "LOA-350"
    yes, no = "Allow it", "Forbid it"

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} would be an item, borne by {self.bearer}"

    def accepted(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        figure.bearer = self.bearer
        tell(play, figure, f"is a living item, borne by {self.bearer}.", rule="LOA-350")

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "stays as they are.", rule="LOA-350")
