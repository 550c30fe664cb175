"""Showing the players what the referee has uploaded."""

from typing import Any, Literal

from longtable.engine import Form, Pick, Picks, Play, Prompt, Refused, SeatId, Text, Upload
from longtable.kit.referee.campaign import REFEREE, Campaign, Picture, Piece, tell
from longtable.kit.referee.figures import pick_figure

MOST_SHOWN = 30


class ShowPicture(Prompt[Any]):
    whim = 0
    pauses = False

    def form(self, state: Campaign[Any]) -> Form:
        kinds, players = ["map", "handout", *["portrait"] * bool(state.figures)], state.players
        name, titled = state.names.__getitem__, ("kind", ["map", "handout"])
        fields = [
            Upload("picture", "Picture"),
            Pick("kind", "As a", kinds, say=str.capitalize, default="map"),
            Text("title", "Title", ["Take a look"], required=True, max=60, when=titled),
            Picks("to", "For", players, say=name, min=1, default=players, when=("kind", ["handout"])),
            pick_figure("figure", "Of", state.figures, when=("kind", ["portrait"])),
        ]
        return Form("Show a map, a portrait or a handout", fields, rule="LT-14", button="Show a picture")

    def resolve(
        self,
        play: Play[Any],
        picture: str,
        kind: Literal["map", "handout", "portrait"],
        title: str,
        to: list[SeatId] | None,
        figure: Piece,
    ) -> None:
        state: Campaign[Any] = play.state
        if not (picture.isascii() and picture.isalnum()):
            raise Refused("That is not the ID of an uploaded picture.")
        if kind == "portrait":
            figure.portrait = picture
            tell(play, figure, "has a new portrait.", rule="LT-14")
        else:
            others = [each for each in state.pictures if each.id != picture]
            if len(others) >= MOST_SHOWN:
                raise Refused(f"{MOST_SHOWN} pictures are on show, which is the most. Put one away first.")
            to = None if to is None or len(to) == len(state.players) else sorted(to)
            state.pictures = [*others, Picture(picture, title, kind, to)]
            play.say(
                f"{state.names[REFEREE]} shows a {kind}: {title}.", rule="LT-14", to=to and [REFEREE, *to]
            )
        play.reveal()


class PutAway(Prompt[Any]):
    whim = 0
    pauses = False

    def form(self, state: Campaign[Any]) -> Form:
        fields = [Pick("picture", "Picture", state.pictures, say=lambda each: each.title)]
        return Form("Put a picture away", fields, rule="LT-14", button="Put a picture away", rare=True)

    def resolve(self, play: Play[Any], picture: Picture) -> None:
        play.state.pictures.remove(picture)
        to = picture.to and [REFEREE, *picture.to]
        play.say(f"{play.state.names[REFEREE]} puts away {picture.title}.", rule="LT-14", to=to)
