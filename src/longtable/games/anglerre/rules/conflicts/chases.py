"""A chase: the quarry names a difficulty, and the lesser driver is worn down."""

from collections.abc import Sequence

from longtable.engine import Ask, Form, Number, Pick, Play, Prompt, Refused, SeatId, Step, Text, Window
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.conflicts import actions, manoeuvres
from longtable.games.anglerre.rules.damage import defeat
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Chase, Figure, Part, Roll, Side, State, Vehicle
from longtable.kit import choose, count, pick
from longtable.kit.referee import REFEREE

_BUDGETS = {0: "One pursuer", 5: "A short chase (5)", 10: "A major one (10)", 20: "A climax (20)"}
_BOONS = {
    "stress": "3 more boxes",
    "skill": "+1 to its rolls",
    "armed": "Armed",
    "armour": "Light armour",
    "aloft": "Another way to move, such as flight",
}
_SETBACKS = ["Hemmed In", "Forced Wide", "Blinded by Dust"]
_BEST_MINION, _MORE_BOXES = FIGURES.best_minion, 3


def drivers(state: State, *, heroes: bool) -> list[Figure]:
    return [each for each in state.present if each.is_hero == heroes and each.tier in ("named", "extra")]


class StartChase(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        everyone = [*drivers(state, heroes=True), *drivers(state, heroes=False)]
        fields = [
            pick("quarry", "Fleeing", everyone),
            pick("villain", "Pursuing", everyone[::-1]),
            choose(
                "skill",
                "By",
                {"Drive": "Cart or chariot", "Athletics": "Foot", "Survival": "Horse", "Pilot": "Boat"},
            ),
            choose("budget", "It is", _BUDGETS, rule="LOA-184"),
            Number("boxes", "Boxes of each vehicle", 1, 12, default=FIGURES.boxes),
        ]
        return Form("Start a chase", fields, rule="LOA-183", button="A chase", rare=True)

    def resolve(
        self, play: Play[State], quarry: Figure, villain: Figure, skill: str, budget: int, boxes: int
    ) -> None:
        if quarry.is_hero == villain.is_hero or (budget and villain.is_hero):
            raise Refused(
                "A chase is between two sides, and only a foe has minions to spend on it.", rule="LOA-184"
            )
        pursuer = None if budget else Vehicle(label=villain.label, boxes=boxes, driver=villain.id)
        if villain.parts:
            pursuer, budget = _as_a_pursuer(villain), 0
        play.state.chase = Chase(
            skill=skill,
            quarry=Vehicle(label=quarry.label, boxes=boxes, driver=quarry.id),
            villain=villain.id,
            pursuer=pursuer,
            budget=budget,
        )
        play.heading(f"{villain.label} chases {quarry.label}", rule="LOA-183")
        play.then(Lap())


def _as_a_pursuer(creature: Figure) -> Vehicle:
    return Vehicle(label=creature.label, boxes=sheet.boxes(creature, "Physical"), driver=creature.id)


def _chase(state: State) -> Chase:
    assert state.chase is not None
    return state.chase


def _is_on(state: State) -> bool:
    chase = state.chase
    is_driven = chase and state.here(chase.quarry.driver) and state.here(chase.villain)
    return bool(
        chase and is_driven and chase.quarry.stress < chase.quarry.boxes and (chase.pursuer or chase.budget)
    )


class Lap(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, chase = play.state, _chase(play.state)
        if _is_on(state) and not (state.unattended and chase.exchange >= FIGURES.last_exchange):
            chase.exchange += 1
            play.then(
                Scheme(REFEREE),
                Flee(state.figure(chase.quarry.driver).runner),
                MustFollow(REFEREE),
                Pursue(),
                Lap(),
            )
        else:
            play.heading(
                chase.quarry.label
                + (" is caught." if chase.quarry.stress >= chase.quarry.boxes else " gets away."),
                rule="LOA-183",
            )
            state.chase = None


class Scheme(Ask[State]):
    """What the villain spends in this exchange."""

    def lapses(self, state: State) -> bool:
        return not (_is_on(state) and _chase(state).budget)

    def form(self, state: State) -> Form:
        chase = _chase(state)
        more = {
            "nothing": "Nothing",
            "hazard": "A hazard (1)",
            "armed": "An armed passenger (1)",
            "reinforce": "Reinforcements (1, and their quality each)",
        }
        choices = (more if chase.pursuer else {"minions": "Pursuers (their quality each)"}) | {
            "last": "The last pursuer (all)",
            "entrance": "A dramatic entrance (all)",
        }
        fields = [
            choose("trick", "Spend on", choices),
            Number("quality", "Quality", 1, _BEST_MINION, default=1, when=("trick", ["minions"])),
            Number("number", "How many", 1, 20, default=1, when=("trick", ["minions", "reinforce"])),
            choose("boon", "It also has", _BOONS, when=("trick", ["last", "entrance"])),
        ]
        return Form(
            f"You have {count(chase.budget, 'point')} for the chase", fields, rule="LOA-184", button="Spend"
        )

    def resolve(
        self, play: Play[State], trick: str, quality: int | None, number: int | None, boon: str | None
    ) -> None:
        chase, villain = _chase(play.state), play.state.figure(_chase(play.state).villain)
        pursuer, bought = (
            chase.pursuer,
            (number or 0) * (quality or (chase.pursuer.quality if chase.pursuer else 0)),
        )
        cost = chase.budget if boon else bought + (trick in ("hazard", "armed", "reinforce"))
        if cost > chase.budget or (trick == "reinforce" and bought > (chase.budget - 1) // 2):
            raise Refused(
                f"That costs {cost} of {chase.budget}. Reinforcements may take half of what is left.",
                rule="LOA-184",
            )
        chase.budget -= cost
        if boon:
            quality, driver = (_BEST_MINION, "") if trick == "last" else (0, villain.id)
            boxes = (
                _BEST_MINION
                + cost
                - 1
                + _MORE_BOXES * (boon == "stress")
                + FIGURES.grades["Minor"].absorbs * (boon == "armour")
            )
            chase.pursuer = Vehicle(
                label=villain.label if driver else "The last pursuer",
                boxes=boxes,
                driver=driver,
                quality=quality,
                bonus=int(boon == "skill"),
                is_armed=boon == "armed",
                is_aloft=boon == "aloft",
            )
        elif quality and number:
            chase.pursuer = Vehicle(label="The pursuers", boxes=quality, quality=quality, number=number)
        elif pursuer:
            pursuer.number, pursuer.is_armed = (
                pursuer.number + (number or 0),
                pursuer.is_armed or trick == "armed",
            )
        if cost:
            play.say(f"{villain.label} spends {cost}, and has {chase.budget} left.", rule="LOA-184")
        if trick in ("hazard", "entrance"):
            sides = [
                side_of(play.state, villain, chase.skill, ["acting", "chase"]),
                _driving(play.state, chase.quarry),
            ]
            rolls.begin(
                play, Roll(title="A hazard ahead", rule="LOA-184", sides=sides), Pursued(at_risk=False)
            )


def _driving(state: State, vehicle: Vehicle) -> Side:
    if driver := state.find(vehicle.driver):
        side = side_of(state, driver, _chase(state).skill, ["acting", "chase"])
    else:
        side = Side(
            label=vehicle.label,
            base=Part("Quality", vehicle.quality),
            given=[Part(f"Group of {vehicle.number}", sheet.group_bonus(vehicle.number))],
        )
    side.given += [Part("A fine team", vehicle.bonus)] * vehicle.bonus
    return side


class Flee(Ask[State]):
    def lapses(self, state: State) -> bool:
        return not _is_on(state)

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(_chase(state).quarry.driver).is_delegated

    def form(self, state: State) -> Form:
        chase, driver = _chase(state), state.figure(_chase(state).quarry.driver)
        helpers = [each for each in state.friends(driver) if each.tier == "named" and each.id != chase.helper]
        fields = [
            Pick(
                "dare",
                "Difficulty",
                range(13),
                say=rung,
                default=min(max(sheet.rating(driver, chase.skill), 0), 12),
            ),
            Text("words", "What you try", ["I take the corner on two wheels."], required=True, max=200),
            *[pick("helper", "A passenger helps", helpers, optional=True)] * bool(helpers),
            *[Pick("skill", "With", sheet.SKILLS, default="Alertness", when=("helper", helpers))]
            * bool(helpers),
        ]
        return Form(
            "Name a difficulty for both of you",
            fields,
            rule="LOA-183",
            button="Go",
            help="Whoever misses it takes the margin as stress.",
        )

    def resolve(
        self, play: Play[State], dare: int, words: str, helper: Figure | None = None, skill: str | None = None
    ) -> None:
        chase = _chase(play.state)
        chase.difficulty, chase.helper, chase.assist = dare, helper.id if helper else "", None
        play.quote(self.seat, words, rule="LOA-183")
        if helper and skill:
            rolls.begin(
                play,
                actions.unopposed(
                    play.state,
                    f"{helper.label} helps",
                    "LOA-183",
                    side_of(play.state, helper, skill, ["acting"]),
                    dare,
                ),
                Helped(),
            )
        play.then(Flees())


class Helped(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        _chase(play.state).assist = roll.actor.total


class Flees(Step[State]):
    def lapses(self, state: State) -> bool:
        return not _is_on(state)

    def run(self, play: Play[State]) -> None:
        chase = _chase(play.state)
        rolls.begin(
            play,
            actions.unopposed(
                play.state,
                f"{chase.quarry.label} flees",
                "LOA-183",
                _driving(play.state, chase.quarry),
                chase.difficulty,
            ),
            Fled(),
        )


class Fled(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        chase = _chase(play.state)
        helped = roll.margin if chase.assist is None else chase.assist - chase.difficulty
        _damage(play, chase.quarry, -max(roll.margin, helped))


class MustFollow(Ask[State]):
    """A pursuer with another way to move rolls only if what the quarry does forces it to."""

    def lapses(self, state: State) -> bool:
        pursuer = _chase(state).pursuer if _is_on(state) else None
        return not (pursuer and pursuer.is_aloft)

    def form(self, state: State) -> Form:
        choices = {False: "It passes over: no roll, and no stress", True: "It must follow, and roll"}
        return Form(
            "Does that force the pursuer to respond?", [choose("forces", "So", choices)], rule="LOA-184"
        )

    def resolve(self, play: Play[State], forces: bool) -> None:
        if not forces:
            play.say("The pursuer passes clear of it.", rule="LOA-184")
            play.cancel(Pursue)


def _pursuit(state: State, deed: str) -> Roll:
    chase = _chase(state)
    assert chase.pursuer is not None
    side = _driving(state, chase.pursuer)
    return actions.unopposed(state, f"{chase.pursuer.label} {deed}", "LOA-183", side, chase.difficulty)


class Pursue(Window[State]):
    """The pursuer rolls for stress, unless it manoeuvres instead."""

    rule = "LOA-183"
    topic = "chases"
    go_on = "Close in"

    def lapses(self, state: State) -> bool:
        return not (_is_on(state) and _chase(state).pursuer)

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(_chase(state).villain).is_delegated

    def question(self, state: State, seat: SeatId) -> str:
        return f"Follow {_chase(state).quarry.label}, against {rung(_chase(state).difficulty)}"

    def advice(self, state: State, seat: SeatId) -> str:
        return "Close in to deal your shifts as stress, or manoeuvre for an aspect. A miss is stress to you."

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [Harry(state.figure(_chase(state).villain).runner)]

    def run(self, play: Play[State]) -> None:
        rolls.begin(play, _pursuit(play.state, "in pursuit"), Pursued())


class Harry(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form(
            f"Put an aspect on {_chase(state).quarry.label}, and deal no stress",
            [Text("text", "The aspect", _SETBACKS, required=True, max=60, rule="LOA-123")],
            rule="LOA-183",
            button="Manoeuvre",
            help="It can be tagged once for free, for +2.",
        )

    def resolve(self, play: Play[State], text: str) -> None:
        play.cancel(Pursue)
        roll = _pursuit(play.state, f"in pursuit, for “{text}”")
        roll.actor.facts.append("manoeuvre")
        rolls.begin(play, roll, Harried(text))


class Harried(rolls.Outcome):
    text: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        chase = _chase(play.state)
        if roll.succeeds:
            play.then(
                manoeuvres.Sticks(
                    who=chase.quarry.driver,
                    by=chase.villain,
                    tagger=chase.villain,
                    text=self.text,
                    skill=chase.skill,
                    is_sticky=bool(roll.spin),
                    is_opposed=True,
                )
            )
        elif chase.pursuer:
            _damage(play, chase.pursuer, -roll.margin)


class Pursued(rolls.Outcome):
    at_risk: bool = True

    def settle(self, play: Play[State], roll: Roll) -> None:
        chase = _chase(play.state)
        _damage(play, chase.quarry, roll.margin)
        if chase.pursuer and self.at_risk:
            _damage(play, chase.pursuer, -roll.margin)


def _damage(play: Play[State], vehicle: Vehicle, stress: int) -> None:
    chase = _chase(play.state)
    if stress <= 0:
        return
    stress += bool(vehicle is chase.quarry and chase.pursuer and chase.pursuer.is_armed)
    play.say(f"{vehicle.label}: {stress} stress.", rule="LOA-183")
    if vehicle is chase.quarry:
        vehicle.stress = min(vehicle.stress + stress, vehicle.boxes)
        return
    wrecked, vehicle.stress = divmod(vehicle.stress + stress, vehicle.boxes)
    vehicle.number, vehicle.is_armed = vehicle.number - wrecked, vehicle.is_armed and not wrecked
    if vehicle.number <= 0:
        play.say(f"{vehicle.label}: out of the chase.", rule="LOA-183")
        chase.pursuer = None
        if (creature := play.state.here(vehicle.driver)) and creature.parts:
            defeat.next_part(play, creature)
            chase.pursuer = _as_a_pursuer(creature)
