"""Artifacts: devices whose improvements serve a whole organization."""

from msgspec import structs

from longtable.engine import Form, Pick, Play, Prompt, Refused, Rows, Text, Values
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.content.realms.shapes import Edge
from longtable.games.anglerre.rules.realms import charter
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.realm import Owned
from longtable.kit import choose, listed
from longtable.kit.referee import tell


def _undesigned(org: Figure) -> list[tuple[Owned, Edge]]:
    return [(owned, edge) for owned, edge in charter.bends(org, "artifact") if not owned.design]


def offered(org: Figure) -> list[Prompt[State]]:
    return [DesignRelic(org.runner, org.id)] * bool(_undesigned(org))


def lapse(org: Figure) -> None:
    """A Universal Artifact lasts for its game session."""
    for owned in [owned for owned, edge in charter.bends(org, "artifact") if edge.once]:
        owned.design, owned.choice = [], ""
    charter.refit(org)


def _edge(row: Values) -> Edge:
    edge = REALMS.improvements[row["kind"]].edge
    if row["skill"] and row["skill"] == row["use"]:
        raise Refused(f"{row['skill']} cannot stand in for itself.", rule="LOA-H75")
    skills = [row["skill"]] if row["skill"] else edge.skills
    return structs.replace(edge, skills=skills, use=row["use"] or "", when=row["when"] or "")


class DesignRelic(Prompt[State]):
    org: str

    def form(self, state: State) -> Form:
        org = state.figure(self.org)
        (owned, edge), skills = _undesigned(org)[0], charter.usable(org)
        row = [
            choose(
                "kind",
                "Improvement",
                {name: f"{name}: {each.about}" for name, each in REALMS.improvements.items()},
            ),
            Pick(
                "skill",
                "For",
                skills,
                default=skills[0],
                when=("kind", ["Craftsmanship", "Upgrade", "Alternate Skill Usage"]),
            ),
            Pick("use", "Roll", skills, default=skills[1], when=("kind", ["Alternate Skill Usage"])),
            Text("when", "When", ["it is a siege"], required=True, max=60, when=("kind", ["Upgrade"])),
        ]
        usual = [{"kind": "Craftsmanship", "skill": each} for each in skills[: edge.amount]]
        fields = [
            Text(
                "name",
                "Called",
                ["The Orrery", "The Brazen Head", "The Sleepless Lamp"],
                required=True,
                max=40,
            ),
            Rows("rows", "Improvements", row, min=1, max=edge.amount, default=usual),
        ]
        return Form(
            f"Design {org.label}'s {owned.stunt.name}", fields, rule="LOA-H75", button="Design an artifact"
        )

    def resolve(self, play: Play[State], name: str, rows: list[Values]) -> None:
        org, edges = play.state.figure(self.org), [_edge(row) for row in rows]
        if len(set(map(repr, edges))) < len(edges):
            raise Refused("Two of those improvements are the same. Change one.", rule="LOA-H75")
        if any(name in (each.choice, each.stunt.name) for each in org.as_realm.stunts):
            raise Refused(f"{org.label} already has something called {name}.", rule="LOA-H75")
        owned = _undesigned(org)[0][0]
        owned.choice, owned.design = name, edges
        charter.refit(org)
        tell(play, org, f"has {name}, with {listed(row['kind'] for row in rows)}.", rule="LOA-H75")
