"""Binding a summoned creature to its summoner, to a place or into an object, and letting it go."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Form, Pick, Picks, Play, Refused
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.rules.basics import aspects, cast, clocks, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.magic import control, durations
from longtable.games.anglerre.state import Aspect, Figure, Gear, Held, Repertoire, Spell, State
from longtable.kit import choose, count, listed
from longtable.kit.referee import tell

_PLACES = {"self": "Me, as a companion", "place": "This zone, as its guardian", "object": "An object"}


def bound_by(state: State, figure: Figure) -> list[Spell]:
    return [each for each in state.spells if each.bound and each.by == figure.id]


def bindable(state: State, figure: Figure) -> list[Spell]:
    """Each taking of Binding holds one summoning, which may be a friend's."""
    if len(stunts.knacks(figure, "binds")) <= len(bound_by(state, figure)):
        return []
    return [
        each
        for each in state.spells
        if each.working.does == "summon"
        and not each.bound
        and (creature := state.here(each.on))
        and creature.is_hero == figure.is_hero
    ]


def _abilities(creature: Figure) -> list[str]:
    open_aspects = [each.text for each in creature.aspects if each.is_lasting and each.known is None]
    return list(
        dict.fromkeys([*creature.skills, *(each.stunt.name for each in creature.taken), *open_aspects])
    )


class Bind(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        creatures = {each.id: state.figure(each.on) for each in bindable(state, figure)}
        abilities = list(dict.fromkeys(name for each in creatures.values() for name in _abilities(each)))
        vessels = [gear for gear in figure.gear if all(each.vessel != gear.id for each in state.spells)]
        inside = ("to", ["object"])
        fields = [
            choose("spell", "Bind", {spell: each.label for spell, each in creatures.items()}),
            choose("to", "To", {to: words for to, words in _PLACES.items() if vessels or to != "object"}),
            *[
                Pick(
                    "vessel",
                    "Object",
                    vessels,
                    say=lambda gear: gear.id,
                    default=next(iter(vessels), None),
                    when=inside,
                ),
                Picks("abilities", "It lends", abilities, default=abilities[:1], when=inside),
            ]
            * bool(vessels),
        ]
        advice = "It outlasts the scene. An object lends one ability, and one for each advance to spare."
        return Form(
            "Bind a creature",
            fields,
            rule="LOA-342",
            button=cast.button(state, self.who, "Bind"),
            help=advice,
        )

    def resolve(
        self,
        play: Play[State],
        spell: str,
        to: str,
        vessel: Gear | None = None,
        abilities: Sequence[str] | None = None,
    ) -> None:
        state, figure = play.state, play.state.figure(self.who)
        hold = next(each for each in state.spells if each.id == spell)
        creature = state.figure(hold.on)
        if strange := [each for each in abilities or () if each not in _abilities(creature)]:
            raise Refused(f"{creature.label} has no {strange[0]}.", rule="LOA-342")
        if len(abilities or ()) > 1 + hold.spare:
            raise Refused(
                f"{creature.label} can lend {count(1 + hold.spare, 'ability', 'abilities')}.", rule="LOA-342"
            )
        hold.by, hold.lasts, hold.text, creature.is_summoned = (
            self.who,
            "always",
            f"{creature.label}, bound",
            False,
        )
        control.enlist(creature, figure)
        if vessel:
            _enclose(play, hold, figure, vessel, abilities or ())
        elif to == "place":
            hold.bound = "place"
            durations.charm(hold, creature).manner = ["rooted"]
        else:
            hold.bound = "self"
        where = vessel.id if vessel else state.zone(creature.zone).label if to == "place" else figure.label
        tell(play, figure, f"binds {creature.label} to {where}.", rule="LOA-342")


def _enclose(play: Play[State], hold: Spell, figure: Figure, vessel: Gear, abilities: Sequence[str]) -> None:
    """Its powers are cast from the object. Its other abilities become the binder's."""
    creature = play.state.figure(hold.on)
    hold.bound, hold.vessel, hold.on = "object", vessel.id, figure.id
    hold.creature = Figure(
        called=creature.called,
        skills={name: creature.skills[name] for name in creature.powers if name in abilities},
        powers=[name for name in creature.powers if name in abilities],
        stunts=Repertoire(
            each for each in creature.taken if each.stunt.name in abilities and each.stunt.workings
        ),
        is_independent=creature.is_independent,
    )
    for name in [each for each in abilities if each in creature.skills and each not in creature.powers]:
        gap = creature.skills[name] - sheet.rating(figure, name)
        stands_in = Effect(kind="substitute", skills=[name], use=name, amount=min(max(gap, 0), 9))
        durations.lend(hold, figure, [stands_in], vessel.id)
    lent = [
        Held(structs.replace(each.stunt, workings=[]), each.choice, hold.id)
        for each in creature.taken
        if each.stunt.name in abilities and each.stunt.effects
    ]
    figure.stunts = figure.stunts.plus(*lent)
    for text in [each.text for each in creature.aspects if each.text in abilities]:
        aspects.place(play, figure, Aspect(text=text, kind="magic", spell=hold.id))
    creature.out, creature.is_summoned = f"inside {vessel.id}", True
    play.say(f"{vessel.id} lends {listed(abilities) or 'nothing'}.", rule="LOA-342")


class Release(Act):
    whim = 0.05

    def form(self, state: State) -> Form:
        choices = {each.id: each.text for each in bound_by(state, state.figure(self.who))}
        advice = "It takes your action and a Fate point." if state.is_fighting else "It takes a minute."
        return Form(
            "Release a bound creature",
            [choose("spell", "Which", choices)],
            rule="LOA-342",
            button=cast.button(state, self.who, "Release"),
            help=advice,
        )

    def resolve(self, play: Play[State], spell: str) -> None:
        state, figure = play.state, play.state.figure(self.who)
        fate.require(state, figure, int(state.is_fighting), "LOA-342")
        durations.end(play, next(each for each in state.spells if each.id == spell), "is released", "LOA-342")
        if state.is_fighting:
            fate.pay(play, figure, 1, "A hasty release")
            actions.spend(play, figure)
        else:
            clocks.take_time(play, "a minute")
