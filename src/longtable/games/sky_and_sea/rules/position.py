"""Getting into position: Rush, Evade, and finding those who hide."""

from random import Random
from typing import ClassVar

from longtable.engine import Form, Offer, Pick, Play, Preview, Values, any_of
from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.content.shapes import AWARENESS, MANEUVER, MOVE
from longtable.games.sky_and_sea.rules.acts import Turn, beats, is_over, roll, rolled
from longtable.games.sky_and_sea.rules.secrets import come_into_view, its, knows, learn
from longtable.games.sky_and_sea.state import Body, Fact, Figure, Place, Scene, State, View
from longtable.kit import exactly, mid_sentence
from longtable.kit.referee import REFEREE, Act, pick_figure, tell


def within_a_rush(scene: Scene, figure: Body) -> list[Place]:
    """The zones on either side, and this one's high ground."""
    zone = figure.place.zone
    places = [Place(zone - 1)] if zone else []
    if scene.zones[zone].height and not figure.place.high:
        places.append(Place(zone, high=True))
    if zone + 1 < len(scene.zones):
        places.append(Place(zone + 1))
    return places


def move_to(figure: Figure, place: Place) -> None:
    figure.place, figure.focus, figure.goal = place, 0, None


class Rush(Turn):
    samples_all = True

    def form(self, state: State) -> Form:
        figure, scene = state.figure(self.who), state.scene
        places = within_a_rush(scene, figure)

        def distance(place: Place) -> int:
            seen = [each.place for each in state.enemies(figure) if not each.unseen]
            return min((2 * abs(place.zone - at.zone) + (place.high != at.high) for at in seen), default=0)

        def usual() -> Place | None:
            return figure.goal if figure.goal in places else min(places, key=distance)

        fields = [Pick("to", "To", places, say=scene.name, usual=usual)]
        return Form(f"{figure.label}'s turn: Rush", fields, rule="SKY-042", button="Rush")

    def sample(self, state: State, rng: Random) -> Values:
        return {"to": any_of(within_a_rush(state.scene, state.figure(self.who)), rng)}

    def preview(self, view: View, to: Place) -> Preview:
        figure = view.figure(self.who)
        focus = f" + {figure.focus} focus" * (figure.goal == to)
        test = f"d{figure.dice[MOVE]}{focus} must beat weight {figure.weight}"
        after = (
            "Melee from below cannot reach there. " * to.high + "Falling short earns focus for the next try."
        )
        return Preview(f"{view.scene.name(to)}: {test}, {exactly(odds.rush(figure, to))}. {after}")

    def take(self, play: Play[State], figure: Figure, to: Place) -> None:
        state, focus = play.state, figure.focus if figure.goal == to else 0
        if figure.hidden:
            figure.hidden = False
            tell(play, figure, "comes out of hiding.", rule="SKY-G24")
        face = roll(play, figure, MOVE, "Rush")
        does = _rush_words(state, figure, to, face, focus) if play.is_heard else ""
        if face + focus > figure.weight:
            move_to(figure, to)
            tell(play, figure, f"{does}, and gets there.", rule="SKY-045" if focus else "SKY-043")
        else:
            figure.focus = focus + (face if state.rules.focus_gain == "roll" else figure.weight)
            figure.goal = to
            if state.rules.focus_gain == "weight" and not figure.unseen:
                learn(state, figure, Fact.WEIGHT)
            tell(play, figure, f"{does}. That makes {figure.focus} focus.", rule="SKY-044")


def _rush_words(state: State, figure: Figure, to: Place, face: int, focus: int) -> str:
    is_known = figure.unseen or knows(state, figure, Fact.WEIGHT)
    weight = f"weight {figure.weight}" if is_known else "its weight"
    result = rolled(figure, MOVE, face) + f" + {focus} focus" * bool(focus)
    goal = mid_sentence(state.scene.name(to))
    return f"Rushes for {goal}: {result} {beats(face + focus, figure.weight)} {weight}"


class ComeDown(Act[State]):
    whim = 0.2

    def form(self, state: State) -> Form:
        label = f"{state.figure(self.who).label} comes down"
        return Form(label, rule="SKY-G23", button="Come down", help="It does not use the turn.")

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        move_to(figure, Place(figure.place.zone))
        tell(play, figure, "comes down.", rule="SKY-G23")


def has_cover(scene: Scene, place: Place) -> bool:
    return bool(scene.zones[place.zone].cover) and not place.high


def keenest(state: State, figure: Figure) -> int:
    """The awareness that counts against a figure, which is its enemies' best."""
    return max([each.now[AWARENESS] for each in state.enemies(figure)])


