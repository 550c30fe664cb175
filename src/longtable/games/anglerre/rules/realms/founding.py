"""Bringing organizations to the table, and the Story Teller's say over them."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import (
    Field,
    Form,
    Number,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    Text,
    Values,
    toggle,
)
from longtable.games.anglerre.content import CONTENT, TRACKS
from longtable.games.anglerre.content.budget import pyramid_breaches
from longtable.games.anglerre.content.realms import budget
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.kinds import check_organization, organization_summary
from longtable.games.anglerre.content.realms.shapes import Chosen, Organization, Rated
from longtable.games.anglerre.rules.basics import fate, sheet
from longtable.games.anglerre.rules.damage import defeat
from longtable.games.anglerre.rules.realms import charter, leaders
from longtable.games.anglerre.rules.realms.unopposed import MOST_REGIONS
from longtable.games.anglerre.rules.rolling import boosts
from longtable.games.anglerre.state import Figure, State
from longtable.kit import choose, chosen_entry, entry_field, listed, pick, referee
from longtable.kit.referee import REFEREE, amount, named, tell

_READY = "ready"
_LONGEST_REGION = 24


def _pyramid(points: int) -> list[int]:
    """Each point goes as high as the pyramid lets it."""
    levels: list[int] = []
    for _ in range(points):
        raised = ([*levels[:n], levels[n] + 1, *levels[n + 1 :]] for n in range(len(levels)))
        legal = (
            each
            for each in raised
            if not any(pyramid_breaches(dict(zip(map(str, range(99)), each, strict=False))))
        )
        levels = next(legal, [*levels, 1])
    return levels


def drafted(name: str, temper: str, scale: int, regions: Sequence[str]) -> Organization:
    """A legal one, with all its skill points spent and about half as many stunts as aspects."""
    usual, kinds = REALMS.tempers[temper], CONTENT.built_in.of(budget.SKILL)
    spare = [Rated(skill=kind) for kind in kinds if all(each.skill != kind for each in usual.skills)]
    spare = [*REALMS.spare_skills, *spare]
    skills = [
        structs.replace(each, rating=level, of=regions[0] if kinds[each.skill].by == "region" else each.of)
        for each, level in zip([*usual.skills, *spare], _pyramid(REALMS.points_a_scale * scale), strict=False)
    ]
    others = [each for other in REALMS.tempers.values() if other is not usual for each in other.aspects]
    return Organization(
        name=name,
        scale=scale,
        regions=list(regions),
        skills=skills,
        aspects=[*usual.aspects, *others][:scale],
        stunts=[Chosen(stunt=each) for each in usual.stunts[: max(scale // 2, 1)]],
    )


def _regions(text: str) -> list[str]:
    regions = [each.strip() for each in text.split(",") if each.strip()]
    if not 0 < len(regions) <= MOST_REGIONS:
        raise Refused(f"That is {len(regions)} regions. It reaches 1 to {MOST_REGIONS}.", rule="LOA-365")
    for each in [each for each in regions if len(each) > _LONGEST_REGION]:
        raise Refused(
            f"“{each}” is too long: a region has {_LONGEST_REGION} characters at most.", rule="LOA-365"
        )
    return regions


class FoundRealm(Prompt[State]):
    whim = 0.01

    def form(self, state: State) -> Form:
        sources = {_READY: "A ready one, or one from my library"} | {
            name: f"A new {name.lower()}" for name in REALMS.tempers
        }
        new = ("source", list(REALMS.tempers))
        ready = entry_field("entry", "Organization", CONTENT, "organization", when=("source", [_READY]))
        ready.suggestions = sorted(ready.suggestions, key=[each.called for each in state.great].count)
        known = ", ".join(
            list(dict.fromkeys(r for org in charter.every(state) for r in org.as_realm.regions))[:3]
        )
        own = [each for each in state.party if each.runner == self.seat and each.is_present]
        fields = [
            choose("source", "It is", sources),
            ready,
            Text("name", "Called", ["The Free Towns"], required=True, max=40, when=new),
            Number("scale", "Scale: 1 is a village, 3 a town, 5 a kingdom", 1, 10, default=3, when=new),
            Text(
                "regions",
                "Regions, its headquarters first",
                [known or "Home, The Border"],
                required=True,
                when=new,
            ),
            toggle(
                "in_phases",
                "Leave its aspects to be written in phases",
                folded=True,
                when=new,
                rule="LOA-381",
            ),
            *[toggle("leads", f"{own[0].label} leads it", default=True) for _ in own[:1]],
        ]
        return Form(
            "Bring an organization to the table",
            fields,
            rule="LOA-364",
            button="Add an organization",
            rare=True,
        )

    def _sheet(self, answer: Values) -> tuple[Organization, Any]:
        if answer["source"] == _READY:
            return chosen_entry(answer["entry"], CONTENT, "organization")[1:]
        made = drafted(answer["name"], answer["source"], answer["scale"], _regions(answer["regions"]))
        made = structs.replace(made, aspects=[]) if answer["in_phases"] else made
        check_organization(made, CONTENT.built_in)
        return made, CONTENT.built_in

    def preview(self, view: State, **answer: Any) -> Preview:
        made, entries = self._sheet(answer)
        best = listed(
            f"{each.id} {each.rating:+}" for each in sorted(made.skills, key=lambda each: -each.rating)[:3]
        )
        return Preview(f"{best}. {organization_summary(made, entries)}", f"Bring {made.name}")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, (made, entries) = play.state, self._sheet(answer)
        if any(each.called == made.name for each in charter.every(state)):
            raise Refused(f"{made.name} is at the table already.", rule="LOA-364")
        org = charter.found(state, made, entries)
        org.seat, org.is_hero = self.seat, self.seat != REFEREE
        if answer.get("leads"):
            leaders.appoint(
                org, [each for each in state.party if each.runner == self.seat and each.is_present][:1]
            )
        tell(
            play,
            org,
            f"enters the story: {budget.size_words(org.scale)}, run by {state.names[self.seat]}.",
            rule="LOA-364",
        )


class Appoint(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        people = [each for each in state.present if each.tier == "named"]
        fields = [
            pick("org", "Of", charter.standing(state)),
            Picks("figures", "Leaders", people, say=named, max=6),
            Pick(
                "seat",
                "With no leader, run by",
                list(range(len(state.names))),
                say=state.names.__getitem__,
                default=REFEREE,
            ),
            toggle("adds_scope", "Add its scope to its stress tracks", folded=True, rule="LOA-373"),
        ]
        advice = "Each leader gives it an action a week, and with any it reaches a scale further."
        return Form(
            "Who leads an organization",
            fields,
            rule="LOA-375",
            button="Appoint leaders",
            help=advice,
            rare=True,
        )

    def resolve(
        self, play: Play[State], org: Figure, figures: list[Figure], seat: int, adds_scope: bool
    ) -> None:
        if len({each.is_hero for each in figures}) > 1:
            raise Refused("Heroes and foes cannot lead one organization together.", rule="LOA-375")
        if adds_scope and not any(each.is_hero for each in figures):
            raise Refused("Only one that player characters lead adds its scope.", rule="LOA-373")
        org.seat, org.is_hero, org.by_bot, org.as_realm.adds_scope = seat, seat != REFEREE, False, adds_scope
        leaders.appoint(org, figures)
        charter.refit(org)
        play.reveal()
        led = (
            f"led by {listed(each.label for each in figures)}"
            if figures
            else f"run by {play.state.names[seat]}"
        )
        tell(play, org, f"is {led}.", rule="LOA-375")


class Disband(Prompt[State]):
    whim = 0

    def form(self, state: State) -> Form:
        fields = [pick("org", "Organization", charter.every(state))]
        return Form("Take an organization off the table", fields, rule="LT-10", button="Disband", rare=True)

    def resolve(self, play: Play[State], org: Figure) -> None:
        state, politics = play.state, play.state.politics
        state.great.remove(org)
        for craft in [each.craft for each in state.great if each.craft and each.craft.owner == org.id]:
            craft.owner = ""
        politics.held = {region: holder for region, holder in politics.held.items() if holder != org.id}
        politics.chronicle = [each for each in politics.chronicle if each.realm != org.id]
        politics.is_on, state.roll = politics.is_on and bool(charter.standing(state)), None
        tell(play, org, "leaves the table.", rule="LT-10")


class AmendRealm(referee.Amend[State]):
    whim = 0.02

    def others(self, state: State) -> Sequence[Any]:
        return charter.every(state)

    def form(self, state: State) -> Form:
        form = super().form(structs.replace(state, figures=[]))
        return structs.replace(form, label="Amend an organization", button="Amend an organization", rare=True)

    def sample(self, state: State, rng: Random) -> Values:
        return super().sample(structs.replace(state, figures=[]), rng)

    def values(self, state: State, subject: Figure) -> Sequence[Field]:
        return [
            amount("fate", "Fate points", subject.fate, 0, 99),
            *(amount(track, f"{track} stress", sheet.marked(subject, track), 0, 99) for track in TRACKS),
            toggle("out", "Taken out", default=bool(subject.out)),
            amount("scale", "Scale", subject.scale, 1, 10),
            *(amount(f"skill {name}", name, level, 1, 10) for name, level in subject.skills.items()),
        ]

    def apply(self, play: Play[State], subject: Figure, name: str, value: Any) -> None:
        if track := next((each for each in TRACKS if each == name), None):
            if value >= (boxes := sheet.boxes(subject, track)):
                raise Refused(f"{subject.label} has {boxes} boxes, and the last is defeat.", rule="LOA-373")
            subject.stress[track] = value
        elif name == "fate":
            fate.gain(play, subject, value - subject.fate, "Amended")
        elif name == "out" and value:
            defeat.take_out(play, subject, "by a ruling", rule="LT-13")
        elif name == "out":
            subject.out, subject.stress = "", {}
        elif name == "scale":
            subject.scale = value
        else:
            subject.skills[name.removeprefix("skill ")] = value
        charter.refit(subject)
        if play.state.is_rolling:
            boosts.reopen(play.state)
        play.reveal()
