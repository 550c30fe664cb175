"""Making and mending: art, gear, buildings, traps and poisons."""

from typing import Any, get_args

from longtable.engine import Form, Number, Pick, Play, Preview, Refused, Text
from longtable.games.anglerre.content import FIGURES, GRADES
from longtable.games.anglerre.content.items import SPECIAL, Item
from longtable.games.anglerre.content.ladder import later, rung
from longtable.games.anglerre.content.traps import Strikes, Trap, trap_breaches, trap_words
from longtable.games.anglerre.rules.basics import aspects, cast, clocks, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.items import making, snares
from longtable.games.anglerre.rules.rolling.bearing import applies
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.skills import wealth
from longtable.games.anglerre.rules.skills.errands import Asked, Errand, Method
from longtable.games.anglerre.state import Aspect, Figure, Gear, Part, Poison, Roll, State, Wound
from longtable.kit import an, choose, count, pick
from longtable.kit.referee import tell

_PATCHED_AGAIN = 2
_TRAP_SKILLS = ["Stealth", "Melee Weapons", "Ranged Weapons", "Might", "Artificer"]
_TRAP_ASPECTS = ["Well Hidden", "Sharp Stakes", "One Wrong Step"]


def _made(play: Play[State], figure: Figure, name: str, quality: int, rule: str) -> None:
    cast.give(
        figure, Item(name=name[:40], about=f"Of {rung(quality)} quality.", cost=min(max(quality, 0), 12))
    )
    tell(play, figure, f"makes “{name}”, of {rung(quality)} quality.", rule=rule)


def _unrolled(state: State, errand: Errand, roll: Roll) -> None:
    roll.actor.rolls, roll.actor.base = False, Part("Art", sheet.rating(errand.doer(state), "Art"))


def _art(play: Play[State], errand: Errand, roll: Roll) -> None:
    _made(play, errand.doer(play.state), errand.words, roll.actor.total, "LOA-176")


def _aiming(state: State, errand: Errand, roll: Roll) -> None:
    if errand.values["aimed"] and not stunts.knack(errand.doer(state), "pointed mood"):
        raise Refused("A mood cannot be aimed at someone by name without Poison Words.", rule="LOA-176")


def _mood(play: Play[State], errand: Errand, roll: Roll) -> None:
    state, figure = play.state, errand.doer(play.state)
    if roll.succeeds:
        if errand.values["mood"] > 1:
            state.scene.aspects = [each for each in state.scene.aspects if each.how != "mood"]
        mood = aspects.place(
            play, state.scene, aspects.temporary(errand.words, figure, sticky=True, how="mood")
        )
        if stunts.knack(figure, "lasting mood"):
            mood.lasts, mood.until = "day", state.seconds + FIGURES.times["a day"]
        play.say(f"The mood is “{errand.words}”.", rule="LOA-176")


def _forge(play: Play[State], errand: Errand, roll: Roll) -> None:
    if roll.succeeds:
        play.say(f"The forgery takes {rung(roll.actor.total)} to detect.", rule="LOA-176")


def _crafting(state: State, errand: Errand, roll: Roll) -> None:
    if roll.other.total > (
        workshop := wealth.workspace(errand.doer(state), "Workshop", errand.values["workshop"])
    ):
        raise Refused(
            f"Work of that quality needs a better workshop than {an(rung(workshop))} one.", rule="LOA-074"
        )


