"""Designing an ally from the advances that a stunt gives."""

from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import Form, Pick, Picks, Play, Preview, Refused, Rows, Text, Values, toggle
from longtable.games.anglerre.content import CONTENT, FIGURES, budget
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.shapes import Ally, Taken
from longtable.games.anglerre.rules.basics import aspects, cast, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.items import devices, keeping
from longtable.games.anglerre.state import Figure, State, Use
from longtable.kit import count, listed, pick
from longtable.kit.referee import tell

MOST_ALLIES = 4
_GUARDIANS_ADVANCES = [
    name
    for name, each in CONTENT.built_in.of("advance").items()
    if each.gives not in ("numbers", "summons", "variety")
]


def _varies(state: State, figure: Figure, ally: Ally) -> bool:
    return any(each.gives == "variety" for each in budget.advances_of(ally, sheet.catalogue(state, figure)))


def _magical(figure: Figure) -> list[str]:
    """Each taking of a stunt that gives a magical ally."""
    return [
        held.stunt.name
        for held in figure.stunts
        if any(each.mode == "magical" for each in budget.ally_effects(held.stunt))
    ]


def stunts_with_room(state: State, figure: Figure) -> list[str]:
    """Those that give an ally who has not been designed yet, or one who can be designed afresh."""
    names = [held.stunt.name for held in figure.stunts if budget.ally_effects(held.stunt)]
    if not names:
        return []
    names = [name for name in names if stunts.written_out(name) not in figure.used]
    for name in _magical(figure)[: keeping.endowments_by(state, figure)]:
        names.remove(name)
    return [
        name
        for name in dict.fromkeys(names)
        if sum(ally.stunt == name and not _varies(state, figure, ally) for ally in figure.allies)
        < names.count(name)
        or any(ally.stunt == name and _has_spare(state, figure, ally) for ally in figure.allies)
    ]


def _has_spare(state: State, figure: Figure, ally: Ally) -> bool:
    return len(ally.advances) + devices.spent_on(state, figure, ally) < budget.free_advances(
        ally, cast.as_hero(figure), sheet.catalogue(state, figure)
    )


