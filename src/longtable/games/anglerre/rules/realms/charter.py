"""From an organization's sheet to its figure and back, and what can be read off that figure."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import structs

from longtable.engine import Entries
from longtable.games.anglerre.content import CONTENT, FIGURES, TRACKS
from longtable.games.anglerre.content.effects import Effect, Fact
from longtable.games.anglerre.content.realms import budget
from longtable.games.anglerre.content.realms.budget import QUALITY, SKILL, STUNT
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.kinds import PLAIN_OCCASIONS
from longtable.games.anglerre.content.realms.shapes import (
    Bend,
    Chosen,
    Edge,
    Element,
    Occasion,
    Organization,
    Quality,
    Rated,
    RealmSkill,
    Trait,
)
from longtable.games.anglerre.content.shapes import Stunt
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.state import Aspect, Figure, Held, Repertoire, State
from longtable.games.anglerre.state.realm import Holding, Owned, Realm

OF_THE_HOLDING = "its holding"
_SKILLS: Mapping[str, RealmSkill] = CONTENT.built_in.of(SKILL)
_PLAIN = frozenset(PLAIN_OCCASIONS)
_ON_ANY_ROLL = ("best dice", "cannot fail", "delays")
"""The procedures that a character can have too."""


def every(state: State) -> list[Figure]:
    return [each for each in state.great if each.realm]


def standing(state: State) -> list[Figure]:
    found = []
    for each in state.great:
        if each.realm and not (each.out or each.unseen):
            found.append(each)
    return found


def catalogue(figure: Figure) -> Entries:
    """The built-in entries, and those that it brought."""
    own = figure.as_realm
    return CONTENT.built_in | Entries(
        {
            SKILL: {each.name: each for each in own.special_skills},
            STUNT: {each.stunt.name: each.stunt for each in own.stunts},
            QUALITY: {each.name: each for each in (own.holding.qualities if own.holding else ())},
        }
    )


def kinds_of_skill(figure: Figure) -> Mapping[str, RealmSkill]:
    special = figure.as_realm.special_skills
    return {**_SKILLS, **{each.name: each for each in special}} if special else _SKILLS


def rating(figure: Figure, skill: str) -> int:
    return figure.skills[skill] if skill in figure.skills else figure.as_realm.unskilled(skill)


@lru_cache(maxsize=256)
def _by_kind(*skills: str) -> Mapping[str, Sequence[str]]:
    return {kind: [each for each in skills if family(each) == kind] for kind in map(family, skills)}


def taken(figure: Figure, kind: str) -> Sequence[str]:
    """Its skills of one kind, the best first."""
    return _by_kind(*figure.skills).get(kind, ())


def skill_in(figure: Figure, kind: str, region: str = "") -> str:
    """What it rolls for a kind of skill: that of the region, or else its best of the kind."""
    if region and kinds_of_skill(figure)[kind].by == "region":
        return f"{kind} ({region})"
    return own[0] if (own := taken(figure, kind)) else kind


def can_roll(figure: Figure, kind: str) -> bool:
    skill = kinds_of_skill(figure).get(kind)
    return skill is not None and (not skill.barred or bool(taken(figure, kind)))


def usable(figure: Figure) -> list[str]:
    """The kinds of skill that it can roll, the best first."""
    own, ratings = _by_kind(*figure.skills), {}
    for kind, skill in kinds_of_skill(figure).items():
        if kind in own or not skill.barred:
            ratings[kind] = rating(figure, own[kind][0] if kind in own else kind)
    return sorted(ratings, key=ratings.__getitem__, reverse=True)


def element_of(figure: Figure, arms: str) -> Element:
    return figure.as_realm.elements.get(arms, "land")


def arms_for(figure: Figure, element: Element) -> str:
    """Its best Arms of one element, which it may not have taken."""
    for name in taken(figure, "Arms"):
        if element_of(figure, name) == element:
            return name
    return f"Arms (none by {element})"


def edges(figure: Figure, kind: str) -> list[tuple[Owned, Edge]]:
    found = []
    for owned in figure.as_realm.stunts:
        for edge in owned.stunt.edges + owned.design:
            if edge.kind == kind:
                found.append((owned, edge))
    return found


def bends(figure: Figure, does: Bend) -> list[tuple[Owned, Edge]]:
    """An artifact's improvements bend no rule."""
    found = []
    for owned in figure.as_realm.stunts:
        for edge in owned.stunt.edges:
            if edge.does == does:
                found.append((owned, edge))
    return found


def bend(figure: Figure, does: Bend) -> tuple[Owned, Edge] | None:
    return bent[0] if (bent := bends(figure, does)) else None


def qualities_at(figure: Figure, region: str) -> list[Quality]:
    holding = figure.as_realm.holding
    return holding.qualities if holding and region in holding.sites else []


def refresh_rate(figure: Figure) -> int:
    return FIGURES.refresh + figure.extra_refresh - len(figure.as_realm.stunts)


def own_aspects(figure: Figure) -> list[Aspect]:
    """Those that count against its scale."""
    return [each for each in figure.aspects if each.is_lasting and not each.how]


# From a sheet


def facts_of(occasions: Sequence[Occasion]) -> list[Fact]:
    return [each for each in PLAIN_OCCASIONS if each in occasions]


def is_plain(edge: Edge) -> bool:
    """Whether any roll can tell by itself when it applies."""
    return _PLAIN.issuperset(edge.on)


