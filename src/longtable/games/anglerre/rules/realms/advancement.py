"""Advancing an organization, with every hero's own advance."""

from copy import deepcopy
from typing import Any, get_args

from longtable.engine import Field, Form, Offer, Pick, Play, Preview, Prompt, Refused, SeatId, Text, Vote
from longtable.games.anglerre.content.realms import budget
from longtable.games.anglerre.content.realms.budget import STUNT
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.shapes import Element
from longtable.games.anglerre.content.workings import family
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.realms import charter, dealing
from longtable.games.anglerre.rules.realms.dealing import Banked, note, this_week
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Aspect, Figure, Roll, State
from longtable.games.anglerre.state.realm import Change, Owned, Project
from longtable.kit import choose, count
from longtable.kit.referee import REFEREE

_CHANGES: dict[Change, tuple[str, str]] = {
    "raise": ("point", "Add or raise a skill"),
    "swap": ("session", "Swap two skills a level apart"),
    "reword": ("session", "Change an aspect"),
    "restunt": ("session", "Change a stunt"),
    "stunt": ("adventure", "Add a stunt"),
    "aspect": ("adventure", "Add an aspect"),
    "refresh": ("adventure", "Add 1 to its refresh"),
}
"""For each, the advance that it takes from every hero."""
_LARGEST = 10


def _party(state: State) -> list[Figure]:
    return [each for each in state.party if not each.is_dead]


def _has(hero: Figure, advance: str) -> bool:
    return not hero.making and (
        building.points_left(hero) > 0 if advance == "point" else hero.advancement == advance
    )


def _known(org: Figure) -> list[str]:
    """An advancement is public, so it cannot be of a secret."""
    return [each.text for each in charter.own_aspects(org) if each.known is None]


def open_changes(state: State, org: Figure) -> dict[Change, str]:
    own, party = org.as_realm, _party(state) if org.is_hero else []
    if not party or own.project or own.rebuffed == this_week(state):
        return {}
    lacks = {"restunt": not own.stunts, "reword": not _known(org)}
    return {
        change: words
        for change, (advance, words) in _CHANGES.items()
        if not lacks.get(change) and all(_has(hero, advance) for hero in party)
    }


def _apply(org: Figure, project: Project) -> None:
    own, new, old = org.as_realm, project.new, project.old
    if project.change in ("raise", "swap"):
        org.skills[new] = org.skills.get(new, 0) + 1
        own.elements |= {new: project.element} if family(new) == "Arms" and new not in own.elements else {}
    if project.change == "swap" and old in org.skills:
        org.skills = {
            name: level - (name == old) for name, level in org.skills.items() if level > (name == old)
        }
    if project.change == "reword" and (aspect := aspects.named(org, old)):
        aspect.text, aspect.helps, aspect.hinders, aspect.trouble = new, [], [], ""
        for each in own.stunts:
            each.choice = new if (each.stunt.choice, each.choice) == ("aspect", old) else each.choice
    if project.change == "restunt":
        own.stunts.remove(next(each for each in own.stunts if each.stunt.name == old))
    org.aspects += [Aspect(text=new)] * (project.change == "aspect")
    own.stunts += filter(None, [project.stunt])
    org.extra_refresh += project.change == "refresh"
    org.scale += project.grows
    org.earned = max(budget.spent(charter.as_sheet(org)) - REALMS.points_a_scale * org.scale, 0)
    charter.refit(org)


def _check(org: Figure, project: Project) -> None:
    """It may not break a build rule that the sheet has kept so far."""
    trial, entries = deepcopy(org), charter.catalogue(org)
    _apply(trial, project)
    before, after = charter.as_sheet(org), charter.as_sheet(trial)
    old = [*budget.faults(before, entries), *budget.breaches(before, entries)]
    for breach in [*budget.faults(after, entries), *budget.breaches(after, entries)]:
        if breach not in old:
            raise Refused(breach, rule="LOA-388")


