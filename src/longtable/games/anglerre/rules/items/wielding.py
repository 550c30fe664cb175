"""Using an item for what no roll covers, lending it, getting it back, and mastering it."""

from typing import NamedTuple

from longtable.engine import Form, Offer, Play, Refused, Text
from longtable.games.anglerre.content import FIGURES, improving
from longtable.games.anglerre.content.items import SPECIAL, Improvement, LimitationKind
from longtable.games.anglerre.rules.basics import aspects, cast, clocks, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.damage import harm, hits
from longtable.games.anglerre.rules.items import blueprints, devices, improvements, keeping, snares, workshop
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.state import Figure, Gear, Part, Roll, Side, State, Strike, Use
from longtable.kit import count, pick
from longtable.kit.referee import REFEREE, tell

_RULED_ON = ("Additional Capability", "Special Effect", "Technology", "Other")
_MASTERED_WITH: dict[LimitationKind, str] = {"Resistance": "Resolve", "Attunement": "Rapport"}
_MOST_FACTS = 20


class Trick(NamedTuple):
    gear: Gear
    does: str
    improvement: Improvement

    @property
    def id(self) -> str:
        return f"{self.gear.id}: {self.does}"

    @property
    def label(self) -> str:
        return self.id


def _tricks(state: State, figure: Figure, gear: Gear, each: Improvement) -> list[str]:
    item = gear.item
    match each.kind:
        case "Miniaturization":
            return [f"unpack it to scale {item.scale}"] * (item.packed_scale < item.scale)
        case "Maximization":
            return [f"grow it to scale {item.scale + item.improved(each.kind)}"] * item.is_magical
        case "Hair Trigger":
            return ["set it", "make it safe"] if gear.is_primed else ["prime it"]
        case "Intelligent":
            is_here = any((other.patron, other.called) == (figure.id, gear.id) for other in state.figures)
            return ["call on its mind"] * (not (is_here or item.ally))
    return [each.says] * bool(each.says and each.kind in _RULED_ON and item.kind != "building")


def tricks(state: State, figure: Figure) -> list[Trick]:
    found = [
        Trick(gear, does, each)
        for gear in figure.gear
        if gear.item.improvements and improvements.works(gear)
        for each in gear.item.improvements
        for does in _tricks(state, figure, gear, each)
    ]
    return list({each.id: each for each in found}.values())