def _effect(figure: Figure, owned: Owned, edge: Edge) -> Effect | None:
    """An edge as any roll knows it. The others are applied where their rule is."""
    if edge.kind == "consequence":
        return Effect(kind="slot", track=edge.track) if edge.track else None
    if edge.kind in ("technology", "boxes") or not is_plain(edge):
        return None
    if edge.does and edge.does not in _ON_ANY_ROLL:
        return None
    return Effect(
        kind=edge.kind,
        amount=figure.as_realm.scope if edge.is_scope else edge.amount,
        skills=[f"{name} ({owned.choice})" if edge.is_local else name for name in edge.skills],
        use=edge.use and skill_in(figure, edge.use),
        on=facts_of(edge.on),
        against=list(edge.against),
        unless=["physical"] if edge.is_peaceful else [],
        when=edge.when,
        cost=edge.cost,
        per="session" if edge.once else None,
        track=edge.track,
        does=edge.does,  # type: ignore[arg-type]
        usually=edge.usually,
    )


def _held(figure: Figure, owned: Owned) -> Held:
    effects = [_effect(figure, owned, edge) for edge in [*owned.stunt.edges, *owned.design]]
    name = owned.choice if owned.design else owned.stunt.name
    stunt = Stunt(name=name, about=owned.stunt.about, group=owned.stunt.skill)
    return Held(structs.replace(stunt, effects=list(filter(None, effects))), owned.choice)


def refit(figure: Figure) -> None:
    """Bring its defaults, stunts and tracks up to date, after any change to its skills, stunts or scope."""
    own = figure.as_realm
    figure.skills = dict(sorted(figure.skills.items(), key=lambda each: -each[1]))
    kinds = kinds_of_skill(figure).values()
    own.defaults = {each.name: each.default for each in kinds if each.default}
    own.defaults |= {f"{each.name} ({own.regions[0]})": 0 for each in kinds if each.at_home}
    lent = [each for each in figure.stunts if each.lent_by]
    figure.stunts = Repertoire([_held(figure, each) for each in own.stunts] + lent)
    more = sum(not edge.track for _, edge in edges(figure, "consequence"))
    figure.consequences = FIGURES.consequences + more
    for track in TRACKS:
        boxes = budget.boxes(figure.skills, [each.stunt for each in own.stunts], track)
        figure.boxes[track] = boxes + own.scope * own.adds_scope
        if track in figure.stress and not figure.out:
            figure.stress[track] = min(figure.stress[track], figure.boxes[track] - 1)


def aspect_of(written: Trait, skills: Sequence[str]) -> Aspect:
    """What helps Arms also helps to lead them."""
    helps = [*written.helps, *(name for name in skills if family(name) in written.helps and "(" in name)]
    return Aspect(
        text=written.text,
        known=[] if written.secret else None,
        helps=helps + ["Leadership"] * ("Arms" in written.helps),
        hinders=list(written.hinders),
        trouble=written.trouble,
    )


def found(state: State, sheet: Organization, entries: Entries) -> Figure:
    """It is the Story Teller's, until it is given leaders."""
    skills = budget.ratings(sheet)
    named = [
        *(each.skill for each in sheet.skills),
        *(entries.of(STUNT)[e.stunt].skill for e in sheet.stunts),
    ]
    own = Realm(
        regions=list(sheet.regions),
        stunts=[Owned(entries.of(STUNT)[each.stunt], each.choice) for each in sheet.stunts],
        elements={each.id: each.element for each in sheet.skills if each.skill == "Arms"},
        special_skills=[
            entries.of(SKILL)[name] for name in dict.fromkeys(named) if name not in CONTENT.built_in.of(SKILL)
        ],
        notables=list(sheet.notables),
        troops=list(sheet.troops),
    )
    if sheet.qualities:
        own.holding = Holding(
            name=sheet.holding or "Its holding",
            qualities=[entries.of(QUALITY)[name] for name in sheet.qualities],
            sites=list(sheet.sites or sheet.regions[:1]),
        )
    figure = Figure(
        called=sheet.name,
        about=sheet.about,
        tier="organization",
        realm=own,
        scale=sheet.scale,
        skills=skills,
        aspects=[aspect_of(each, list(skills)) for each in sheet.aspects],
        fate=max(budget.refresh(sheet), 0),
        earned=sheet.earned,
        extra_refresh=sheet.extra_refresh,
        waived=sheet.waived,
    )
    figure.aspects += [Aspect(text=sheet.past, how=OF_THE_HOLDING)] * bool(sheet.past)
    refit(figure)
    state.found(figure)
    return figure


def rated(skill: str, level: int, element: Element = "land") -> Rated:
    kind = family(skill)
    return Rated(skill=kind, of=skill[len(kind) + 2 : -1], rating=level, element=element)


def as_sheet(figure: Figure) -> Organization:
    own, kinds = figure.as_realm, kinds_of_skill(figure)
    return Organization(
        name=figure.called,
        about=figure.about,
        scale=figure.scale,
        regions=list(own.regions),
        skills=[rated(name, level, element_of(figure, name)) for name, level in figure.skills.items()],
        aspects=[
            Trait(
                text=each.text,
                secret=each.known is not None,
                helps=[name for name in each.helps if name in kinds],
                hinders=[name for name in each.hinders if name in kinds],
                trouble=each.trouble,
            )
            for each in own_aspects(figure)
        ],
        stunts=[Chosen(stunt=each.stunt.name, choice=each.choice * (not each.design)) for each in own.stunts],
        holding=own.holding.name if own.holding else "",
        qualities=[each.name for each in own.holding.qualities] if own.holding else [],
        sites=list(own.holding.sites) if own.holding else [],
        past=next((each.text for each in figure.aspects if each.how == OF_THE_HOLDING), ""),
        notables=list(own.notables),
        troops=list(own.troops),
        earned=figure.earned,
        extra_refresh=figure.extra_refresh,
        waived=figure.waived,
    )


def initiative(figure: Figure) -> int:
    return max([rating(figure, name) for name in REALMS.initiative])
