"""The Augur Clock, and the ending that it selects."""

from collections.abc import Sequence
from fractions import Fraction

from longtable.engine import Form, Picks, Play, Prompt, Result, Step
from longtable.games.ash_and_flowers.content import FIGURES, Ending
from longtable.games.ash_and_flowers.state import Clock, Figure, HouseRules, State, Status
from longtable.kit import count, exactly, listed
from longtable.kit.referee import FOES, HEROES, REFEREE

_D20 = 20


def clock_of(state: State) -> Clock:
    assert state.clock is not None, "This table has no Augur Clock."
    return state.clock


def _on_the_dial(units: int) -> int:
    return max(0, min(units, FIGURES.clock_units))


def units_after(clock: Clock, cost: int) -> int:
    """Once this chapter has ended, at this cost."""
    return _on_the_dial(clock.units - cost + clock.won)


def ending_at(units: int, rules: HouseRules, *, finished: bool) -> Ending:
    endings = FIGURES.endings[: None if finished or rules.ending_by == "units" else -1]
    if rules.clock_bands == "round_up":
        return next((each for each in endings if units <= each.units[1]), endings[-1])
    return next(each for each in reversed(endings) if units >= each.units[0])


def units_at_the_end(clock: Clock, *, with_allies: bool, more: int = 0) -> int:
    """If nothing else is won or spent. Allies come one to a chapter, and any that are over in this one."""
    units, costs, allies = clock.units, clock.costs or [0], clock.allies_ahead * with_allies
    for number, cost in enumerate(costs):
        joining = max(0, allies - (len(costs) - 1 - number))
        allies -= joining
        won = (clock.won + more) * (number == 0) + FIGURES.ally_units * joining
        if not (units := _on_the_dial(units - cost + won)):
            break
    return units


def win_units(play: Play[State], units: int) -> None:
    if units:
        clock_of(play.state).won += units
        does = f"{'wins' if units > 0 else 'spends'} {count(abs(units), 'unit')}"
        play.say(f"The party {does} of the Augur Clock.", rule="ASH-003" if units > 0 else "ASH-002")


def bolster(play: Play[State], ally: str, units: int = FIGURES.ally_units) -> None:
    if ally not in (clock := clock_of(play.state)).allies:
        clock.allies.append(ally)
        clock.allies_ahead = max(0, clock.allies_ahead - 1)
        play.say(f"An ally is bolstered: {ally}.", rule="ASH-003")
        win_units(play, units)


def end_chapter(play: Play[State], *, is_last: bool) -> None:
    """Its cost and what was won in it count together."""
    clock = clock_of(play.state)
    cost = clock.costs.pop(0) if clock.costs else 0
    clock.units = units_after(clock, cost)
    also = f", with {abs(clock.won)} {'won back' if clock.won > 0 else 'more spent'}" * bool(clock.won)
    play.say(
        f"Chapter {clock.chapter} took {count(cost, 'unit')}{also}. The clock stands at {clock.units}.",
        rule="ASH-G04",
    )
    clock.won, clock.allies_ahead = 0, len(clock.costs)
    if is_last or not clock.units:
        clock.costs = []
        play.then(TheEnding())
    else:
        clock.chapter += 1


def _ending(state: State) -> Ending:
    clock = clock_of(state)
    return ending_at(clock.units if state.living else 0, state.rules, finished=clock.finished)


def _sacrifices(state: State) -> tuple[int, int]:
    least, most = (min(number, len(state.living)) for number in _ending(state).sacrifices)
    return least, most


def _how_many(least: int, most: int) -> str:
    heroes = count(most, "hero", "heroes")
    return heroes if least == most else f"{least} or {heroes}" if least else f"at most {heroes}"


class TheEnding(Step[State]):
    """Where the ending leaves the party's fate open, the first player to answer settles it."""

    defers = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        is_open = 0 < _ending(state).wipe < _D20
        return (
            [kind(seat) for seat in state.players for kind in (LeaveToFate, ComeThrough, AllFall)]
            if is_open
            else ()
        )

    def run(self, play: Play[State]) -> None:
        _conclude(play, play.state.living if _ending(play.state).wipe else [])


class LeaveToFate(Prompt[State]):
    whim = 5.0

    def form(self, state: State) -> Form:
        ending, (least, most) = _ending(state), _sacrifices(state)
        wipe = f"All die on a d20 of {ending.wipe} or less: {exactly(Fraction(ending.wipe, _D20))}."
        advice = f"{wipe} Otherwise lots choose {_how_many(least, most)} to be sacrificed."
        label = f"{ending.title}, with {count(clock_of(state).units, 'unit')} left. What is the price?"
        return Form(label, rule="ASH-010", button="Let the dice decide", help=advice)

    def resolve(self, play: Play[State]) -> None:
        state, (least, most) = play.state, _sacrifices(play.state)
        (face,) = play.roll([_D20], by=self.seat, why="the party's fate")
        fallen = living = state.living
        wipe = _ending(state).wipe
        so = f"beats {wipe}, so not all is lost" if face > wipe else f"does not beat {wipe}, so all die"
        play.say(f"The party's fate: {face} on a d20 {so}.", rule="ASH-G05")
        if face > wipe:
            fallen = [play.draw(living) for _ in range(play.draw(list(range(least, most + 1))))]
        _conclude(play, fallen)


class ComeThrough(Prompt[State]):
    def form(self, state: State) -> Form:
        least, most = _sacrifices(state)
        fields = [
            Picks("fallen", "Sacrificed", state.living, say=lambda hero: hero.label, min=least, max=most)
        ]
        advice = f"Choose {_how_many(least, most)} to be sacrificed."
        return Form("The party comes through", fields, rule="ASH-010", button="Choose who falls", help=advice)

    def resolve(self, play: Play[State], fallen: list[Figure]) -> None:
        play.say(f"{play.state.names[self.seat]} settles the party's fate.", rule="ASH-010")
        _conclude(play, fallen)


class AllFall(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form("The whole party dies", rule="ASH-010", button="All fall", grave=True)

    def resolve(self, play: Play[State]) -> None:
        play.say(f"{play.state.names[self.seat]} settles the party's fate.", rule="ASH-010")
        _conclude(play, play.state.living)


def _fate(state: State, fallen: list[Figure]) -> str:
    if not state.living:
        return "The calamity takes the whole party." if fallen else "The whole party is dead."
    if fallen:
        return f"The living remember {listed(hero.label for hero in fallen)}."
    return "Nobody is lost." if state.living == state.party else "Nobody else is lost."


def _conclude(play: Play[State], fallen: list[Figure]) -> None:
    state, clock, ending = play.state, clock_of(play.state), _ending(play.state)
    for hero in fallen:
        hero.status, hero.health = Status.GONE, 0
    fate = _fate(state, fallen)
    clock.ending = ending.title
    play.heading(f"The ending: {ending.title}", rule="ASH-005")
    story = "finished" if clock.finished else "unfinished"
    allies = count(len(clock.allies), "ally", "allies")
    play.say(f"{count(clock.units, 'unit')} left, {allies}, and the story {story}.", rule="ASH-G03")
    if fallen and not ending.units[0] <= clock.units <= ending.units[1]:
        play.say(
            f"The book has no ending for {clock.units}, so it counts as the one beside it.", rule="ASH-G01"
        )
    play.say(f"{fate} {ending.says}", rule=ending.rule)
    winners, side = (state.players, HEROES) if state.living else ([REFEREE], FOES)
    play.finish(Result(winners, side, f"{ending.title}. {fate}", how=ending.title.lower()))
