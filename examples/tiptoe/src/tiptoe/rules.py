from longtable.engine import Form, Play, Preview, Prompt, Result, Role, SeatId, Setup, Step, Window
from longtable.kit import choose, listed, percent

from .state import State, Thief
from .view import View, risk

ROLES = [Role("Thief", side=name, name=name) for name in ("Magpie", "Weasel", "Moth", "Ferret", "Wren")]
PRIZES = {4: "a trinket (d4)", 8: "a goblet (d8)", 12: "a crown (d12)"}


def start(setup: Setup) -> tuple[State, Step[State]]:
    thieves = [Thief(name) for name in setup.names]
    return State(thieves, setup.rules["nights"], dice=[]), Nightfall()


class Nightfall(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, seats = play.state, range(len(play.state.thieves))
        state.night += 1
        play.heading(f"Night {state.night} of {state.final_night}", rule="TIP-1")
        state.dice = [play.roll([20], by=seat, why="your secret die", seen_by=[seat])[0] for seat in seats]
        state.dice += play.roll([20], by=None, why="the dragon's die", seen_by=[])
        for seat, thief in enumerate(state.thieves):
            thief.in_the_cave = thief.may_snatch = True
            play.say(f"Your secret die shows {state.dice[seat]}.", rule="TIP-1", to=[seat])
        play.then(Turn((state.night - 1) % len(seats)), Dawn())


class Turn(Step[State]):
    seat: SeatId

    def prompts(self, state: State) -> list[Prompt[State]]:
        return [Grab(self.seat), SneakOut(self.seat)] if state.thieves[self.seat].in_the_cave else []

    def run(self, play: Play[State]) -> None:
        if any(thief.in_the_cave for thief in play.state.thieves):
            play.then(turn_after(play.state, self.seat))


def turn_after(state: State, seat: SeatId) -> Turn:
    return Turn((seat + 1) % len(state.thieves))


class Grab(Prompt[State]):
    def form(self, state: State) -> Form:
        prize = choose("sides", "Reach for", PRIZES, default=8)
        return Form("Grab, or sneak out?", [prize], rule="TIP-2", button="Grab")

    def preview(self, view: View, sides: int) -> Preview:
        chance = percent(risk(view, *range(1, sides + 1)))
        return Preview(f"1 to {sides} gold, and as much noise. Chance that the dragon wakes: {chance}.")

    def resolve(self, play: Play[State], sides: int) -> None:
        (loot,) = play.roll([sides], by=self.seat, why="your loot")
        play.say(f"{play.state.thieves[self.seat].name} lifts {PRIZES[sides]} worth {loot}.", rule="TIP-2")
        play.then(Scuffle(self.seat, loot), turn_after(play.state, self.seat))


class SneakOut(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form("Sneak out", rule="TIP-4", button=f"Sneak out with {state.thieves[self.seat].sack}")

    def resolve(self, play: Play[State]) -> None:
        thief, die = play.state.thieves[self.seat], play.state.dice[self.seat]
        play.reveal()
        play.say(f"{thief.name} sneaks out with {thief.sack} gold. Their die shows {die}.", rule="TIP-4")
        thief.gold += thief.sack
        leave(thief)
        play.then(turn_after(play.state, self.seat))


def leave(thief: Thief) -> None:
    thief.sack, thief.in_the_cave, thief.may_snatch = 0, False, False


class Scuffle(Window[State]):
    grabber: SeatId
    loot: int

    rule, topic, go_on = "TIP-3", "snatch", "Let it go"

    def responses(self, state: State) -> list[Prompt[State]]:
        able = [seat for seat, thief in enumerate(state.thieves) if thief.may_snatch]
        return [Snatch(seat, self.loot) for seat in able if seat != self.grabber]

    def matters(self, state: State, seat: SeatId) -> bool:
        return self.loot >= 4

    def question(self, state: State, seat: SeatId) -> str:
        return f"{state.thieves[self.grabber].name} is holding {self.loot} gold"

    def advice(self, state: State, seat: SeatId) -> str:
        return f"Once a night you may snatch a rival's loot. This would make {2 * self.loot} noise."

    def run(self, play: Play[State]) -> None:
        pocket(play, self.grabber, self.loot, noise=self.loot)


class Snatch(Prompt[State]):
    loot: int

    def form(self, state: State) -> Form:
        return Form("Snatch it", rule="TIP-3", button=f"Snatch {self.loot}")

    def resolve(self, play: Play[State]) -> None:
        thief = play.state.thieves[self.seat]
        thief.may_snatch = False
        play.say(f"{thief.name} snatches it, with {2 * self.loot} noise!", rule="TIP-3")
        play.cancel(Scuffle)
        pocket(play, self.seat, self.loot, noise=2 * self.loot)


def pocket(play: Play[State], seat: SeatId, loot: int, *, noise: int) -> None:
    state = play.state
    state.thieves[seat].sack += loot
    state.noise += noise
    play.reveal()  # Even a dragon that sleeps on has told everyone something.
    if state.noise > sum(state.dice):
        play.say(f"The noise reaches {state.noise}, and the dragon wakes!", rule="TIP-5")
        for thief in state.thieves:
            if thief.in_the_cave:
                play.say(f"{thief.name} drops {thief.sack} gold and runs.", rule="TIP-5")
                leave(thief)


class Dawn(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, most = play.state, max(thief.gold for thief in play.state.thieves)
        play.say(f"The dragon could have slept through {sum(state.dice)} noise.", rule="TIP-1")
        state.noise = 0
        if state.night < state.final_night:
            play.then(Nightfall())
            return
        richest = [seat for seat, thief in enumerate(state.thieves) if thief.gold == most]
        names = listed(state.thieves[seat].name for seat in richest)
        side = ROLES[richest[0]].side if len(richest) == 1 else None
        play.finish(Result(richest, side, f"{names} got away with the most: {most} gold."))