class DesignAlly(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        figure, known = state.figure(self.who), sheet.catalogue(state)
        names, advances = stunts_with_room(state, figure), list(CONTENT.built_in.of("advance"))
        brief = [each.name for each in stunts.knacks(figure, "one scene") if each.name in names]
        fields = [
            Pick("stunt", "From the stunt", names, default=names[0]),
            Text(
                "name",
                "Name",
                [each for each in FIGURES.names[::-1] if each != figure.called],
                required=True,
                max=36,
            ),
            Rows(
                "advances",
                "Advances",
                [Pick("advance", "Advance", advances, default="Quality")],
                max=12,
                add="Add an advance",
                rule="LOA-156",
            ),
            Picks(
                "scopes",
                "Helps in conflicts that are",
                ["physical", "social", "mental"],
                min=1,
                default=["physical"],
                rule="LOA-151",
            ),
            Picks("skills", "Skills, best first", sheet.SKILLS, max=15, folded=True, rule="LOA-152"),
            Rows(
                "borrowed",
                "Stunts",
                [Pick("stunt", "Stunt", list(known.of("stunt")))],
                max=4,
                add="Add a stunt",
                folded=True,
                rule="LOA-159",
            ),
            Text(
                "texts",
                "Aspects, parted by commas",
                ["Loyal to a Fault"],
                max=300,
                folded=True,
                rule="LOA-161",
            ),
            *[toggle("is_brief", "For one scene only, with an advance more", when=("stunt", brief))]
            * bool(brief),
        ]
        return Form(
            "Design an ally",
            fields,
            rule="LOA-155",
            button=cast.button(state, self.who, "Design an ally"),
            help="Use the name of one you have to change them.",
        )

    def sample(self, state: State, rng: Random) -> Values:
        return {"skills": [], "borrowed": [], "scopes": ["physical"]}

    def _ally(
        self,
        state: State,
        stunt: str,
        name: str,
        advances: list[Values],
        scopes: list[Any],
        skills: list[str],
        borrowed: list[Values],
        texts: str,
        is_brief: bool | None = None,
    ) -> tuple[Ally, list[Ally]]:
        """The ally, and the patron's others."""
        figure, entries = state.figure(self.who), sheet.catalogue(state, state.figure(self.who))
        written = [text for text in dict.fromkeys(each.strip()[:80] for each in texts.split(",")) if text][:8]
        ally = Ally(
            name=name,
            stunt=stunt,
            advances=[row["advance"] for row in advances],
            scopes=scopes,
            skills=skills,
            aspects=written,
            stunts=[Taken(stunt=row["stunt"]) for row in borrowed],
            is_brief=bool(is_brief),
        )
        if (effect := budget.ally_effect(ally, entries)) and effect.use and not skills:
            ally = structs.replace(ally, skills=[effect.use])
        others = [
            each
            for each in figure.allies
            if each.name != name and not (each.stunt == stunt and _varies(state, figure, each))
        ]
        if len(others) >= MOST_ALLIES or sum(each.stunt == stunt for each in others) >= sum(
            held.stunt.name == stunt for held in figure.stunts
        ):
            raise Refused(
                f"{stunt} has given its ally already. Use their name to add to them.", rule="LOA-155"
            )
        patron = structs.replace(cast.as_hero(figure), allies=[*others, ally])
        if found := budget.ally_breaches(ally, patron, entries):
            raise Refused(found[0], rule="LOA-156")
        spent = devices.spent_on(state, figure, ally)
        if spent and len(ally.advances) + spent > budget.free_advances(ally, patron, entries):
            raise Refused(f"{count(spent, 'advance')} of {name}'s went on improvements.", rule="LOA-341")
        for other in [each for each in others if each.stunt == stunt]:
            if len(other.advances) > budget.free_advances(other, patron, entries):
                raise Refused(
                    f"That taking of {stunt} has gone on advances for {other.name}.", rule="LOA-155"
                )
        return ally, others

    def preview(self, view: State, **answer: Any) -> Preview:
        ally, _ = self._ally(view, **answer)
        figure, entries = view.figure(self.who), sheet.catalogue(view, view.figure(self.who))
        made, most = budget.company(ally, entries), budget.free_advances(ally, cast.as_hero(figure), entries)
        what = f"{made.number} minions" if made.number > 1 else "A companion"
        return Preview(
            f"{what} of {rung(made.quality)} quality, with {count(len(made.ratings), 'skill')}. "
            f"{len(ally.advances)} of {most} advances."
        )

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, figure = play.state, play.state.figure(self.who)
        (ally, others), entries = self._ally(state, **answer), sheet.catalogue(state, figure)
        replaced = [each for each in figure.allies if each not in others]
        if any(_varies(state, figure, each) for each in replaced):
            varied = Use(f"Varying {ally.stunt}", "adventure")
            fate.require(state, figure, varied in figure.used, "LOA-160")
            fate.pay(play, figure, varied in figure.used, "Variable Summons")
            figure.used.append(varied)
        state.figures = [
            each
            for each in state.figures
            if not (each.patron == self.who and each.called in [old.name for old in replaced])
        ]
        figure.allies = [*others, ally]
        tell(
            play,
            figure,
            f"has an ally: {ally.name}" + f", with {listed(ally.advances)}" * bool(ally.advances) + ".",
            rule="LOA-155",
        )
        if not cast.is_called_up(ally, entries) and state.has_room():
            cast.add_ally(state, figure, keeping.endowed(state, figure, ally), entries)


def guardians_of(state: State, figure: Figure) -> list[Figure]:
    """Other heroes' guardians that it could give a spare stunt's advances."""
    names = _magical(figure) if state.guardians else []
    if len(names) <= keeping.endowments_by(state, figure) + sum(
        ally.stunt in names for ally in figure.allies
    ):
        return []
    return [
        each
        for each in state.friends(figure)
        if (text := keeping.guarded(state, each))
        and aspects.named(figure, text)
        and each.patron != figure.id
        and figure.id not in state.endowments.get(f"{each.patron} {each.called}", {})
    ]


class Endow(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        row = [Pick("advance", "Advance", _GUARDIANS_ADVANCES, default="Quality")]
        fields = [
            pick("guardian", "Guardian", guardians_of(state, state.figure(self.who))),
            Rows(
                "advances",
                "Advances",
                row,
                min=1,
                max=12,
                add="Add an advance",
                default=[{"advance": "Skilled"}],
            ),
        ]
        return Form(
            "Give your stunt's advances to the guardian",
            fields,
            rule="LOA-341",
            button=cast.button(state, self.who, "Strengthen the guardian"),
            help="The stunt then gives you no ally of your own.",
        )

    def resolve(self, play: Play[State], guardian: Figure, advances: list[Values]) -> None:
        state, names = play.state, [row["advance"] for row in advances]
        patron, key = state.figure(guardian.patron), f"{guardian.patron} {guardian.called}"
        ally = keeping.endowed(
            state, patron, next(each for each in patron.allies if each.name == guardian.called)
        )
        ally, entries = (
            structs.replace(ally, advances=[*ally.advances, *names]),
            sheet.catalogue(state, patron),
        )
        hero, given = cast.as_hero(patron), state.endowments.get(key, {}) | {self.who: names}
        pooled = structs.replace(hero, stunts=[*hero.stunts, *[Taken(stunt=ally.stunt)] * len(given)])
        most = budget.free_advances(
            ally, structs.replace(hero, stunts=[*hero.stunts, Taken(stunt=ally.stunt)]), entries
        ) - budget.free_advances(ally, hero, entries)
        if len(names) > most:
            raise Refused(
                f"Your stunt gives it {count(most, 'advance')}, and that is {len(names)}.", rule="LOA-341"
            )
        if found := budget.ally_breaches(ally, pooled, entries):
            raise Refused(found[0], rule="LOA-156")
        state.endowments[key] = given
        state.figures.remove(guardian)
        grown = cast.add_ally(state, patron, ally, entries)
        grown.attached_to, grown.zone = guardian.attached_to, guardian.zone
        grown.aspects += guardian.wounds
        tell(play, state.figure(self.who), f"gives {ally.name} {listed(names)}.", rule="LOA-341")
