"""Knucklebones: a small game that uses every part of the engine, for testing what stands on it.

Everyone at once hides a charm, which adds to their final score. Then seats take turns to cast a die or
walk, racing to the goal. A cast can be jinxed once by each rival. Anyone may propose a truce.
"""

from dataclasses import replace

from msgspec import Struct, structs

from longtable.engine import (
    Ask,
    Card,
    Form,
    Game,
    Move,
    Number,
    Pick,
    Preview,
    Prompt,
    Refused,
    Result,
    Role,
    Scenario,
    Step,
    Text,
    Vote,
    Window,
)


class State(Struct):
    names: list[str]
    goal: int
    scores: list[int]
    jinxes: list[int]
    secrets: dict[int, int] = {}
    voting: bool = False


class Begin(Step[State]):
    def run(self, play):
        play.together(*([HideCharm(seat)] for seat in range(len(play.state.names))))
        play.then(TakeTurn(0))


class HideCharm(Ask[State]):
    def form(self, state):
        return Form("Hide a charm", [Pick("charm", "Charm", [0, 1, 2])], rule="TOY-1")

    def resolve(self, play, charm):
        play.state.secrets[self.seat] = charm
        play.say(f"{play.state.names[self.seat]} hides a charm.", rule="TOY-1")
        play.say(f"Your charm is worth {charm}.", rule="TOY-1", to=[self.seat])


class TakeTurn(Step[State]):
    seat: int

    def prompts(self, state):
        return [Cast(self.seat), Walk(self.seat)]


class Cast(Prompt[State]):
    def form(self, state):
        return Form(
            "Cast the die", [Text("words", "Say something", ["For luck!"])], rule="TOY-2", button="Cast"
        )

    def resolve(self, play, words):
        (face,) = play.roll([6], by=self.seat, why="a cast")
        play.quote(self.seat, words, rule="TOY-2")
        play.say(f"{play.state.names[self.seat]} casts a {face}.", rule="TOY-2")
        play.then(JinxWindow(self.seat, face), EndTurn(self.seat))


class Walk(Prompt[State]):
    def form(self, state):
        return Form("Walk", [Number("paces", "Paces", 1, 3, 1)], rule="TOY-2", button="Walk")

    def preview(self, view, paces):
        return Preview(f"You would stand on {view.scores[self.seat] + paces}.", f"Walk {paces}")

    def resolve(self, play, paces):
        if paces > 2:
            raise Refused(f"You may walk 2 paces, not {paces}.", rule="TOY-2")
        play.state.scores[self.seat] += paces
        play.say(f"{play.state.names[self.seat]} walks {paces}.", rule="TOY-2")
        play.then(EndTurn(self.seat))


class JinxWindow(Window[State]):
    caster: int
    face: int

    rule = "TOY-3"
    topic = "jinx"

    def question(self, state, seat):
        return f"Jinx that {self.face}?"

    def responses(self, state):
        return [Jinx(seat) for seat, left in enumerate(state.jinxes) if left and seat != self.caster]

    def matters(self, state, seat):
        return self.face > 3

    def run(self, play):
        play.state.scores[self.caster] += self.face


class Jinx(Prompt[State]):
    def form(self, state):
        return Form("Jinx the cast", rule="TOY-3", button="Jinx")

    def resolve(self, play):
        play.state.jinxes[self.seat] -= 1
        play.say(f"{play.state.names[self.seat]} jinxes it.", rule="TOY-3")
        play.cancel(Window)


class EndTurn(Step[State]):
    seat: int

    def run(self, play):
        state = play.state
        if max(state.scores) < state.goal:
            play.then(TakeTurn((self.seat + 1) % len(state.names)))
            return
        play.reveal()
        totals = [score + state.secrets[seat] for seat, score in enumerate(state.scores)]
        winner = totals.index(max(totals))
        play.say(f"With the charms, the totals are {totals}.", rule="TOY-1")
        play.finish(Result([winner], ROLES[winner].side, f"{state.names[winner]} wins.", how="goal"))


class ProposeTruce(Prompt[State]):
    whim = 0

    def form(self, state):
        return Form("Propose a truce", rule="TOY-4", button="Truce")

    def resolve(self, play):
        play.state.voting = True
        play.then(Truce(voters=list(range(len(play.state.names)))))


class Truce(Vote[State]):
    rule = "TOY-4"

    def question(self, state):
        return "Call it a draw?"

    def cast(self, play, seat, aye):
        play.say(f"{play.state.names[seat]} says {'yes' if aye else 'no'}.", rule="TOY-4")

    def run(self, play):
        play.state.voting = False
        if all(self.ballots.values()):
            play.finish(Result([], None, "A truce.", how="truce"))


class WinLeg(Step[State]):
    """The whole of a leg of the relay."""

    baton: str

    def run(self, play):
        play.finish(Result([0], "North", "North wins the leg.", sequel={"baton": self.baton + "N" * 40}))


def start(setup):
    seats = len(setup.names)
    return State(setup.names, setup.rules["goal"], [0] * seats, [1] * seats), Begin()


def view(state, seat):
    known = {owner: charm if owner == seat else -1 for owner, charm in state.secrets.items()}
    return structs.replace(state, secrets=known)


def imagine(seen, rng):
    guessed = {owner: rng.randrange(3) if charm < 0 else charm for owner, charm in seen.secrets.items()}
    return structs.replace(seen, secrets=guessed)


def steady(turn):
    if hide := turn.offered(HideCharm):
        return Move(hide, {"charm": 2}, "The best charm costs nothing.")
    if cast := turn.offered(Cast):
        return Move(cast, why="A cast goes further than a walk.")
    return None


ROLES = [Role("Racer", side, side) for side in ("North", "East", "South", "West")]

TOY = Game(
    id="toy",
    title="Knucklebones",
    package=__name__,
    state=State,
    scenarios=[Scenario(id="race", title="Race", roles=ROLES, seats=2, min_seats=2, start=start)],
    cards={f"TOY-{n}": Card(f"Rule {n}", "A rule of the toy game.") for n in range(1, 5)},
    view=view,
    imagine=imagine,
    anytime=lambda state, seat: [] if state.voting else [ProposeTruce(seat)],
    faults=lambda state: ["A jinx was spent twice."] if min(state.jinxes) < 0 else [],
    house_rules=[Number("goal", "Goal", 5, 500, 15)],
    topics={"jinx": "Jinxing a cast"},
    steady=steady,
)

_RACE = TOY.scenarios[0]

MEET = replace(
    TOY,
    id="meet",
    scenarios=[
        replace(_RACE, id="sprint", house_rules=[Number("lanes", "Lanes", 1, 9, 4)]),
        replace(
            _RACE,
            id="marathon",
            house_rules=[Number("lanes", "Lanes", 1, 9, 1), Number("goal", "Distance", 5, 9000, 600)],
            moves=15_000,
            brief={"goal": 10},
        ),
        replace(
            _RACE,
            id="relay",
            house_rules=[Text("baton", "Baton", max=2000, folded=True)],
            again="Run the next leg",
            start=lambda setup: (start(setup)[0], WinLeg(setup.rules["baton"])),
        ),
    ],
)
"""The same game, in scenarios that have house rules of their own."""
