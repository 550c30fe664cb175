"""What can be bought: gear, experts, workspaces and cures."""

from typing import Any

from longtable.engine import Field, Form, Pick, Play, Preview, Refused, toggle
from longtable.games.anglerre.content import CONTENT, FIGURES
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import aspects, cast, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.items import keeping, workshop
from longtable.games.anglerre.rules.skills.wealth import Paying, Purchase, materials
from longtable.games.anglerre.state import Figure, State
from longtable.kit import an, choose, chosen_entry, entry_field, pick
from longtable.kit.referee import tell

WORKSPACES = ["Library", "Laboratory", "Workshop", "House of healing"]
_BELOW_RESOURCES, _SECONDARY = 2, 3


def _is_presumed(figure: Figure, item: Item) -> bool:
    """The basic pack, and everyday goods that are well within its means."""
    is_cheap = item.price <= sheet.rating(figure, "Resources") - _BELOW_RESOURCES and not item.points
    return item.name in FIGURES.pack or (item.kind == "goods" and is_cheap and not item.restricted)


class Buy(Paying):
    whim = 0.3

    def form(self, state: State) -> Form:
        places = {
            "market": "At a market",
            "field": "From my pack, in the field",
            "luxury": "The luxurious kind of passage",
        }
        fields = [
            entry_field("item", "Item", CONTENT, "item"),
            choose("where", "Where", places, rule="LOA-071"),
            self.funds(state),
        ]
        return Form(
            f"{state.figure(self.who).label} shops",
            fields,
            rule="LOA-069",
            button=cast.button(state, self.who, "Buy"),
        )

    def preview(self, view: State, **answer: Any) -> Preview:
        item = chosen_entry(answer["item"], CONTENT, "item").entry
        if item.improvements:
            return Preview(
                workshop.seeking_words(workshop.seeking(view.figure(self.who), item)), "Find a seller"
            )
        return super().preview(view, **answer)

    def resolve(self, play: Play[State], **answer: Any) -> None:
        _, item, entries = chosen_entry(answer["item"], CONTENT, "item")
        if item.improvements:
            workshop.set_about(play, workshop.seeking(play.state.figure(self.who), item))
        else:
            super().resolve(play, **answer)
        keeping.adopt(play.state, item, entries)

    def purchase(self, state: State, **answer: Any) -> Purchase:
        item, where = chosen_entry(answer["item"], CONTENT, "item").entry, answer["where"]
        if where == "luxury" and item.kind != "service":
            raise Refused("Only a passage has a luxurious kind.", rule="LOA-076")
        if where == "field" and item.kind in ("building", "service"):
            raise Refused(f"{item.name} cannot have been brought along.", rule="LOA-071")
        cost = item.price + {"field": 1, "luxury": FIGURES.luxury}.get(where, 0)
        return Purchase(
            label=item.name,
            cost=cost,
            item=item,
            funds=answer["funds"],
            in_the_field=where == "field",
            is_presumed=_is_presumed(state.figure(self.who), item),
        )