class Evade(Turn):
    samples_all = True

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        label = f"{figure.label} takes cover: {mid_sentence(state.scene.zones[figure.place.zone].cover)}"
        return Form(label, rule="SKY-047", button="Hide")

    def preview(self, view: View) -> Preview:
        return Preview(f"{odds.evade_words(view, view.figure(self.who))} The hidden cannot be attacked.")

    def take(self, play: Play[State], figure: Figure) -> None:
        state, face = play.state, roll(play, figure, MANEUVER, "Evade")
        awareness = keenest(state, figure)
        figure.hidden = face > awareness
        if play.is_heard:
            theirs = "the foes' awareness" if figure.is_hero else f"the heroes' awareness {awareness}"
            does = f"Evades: {rolled(figure, MANEUVER, face)} {beats(face, awareness)} {theirs}"
            tell(play, figure, f"{does}{', and is hidden' * figure.hidden}.", rule="SKY-047")


def cover_nearby(scene: Scene, figure: Figure) -> list[Place]:
    return [place for place in within_a_rush(scene, figure) if has_cover(scene, place)]


class AskForCover(Act[State]):
    """There is no cover here. The Guide says whether the next zone's is close enough."""

    whim = 0.3

    def form(self, state: State) -> Form:
        zones, places = state.scene.zones, cover_nearby(state.scene, state.figure(self.who))
        fields = [Pick("at", "Cover", places, say=lambda place: zones[place.zone].cover, default=places[0])]
        advice = "There is no cover here. The Guide may let you reach this, or want a Rush first."
        return Form("Ask to hide further off", fields, rule="SKY-048", button="Ask to hide", help=advice)

    def preview(self, view: View, at: Place) -> Preview:
        return Preview(f"The Guide may want a Rush first. {odds.evade_words(view, view.figure(self.who))}")

    def resolve(self, play: Play[State], at: Place) -> None:
        cover = play.state.scene.zones[at.zone].cover
        tell(play, play.state.figure(self.who), f"looks for somewhere to hide: {cover}.", rule="SKY-048")
        play.then(CoverRuling(self.seat, REFEREE, self.who, at))


class CoverRuling(Offer[State]):
    who: str
    at: Place

    rule: ClassVar[str] = "SKY-048"
    yes: ClassVar[str] = "Close enough"
    no: ClassVar[str] = "Rush there first"

    def lapses(self, state: State) -> bool:
        figure = state.standing(self.who)
        if is_over(state) or figure is None or figure.acted or state.locked_with(figure):
            return True
        return self.at not in cover_nearby(state.scene, figure) or not state.enemies(figure)

    def question(self, state: State) -> str:
        cover = state.scene.zones[self.at.zone].cover
        return f"Can {state.figure(self.who).label} hide without a Rush? {cover}"

    def accepted(self, play: Play[State]) -> None:
        play.say("The Guide rules that the cover is close enough.", rule=self.rule)
        move_to(play.state.figure(self.who), self.at)
        Evade(self.by, self.who).resolve(play)

    def declined(self, play: Play[State]) -> None:
        play.state.figure(self.who).must_rush = True
        play.say("The Guide rules that the cover takes a Rush to reach.", rule=self.rule)


def is_hiding(figure: Figure) -> bool:
    """Whether its enemies know that it is there to be found."""
    return figure.hidden and not (figure.unseen or figure.fallen)


def hiders(state: State, figure: Figure) -> list[Figure]:
    return [each for each in state.figures if each.is_hero != figure.is_hero and is_hiding(each)]


class Search(Turn):
    def form(self, state: State) -> Form:
        figure, options = state.figure(self.who), hiders(state, state.figure(self.who))
        fields = [pick_figure("hider", "For", options, default=options[0])]
        return Form(f"{figure.label}'s turn: search", fields, rule="SKY-G24", button="Search")

    def preview(self, view: View, hider: Body) -> Preview:
        return Preview(odds.against(view.figure(self.who), MANEUVER, view.body(hider.id), AWARENESS))

    def take(self, play: Play[State], figure: Figure, hider: Figure) -> None:
        if figure.unseen:
            come_into_view(play, figure)
        face, awareness = roll(play, figure, MANEUVER, "search"), hider.now[AWARENESS]
        against = f"{beats(face, awareness)} {its(play.state, hider, Fact.AWARENESS, awareness)}"
        tell(play, figure, f"searches: {rolled(figure, MANEUVER, face)} {against}.", rule="SKY-G24")
        if face > awareness:
            hider.hidden = False
            tell(play, hider, "is found.", rule="SKY-G24")
