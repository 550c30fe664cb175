"""The Guide's say over the scene: its ground, the price of knowing more, and when a battle is over."""

from collections.abc import Sequence
from typing import Any, ClassVar

from longtable.engine import (
    Accept,
    Decline,
    Form,
    Number,
    Offer,
    Pick,
    Play,
    Preview,
    Prompt,
    Refused,
    Rows,
    SeatId,
    Text,
)
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import MOST_ZONES, VISIBILITIES, Pool, Zone
from longtable.games.sky_and_sea.rules.cast import describe_scene
from longtable.games.sky_and_sea.rules.guide.mending import mend
from longtable.games.sky_and_sea.state import Figure, State, View
from longtable.kit import listed, referee
from longtable.kit.referee import REFEREE, Victor, pick_figure, tell


class LayOut(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        scene = state.scene
        zone = [
            Text(
                "name", "Zone", ["The path", "The clearing", "The shore", "The ridge"], required=True, max=36
            ),
            Text("cover", "Cover", ["Boulders", "A thicket"], max=36),
            Text("height", "High ground", ["A ledge", "A tall tree"], max=36),
        ]
        now = [{"name": each.name, "cover": each.cover, "height": each.height} for each in scene.zones]
        fields = [
            Text("title", "Title", [scene.title], required=True, max=36),
            Pick("visibility", "Visibility", VISIBILITIES, say=str.capitalize, default=scene.visibility),
            Rows("zones", "Zones, in a row", zone, min=1, max=MOST_ZONES, add="Add a zone", default=now),
            Text("about", "What the heroes see", ["The wind drops."], max=400, folded=True),
        ]
        return Form("Lay out the ground", fields, rule="SKY-030", button="Lay out the ground")

    def resolve(
        self, play: Play[State], title: str, visibility: str, zones: list[dict[str, Any]], about: str
    ) -> None:
        scene = play.state.scene
        scene.about = about or (scene.about if title == scene.title else "")
        scene.title, scene.visibility, scene.zones = title, visibility, [Zone(**zone) for zone in zones]
        if not play.state.battle:
            scene.is_bare, scene.is_fought_over = True, False
        describe_scene(play)
        mend(play)


def scouts(state: State) -> list[Figure]:
    """The heroes who could pay, the likeliest first."""
    able = [hero for hero in state.heroes if not hero.fallen and hero.now[Pool.AWARENESS]]
    return sorted(able, key=lambda hero: -hero.now[Pool.AWARENESS])


class NamePrice(Prompt[State]):
    whim = 0.1
    nests = False

    def form(self, state: State) -> Form:
        suggestions = [state.scene.scouting] if state.scene.scouting else ["Something moves, far off."]
        fields = [
            pick_figure("hero", "Hero", scouts(state), default=scouts(state)[0]),
            Number("cost", "Awareness", 1, FIGURES.average, default=FIGURES.scouting_cost),
            Text("shows", "What it shows", suggestions, required=True, max=400),
        ]
        return Form("Put a price on a closer look", fields, rule="SKY-031", button="Offer a closer look")

    def preview(self, view: View, hero: Figure, cost: int, shows: str) -> Preview:
        judged = [ability.name for ability in hero.abilities if ability.use == "judged"]
        has = f" Yours to weigh: {listed(judged)}." * bool(judged)
        return Preview(
            f"It is told only if {hero.label} pays {cost} of {hero.now[Pool.AWARENESS]} awareness.{has}"
        )

    def resolve(self, play: Play[State], hero: Figure, cost: int, shows: str) -> None:
        if cost > (has := hero.now[Pool.AWARENESS]):
            raise Refused(f"{hero.label} has {has} awareness, and cannot pay {cost}.", rule="SKY-G15")
        play.state.scene.scouting, play.state.scene.priced = shows, True
        play.say(f"The Guide offers {hero.label} a closer look, for {cost} awareness.", rule="SKY-031")
        play.then(CloserLook(REFEREE, hero.runner, hero.id, cost))


class CloserLook(Offer[State]):
    who: str
    cost: int

    rule: ClassVar[str] = "SKY-031"
    yes: ClassVar[str] = "Look closer"
    no: ClassVar[str] = "Save the awareness"

    def lapses(self, state: State) -> bool:
        hero = state.standing(self.who)
        return hero is None or hero.now[Pool.AWARENESS] < self.cost

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        """The hero may have changed hands since the offer was made."""
        return [answer(state.figure(self.who).runner, self) for answer in (Accept, Decline)]

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_delegated

    def question(self, state: State) -> str:
        return f"Will {state.figure(self.who).label} pay {self.cost} awareness for a closer look?"

    def terms(self, state: State) -> str:
        left = state.figure(self.who).now[Pool.AWARENESS]
        has = f"Awareness also pays for counters, and {state.figure(self.who).label} has {left}."
        return has if state.battle else f"Scouting can make it easier to Act First. {has}"

    def accepted(self, play: Play[State]) -> None:
        hero, scene = play.state.figure(self.who), play.state.scene
        hero.now[Pool.AWARENESS] -= self.cost
        play.reveal()
        tell(play, hero, f"pays {self.cost} awareness, and looks closer.", rule=self.rule)
        play.quote(REFEREE, scene.scouting, rule=self.rule)
        scene.scouting, scene.scouted = "", True

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "does not look closer.", rule=self.rule)


class EndBattle(referee.EndFight):
    fight = "battle"
    rule = "SKY-G10"
    advice = "For a flight, a surrender or a truce. If the heroes have won, all the foes leave the table."

    def decide(self, state: State, victor: Victor) -> None:
        state.fight.victor = victor
