"""Setting about an item: building, ordering, brewing, inscribing, analysing or unmaking it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Number, Pick, Play, Preview, Refused, Values, toggle
from longtable.games.anglerre.content import FIGURES, TASKS
from longtable.games.anglerre.content.items import SPECIAL, Item
from longtable.games.anglerre.content.ladder import about, later, rung
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.rules.basics import cast, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, pick_skill
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.items import blueprints, keeping, making
from longtable.games.anglerre.rules.items.blueprints import Carried
from longtable.games.anglerre.rules.skills import tasks, wealth
from longtable.games.anglerre.rules.skills.errands import Errand
from longtable.games.anglerre.state import Figure, State
from longtable.kit import an, choose, pick, upper_first
from longtable.kit.referee import REFEREE, tell

_DAY, _HOUR = FIGURES.times["a day"], FIGURES.times["an hour"]


def errand_for(
    figure: Figure, task: str, item: Item, *, skill: str = "", target: str = "", **values: int
) -> Errand:
    skill = skill or max(TASKS[task].skills, key=lambda each: sheet.rating(figure, each))
    words = f"{item.name}: {blueprints.words(item)}" + ". It is restricted" * (
        item.restricted and "seconds" in values
    )
    time = about(values["seconds"]) if "seconds" in values else ""
    return Errand(
        who=figure.id, name=task, skill=skill, target=target, words=words, item=item, values=values, time=time
    )


def set_about(play: Play[State], errand: Errand) -> None:
    figure = errand.doer(play.state)
    actions.acting(play.state, figure, errand.skill, [], None, Aside())
    tell(play, figure, f"tries to {errand.name.lower()}. {errand.words}.", rule=errand.task.rule)
    play.then(tasks.Judge(REFEREE, errand))


def seeking(figure: Figure, item: Item) -> Errand:
    return errand_for(figure, "Find a seller", item, seconds=(1 + item.points) * _DAY)


def seeking_words(errand: Errand) -> str:
    assert errand.item is not None
    return (
        f"Finding a seller is {rung(errand.item.quality)}, "
        f"and takes {making.time_words(errand.values['seconds'])}. Then it costs {rung(errand.item.price)}."
    )


class Undertaking(Act):
    whim = 0.1

    def errand(self, state: State, answer: Values) -> Errand:
        raise NotImplementedError

    def said(self, errand: Errand) -> str:
        return errand.task.about

    def preview(self, view: State, **answer: Any) -> Preview:
        return Preview(
            self.said(self.errand(view, answer)) + blueprints.explained(answer.get("improvements", ()))
        )

    def resolve(self, play: Play[State], **answer: Any) -> None:
        set_about(play, self.errand(play.state, answer))


class BuildItem(Undertaking):
    def form(self, state: State) -> Form:
        figure, most = state.figure(self.who), FIGURES.most_extra_time
        gear = {
            each.id: f"Improve my {each.id}" for each in figure.gear if not (each.item.stores or each.secret)
        }
        name, base = blueprints.name_field(), blueprints.base_field()
        name.when = base.when = ("gear", [""])
        fields = [
            choose("gear", "You", {"": "Build something new"} | gear),
            name,
            base,
            *[toggle("by_magic", "Enchant it", rule="LOA-346")] * bool(figure.powers),
            blueprints.improvements_field(state, figure, by_magic=bool(figure.powers)),
            Number("pace", "Steps slower (or faster, below 0)", -most, most, default=0, folded=True),
            *[toggle("covers", "My Universal Device saves some of the time")]
            * bool(making.spare_device(state, figure)),
        ]
        return Form(
            "Build or improve an item",
            fields,
            rule="LOA-345",
            button=cast.button(state, self.who, "Build an item"),
            rare=True,
        )

    def errand(self, state: State, answer: Values) -> Errand:
        figure, by_magic = state.figure(self.who), answer.get("by_magic", False)
        if gear := figure.owns(answer["gear"]):
            before, days = gear.item, 0
        else:
            blueprints.require_free_name(figure, answer["name"])
            before = blueprints.from_base(answer["name"], answer["base"])
            days = max(before.cost, 1)
        if before.rolls > 1 and not gear:
            raise Refused(
                f"{upper_first(an(before.base))} is too big for a workshop. Buy one, or have it built.",
                rule="LOA-072",
            )
        item = blueprints.improved(state, before, answer["improvements"], by_magic=by_magic)
        making.require_related(figure, item)
        if (points := item.points - (before.points if gear else 0)) < bool(gear):
            raise Refused("Add an improvement.", rule="LOA-345")
        spare = making.spare_device(state, figure) if answer.get("covers") else None
        hours = max(points - (spare.effect.amount if spare else 0), 0) * SPECIAL.hours_each
        return errand_for(
            figure,
            "Build an item",
            item,
            seconds=days * _DAY + hours * _HOUR,
            pace=answer["pace"],
            covers=int(bool(spare)),
        )

    def said(self, errand: Errand) -> str:
        assert errand.item is not None
        pace = errand.values["pace"]
        time = later(errand.time, pace) if pace else making.time_words(errand.values["seconds"])
        return f"The difficulty and the workshop are {rung(errand.item.quality)}, and it takes {time}."


class Commission(Undertaking):
    def form(self, state: State) -> Form:
        rows = blueprints.improvements_field(state, state.figure(self.who), by_magic=True)
        rows.min = 1
        fields = [blueprints.name_field(), blueprints.base_field(), toggle("by_magic", "It is magical"), rows]
        return Form(
            "Look for a special item to buy",
            fields,
            rule="LOA-348",
            button=cast.button(state, self.who, "Order a special item"),
            rare=True,
        )

    def errand(self, state: State, answer: Values) -> Errand:
        figure, base = state.figure(self.who), blueprints.from_base(answer["name"], answer["base"])
        blueprints.require_free_name(figure, base.name)
        return seeking(
            figure, blueprints.improved(state, base, answer["improvements"], by_magic=answer["by_magic"])
        )

    def said(self, errand: Errand) -> str:
        return seeking_words(errand)


class BuyStored(wealth.Paying):
    whim = 0.1

    def form(self, state: State) -> Form:
        fields = [
            *blueprints.stored_fields(state, ["potion", "powder", "inscription"])[:-1],
            self.funds(state),
        ]
        return Form(
            "Buy a potion or an inscription",
            fields,
            rule="LOA-348",
            button=cast.button(state, self.who, "Buy a potion or scroll"),
            rare=True,
        )

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return [blueprints.stunts_field(view, answer["power"], answer["form"])]

    def sample(self, state: State, rng: Random) -> Values:
        return {"stunts": []}

    def purchase(self, state: State, **answer: Any) -> wealth.Purchase:
        blueprints.require_free_name(state.figure(self.who), answer["name"])
        item = blueprints.checked(
            state, Item(name=answer["name"], restricted=True, stores=[blueprints.stored_in(answer)])
        )
        label = f"{item.name}: {blueprints.words(keeping.as_equipment(item))}"
        return wealth.Purchase(label=label, cost=item.price, rule="LOA-348", item=item, funds=answer["funds"])


def storing_forms(figure: Figure) -> list[str]:
    writes = any(
        each.effect.mode == "inscription" and not each.effect.per for each in stunts.traits(figure, "device")
    )
    return ["potion", "powder"] * ("Alchemy" in figure.powers) + ["inscription"] * bool(
        writes and figure.powers
    )


def _fate_for(stunt: Stunt) -> int:
    return max([0, *(each.cost for each in stunt.effects), *(each.cost for each in stunt.workings)])


class StorePower(Undertaking):
    """Brewing a potion, or making an inscription."""

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        forms = storing_forms(figure)
        fields = [
            blueprints.name_field("Something for Later"),
            Pick("form", "Form", forms, say=str.capitalize, default=forms[0]),
            pick_skill(figure, sorted(figure.powers, key=lambda each: each == "Alchemy"), "power", "Power"),
            blueprints.stunts_field(state, None, None, figure),
        ]
        does = " or ".join(
            ["brew"] * ("potion" in forms) + ["inscribe"] * ("inscription" in forms)
        ).capitalize()
        return Form(
            "Store a power for later",
            fields,
            rule="LOA-313" if "potion" in forms else "LOA-347",
            button=cast.button(state, self.who, does),
        )

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return [blueprints.stunts_field(view, answer["power"], answer["form"], view.figure(self.who))]

    def errand(self, state: State, answer: Values) -> Errand:
        figure, is_written = state.figure(self.who), answer["form"] == "inscription"
        blueprints.require_free_name(figure, answer["name"])
        held = {each.stunt.name: each.stunt for each in figure.stunts}
        cost = sum(_fate_for(held[name]) for name in answer["stunts"]) * is_written
        fate.require(state, figure, cost, "LOA-347")
        item = blueprints.checked(
            state, Item(name=answer["name"], stores=[blueprints.stored_in(answer, fate=cost)])
        )
        errand = errand_for(figure, "Make an inscription" if is_written else "Brew a potion", item)
        return structs.replace(
            errand, words=f"{item.name}, of {', '.join([*item.powers, *answer['stunts']])}"
        )


def in_reach(state: State, figure: Figure) -> list[Carried]:
    near = [
        each for each in state.figures if each.zone == figure.zone and not each.unseen and each is not figure
    ]
    return [each for each in blueprints.carried([figure, *near]) if each.gear.id not in FIGURES.pack]


def has_in_reach(state: State, figure: Figure) -> bool:
    for each in state.figures:
        for gear in each.gear if each.zone == figure.zone and not each.unseen else ():
            if gear.item.name not in FIGURES.pack:
                return True
    return False


class Examine(Undertaking):
    """Analysing an item, undoing its enchantment, or breaking it."""

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        ways = {
            "Analyse an item": figure.powers,
            "Undo an enchantment": figure.powers and not state.is_fighting,
            "Break an item": True,
        }
        tasks = [task for task, is_open in ways.items() if is_open]
        fields = [Pick("task", "You", tasks, default=tasks[0]), pick("what", "Item", in_reach(state, figure))]
        words = "Analyse or unmake an item" if figure.powers else "Break an item"
        return Form(
            words,
            fields,
            rule="LOA-349" if figure.powers else "LOA-334",
            button=cast.button(state, self.who, words),
            rare=True,
        )

    def errand(self, state: State, answer: Values) -> Errand:
        figure, task, (owner, gear) = state.figure(self.who), answer["task"], answer["what"]
        item, skill = gear.item, ""
        if task == "Analyse an item":
            skill = max(figure.powers, key=lambda each: sheet.rating(figure, each))
        elif task == "Undo an enchantment":
            if not item.is_magical:
                raise Refused(f"{item.name} has no enchantment that you know of.", rule="LOA-346")
            making.require_related(figure, item)
        elif gear.is_broken:
            raise Refused(f"{item.name} is broken already.", rule="LOA-334")
        elif item.is_magical and item.improved("Rugged"):
            raise Refused(f"{item.name} is Rugged by magic, and no ordinary force harms it.", rule="LOA-338")
        return errand_for(figure, task, item, skill=skill, target=owner.id)