def terms(org: Figure, project: Project) -> tuple[int | None, int]:
    """The difficulty for Resources, if there is a roll, and the weeks that it takes."""
    level = org.skills.get(project.new, 0)
    if project.change == "raise":
        return level + REALMS.harder_to_raise, level + 1
    if project.change == "swap":
        return level + 1, level + 1
    if project.stunt:
        level = org.skills.get(charter.skill_in(org, project.stunt.stunt.skill), 0)
        return level, max(level, 1)
    return None, 1


def project_words(project: Project) -> str:
    stunt = project.stunt.stunt.name if project.stunt else ""
    return {
        "raise": f"+1 to {project.new}",
        "swap": f"{project.new} in the place of {project.old}",
        "reword": f"“{project.new}” for “{project.old}”",
        "restunt": f"{stunt} for {project.old}",
        "stunt": stunt,
        "aspect": f"“{project.new}”",
        "refresh": "1 more refresh",
    }[project.change]


def _would_grow(org: Figure, project: Project) -> bool:
    points = budget.spent(charter.as_sheet(org)) + 1
    return (
        project.change == "raise"
        and org.scale < _LARGEST
        and points >= REALMS.points_a_scale * (org.scale + 1)
    )


class ImproveRealm(Prompt[State]):
    org: str

    whim = 0.05

    def _fields(self, state: State, org: Figure) -> list[Field]:
        skills = {name: f"{name} {level:+}" for name, level in org.skills.items()}
        fresh = {name: f"New: {name}" for name in charter.kinds_of_skill(org) if name not in skills}
        known = _known(org)
        stunts = charter.catalogue(org).of(STUNT)
        named = [name for name in fresh if charter.kinds_of_skill(org)[name].by]
        return [
            choose("change", "Change", open_changes(state, org)),
            choose("skill", "Goes up", fresh | skills, when=("change", ["raise", "swap"])),
            Text(
                "of", "Its region or type", org.as_realm.regions, required=True, max=24, when=("skill", named)
            ),
            Pick("element", "Fights by", get_args(Element), default="land", when=("skill", ["Arms"])),
            choose("down", "Comes down", skills, when=("change", ["swap"])),
            choose("aspect", "Aspect", dict(zip(known, known, strict=True)), when=("change", ["reword"])),
            Text(
                "text",
                "New aspect",
                ["Greater Than It Was"],
                required=True,
                max=60,
                when=("change", ["reword", "aspect"]),
            ),
            choose(
                "old",
                "Give up",
                {e.stunt.name: e.stunt.name for e in org.as_realm.stunts},
                when=("change", ["restunt"]),
            ),
            choose(
                "stunt",
                "Stunt",
                {n: f"{n} ({e.skill})" for n, e in stunts.items()},
                when=("change", ["restunt", "stunt"]),
            ),
            Text(
                "choice",
                "Its choice",
                org.as_realm.regions,
                max=60,
                when=("stunt", [n for n in stunts if stunts[n].choice]),
            ),
        ]

    def form(self, state: State) -> Form:
        org = state.figure(self.org)
        advice = "It takes that advance from every hero."
        return Form(
            f"Advance {org.label}",
            self._fields(state, org),
            rule="LOA-388",
            button=f"Advance {org.label}",
            help=advice,
        )

    def _project(self, org: Figure, answer: dict[str, Any]) -> Project:
        skill = f"{answer['skill']} ({answer['of']})" if answer["of"] else answer["skill"]
        stunt = answer["stunt"] and Owned(
            charter.catalogue(org).of(STUNT)[answer["stunt"]], answer["choice"] or ""
        )
        project = Project(
            change=answer["change"],
            new=skill or answer["text"] or "",
            old=answer["down"] or answer["aspect"] or answer["old"] or "",
            element=answer["element"] or "land",
            stunt=stunt,
        )
        if project.change == "swap" and org.skills[project.old] - org.skills.get(skill, 0) != 1:
            raise Refused(f"{project.old} must be exactly one above {skill}.", rule="LOA-388")
        _check(org, project)
        return project

    def preview(self, view: State, **answer: Any) -> Preview:
        org = view.figure(self.org)
        project = self._project(org, answer)
        level, weeks = terms(org, project)
        roll = "It needs no roll" if level is None else f"It needs Resources against {level:+}"
        grows = " That may bring the next scale, in twice the time." * _would_grow(org, project)
        return Preview(f"{roll}, and takes {count(weeks, 'week')}.{grows}")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state = play.state
        project = self._project(state.figure(self.org), answer)
        others = [
            hero.runner for hero in _party(state) if not hero.is_delegated and hero.runner not in state.empty
        ]
        play.then(PoolAdvances(org=self.org, project=project, voters=sorted(set(others) - {self.seat})))


