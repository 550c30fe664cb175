"""What comes of building, brewing, inscribing, ordering, analysing and unmaking an item."""

from msgspec import structs

from longtable.engine import Form, Number, Play, Preview, Refused
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.items import SPECIAL, Item
from longtable.games.anglerre.content.ladder import later, rung
from longtable.games.anglerre.content.traps import Trap
from longtable.games.anglerre.rules.basics import clocks, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.items import blueprints, keeping, snares
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.rules.skills import wealth
from longtable.games.anglerre.rules.skills.errands import Asked, Errand, Method
from longtable.games.anglerre.state import Figure, Gear, Part, Roll, State
from longtable.kit import an, count, listed
from longtable.kit.referee import tell

_BEST = 12


def _item(errand: Errand) -> Item:
    assert errand.item is not None
    return errand.item


def _gear(state: State, errand: Errand) -> Gear:
    gear = state.figure(errand.target or errand.who).owns(_item(errand).name)
    assert gear is not None
    return gear


def require_related(figure: Figure, item: Item) -> None:
    """An enchantment that names no power is open to anyone who has one."""
    lacks = [power for power in item.powers if power not in figure.powers]
    if item.is_magical and (lacks or not figure.powers):
        raise Refused(f"Work on that enchantment takes {listed(lacks) or 'a power'}.", rule="LOA-346")


def spare_device(state: State, figure: Figure) -> Trait | None:
    """A Universal Device that has not been used, whose improvements can save time."""
    universal = [
        each
        for each in stunts.traits(figure, "device")
        if each.effect.per and not (each.effect.cost or each.effect.mode)
    ]
    return next((each for each in universal if stunts.can_use(state, figure, each)), None)


def time_words(seconds: int) -> str:
    days, rest = divmod(seconds, FIGURES.times["a day"])
    hours = rest // FIGURES.times["an hour"]
    return listed([count(days, "day")] * bool(days) + [count(hours, "hour")] * bool(hours)) or "no time"


def _take_time(play: Play[State], errand: Errand, steps: int) -> None:
    """To the hour, unless it has moved on the ladder."""
    if steps:
        clocks.take_time(play, later(errand.task.time, steps))
    else:
        play.say(f"It takes {time_words(errand.values['seconds'])}.", rule="LOA-016")
        clocks.pass_time(play, errand.values["seconds"], rests=False)


def _building(state: State, errand: Errand, roll: Roll) -> None:
    quality, pace = _item(errand).quality, errand.values["pace"]
    if quality > (workshop := wealth.workspace(errand.doer(state), "Workshop", errand.values["workshop"])):
        raise Refused(
            f"That takes {an(rung(quality))} workshop, and this one is {rung(workshop)}.", rule="LOA-345"
        )
    roll.sides[1] = difficulty(quality, label="Quality")
    roll.actor.given += [Part("Taking longer" if pace > 0 else "Hurrying", pace)] * bool(pace)


