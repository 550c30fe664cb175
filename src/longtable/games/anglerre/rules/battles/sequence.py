"""An exchange of a battle, phase by phase. Everyone finishes one phase before anyone starts the next."""

from collections.abc import Collection, Sequence

from longtable.engine import Form, Play, Prompt, SeatBySeat, SeatId, Step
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

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        return _changes_of_post(state, seat)


def _changes_of_post(state: State, seat: SeatId) -> list[Prompt[State]]:
    offered: list[Prompt[State]] = []
    for each in state.figures:
        if (
            each.runner == seat
            and each.is_of_the_party
            and each.is_present
            and personnel.may_move(state, each)
        ):
            offered.append(personnel.ChangePost(seat, each.id))
    return offered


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
        if field.is_any_hidden(play.state):
            play.then(detection.Watches())
        if play.state.open_battle.is_mass:
            play.then(*map(generals.Surveys, OTHER), *map(generals.Commands, OTHER), generals.TakesTheLead())
        else:
            play.then(Ranks())
        play.then(BattlePhase("special"), BattlePhase("movement"), BattlePhase("attacks"))
        play.then(escape.GetsAway(), escape.TakesStock(), Judged(), BattleExchange())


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


def _tied(state: State, every: list[Figure], ratings: dict[str, int]) -> list[Figure]:
    """Those that are level with an enemy, on all the dice that both have thrown."""
    stations, tied = state.open_battle.stations, []
    for one in every:
        for other in every:
            if one.is_hero != other.is_hero and ratings[one.id] == ratings[other.id]:
                mine, theirs = stations[one.id].luck, stations[other.id].luck
                if mine[: len(theirs)] == theirs[: len(mine)]:
                    tied.append(one)
                    break
    return tied


class Ranks(InBattle):
    """Initiative among constructs. Dice break each tie once."""

    def run(self, play: Play[State]) -> None:
        state, battle = play.state, play.state.open_battle
        every = [each for each in field.roster(state) if field.is_left(state, each)]
        ratings = {each.id: initiative(state, each) for each in every}
        while state.rules.initiative == "ranked" and (tied := _tied(state, every, ratings)):
            fewest = min(len(field.station(state, each).luck) for each in tied)
            for unit in tied:
                own = field.station(state, unit)
                if len(own.luck) == fewest:
                    plus, minus = throw(play, personnel.voice(state, unit), "initiative")
                    own.luck.append(plus - minus)
        every.sort(key=lambda unit: (ratings[unit.id], battle.stations[unit.id].luck), reverse=True)
        if state.rules.initiative != "ranked":
            every.sort(
                key=lambda unit: (personnel.voice(state, unit).seat - battle.exchange) % len(state.names)
            )
        order = [each.id for each in every]
        if play.is_heard and [each for each in battle.order if each in order] != order:
            play.say(f"The order is {listed(each.label for each in every)}.", rule="LOA-419")
        battle.order = order


class BattlePhase(InBattle):
    stage: Stage

    def run(self, play: Play[State]) -> None:
        state = play.state
        state.open_battle.stage = self.stage
        if self.stage == "special":
            play.then(*self._turns(state))
        elif self.stage == "movement":
            play.then(*_before_movement(state), *self._turns(state))
        else:
            play.then(*_before_attacks(state), *self._turns(state), *_after_attacks(state))

    def _turns(self, state: State) -> list[Step[State]]:
        """Among constructs, those that are undetected or that spring an ambush go first."""
        battle = state.open_battle
        if battle.is_mass:
            return [TakesTurn(self.stage, battle.first), TakesTurn(self.stage, OTHER[battle.first])]
        early: list[Step[State]] = []
        late: list[Step[State]] = []
        for who in battle.order:
            own, turn = battle.stations[who], TakesTurn(self.stage, field.party(state.figure(who)), who)
            (early if own.is_hidden or own.doings.ambushes else late).append(turn)
        return early + late


def _before_movement(state: State) -> list[Step[State]]:
    battle = state.open_battle
    steps: list[Step[State]] = []
    if any(each.fire for each in battle.stations.values()):
        steps.append(unusual_weapons.Burns())
    if battle.is_mapless:
        steps += [mapless.Jockeys(each.id) for each in field.units(state)]
    return steps


def _before_attacks(state: State) -> list[Step[State]]:
    return [unusual_weapons.DoomFalls(), AllDefend()] if state.open_battle.dooms else [AllDefend()]


def _after_attacks(state: State) -> list[Step[State]]:
    battle = state.open_battle
    steps: list[Step[State]] = []
    for unit in field.units(state):
        for hand, post in unit.as_craft.crew.items():
            if post == ABOARD:
                steps.append(lone_attacks.ActsAlone(hand))
    if battle.is_mass:
        steps.append(reactive_attacks.Clash())
        for side in battle.first, OTHER[battle.first]:
            if battle.armies[side].surprises:
                steps.append(interrupts.LastSurprise(side=side))
    return steps


