"""Choosing skills, stunts and aspects within the budget, for a new character or a growing one."""

from collections.abc import Collection, Iterable, Sequence
from typing import get_args

from msgspec import structs

from longtable.engine import Field, Pick, Play, Refused, Text, Values, toggle
from longtable.games.anglerre.content import CONTENT, FIGURES, budget
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.content.shapes import AspectKind, Build, Stunt
from longtable.games.anglerre.rules.basics import aspects, cast, sheet
from longtable.games.anglerre.rules.basics.stunts import knack
from longtable.games.anglerre.rules.items import keeping
from longtable.games.anglerre.rules.sagas import epic_occupations
from longtable.games.anglerre.state import Aspect, Figure, Held, Plot, Repertoire, State
from longtable.kit import listed

KINDS: list[AspectKind] = [kind for kind in get_args(AspectKind) if kind != "future"]
_SPARE_POWER = "Fate"
"""For a pyramid that has more places than there are ordinary skills."""


def own_aspects(figure: Figure) -> list[Aspect]:
    return [each for each in figure.aspects if each.is_lasting and not (each.is_false or each.is_a_drawback)]


def breaches(state: State, figure: Figure) -> list[str]:
    counted = structs.replace(figure, aspects=[each for each in figure.aspects if not each.is_a_drawback])
    hero, entries = structs.replace(cast.as_hero(counted), gear=[]), sheet.catalogue(state, figure)
    found = budget.breaches(hero, entries, is_magic_open=state.saga.has("open magic"))
    if (
        figure.making
        and (most := _most_resources(state)) is not None
        and figure.skills.get("Resources", 0) > most
    ):
        found.append(f"Nobody in this campaign starts with Resources above {rung(most)}.")
    return found


def _most_resources(state: State) -> int | None:
    return SAGA.styles[state.saga.wealth].most


def points_left(figure: Figure) -> int:
    is_on_the_fly = figure.making and figure.making.on_the_fly
    return (
        (FIGURES.on_the_fly_points if is_on_the_fly else FIGURES.levels[figure.level].points)
        + figure.earned
        - budget.points(figure.skills)
    )


def require_pyramid(skills: dict[str, int]) -> None:
    if found := list(budget.pyramid_breaches(skills)):
        raise Refused(found[0], rule="LOA-046")


def _may_learn(figure: Figure, power: str, has_power: bool) -> bool:
    return has_power and not (figure.tradition and figure.tradition.breach([*figure.powers, power]))


def skill_names(state: State, figure: Figure) -> list[str]:
    """Powers take an aspect that is marked as one, unless a god or the world gives them."""
    is_given = state.saga.has("open magic") or knack(figure, "incarnates") is not None
    has_power = is_given or any(each.kind == "power" for each in figure.aspects)
    barred = ["Resources"] * (state.saga.wealth == "boundless")
    return [
        name
        for name, skill in sheet.catalogue(state).of("skill").items()
        if name in figure.skills
        or (_may_learn(figure, name, has_power) if skill.power else not (skill.counts_as or name in barred))
    ]


# Aspects


def aspect_fields(
    suggestions: Sequence[str], name: str = "text", label: str = "Aspect", *, required: bool = True
) -> list[Field]:
    which = f"the {name} aspect" if name != "text" else ""
    return [
        Text(name, label, suggestions, required=required, max=80),
        Pick(
            f"{name}_kind",
            f"Kind of {which or 'aspect'}",
            KINDS,
            default="plain",
            folded=True,
            help="Some stunts and powers need an aspect of a kind.",
        ),
        toggle(f"{name}_secret", f"Keep {which or 'it'} secret", folded=True),
    ]


def aspect_from(figure: Figure, answer: Values, name: str = "text") -> Aspect:
    if aspects.named(figure, answer[name]):
        raise Refused(f"{figure.label} has “{answer[name]}” already.", rule="LOA-047")
    is_secret = answer[f"{name}_secret"] or "weakness" in answer[f"{name}_kind"]
    helps = [skill.name for skill in CONTENT.built_in.of("skill").values() if answer[name] in skill.aspects]
    return Aspect(
        text=answer[name], kind=answer[f"{name}_kind"], known=[] if is_secret else None, helps=helps
    )


def said(aspect: Aspect) -> str:
    return f"“{aspect.text}”" if aspect.known is None else "a secret aspect"


def suggested_aspects(figure: Figure) -> list[str]:
    skills, build = CONTENT.built_in.of("skill"), build_of(figure)
    names = dict.fromkeys([*figure.skills, *(build.skills if build else ()), *sheet.SKILLS])
    texts = [
        *(figure.making.suggested if figure.making else ()),
        *(text for name in names if name in skills for text in skills[name].aspects),
    ]
    return [text for text in texts if not aspects.named(figure, text)]


def build_of(figure: Figure) -> Build | None:
    return CONTENT.built_in.of("build").get(figure.making.build) if figure.making else None


