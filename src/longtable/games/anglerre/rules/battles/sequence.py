"""An exchange of a battle, phase by phase. Everyone finishes one phase before anyone starts the next."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt, SeatId
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.battles.shapes import Party
from longtable.games.anglerre.content.constructs.figures import (
    EXOTIC,
    GRAPPLING,
    MELEE,
    RANGED,
    SENSING,
    SYSTEMS,
    TROOPS,
)
from longtable.games.anglerre.rules.basics import clocks, stunts
from longtable.games.anglerre.rules.basics.acts import throw
from longtable.games.anglerre.rules.battles import (
    detection,
    escape,
    field,
    generals,
    interrupts,
    lone_attacks,
    mapless,
    morale_attacks,
    movement,
    orders,
    personnel,
    player_intervention,
    ramming,
    reactive_attacks,
    special_actions,
    steering,
    unusual_weapons,
    victory,
    weapon_attacks,
)
from longtable.games.anglerre.rules.battles.field import OTHER, InBattle
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.battle import Army, Doings, Stage
from longtable.games.anglerre.state.craft import ABOARD, COMMAND
from longtable.kit import listed
from longtable.kit.referee import REFEREE

PHASES: dict[Stage, str] = {
    "special": "Special actions",
    "movement": "Movement",
    "attacks": "Attacks",
    "escape": "Escape",
}


class Musters(InBattle):
    """The forces are drawn up, and heroes may choose their posts."""

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [SoundTheAdvance(REFEREE)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return _changes_of_post(state)


def _changes_of_post(state: State) -> list[Prompt[State]]:
    return [
        personnel.ChangePost(each.runner, each.id)
        for each in state.party
        if each.is_present and personnel.may_move(state, each)
    ]


class SoundTheAdvance(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form(
            f"{state.scene.label}: the forces are drawn up", rule="LOA-417", button="Begin the battle"
        )

    def resolve(self, play: Play[State]) -> None:
        play.state.scene.is_played = True


def _renew(play: Play[State]) -> None:
    state, battle = play.state, play.state.open_battle
    battle.exchange += 1
    play.heading(f"{'Day' if battle.is_siege else 'Exchange'} {battle.exchange}", rule="LOA-417")
    clocks.pass_time(play, FIGURES.times["a day" if battle.is_siege else "half a minute"], rests=False)
    battle.bars = [each for each in battle.bars if each.on in battle.stations]
    for unit in field.roster(state):
        own, unit.zone = field.station(state, unit), state.zone(unit.zone).id
        own.fresh, own.doings = own.doings.marked, Doings()
    for side, army in battle.armies.items():
        battle.armies[side] = Army(headquarters=army.headquarters, general=army.general, edges=army.edges)
    for figure in state.figures:
        stunts.renew(figure, "exchange")


class BattleExchange(InBattle):
    def run(self, play: Play[State]) -> None:
        _renew(play)
        play.then(detection.Watches())
        if play.state.open_battle.is_mass:
            play.then(*map(generals.Surveys, OTHER), *map(generals.Commands, OTHER), generals.TakesTheLead())
        else:
            play.then(Ranks())
        play.then(
            *map(BattlePhase, list(PHASES)[:3]),
            escape.GetsAway(),
            escape.MayFlee(),
            Judged(),
            BattleExchange(),
        )


class Judged(InBattle):
    def run(self, play: Play[State]) -> None:
        victory.judge(play.state)


def initiative(state: State, unit: Figure) -> int:
    """The best of the skills that suit an attack."""
    ratings = [unit.skills.get(SYSTEMS, 0)]
    if SENSING in unit.skills:
        ratings.append(unit.skills[SENSING] + WARFARE.divined * bool(parts.perk(unit, "divines")))
    if helm := parts.best(unit, unit.as_craft.helm):
        ratings.append(posts.base_for(state, unit, helm).amount)
    return max(ratings)


class Ranks(InBattle):
    """Initiative among constructs. Dice break each tie once."""

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, play.state.open_battle
        every = [each for each in field.roster(state) if field.is_left(state, each)]

        ratings = {each.id: initiative(state, each) for each in every}

        def rank(unit: Figure) -> tuple[int, list[int]]:
            return ratings[unit.id], battle.stations[unit.id].luck

        def is_tied(one: Figure, other: Figure) -> bool:
            (mine, my_dice), (theirs, their_dice) = rank(one), rank(other)
            return (
                one.is_hero != other.is_hero
                and mine == theirs
                and my_dice[: len(their_dice)] == their_dice[: len(my_dice)]
            )

        while state.rules.initiative == "ranked" and (
            tied := [one for one in every if any(is_tied(one, each) for each in every)]
        ):
            fewest = min(len(field.station(state, each).luck) for each in tied)
            for unit in tied:
                own = field.station(state, unit)
                if len(own.luck) == fewest:
                    plus, minus = throw(play, personnel.voice(state, unit), "initiative")
                    own.luck.append(plus - minus)
        every.sort(key=rank, reverse=True)
        if state.rules.initiative != "ranked":
            every.sort(
                key=lambda unit: (personnel.voice(state, unit).seat - battle.exchange) % len(state.names)
            )
        order = [each.id for each in every]
        if [each for each in battle.order if each in order] != order:
            play.say(f"The order is {listed(each.label for each in every)}.", rule="LOA-419")
        battle.order = order


class BattlePhase(InBattle):
    stage: Stage

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, play.state.open_battle
        battle.stage = self.stage
        if self.stage == "movement":
            play.then(
                unusual_weapons.Burns(),
                *(mapless.Jockeys(each.id) for each in field.units(state) if battle.is_mapless),
            )
        elif self.stage == "attacks":
            play.then(unusual_weapons.DoomFalls(), AllDefend())
        sides = [battle.first, OTHER[battle.first]]
        if battle.is_mass:
            play.then(*(TakesTurn(self.stage, side) for side in sides))
        else:
            turns = [state.figure(each) for each in battle.order]
            turns.sort(
                key=lambda each: (
                    not (field.station(state, each).is_hidden or field.doings(state, each).ambushes)
                )
            )
            play.then(*(TakesTurn(self.stage, field.party(each), each.id) for each in turns))
        if self.stage == "attacks":
            alone = [
                hand
                for unit in field.units(state)
                for hand, post in unit.as_craft.crew.items()
                if post == ABOARD
            ]
            play.then(*map(lone_attacks.ActsAlone, alone), reactive_attacks.Clash())
            play.then(*(interrupts.LastSurprise(side=side) for side in sides))


class AllDefend(InBattle):
    def run(self, play: Play[State]) -> None:
        play.then(*weapon_attacks.defences(play.state))


def _asked_of(state: State, unit: Figure, stage: Stage) -> Figure:
    """The helm moves it, a weapon's post attacks, and the commander or the boarders see to the rest."""
    if stage != "attacks":
        skills = [unit.as_craft.helm] if stage == "movement" else [COMMAND, GRAPPLING, TROOPS]
        return personnel.voice(state, unit, skills)
    troops = field.station(state, unit).troops
    return personnel.voice(
        state, unit, [*[TROOPS] * bool(troops and troops.stage == "aboard"), RANGED, EXOTIC, MELEE]
    )