class PoolAdvances(Vote[State], kw_only=True):
    org: str
    project: Project

    rule = "LOA-388"
    yes, no = "Give it", "Keep it"

    def question(self, state: State) -> str:
        return f"Give your advance to {state.figure(self.org).label}, for {project_words(self.project)}?"

    def cast(self, play: Play[State], seat: SeatId, aye: bool) -> None:
        play.say(f"{play.state.names[seat]} {'gives' if aye else 'keeps'} their advance.", rule=self.rule)

    def run(self, play: Play[State]) -> None:
        org = play.state.figure(self.org)
        if not all(self.ballots.values()):
            play.say(f"It takes everyone's advance, so {org.label} stays as it is.", rule=self.rule)
        elif _would_grow(org, self.project):
            play.then(MayGrow(org.runner, REFEREE, self.org, self.project))
        else:
            _fund(play, org, self.project)


class MayGrow(Offer[State]):
    org: str
    project: Project

    rule = "LOA-389"
    yes, no = "Let it grow", "Not yet"

    def question(self, state: State) -> str:
        org = state.figure(self.org)
        return f"{org.label} would have the points to be {budget.size_words(org.scale + 1)}"

    def accepted(self, play: Play[State]) -> None:
        self.project.grows = True
        self.declined(play)

    def declined(self, play: Play[State]) -> None:
        _fund(play, play.state.figure(self.org), self.project)


def _fund(play: Play[State], org: Figure, project: Project) -> None:
    level, _ = terms(org, project)
    if level is None:
        _start(play, org, project, 0)
        return
    sides = [dealing.side(play.state, org, charter.skill_in(org, "Resources"), []), difficulty(level)]
    roll = Roll(title=f"{org.label} pays for {project_words(project)}", rule="LOA-388", sides=sides)
    rolls.begin(play, roll, Funded(project))


class Funded(Banked):
    project: Project

    def settle(self, play: Play[State], roll: Roll) -> None:
        org = play.state.figure(roll.actor.who)
        if roll.succeeds:
            _start(play, org, self.project, roll.shifts * (self.project.change == "raise"))
        else:
            org.as_realm.rebuffed = this_week(play.state)
            play.say(
                f"{org.label} cannot afford it this week. The heroes keep their advances.", rule="LOA-388"
            )


def _start(play: Play[State], org: Figure, project: Project, faster: int) -> None:
    for hero in _party(play.state):
        if project.change == "raise":
            hero.earned -= 1
        else:
            hero.advancement = ""
    weeks = max(terms(org, project)[1] - faster, 1) * (1 + project.grows)
    org.as_realm.project, project.ready_in = project, this_week(play.state) + weeks
    note(play, org, f"will have {project_words(project)} in {count(weeks, 'week')}", rule="LOA-388")


def finish(play: Play[State], org: Figure) -> None:
    project, org.as_realm.project = org.as_realm.project, None
    assert project is not None
    _apply(org, project)
    note(play, org, f"now has {project_words(project)}", rule="LOA-388")
    if project.grows:
        note(play, org, f"is now {budget.size_words(org.scale)}", rule="LOA-389")