# Stunts


def lacks(state: State, figure: Figure, stunt: Stunt, choice: str) -> list[str]:
    return budget.unmet(stunt, choice, cast.as_hero(figure), sheet.catalogue(state, figure))


def open_stunts(state: State, figure: Figure, among: Iterable[Stunt] | None = None) -> list[Stunt]:
    """Those whose prerequisites are met: its build's first, then those of its best skills."""
    entries, hero, build = sheet.catalogue(state, figure), cast.as_hero(figure), build_of(figure)
    held, liked = (
        [each.stunt.name for each in figure.stunts],
        [taken.stunt for taken in build.stunts] if build else [],
    )
    has_power = any(each.kind == "power" for each in hero.aspects)
    found = [
        stunt
        for stunt in (entries.of("stunt").values() if among is None else among)
        if (stunt.repeats or stunt.name not in held)
        and (not stunt.needs or all(name in held for name in stunt.needs))
        and (stunt.origin != "race" or stunt.group == hero.race)
        and (has_power or "power" not in stunt.needs_aspects)
        and not budget.unmet(structs.replace(stunt, choice="") if stunt.choice else stunt, "", hero, entries)
    ]
    return sorted(
        found,
        key=lambda stunt: (stunt.name not in liked or stunt.name in held, -figure.skills.get(stunt.group, 0)),
    )


def _group(stunt: Stunt) -> str:
    return stunt.group


def stunt_fields(
    state: State, figure: Figure, group: str | None = None, name: str | None = None
) -> list[Field]:
    stunts = open_stunts(state, figure)
    shown = [stunt for stunt in stunts if group in (None, stunt.group)] or stunts
    stunt = next((each for each in shown if each.name == name), shown[0])
    choices = budget.choices(stunt, cast.as_hero(figure), sheet.catalogue(state, figure)) or []
    owned = [each for each in choices if figure.owns(each)]
    return [
        Pick("group", "Only those of", list(dict.fromkeys(map(_group, stunts))), optional=True),
        Pick("stunt", "Stunt", [each.name for each in shown], default=shown[0].name),
        Text(
            "choice",
            f"Its {stunt.choice or 'choice'}",
            [*owned, *choices][:12],
            max=80,
            when=("stunt", [each.name for each in stunts if each.choice]),
        ),
    ]


def stunt_from(state: State, figure: Figure, answer: Values) -> Held:
    stunt, entries = (
        sheet.catalogue(state, figure).of("stunt")[answer["stunt"]],
        sheet.catalogue(state, figure),
    )
    allowed = budget.choices(stunt, cast.as_hero(figure), entries) or []
    usual = next((each for each in allowed if figure.owns(each)), "".join(allowed[:1]))
    choice = next(
        (each for each in allowed if each.casefold() == (answer["choice"] or "").casefold()),
        answer["choice"] or usual,
    )
    if missing := lacks(state, figure, stunt, choice):
        raise Refused(f"{stunt.name} needs {listed(missing)}.", rule="LOA-051")
    return Held(stunt, choice)


def without(state: State, figure: Figure, held: Held) -> Repertoire:
    """Its other stunts. Raises Refused if one of them depends on this."""
    others = figure.stunts.less(held)
    after = structs.replace(figure, stunts=others)
    for other in others:
        if lacks(state, after, other.stunt, other.choice) and not lacks(
            state, figure, other.stunt, other.choice
        ):
            raise Refused(f"{other.stunt.name} depends on {held.stunt.name}.", rule="LOA-057")
    return others


def drop_what_it_gave(state: State, figure: Figure) -> None:
    held = [each.stunt.name for each in figure.stunts]
    gone = [ally.name for ally in figure.allies if ally.stunt and ally.stunt not in held]
    figure.allies = [ally for ally in figure.allies if ally.name not in gone]
    keeping.drop_unpaid(state, figure)
    state.figures = [each for each in state.figures if not (each.patron == figure.id and each.called in gone)]
    figure.powers = [name for name in figure.powers if name not in sheet.SKILLS]
    cast.set_skills(figure, figure.skills, sheet.catalogue(state, figure))


def add_stunt(state: State, figure: Figure, held: Held) -> None:
    figure.stunts = figure.stunts.plus(held)
    cast.set_skills(figure, figure.skills, sheet.catalogue(state, figure))


# Filling in the rest