class PayFor(Paying):
    whim = 0.2

    def _wounds(self, state: State) -> list[aspects.Card]:
        return [
            aspects.Card(hero, each)
            for hero in state.heroes
            for each in hero.wounds
            if each.wound and each.wound.track == "Physical"
        ]

    def form(self, state: State) -> Form:
        figure, wounds = state.figure(self.who), self._wounds(state)
        neglected = [gear.id for gear in figure.gear if gear.neglect]
        ill = [hero for hero in state.heroes if hero.afflictions]
        offers = {
            "expert": ("An expert, for one roll", True),
            "workspace": ("A workspace", True),
            "cure": ("A house of healing", wounds),
            "remedy": ("A cure for disease or poison", ill),
            "materials": ("Materials, or an item on order", figure.plans),
            "restoration": ("Making good neglect", neglected),
            "quittance": ("Paying off a debt", figure.debt is not None),
        }
        fields: list[Field] = [
            choose("what", "Pay for", {kind: words for kind, (words, is_open) in offers.items() if is_open}),
            Pick(
                "skill",
                "Skill",
                sheet.SKILLS,
                default=sheet.SKILLS[0],
                when=("what", ["expert"]),
                rule="LOA-076",
            ),
            Pick(
                "kind",
                "Kind",
                WORKSPACES,
                default=WORKSPACES[0],
                when=("what", ["workspace"]),
                rule="LOA-074",
            ),
            toggle("specialised", "Specialised", when=("what", ["workspace"])),
            Pick("rating", "Quality", range(9), say=rung, default=2, when=("what", ["expert", "workspace"])),
            *[pick("wound", "To cure", wounds, when=("what", ["cure"]), rule="LOA-077")] * bool(wounds),
            *[pick("patient", "For", ill, when=("what", ["remedy"]), rule="LOA-077")] * bool(ill),
            *[
                Pick(
                    "plan",
                    "For",
                    figure.plans,
                    say=lambda each: each.id,
                    default=next(iter(figure.plans), None),
                    when=("what", ["materials"]),
                )
            ]
            * bool(figure.plans),
            *[
                Pick(
                    "gear",
                    "Of",
                    neglected,
                    default=next(iter(neglected), None),
                    when=("what", ["restoration"]),
                    rule="LOA-075",
                )
            ]
            * bool(neglected),
            self.funds(state),
        ]
        return Form(
            f"{figure.label} pays for a service",
            fields,
            rule="LOA-076",
            button=cast.button(state, self.who, "Hire or pay"),
        )

    def purchase(self, state: State, **answer: Any) -> Purchase:
        figure, gives, rating = state.figure(self.who), answer["what"], answer["rating"] or 0
        if gives == "materials":
            return materials(answer["plan"], answer["funds"])
        terms: dict[str, Any]
        if gives == "expert":
            terms = {
                "label": f"{an(rung(rating))} expert in {answer['skill']}",
                "cost": rating,
                "what": answer["skill"],
                "rule": "LOA-076",
            }
        elif gives == "workspace":
            terms = {
                "label": f"{an(rung(rating))} {answer['kind'].lower()}",
                "cost": rating + _BELOW_RESOURCES - answer["specialised"],
                "what": answer["kind"],
                "rule": "LOA-074",
            }
        elif gives == "cure":
            card = answer["wound"]
            grade = FIGURES.grades[card.aspect.wound.grade]
            terms = {
                "label": f"a cure for “{card.aspect.text}”",
                "cost": grade.difficulty,
                "what": card.id,
                "time": grade.house,
                "rule": "LOA-077",
            }
        elif gives == "remedy":
            patient = answer["patient"]
            terms = {
                "label": f"a cure for {patient.label}",
                "cost": max(each.poison.potency for each in patient.afflictions),
                "what": patient.id,
                "rule": "LOA-077",
            }
        elif gear := figure.owns(answer.get("gear") or ""):
            terms = {
                "label": f"the {gear.id} put right",
                "cost": (gear.item.upkeep or 0) + gear.neglect,
                "what": gear.id,
                "rule": "LOA-075",
            }
        else:
            terms = {
                "label": "their debt cleared",
                "cost": figure.debt or 0,
                "rule": "LOA-185",
            }
        return Purchase(gives=gives, rating=rating, funds=answer["funds"], **terms)


def workspaces_due(figure: Figure) -> int:
    return _own_workspaces(figure) + _facilities(figure) - figure.free_workspaces


def _own_workspaces(figure: Figure) -> int:
    return 1 + bool(stunts.knack(figure, "second workspace"))


def _facilities(figure: Figure) -> int:
    """The further ones of a stronghold."""
    elements = [
        each.says for gear in figure.gear if gear.item.kind == "building" for each in gear.item.improvements
    ]
    return elements.count("Secondary facility")


class ClaimWorkspace(Act):
    whim = 0.1

    def form(self, state: State) -> Form:
        fields = [
            Pick("kind", "Kind", WORKSPACES, default=WORKSPACES[0]),
            toggle("specialised", "Specialised"),
        ]
        return Form(
            "Say what workspace you own",
            fields,
            rule="LOA-074",
            button=cast.button(state, self.who, "My workspace"),
            rare=True,
        )

    def resolve(self, play: Play[State], kind: str, specialised: bool) -> None:
        figure = play.state.figure(self.who)
        quality = (
            sheet.rating(figure, "Resources")
            - _BELOW_RESOURCES
            + specialised
            + stunts.amount(figure, "better workspace") * (not figure.free_workspaces)
        )
        if figure.free_workspaces >= _own_workspaces(figure):
            quality = sheet.rating(figure, "Resources") - _SECONDARY
        figure.workspaces[kind], figure.free_workspaces = quality, figure.free_workspaces + 1
        tell(
            play,
            figure,
            f"has a {'specialised ' * specialised}{kind.lower()} of {rung(quality)} quality.",
            rule="LOA-074",
        )
