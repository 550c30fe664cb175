"""The Story Teller's items: giving one, enchanting one on the spot, and ruling on what befalls one."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Pick, Play, Preview, Prompt, Refused, Text, Values, toggle
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.items import MOST_ASPECTS, Item, Limitation
from longtable.games.anglerre.rules.items import blueprints, keeping
from longtable.games.anglerre.rules.items.blueprints import Carried
from longtable.games.anglerre.state import Figure, State
from longtable.kit import choose, chosen_entry, entry_field, pick
from longtable.kit.referee import tell

_LIMITATIONS = {
    "Charges": Limitation(kind="Charges"),
    "Minor Resistance": Limitation(kind="Resistance"),
    "Major Resistance": Limitation(kind="Resistance", major=True),
    "Minor Attunement": Limitation(kind="Attunement"),
    "Major Attunement": Limitation(kind="Attunement", major=True),
}
_RULINGS = {
    "lost": "It is lost or stolen",
    "found": "It is found again",
    "drained": "It runs out of charges",
    "charged": "It is recharged",
    "revealed": "Its secret is out",
}


def people(state: State) -> list[Figure]:
    return [each for each in state.figures if each.is_a_person]


def _disguised(item: Item) -> Item:
    return structs.replace(
        item,
        about="",
        cost=0,
        uses=0,
        aspects=[],
        improvements=[],
        stores=[],
        limitations=[],
        magical=False,
        ad_hoc=False,
    )


_SPECIAL_FIRST = sorted(
    CONTENT.built_in.of("item"), key=lambda name: not CONTENT.built_in.of("item")[name].points
)


class AwardItem(Prompt[State]):
    whim = 0.05
    pauses = False

    def form(self, state: State) -> Form:
        item = entry_field("item", "Item", CONTENT, "item")
        item.suggestions = _SPECIAL_FIRST
        fields = [
            item,
            pick("to", "To", people(state)),
            Text(
                "alias",
                "If its powers are a secret, they know it as",
                ["A Curious Thing"],
                max=40,
                rule="LOA-349",
            ),
        ]
        return Form("Give someone an item", fields, rule="LOA-343", button="Give an item")

    def resolve(self, play: Play[State], item: str, to: Figure, alias: str) -> None:
        _, chosen, entries = chosen_entry(item, CONTENT, "item")
        if chosen.kind == "service":
            raise Refused(f"{chosen.name} cannot be owned.", rule="LOA-065")
        blueprints.require_free_name(to, alias or chosen.name)
        keeping.adopt(play.state, chosen, entries)
        if alias:
            chosen = keeping.as_equipment(structs.replace(chosen, name=alias))
            keeping.acquire(to, _disguised(chosen)).secret = chosen
            tell(play, to, f"now has {alias}.", rule="LOA-343")
        else:
            tell(
                play,
                to,
                f"now has {chosen.name}: {blueprints.words(keeping.acquire(to, chosen).item)}.",
                rule="LOA-343",
            )


class Enchant(Prompt[State]):
    """After a great deed, or as an artifact's story unfolds."""

    whim = 0.03
    pauses = False

    def form(self, state: State) -> Form:
        carried = blueprints.carried(state.figures)
        fields = [
            pick("what", "Item", sorted(carried, key=lambda each: bool(each.gear.item.stores))),
            toggle("by_magic", "By magic", default=True),
            blueprints.improvements_field(state, None, by_magic=True),
            Text("aspect", "A new aspect", ["Slayer of the Wyrm"], max=80),
            Pick(
                "limitation", "A limitation", list(_LIMITATIONS), optional=True, folded=True, rule="LOA-349"
            ),
            toggle("ad_hoc", "It may break the limits", folded=True),
        ]
        return Form("Give an item new powers", fields, rule="LOA-343", button="Enchant an item", rare=True)

    def _item(self, state: State, answer: Values) -> Item:
        gear = answer["what"].gear
        item, added = (
            gear.secret or gear.item,
            [_LIMITATIONS[each] for each in filter(None, [answer["limitation"]])],
        )
        texts = list(dict.fromkeys(filter(None, [*item.aspects, answer["aspect"]])))
        if len(texts) > MOST_ASPECTS:
            raise Refused(f"An item holds {MOST_ASPECTS} aspects at most.", rule="LOA-343")
        item = structs.replace(
            item,
            aspects=texts,
            limitations=[*item.limitations, *added],
            ad_hoc=item.ad_hoc or answer["ad_hoc"],
        )
        return blueprints.improved(state, item, answer["improvements"], by_magic=answer["by_magic"])

    def preview(self, view: State, **answer: Any) -> Preview:
        item = self._item(view, answer)
        return Preview(
            f"{item.name}: {blueprints.words(item)}.{blueprints.explained(answer['improvements'])}"
        )

    def resolve(self, play: Play[State], **answer: Any) -> None:
        (figure, gear), item = answer["what"], self._item(play.state, answer)
        if gear.secret:
            gear.secret = item
            play.say(
                f"{gear.id} is secretly changed: {blueprints.words(item)}.", rule="LOA-343", to=[self.seat]
            )
            return
        gear.balks += [each for each in keeping.hurdles(item) if each not in keeping.hurdles(gear.item)]
        gear.item, gear.plain = item, None
        tell(
            play,
            figure,
            f"finds that {gear.id} has changed: {', '.join([blueprints.words(item), *item.aspects])}.",
            rule="LOA-343",
        )


def lost(state: State) -> list[Carried]:
    return [
        Carried(figure, gear)
        for figure in state.figures
        for gear in state.lost.get(figure.id, ())
        if not figure.owns(gear.id)
    ]


def _open_rulings(state: State, what: Carried) -> dict[str, str]:
    gear = what.gear
    is_carried = what.figure.owns(gear.id) is not None
    is_open = {
        "lost": is_carried,
        "found": not is_carried,
        "drained": is_carried and gear.item.is_magical and not gear.is_drained,
        "charged": is_carried and (gear.is_drained or (gear.used and gear.item.limitation("Charges"))),
        "revealed": is_carried and gear.secret,
    }
    return {ruling: words for ruling, words in _RULINGS.items() if is_open[ruling]}


class RuleOnItem(Prompt[State]):
    whim = 0.03
    pauses = False

    def form(self, state: State) -> Form:
        fields = [
            pick("what", "Item", [*lost(state), *blueprints.carried(state.figures)]),
            choose("ruling", "Ruling", _RULINGS),
        ]
        return Form(
            "Something befalls an item", fields, rule="LOA-349", button="Lose or drain an item", rare=True
        )

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return [choose("ruling", "Ruling", _open_rulings(view, answer["what"]))] if answer["what"] else ()

    def resolve(self, play: Play[State], what: Carried, ruling: str) -> None:
        state, (figure, gear) = play.state, what
        if ruling not in _open_rulings(state, what):
            raise Refused(f"That cannot befall {gear.id} as it is.", rule="LOA-349")
        if ruling == "found":
            keeping.recover(play, figure, gear)
        elif ruling == "lost":
            keeping.lose(state, figure, gear)
            tell(play, figure, f"loses {gear.id}.", rule="LOA-344")
        elif ruling == "revealed":
            keeping.reveal(play, gear)
            tell(play, figure, f"learns about {gear.id}: {blueprints.words(gear.item)}.", rule="LOA-343")
        else:
            gear.is_drained, gear.used = ruling == "drained", gear.used * (ruling == "drained")
            play.say(
                f"{gear.id} is {'out of charges' if gear.is_drained else 'recharged'}.",
                rule="LOA-349",
                to=figure.audience,
            )