def follow(figure: Figure, build: Build) -> None:
    """Start a new character on a build. An epic or mythic one opens its stunts."""
    assert figure.making is not None
    figure.making.build, figure.occupation = build.name, figure.occupation or build.occupation
    if build.style in ("epic", "mythic"):
        figure.destiny = structs.replace(figure.destiny, callings=[build.occupation])
    if build.occupation == budget.PARAGON and figure.level == "Mythic":
        figure.destiny = structs.replace(figure.destiny, paragon=build.skills[: SAGA.paragon_skills])
    elif not any(each.kind == "future" for each in figure.aspects):
        if build.occupation == budget.PARAGON:
            figure.aspects.append(epic_occupations.striving(build.skills[: SAGA.paragon_skills]))
        elif build.occupation == budget.CHAMPION:
            plots = [Plot(text) for text in ("Read the Sign", "Pass the Trial", "Reach the Shrine")]
            figure.aspects.append(Aspect(text="I Will Do What My God Asks", kind="future", plots=plots))


def fill(play: Play[State], figure: Figure) -> None:
    """Make it whole and legal, keeping what has been chosen where that fits, and following its build."""
    state, level = play.state, FIGURES.levels[figure.level]
    assert figure.making is not None
    styles = [figure.level.lower()] if figure.level in SAGA.careers else ["standard", "undead"]
    apt = [name for name, each in CONTENT.built_in.of("build").items() if each.style in styles]
    build = CONTENT.built_in.of("build")[figure.making.build or play.draw(apt)]
    follow(figure, build)
    entries = sheet.catalogue(state, figure)
    powers = [name for name in build.skills if entries.of("skill")[name].power]
    powers = powers or [_SPARE_POWER] * (sum(level.pyramid) > len(sheet.SKILLS))
    marked: dict[AspectKind, object] = {"occupation": True, "power": powers}
    for kind in [
        kind for kind in marked if marked[kind] and all(each.kind != kind for each in figure.aspects)
    ]:
        text = f"{build.name} by Trade" if kind == "occupation" else f"A Gift for {powers[0]}"
        if len(own_aspects(figure)) < level.aspects:
            aspects.place(
                play,
                figure,
                Aspect(text=text, kind=kind, helps=(powers if kind == "power" else build.skills)[:2]),
            )
    if (
        points_left(figure)
        or list(budget.pyramid_breaches(figure.skills))
        or budget.peak(figure.skills) > level.peak
    ):
        cast.set_skills(figure, usual_skills(state, figure, build), entries)
    while len(own_aspects(figure)) < level.aspects:
        text = play.draw(suggested_aspects(figure)[:4])
        figure.aspects.append(aspect_from(figure, {"text": text, "text_kind": "plain", "text_secret": False}))
    _fill_stunts(play, figure, build)


def usual_skills(state: State, figure: Figure, build: Build | None) -> dict[str, int]:
    """A whole pyramid: what it has chosen and what its build wants, then what every adventurer does."""
    entries = sheet.catalogue(state, figure)
    ratings = [
        rating for rating, number in enumerate(FIGURES.levels[figure.level].pyramid, 1) for _ in range(number)
    ][::-1]
    wanted = (
        [*build.skills, *(entries.of("stunt")[taken.stunt].group for taken in build.stunts)] if build else []
    )
    best = [name for name, rating in figure.skills.items() if rating > 1]
    liked = [
        *best,
        *(held.stunt.group for held in figure.stunts),
        *wanted,
        *FIGURES.staples[:4],
        *figure.skills,
        *FIGURES.staples,
        *sheet.SKILLS,
        _SPARE_POWER,
    ]
    allowed, most = skill_names(state, figure), _most_resources(state)
    names = [name for name in dict.fromkeys([*liked, *allowed]) if name in allowed]
    if most is not None and "Resources" in names:
        place = max(names.index("Resources"), sum(rating > most for rating in ratings))
        names.remove("Resources")
        names.insert(place, "Resources")
    return dict(zip(names, ratings, strict=False))


def _fill_stunts(play: Play[State], figure: Figure, build: Build) -> None:
    liked = {taken.stunt: taken.choice for taken in build.stunts}
    while len(figure.taken) < FIGURES.levels[figure.level].stunts:
        name = _next_stunt(play, figure, liked).name
        add_stunt(
            play.state, figure, stunt_from(play.state, figure, {"stunt": name, "choice": liked.get(name, "")})
        )


def _next_stunt(play: Play[State], figure: Figure, liked: Collection[str]) -> Stunt:
    """One of its build's, or else by lot one of its best skills', or else any."""
    hero, entries = cast.as_hero(figure), sheet.catalogue(play.state, figure)
    every, held = entries.of("stunt").values(), [each.stunt.name for each in figure.stunts]

    def plain(among: Iterable[Stunt]) -> list[Stunt]:
        unheld = [
            each
            for each in among
            if each.name not in held
            and each.group != "Custom"
            and each.origin not in ("ability", "gigantic", "tiny")
            and not budget.is_unskilled(each, hero, entries)
        ]
        return open_stunts(play.state, figure, unheld)

    if found := plain([each for each in every if each.name in liked]):
        return found[0]
    best = list(figure.skills)[:3]
    own = plain([each for each in every if each.group in best and not each.choice and each.effects])
    return play.draw(own or plain([each for each in every if not each.choice]))