class TakesTurn(InBattle):
    """One construct's turn in a phase or, in a mass battle, that of a whole side."""

    stage: Stage
    side: Party
    only: str = ""
    done: list[SeatId] = []

    lasts = True

    def _units(self, state: State) -> dict[SeatId, list[Figure]]:
        found: dict[SeatId, list[Figure]] = {}
        for unit in field.units(state, self.side) if field.units(state, OTHER[self.side]) else ():
            if (
                self.only in ("", unit.id)
                and (seat := _asked_of(state, unit, self.stage).runner) not in self.done
            ):
                found.setdefault(seat, []).append(unit)
        return found

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        units = self._units(state).get(seat, [])
        return bool(units) and all(_asked_of(state, each, self.stage).is_delegated for each in units)

    def _open(
        self, state: State, units: list[Figure]
    ) -> list[tuple[type[orders.UnitOrder], list[Figure], list[Figure]]]:
        """Each kind of order, with those that would usually be given it and all that could."""
        able = [each for each in units if orders.can_act(state, each, self.stage)]
        if self.stage == "special":
            return [
                (
                    special_actions.SpecialAction,
                    [each for each in able if special_actions.pressing(state, each)],
                    able,
                )
            ]
        if self.stage == "attacks":
            armed, feared = (
                weapon_attacks.armed(state, able),
                [each for each in able if morale_attacks.outfaced(state, each)],
            )
            keen = [each for each in feared if each not in armed or morale_attacks.should_daunt(state, each)]
            return [(morale_attacks.Daunt, keen, feared), (interrupts.Volley, armed, armed)]
        moved = [each for each in units if field.doings(state, each).phases[-1:] == ["movement"]]
        rams = [each for each in [*able, *moved] if ramming.rammable(state, each)]
        movers = movement.movers(state, able)
        return [
            (interrupts.Ram, [each for each in rams if ramming.should_ram(state, each)], rams),
            (interrupts.MoveUnit, [each for each in movers if steering.goal(state, each)], movers),
        ]

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        asked: list[Prompt[State]] = []
        for seat, units in self._units(state).items():
            usual: list[Prompt[State]] = []
            others: list[Prompt[State]] = []
            for kind, keen, able in self._open(state, units):
                ids = list(dict.fromkeys(each.id for each in [*keen, *able]))
                (usual if keen else others).extend([kind(seat, ids)] * bool(ids))
            # Passing over an undetected foe would show that it had nothing in reach.
            is_lurking = self.side == "foes" and any(field.station(state, each).is_hidden for each in units)
            asked += (
                [*usual, Carry(seat, self.stage, self.only), *others] if usual or others or is_lurking else []
            )
        return asked

    def options(self, state: State) -> Sequence[Prompt[State]]:
        battle = state.open_battle
        offered: list[Prompt[State]] = [*escape.choices(state)]
        if self.stage == "special":
            offered += [*player_intervention.offered(state), *_changes_of_post(state)]
        for side in OTHER if battle.is_mass else ():
            offered += interrupts.surprises(state, side)
        if battle.is_mass and (general := generals.speaker(state, self.side)):
            offered += [generals.SwapUnits(general.runner, self.side)] * bool(
                self.stage == "special" and generals.swappable(state, self.side)
            )
            offered += [generals.BackUnit(general.runner, self.side)] * bool(
                generals.unbacked(state, self.side)
            )
        return offered

    def run(self, play: Play[State]) -> None:
        field.keep_secrets(play)