def _begin_building(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure = errand.doer(play.state)
    if errand.values["covers"] and (trait := spare_device(play.state, figure)):
        stunts.pay_for(play, figure, trait)


def _build(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure, item = errand.doer(play.state), _item(errand)
    if roll.succeeds:
        bare = structs.replace(item, improvements=[], magical=False)
        gear = figure.owns(item.name) or keeping.acquire(figure, bare)
        gear.item, gear.plain = item, gear.plain or (gear.item if gear.item != item else None)
        tell(play, figure, f"makes {item.name}: {blueprints.words(item)}.", rule="LOA-345")
    _take_time(play, errand, errand.steps)


def _seeking(state: State, errand: Errand, roll: Roll) -> None:
    roll.other.given[0] = Part("Quality", _item(errand).quality)


def _seek(play: Play[State], errand: Errand, roll: Roll) -> None:
    item = _item(errand)
    _take_time(play, errand, errand.steps - min(roll.shifts, FIGURES.most_extra_time))
    if roll.succeeds:
        tell(
            play,
            errand.doer(play.state),
            f"finds a seller, who asks {rung(item.price)} for {item.name}.",
            rule="LOA-348",
        )
        play.then(wealth.Materials(errand.who, item, ""))


def _keep(play: Play[State], figure: Figure, item: Item, rule: str, **stored: int) -> None:
    item = structs.replace(item, stores=[structs.replace(item.stores[0], **stored)])
    gear = keeping.acquire(figure, item)
    gear.for_the_session = True
    tell(play, figure, f"makes {item.name}: {blueprints.words(gear.item)}.", rule=rule)


def _brew(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure = errand.doer(play.state)
    skills = [
        sheet.rating(figure, each) - SPECIAL.below_brewer for each in (errand.skill, *_item(errand).powers)
    ]
    most = max(min(*skills, wealth.workspace(figure, "Laboratory", errand.values["workshop"]), _BEST), 0)
    bottle = Bottle(figure.runner, figure.id, errand, roll.shifts, most)
    if not roll.succeeds:
        clocks.take_time(play, later(errand.task.time, errand.steps))
    elif bottle.steps_open:
        play.then(bottle)
    else:
        bottle.resolve(play, 0)


class Bottle(Asked):
    errand: Errand
    shifts: int
    most: int

    @property
    def steps_open(self) -> int:
        return max(min(self.most - self.shifts, FIGURES.most_extra_time - max(self.errand.steps, 0)), 0)

    def form(self, state: State) -> Form:
        fields = [Number("longer", "Steps longer, each +1", 0, self.steps_open, default=0)]
        return Form(f"The potion is {rung(self.shifts)} so far", fields, rule="LOA-313", button="Bottle it")

    def _time(self, longer: int) -> str:
        return later(self.errand.task.time, self.errand.steps + longer)

    def preview(self, view: State, longer: int) -> Preview:
        return Preview(f"It is {rung(self.shifts + longer)}, and takes {self._time(longer)}.")

    def resolve(self, play: Play[State], longer: int) -> None:
        rating = min(self.shifts + longer, self.most)
        _keep(play, play.state.figure(self.who), _item(self.errand), "LOA-313", rating=rating)
        clocks.take_time(play, self._time(longer))


def _inscribing(state: State, errand: Errand, roll: Roll) -> None:
    fate.require(state, errand.doer(state), _item(errand).stores[0].fate, "LOA-347")


def _begin_inscribing(play: Play[State], errand: Errand, roll: Roll) -> None:
    fate.pay(play, errand.doer(play.state), _item(errand).stores[0].fate, _item(errand).name)


def _inscribe(play: Play[State], errand: Errand, roll: Roll) -> None:
    figure = errand.doer(play.state)
    play.then(*[Ink(figure.runner, figure.id, _item(errand), min(roll.shifts, _BEST))] * roll.succeeds)


class Ink(Asked):
    item: Item
    shifts: int

    def form(self, state: State) -> Form:
        best = min(self.shifts, max(sheet.rating(state.figure(self.who), self.item.powers[0]), 0))
        fields = [
            Number("rating", "Rating", 0, best, default=best),
            Number("manipulations", "Manipulations", 0, self.shifts, default=self.shifts - best),
        ]
        return Form(
            f"Spend {count(self.shifts, 'shift')} on {self.item.name}",
            fields,
            rule="LOA-347",
            button="Write it",
        )

    def resolve(self, play: Play[State], rating: int, manipulations: int) -> None:
        if rating + manipulations > self.shifts:
            raise Refused(
                f"That is {rating + manipulations} shifts, and you have {self.shifts}.", rule="LOA-347"
            )
        _keep(
            play,
            play.state.figure(self.who),
            self.item,
            "LOA-347",
            rating=rating,
            manipulations=manipulations,
        )


def _analysing(state: State, errand: Errand, roll: Roll) -> None:
    gear, figure = _gear(state, errand), errand.doer(state)
    named = (gear.secret or gear.item).powers
    if not (any(power in figure.powers for power in named) if named else errand.values["akin"]):
        roll.actor.given.append(Part("Unlike their powers", SPECIAL.unrelated_power, "unfamiliar"))


def _analyse(play: Play[State], errand: Errand, roll: Roll) -> None:
    if roll.succeeds:
        gear = _gear(play.state, errand)
        keeping.reveal(play, gear)
        nature = "magical" if gear.item.is_magical else "not magical"
        play.say(
            f"{gear.id} is {nature}: {blueprints.words(gear.item)}. {gear.item.about}".strip(), rule="LOA-349"
        )


def _unmaking(state: State, errand: Errand, roll: Roll) -> None:
    roll.other.given[0] = Part("Quality", _gear(state, errand).item.quality)


def _break(play: Play[State], errand: Errand, roll: Roll) -> None:
    owner, gear = play.state.figure(errand.target), _gear(play.state, errand)
    gear.wear = min(gear.wear + roll.shifts, gear.item.boxes)
    play.say(f"{gear.id} has {count(gear.item.boxes - gear.wear, 'box', 'boxes')} left.", rule="LOA-334")
    if gear.wear == gear.item.boxes:
        gear.is_broken, gear.is_ready, gear.wear = True, False, 0
        wounds.wound(play, owner, Slot("Severe", "broken", gear.id), "Physical", words=f"{gear.id} Broken")


def _disenchant(play: Play[State], errand: Errand, roll: Roll) -> None:
    if roll.succeeds:
        owner, gear = play.state.figure(errand.target), _gear(play.state, errand)
        gear.item = structs.replace(gear.item, improvements=[], stores=[], limitations=[], magical=False)
        gear.plain, gear.balks, gear.is_drained = None, [], False
        play.say(f"The magic goes out of {owner.label}'s {gear.id}.", rule="LOA-346")


def _set(play: Play[State], errand: Errand, roll: Roll) -> None:
    state, figure, gear = play.state, errand.doer(play.state), _gear(play.state, errand)
    item = gear.item
    if not roll.succeeds:
        gear.trigger = "fumbled"
    elif snares.finds_room(play):
        skills = {
            "Stealth": roll.shifts,
            item.used_with: max(item.force, item.damage + item.improved("Armed")),
        }
        plan = Trap(
            name=item.name,
            skills={name: min(max(each, 1), _BEST) for name, each in skills.items()},
            simple=True,
            single=True,
        )
        gear.used += 1
        figure.gear = [each for each in figure.gear if each is not gear or gear.used < item.uses]
        tell(play, figure, f"sets {snares.lay(state, plan, figure.zone, figure).label}.", rule="LOA-335")


METHODS = {
    "build": Method(_build, _building, _begin_building),
    "seek": Method(_seek, _seeking),
    "potion": Method(_brew),
    "inscribe": Method(_inscribe, _inscribing, _begin_inscribing),
    "analyse": Method(_analyse, _analysing),
    "break": Method(_break, _unmaking),
    "disenchant": Method(_disenchant, _unmaking),
    "hair trigger": Method(_set),
}