def _craft(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure, artwork = errand.doer(play.state), applies(play.state, roll, roll.actor, "artwork")
    if roll.succeeds:
        quality = min(
            roll.other.total + errand.values.get("better", 0),
            wealth.workspace(figure, "Workshop", errand.values["workshop"]),
        )
        _made(play, figure, errand.words, quality, "LOA-074")
        if artwork:
            play.say(
                f"It is also an artwork of {rung(quality - artwork.effect.amount)} quality.", rule="LOA-176"
            )
    clocks.take_time(play, later(errand.task.time, errand.steps + bool(artwork)))


def _damage(state: State, errand: Errand) -> tuple[Figure, Aspect, Wound, Gear | None]:
    card = errand.card(state)
    assert isinstance(card.holder, Figure) and card.aspect.wound
    return card.holder, card.aspect, card.aspect.wound, card.holder.owns(card.aspect.wound.item)


def _repairing(state: State, errand: Errand, roll: Roll) -> None:
    _, _, wound, gear = _damage(state, errand)
    if gear:
        making.require_related(errand.doer(state), gear.item)
    quality = gear.item.quality - gear.quality_lost if gear else 0
    more = [
        Part(wound.grade, FIGURES.grades[wound.grade].difficulty),
        *[Part("Bodged before", wound.harder)] * bool(wound.harder),
    ]
    roll.sides[1] = difficulty(quality, *more, label="Quality")


def _repair(play: Play[State], errand: Errand, roll: Roll) -> None:
    state, wound = play.state, _damage(play.state, errand)[2]
    time = later(FIGURES.grades[wound.grade].repair, errand.steps)
    if not roll.succeeds:
        play.then(MakeUp(errand.doer(state).runner, errand.who, errand, -roll.margin, time))
        return
    if applies(state, roll, roll.actor, "patches"):
        wound.patched_until = state.scenes + 1
        play.say("It is patched, and cannot be tagged in the next scene.", rule="LOA-091")
    else:
        _mend(play, errand)
    clocks.take_time(play, time)


def _mend(play: Play[State], errand: Errand) -> None:
    owner, aspect, wound, gear = _damage(play.state, errand)
    aspects.remove(owner, aspect)
    if gear:
        gear.is_broken = False
    play.say(f"{owner.label}'s {wound.item} is mended.", rule="LOA-091")


class MakeUp(Asked):
    errand: Errand
    short: int
    time: str

    def lapses(self, state: State) -> bool:
        return self.errand.is_moot(state)

    def form(self, state: State) -> Form:
        grade = GRADES.index(_damage(state, self.errand)[2].grade)
        offers = {
            "time": (self.short <= FIGURES.most_extra_time, f"Take {later(self.time, self.short)}"),
            "quality": (True, f"Lose {self.short} quality"),
            "both": (self.short > 1, "Some of each"),
            "partly": (
                self.short <= 2 and grade,
                "Leave a Minor consequence" if self.short == 1 else "Make it a grade lighter",
            ),
            "fail": (True, "Give up"),
        }
        choices = {way: words for way, (is_open, words) in offers.items() if is_open}
        most = min(max(self.short - 1, 1), FIGURES.most_extra_time)
        fields = [
            choose("way", "You", choices),
            *[Number("steps", "Steps longer", 1, most, default=1, when=("way", ["both"]))] * (self.short > 1),
        ]
        return Form(f"The repair is {self.short} short", fields, rule="LOA-092")

    def resolve(self, play: Play[State], way: str, steps: int | None = None) -> None:
        _, _, wound, gear = _damage(play.state, self.errand)
        longer = self.short if way == "time" else steps or 0
        if way == "partly":
            wound.grade = GRADES[0 if self.short == 1 else GRADES.index(wound.grade) - 1]
            play.say(f"The damage is now {wound.grade}.", rule="LOA-092")
        elif way != "fail":
            _mend(play, self.errand)
        if way in ("quality", "both") and gear:
            gear.quality_lost += self.short - longer
            play.say(f"Its quality drops to {rung(gear.item.quality - gear.quality_lost)}.", rule="LOA-092")
        clocks.take_time(play, later(self.time, longer))


def patches(state: State, figure: Figure) -> list[aspects.Card]:
    """Those that give way when this scene ends, if it can keep them going."""
    return [
        aspects.Card(owner, each)
        for owner in [figure, *state.friends(figure)]
        for each in owner.aspects
        if each.wound
        and each.wound.patched_until == state.scenes
        and figure.fate
        and stunts.knack(figure, "patches")
    ]


class KeepPatched(Act):
    whim = 0.1

    def form(self, state: State) -> Form:
        return Form(
            "Make a patch hold for another scene",
            [pick("damage", "Damage", patches(state, state.figure(self.who)))],
            rule="LOA-091",
            button="Keep it patched",
            help=f"It costs a Fate point, and the repair will be {_PATCHED_AGAIN} harder.",
        )

    def resolve(self, play: Play[State], damage: aspects.Card) -> None:
        figure, wound = play.state.figure(self.who), damage.aspect.wound
        assert wound is not None
        fate.pay(play, figure, 1, "A patch holds")
        wound.patched_until, wound.harder = wound.patched_until + 1, wound.harder + _PATCHED_AGAIN
        tell(play, figure, f"keeps the {wound.item} patched for another scene.", rule="LOA-091")


def _thumping(state: State, errand: Errand, roll: Roll) -> None:
    roll.sides[1] = difficulty(_damage(state, errand)[2].harder)


def _thump(play: Play[State], errand: Errand, roll: Roll) -> None:
    owner, _, wound, gear = _damage(play.state, errand)
    wound.harder += 1
    if roll.succeeds and gear and roll.actor.total > 0:
        gear.is_broken, gear.works_until = (
            False,
            play.state.seconds + roll.actor.total * FIGURES.times["half a minute"],
        )
        play.say(
            f"{owner.label}'s {gear.id} works for {count(roll.actor.total, 'exchange')}.", rule="LOA-091"
        )


def _set_trap(play: Play[State], errand: Errand, roll: Roll) -> None:
    materials = errand.values["materials"]
    if roll.shifts and snares.finds_room(play):
        steps = errand.steps + max(materials, 0)
        play.then(
            DesignTrap(errand.doer(play.state).runner, errand.who, min(roll.shifts, 12), steps, materials < 0)
        )


class DesignTrap(Asked):
    points: int
    steps: int
    must_buy: bool

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None or not state.has_room()

    def form(self, state: State) -> Form:
        skills = [*_TRAP_SKILLS, *state.figure(self.who).powers[:3]]
        fields = [
            Text("name", "Called", ["Hidden Pit"], required=True, max=36),
            *(
                Number(skill, skill, 0, self.points, default=self.points * (not n), folded=n > 1)
                for n, skill in enumerate(skills)
            ),
            Text(
                "texts", "Its aspects, parted by commas", [", ".join(_TRAP_ASPECTS)], required=True, max=300
            ),
            Pick("strikes", "It strikes", get_args(Strikes), default="once", folded=True),
            Number(
                "physical",
                "Physical boxes",
                0,
                min(self.points + SPECIAL.trap_boxes, 12),
                default=0,
                folded=True,
            ),
        ]
        return Form(
            f"Spend {count(self.points, 'point')} on the trap", fields, rule="LOA-336", button="Set it"
        )

    def sample(self, state: State, rng: object) -> dict[str, object]:
        return dict.fromkeys([*_TRAP_SKILLS[1:], *state.figure(self.who).powers[:3], "physical"], 0) | {
            "Stealth": 1
        }

    def _plan(self, name: str, texts: str, strikes: Strikes, physical: int, **given: int) -> Trap:
        skills = {skill: rating for skill, rating in given.items() if rating}
        if not 0 < (spent := sum(skills.values())) <= self.points:
            raise Refused(f"That is {count(spent, 'point')}, and you have {self.points}.", rule="LOA-336")
        written = list(dict.fromkeys(filter(None, (each.strip()[:60] for each in texts.split(",")))))
        plan = Trap(
            name=name,
            skills=skills,
            aspects=written[: max(skills.values())],
            strikes=strikes,
            physical=physical,
        )
        for breach in trap_breaches(plan):
            raise Refused(breach, rule="LOA-336")
        return plan

    def preview(self, view: State, **answer: Any) -> Preview:
        return Preview(trap_words(self._plan(**answer)))

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, maker, plan = play.state, play.state.figure(self.who), self._plan(**answer)
        time = later("a few minutes", self.steps + sum(plan.skills.values())) * (not state.is_fighting)
        if self.must_buy:
            cost = plan.quality - SPECIAL.trap_discount
            purchase = wealth.Purchase(
                label=plan.name, cost=cost, rule="LOA-336", gives="trap", trap=plan, time=time
            )
            play.then(wealth.Pays(self.who, purchase))
            return
        trap = snares.lay(state, plan, maker.zone, maker)
        tell(play, maker, f"sets {trap.label}, of {rung(plan.quality)} quality.", rule="LOA-336")
        if time:
            clocks.take_time(play, time)


def _brewing(state: State, errand: Errand, roll: Roll) -> None:
    if eased := min(stunts.amount(errand.doer(state), "makes do"), errand.values["squalor"]):
        roll.actor.given.append(Part("Improvised Poisoncraft", eased))


def _brew(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure = errand.doer(play.state)
    most = wealth.workspace(figure, "Laboratory", errand.values["workshop"]) + stunts.amount(
        figure, "makes do"
    )
    play.then(*[Brew(figure.runner, figure.id, roll.shifts, max(most, 0))] * roll.succeeds)


class Brew(Asked):
    shifts: int
    most: int

    def form(self, state: State) -> Form:
        most, blades = (
            min(self.shifts, self.most),
            [gear.id for gear in state.figure(self.who).gear if gear.item.is_weapon],
        )
        fields = [
            Text("name", "Called", ["Adder's Kiss", "Deep Sleep"], required=True, max=30),
            choose(
                "kind",
                "It is",
                {
                    "damaging": "Fast and damaging",
                    "slow": "Slow and damaging",
                    "exotic": "Exotic: its name is an aspect",
                },
            ),
            Number("potency", "Potency", 0, most, default=most),
            Number("subtlety", "Subtlety", 0, most, default=min(self.shifts - most, most)),
            Pick("on", "Smeared on", blades, optional=True, default=next(iter(blades), None)),
        ]
        return Form(
            f"Share {count(self.shifts, 'shift')}",
            fields,
            rule="LOA-164",
            button="Bottle it",
            help=f"The workspace limits each to {self.most}.",
        )

    def resolve(
        self, play: Play[State], name: str, kind: Any, potency: int, subtlety: int, on: str | None
    ) -> None:
        figure = play.state.figure(self.who)
        if potency + subtlety > self.shifts:
            raise Refused(f"That is {potency + subtlety} shifts, and you have {self.shifts}.", rule="LOA-164")
        extra, visions = stunts.amount(figure, "nightshade"), 1 + bool(stunts.knack(figure, "second vision"))
        poison = Poison(
            name=name,
            kind=kind,
            potency=potency,
            subtlety=subtlety,
            by=figure.id,
            extra=extra,
            is_relentless=bool(extra),
            visions=visions,
        )
        (figure.owns(on or "") or cast.give(figure, Item(name=f"Vial of {name}"))).poison = poison
        tell(play, figure, f"brews {name}: Potency {potency:+}, Subtlety {subtlety:+}.", rule="LOA-164")


METHODS = {
    "art": Method(_art, _unrolled),
    "improvise": Method(_art),
    "mood": Method(_mood, _aiming),
    "forge": Method(_forge),
    "craft": Method(_craft, _crafting),
    "repair": Method(_repair, _repairing),
    "thump": Method(_thump, _thumping),
    "set trap": Method(_set_trap),
    "brew": Method(_brew, _brewing),
    **making.METHODS,
}