_A_CONSTRUCT_WAITS: dict[Stage, tuple[str, str, str]] = {
    "special": (
        "any special action?",
        "No special action",
        "Grappling, boarding and repairs come before moving.",
    ),
    "movement": ("move or stay?", "Stay put", "Attacks are next."),
    "attacks": ("attack?", "Hold fire", ""),
}
_AN_ARMY_WAITS: dict[Stage, tuple[str, str, str]] = {
    "special": (
        "Any special action first?",
        "On to movement",
        "A unit that takes one cannot move or attack.",
    ),
    "movement": (
        "Any more moves?",
        "On to attacks",
        "A unit that moves cannot be ordered to attack as well.",
    ),
    "attacks": ("Any more attacks?", "No more attacks", "Orders that are left do not keep."),
}


class Carry(Prompt[State]):
    """Nothing more in this phase."""

    stage: Stage
    only: str

    def form(self, state: State) -> Form:
        if not self.only:
            question, button, advice = _AN_ARMY_WAITS[self.stage]
            return Form(question, rule="LOA-440", button=button, help=advice)
        unit = state.figure(self.only)
        question, button, advice = _A_CONSTRUCT_WAITS[self.stage]
        if self.stage in field.doings(state, unit).phases:
            question, button = "ram as well?", "Do not ram"
        return Form(f"{unit.label}: {question}", rule="LOA-417", button=button, help=advice)

    def resolve(self, play: Play[State]) -> None:
        play.pending(TakesTurn).done.append(self.seat)
