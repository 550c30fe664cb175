"""Weaving a conspiracy: the players' organizations secretly name their allies and enemies."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from longtable.engine import Ask, Form, Picks, Play, Prompt, Refused, Step, Text
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.realms import charter
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.games.anglerre.state.realm import Tie
from longtable.kit import pick
from longtable.kit.referee import REFEREE, tell


def _others(state: State, org: Figure) -> list[Figure]:
    return [each for each in charter.standing(state) if each.seat not in (REFEREE, org.seat)]


def weavers(state: State) -> list[Figure]:
    """Each needs two organizations of other players to choose between."""
    return [org for org in charter.standing(state) if org.seat != REFEREE and len(_others(state, org)) > 1]


class BeginWeaving(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        advice = "Each player secretly names an ally and an enemy, and only you see where they match."
        return Form(
            "Play a phase of a conspiracy", rule="LOA-381", button="A conspiracy", help=advice, rare=True
        )

    def resolve(self, play: Play[State]) -> None:
        play.state.politics.weaving, play.state.politics.ties = [each.id for each in weavers(play.state)], []
        play.heading("A phase of the conspiracy", rule="LOA-381")
        play.then(Weaving(), JoinThreads(REFEREE))


class Weaving(Step[State]):
    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        waiting = [org for org in weavers(state) if org.id in state.politics.weaving]
        return list({org.runner: NameTies(org.runner, org.id) for org in waiting[::-1]}.values())


class NameTies(Prompt[State]):
    org: str

    def form(self, state: State) -> Form:
        org = state.figure(self.org)
        others, has_room = _others(state, org), len(charter.own_aspects(org)) < org.scale
        fields = [
            *[Text("text", "Its aspect from this phase", ["Old Scores to Settle"], max=60)] * has_room,
            pick("ally", "Closest ally", others),
            Text("because", "Because", ["They stood by us."], max=120),
            pick("enemy", "Greatest enemy", others, default=others[1]),
            Text("since", "Because", ["They sold us."], max=120),
        ]
        advice = "Only the Story Teller will see whom you name."
        return Form(f"{org.label}'s friends and foes", fields, rule="LOA-381", button="Seal it", help=advice)

    def resolve(
        self, play: Play[State], ally: Figure, because: str, enemy: Figure, since: str, text: str = ""
    ) -> None:
        politics, org = play.state.politics, play.state.figure(self.org)
        if ally is enemy:
            raise Refused(f"{ally.label} cannot be both your ally and your enemy.", rule="LOA-381")
        politics.weaving.remove(org.id)
        politics.ties += [
            Tie(org.id, ally.id, is_ally=True, why=because, seat=self.seat),
            Tie(org.id, enemy.id, is_ally=False, why=since, seat=self.seat),
        ]
        if text:
            aspects.place(play, org, Aspect(text=text))
        tell(
            play,
            org,
            "has named an ally and an enemy" + f", and is “{text}”" * bool(text) + ".",
            rule="LOA-381",
        )
        told = f"{org.label}'s ally is {ally.label}. {because} Its enemy is {enemy.label}. {since}"
        play.say(" ".join(told.split()), rule="LOA-381", to=[REFEREE, self.seat])


class Thread(NamedTuple):
    """Two that have named each other."""

    one: Tie
    other: Tie

    @property
    def id(self) -> str:
        return f"{self.one.realm} {self.other.realm}"


def threads(state: State) -> list[Thread]:
    pairs = combinations(state.politics.ties, 2)
    return [Thread(a, b) for a, b in pairs if (a.realm, a.other) == (b.other, b.realm)]


class JoinThreads(Ask[State]):
    """The Story Teller is asked even if nothing matches, so that the asking tells nothing."""

    def form(self, state: State) -> Form:
        def words(thread: Thread) -> str:
            names = [
                f"{state.figure(each.realm).label} ({'as ally' if each.is_ally else 'as enemy'})"
                for each in thread
            ]
            return " and ".join(names)

        found = threads(state)
        fields = [Picks("joined", "These named each other", found, say=words, default=found)]
        advice = "Each gains a secret aspect for the connection." if found else "No two named each other."
        return Form("The threads of the conspiracy", fields, rule="LOA-381", button="Go on", help=advice)

    def resolve(self, play: Play[State], joined: list[Thread]) -> None:
        state = play.state
        for tie in [tie for thread in joined for tie in thread]:
            org, text = state.figure(tie.realm), f"Connection to {state.figure(tie.other).label}"
            if not aspects.named(org, text):
                aspects.place(play, org, Aspect(text=text, kind="plot", known=[]))
                play.say(f"{org.label} has a secret “{text}”.", rule="LOA-381", to=[REFEREE, org.seat])
        state.politics.weaving, state.politics.ties = [], []
        play.reveal()