class AllDefend(InBattle):
    def run(self, play: Play[State]) -> None:
        play.then(*weapon_attacks.defences(play.state))


def _asked_of(state: State, unit: Figure, stage: Stage) -> Figure:
    """The helm moves it, a weapon's post attacks, and the commander or the boarders see to the rest."""
    if stage == "special":
        return personnel.voice(state, unit, (COMMAND, GRAPPLING, TROOPS))
    if stage == "movement":
        return personnel.voice(state, unit, (unit.as_craft.helm,))
    troops = field.station(state, unit).troops
    if troops and troops.stage == "aboard":
        return personnel.voice(state, unit, (TROOPS, RANGED, EXOTIC, MELEE))
    return personnel.voice(state, unit, (RANGED, EXOTIC, MELEE))


class TakesTurn(InBattle, SeatBySeat[State]):
    """One construct's turn in a phase or, in a mass battle, that of a whole side."""

    stage: Stage
    side: Party
    only: str = ""
    done: list[SeatId] = []

    lasts = True

    def _units(self, state: State) -> dict[SeatId, list[Figure]]:
        """Those of each seat that has yet to carry on. There are none once no enemy is left."""
        if not self.only:
            own = field.units(state, self.side)
        else:
            own = [unit] if (unit := field.find(state, self.only)) else []
        found: dict[SeatId, list[Figure]] = {}
        for each in own:
            if (seat := _asked_of(state, each, self.stage).runner) not in self.done:
                found.setdefault(seat, []).append(each)
        return found if found and field.units(state, OTHER[self.side]) else {}

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        units = self._units(state).get(seat, [])
        return bool(units) and all(_asked_of(state, each, self.stage).is_delegated for each in units)

    def _orders(self, state: State, seat: SeatId, units: list[Figure]) -> list[orders.UnitOrder]:
        """Each kind that any of them could be given."""
        able = [each for each in units if orders.can_act(state, each, self.stage)]
        kinds: tuple[tuple[type[orders.UnitOrder], list[Figure]], ...]
        if self.stage == "special":
            kinds = ((special_actions.SpecialAction, able),)
        elif self.stage == "attacks":
            feared = [each for each in able if morale_attacks.outfaced(state, each)]
            kinds = (morale_attacks.Daunt, feared), (interrupts.Volley, weapon_attacks.armed(state, able))
        else:
            moved = [each for each in units if field.doings(state, each).phases[-1:] == ["movement"]]
            rams = [each for each in able + moved if ramming.rammable(state, each)]
            kinds = (interrupts.Ram, rams), (interrupts.MoveUnit, movement.movers(state, able))
        return [kind(seat, [each.id for each in some]) for kind, some in kinds if some]

    def _is_lurking(self, state: State, units: list[Figure]) -> bool:
        """Passing over an undetected foe would show that it had nothing in reach."""
        return self.side == "foes" and any(field.station(state, each).is_hidden for each in units)

    def _asked(self, state: State, seat: SeatId, units: list[Figure]) -> Sequence[Prompt[State]]:
        open_orders = self._orders(state, seat, units)
        is_asked = open_orders or self._is_lurking(state, units)
        return [*open_orders, Carry(seat, self.stage, self.only)] if is_asked else ()

    def prompts_for(self, state: State, asked: Collection[SeatId]) -> Sequence[Prompt[State]]:
        for seat, units in self._units(state).items():
            if seat not in asked and (prompts := self._asked(state, seat, units)):
                return prompts
        return ()

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [
            each for seat, units in self._units(state).items() for each in self._asked(state, seat, units)
        ]

    def in_order(self, state: State, prompts: Sequence[Prompt[State]]) -> Sequence[Prompt[State]]:
        """Carrying on comes after the orders that would usually be given, and before the rest."""

        def place(prompt: Prompt[State]) -> int:
            return (0 if prompt.is_usual(state) else 2) if isinstance(prompt, orders.UnitOrder) else 1

        return sorted(prompts, key=place)

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        offered: list[Prompt[State]] = [*escape.choices(state, (seat,))]
        if self.stage == "special":
            offered += [*player_intervention.offered(state), *_changes_of_post(state, seat)]
        return offered + self._as_general(state, seat) if state.open_battle.is_mass else offered

    def _as_general(self, state: State, seat: SeatId) -> list[Prompt[State]]:
        led = generals.led_by(state, seat)
        offered: list[Prompt[State]] = []
        for side in led:
            offered += interrupts.surprises(state, side)
        if self.side in led:
            if self.stage == "special" and generals.swappable(state, self.side):
                offered.append(generals.SwapUnits(seat, self.side))
            if generals.unbacked(state, self.side):
                offered.append(generals.BackUnit(seat, self.side))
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