class UseItem(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        return Form(
            "Use an item",
            [pick("trick", "To", tricks(state, state.figure(self.who)))],
            rule="LOA-334",
            button=cast.button(state, self.who, "Use an item"),
            help="It takes your action." * state.is_fighting,
        )

    def resolve(self, play: Play[State], trick: Trick) -> None:
        state, figure, gear, kind = (
            play.state,
            play.state.figure(self.who),
            trick.gear,
            trick.improvement.kind,
        )
        if kind in _RULED_ON:
            Marvel(self.seat, REFEREE, self.who, trick.does, item=gear.id).propose(play)
            return
        if kind == "Intelligent" and not snares.finds_room(play):
            return
        if trick.does == "set it":
            workshop.set_about(play, workshop.errand_for(figure, "Set a hair trigger", gear.item))
            return
        actions.spend(play, figure)
        tell(play, figure, f"uses {trick.id}.", rule="LOA-341" if kind == "Intelligent" else "LOA-334")
        if kind == "Hair Trigger":
            gear.is_primed = not gear.is_primed
        elif kind == "Intelligent":
            cast.add_ally(
                state, figure, improving.mind_of(gear.item), sheet.catalogue(state, figure)
            ).is_summoned = True
        else:
            text = f"{gear.id}, at {trick.does.partition(' to ')[2]}"
            aspects.place(play, state.zone(figure.zone), aspects.temporary(text, None, sticky=True))
            improvements.use_up(play, figure, gear)


class Marvel(Offer[State]):
    """What an item achieves, where that is for the Story Teller to judge."""

    who: str
    does: str
    item: str = ""
    stunt: str = ""

    rule = "LOA-344"
    yes, no = "It works", "Not here"

    def propose(self, play: Play[State]) -> None:
        if self.by == REFEREE:
            self.accepted(play)
        else:
            play.then(self)

    def lapses(self, state: State) -> bool:
        figure = state.here(self.who)
        return figure is None or bool(self.item and not figure.owns(self.item))

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} uses {self.item or self.stunt}: “{self.does}”"

    def terms(self, state: State) -> str:
        return "It works once, and may get them past a whole challenge." * bool(self.stunt)

    def accepted(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        actions.spend(play, figure)
        state.facts = [*state.facts, f"{figure.label}'s {self.item or self.stunt}: {self.does}"][
            -_MOST_FACTS:
        ]
        play.say(
            f"{self.question(state)}. It works.",
            rule="LOA-344" if self.stunt else "LOA-334",
            to=figure.audience,
        )
        for trait in [each for each in stunts.traits(figure, "device") if each.name == self.stunt][:1]:
            stunts.pay_for(play, figure, trait)
        if gear := figure.owns(self.item):
            improvements.use_up(play, figure, gear)

    def declined(self, play: Play[State]) -> None:
        play.say("The Story Teller rules that it cannot do that here.", rule="LOA-344")


def toys(state: State, figure: Figure) -> list[devices.Source]:
    every = [*devices.sources(state, figure), *devices.sources(state, figure, stored=True)]
    return [each for each in every if each.trait.effect.per and not each.trait.effect.cost]


class WonderfulToy(Act):
    whim = 0.05

    def form(self, state: State) -> Form:
        fields = [
            pick("stunt", "From the stunt", toys(state, state.figure(self.who))),
            Text("does", "What it does", ["It gets us across."], required=True, max=120),
        ]
        return Form(
            "Have just the thing, once",
            fields,
            rule="LOA-344",
            button=cast.button(state, self.who, "A wonderful toy"),
            help="It takes the place of this game session's item. The Story Teller may veto it.",
            rare=True,
        )

    def resolve(self, play: Play[State], stunt: devices.Source, does: str) -> None:
        Marvel(self.seat, REFEREE, self.who, does, stunt=stunt.trait.name).propose(play)


# Changing hands


def lendable(figure: Figure) -> list[Gear]:
    return [
        gear
        for gear in figure.gear
        if gear.item.name not in FIGURES.pack
        and gear.dropped is None
        and not gear.item.ally
        and (gear.item.kind != "building" or gear.item.packed_scale < gear.item.scale)
    ]


def borrowers(state: State, figure: Figure) -> list[Figure]:
    is_anywhere = not state.is_fighting
    return [
        each
        for each in state.people(of_heroes=figure.is_hero)
        if each is not figure and each.tier != "minions" and (is_anywhere or each.zone == figure.zone)
    ]


class Lend(Act):
    whim = 0.05

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        return Form(
            "Lend an item, or give one back",
            [blueprints.pick_gear(lendable(figure)), pick("to", "To", borrowers(state, figure))],
            rule="LOA-346",
            button=cast.button(state, self.who, "Lend an item"),
            help="Its uses are shared." + " It takes your action." * state.is_fighting,
            rare=True,
        )

    def resolve(self, play: Play[State], gear: Gear, to: Figure) -> None:
        figure = play.state.figure(self.who)
        if to.owns(gear.id):
            raise Refused(f"{to.label} has something called {gear.id} already.", rule="LOA-346")
        if (to.patron, to.called) == (figure.id, gear.id) or to.is_summoned:
            raise Refused(f"{to.label} is here only for the scene, and cannot keep it.", rule="LOA-346")
        actions.spend(play, figure)
        gear.lender = gear.lender or figure.id
        keeping.pass_on(play.state, figure, gear, to)
        tell(play, figure, f"hands {gear.id} to {to.label}.", rule="LOA-346")


def may_recover(state: State, figure: Figure) -> bool:
    return bool(state.lost.get(figure.id) and figure.fate and building.own_aspects(figure))


class Recover(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        cards = [aspects.Card(figure, each) for each in building.own_aspects(figure)]
        return Form(
            "Invoke an aspect to find a lost item, for a Fate point",
            [blueprints.pick_gear(state.lost[self.who]), pick("aspect", "Your aspect for it", cards)],
            rule="LOA-344",
            button=cast.button(state, self.who, "Find a lost item"),
        )

    def resolve(self, play: Play[State], gear: Gear, aspect: aspects.Card) -> None:
        play.then(Windfall(self.seat, REFEREE, self.who, gear.id, aspect.id))


class Windfall(Offer[State]):
    who: str
    item: str
    card: str

    rule = "LOA-344"
    yes, no = "It turns up", "Not yet"

    def _gear(self, state: State) -> Gear | None:
        return next((each for each in state.lost.get(self.who, ()) if each.id == self.item), None)

    def lapses(self, state: State) -> bool:
        return not (self._gear(state) and aspects.find(state, self.card) and state.figure(self.who).fate)

    def question(self, state: State) -> str:
        card = aspects.find(state, self.card)
        assert card is not None
        return f"{card.holder.label} invokes “{card.aspect.text}” to get {self.item} back"

    def accepted(self, play: Play[State]) -> None:
        figure, gear = play.state.figure(self.who), self._gear(play.state)
        assert gear is not None
        fate.pay(play, figure, 1, f"Finding {self.item}")
        keeping.recover(play, figure, gear)

    def declined(self, play: Play[State]) -> None:
        play.say(f"{self.item} stays lost for now.", rule="LOA-344")


# Resistance and attunement


def _tried(gear: Gear) -> Use:
    return Use(f"{gear.balks[0]} of {gear.id}", "scene")


def unmastered(state: State, figure: Figure) -> list[Gear]:
    """Attunement takes quiet."""
    return [
        gear
        for gear in figure.gear
        if gear.balks
        and _tried(gear) not in figure.used
        and not (state.is_fighting and gear.balks[0] == "Attunement")
    ]


def _its_side(state: State, gear: Gear) -> Side:
    return Side(label=gear.id, base=Part("Will", improving.will_of(gear.item, sheet.catalogue(state))))


def _is_major(gear: Gear) -> bool:
    return any(each.major and each.kind == gear.balks[0] for each in gear.item.limitations)


class Master(Act):
    whim = 0.5

    def form(self, state: State) -> Form:
        return Form(
            "Master an item",
            [blueprints.pick_gear(unmastered(state, state.figure(self.who)))],
            rule="LOA-349",
            button=cast.button(state, self.who, "Master an item"),
            help="Its powers are closed to you until you do. If its limitation is major, it fights back.",
        )

    def resolve(self, play: Play[State], gear: Gear) -> None:
        state, figure = play.state, play.state.figure(self.who)
        side, will = (
            actions.acting(state, figure, _MASTERED_WITH[gear.balks[0]], ["social"], None, Aside()),
            _its_side(state, gear),
        )
        will.rolls = _is_major(gear)
        figure.used += [_tried(gear)] * (not will.rolls)
        actions.spend(play, figure)
        rolls.begin(
            play,
            Roll(title=f"{figure.label} strives with {gear.id}", rule="LOA-349", sides=[side, will]),
            Strove(gear.id),
        )


class Strove(rolls.Outcome):
    item: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        gear = figure.owns(self.item)
        if gear is None or not gear.balks:
            return
        gear.strain += roll.shifts * _is_major(gear)
        if _is_major(gear) and (left := FIGURES.boxes - gear.strain) > 0:
            play.say(f"{gear.id} has {count(left, 'box', 'boxes')} of Composure left.", rule="LOA-H32")
            play.then(StrikesBack(figure.id, _its_side(play.state, gear)))
            return
        if gear.balks[0] == "Attunement":
            clocks.take_time(play, SPECIAL.meditation)
        if roll.succeeds:
            gear.strain = 0
            tell(
                play,
                figure,
                f"{'is attuned to' if gear.balks.pop(0) == 'Attunement' else 'masters'} {gear.id}.",
                rule="LOA-349",
            )


class StrikesBack(WhileStanding):
    side: Side

    def run(self, play: Play[State]) -> None:
        figure, self.side.facts = play.state.figure(self.who), ["attack", "social"]
        roll = Roll(
            title=f"{self.side.label} strives with {figure.label}",
            rule="LOA-349",
            sides=[self.side],
            strike=Strike(track="Composure"),
        )
        rolls.begin(play, actions.oppose(play.state, roll, figure, ["Resolve"]), StruckBack())


class StruckBack(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            hit = hits.hit_of(play.state, roll)
            play.then(harm.Lands(hit.who, hit, roll.plan))
