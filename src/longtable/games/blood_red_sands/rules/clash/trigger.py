"""Triggering a Clash, and the order of its parts."""

from longtable.engine import Ask, Form, Pick, Play, Preview, Refused
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.clash.aftermath import Aftermath
from longtable.games.blood_red_sands.rules.clash.rounds import Round
from longtable.games.blood_red_sands.rules.clash.sides import CommitInOrder, GatherAllies
from longtable.games.blood_red_sands.rules.clash.spoils import Bidding, OpeningBid
from longtable.games.blood_red_sands.rules.narration import company, in_passing
from longtable.games.blood_red_sands.state import Clash, Deed, Fighter, Pain, PainKind, Sands, Side, State


def pain_of(table: Sands, deed: Deed) -> Pain | None:
    """The Pain that a deed would inflict, if its victim still stands. Devastations take the best dice."""
    victim = table.players[table.target].component(deed.victim)
    if victim is None or victim.is_destroyed:
        return None
    if deed.kind is not PainKind.DEVASTATE:
        return pain.affliction(table, deed.kind, victim, table.chronicler, deed.words)
    blows = [each.id for each in table.deeds if (each.kind, each.victim) == (deed.kind, deed.victim)]
    slot = dict(zip(blows, sorted(victim.dice, key=lambda s: -s.size), strict=False)).get(deed.id)
    return pain.devastation(table, table.target, table.chronicler, slot) if slot else None


def standing_deeds(table: Sands) -> list[Deed]:
    """Those whose doer and victim are both still there."""
    doers = [None, *(each.id for each in table.players[table.chronicler].living)]
    return [deed for deed in table.deeds if deed.doer in doers and pain_of(table, deed)]


def tale_of(table: Sands, deed: Deed) -> str:
    doer = table.players[table.chronicler].component(deed.doer or "")
    victim = table.players[table.target].component(deed.victim)
    return deed.tale.format(doer=in_passing(doer), victim=in_passing(victim))


class Trigger(Ask[State]):
    """The target rejects the Chronicler's Pain, over a deed that one Component did to another."""

    def lapses(self, state: State) -> bool:
        return not any(deed.doer for deed in standing_deeds(state))

    def form(self, state: State) -> Form:
        deeds = standing_deeds(state)
        deed = Pick("deed", "Fight over", deeds, say=lambda d: str(pain_of(state, d)), default=deeds[0])
        return Form(
            f"{state.name(state.chronicler)} has told of your ruin. Defy it",
            [deed],
            rule="BRS-092",
            button="That is not how it happened!",
            help="You reject all of this Pain. The deed you choose decides who must be in the fight.",
        )

    def preview(self, view: Sands, deed: Deed) -> Preview:
        doer = view.players[view.chronicler].component(deed.doer or "")
        victim = view.players[view.target].component(deed.victim)
        return Preview(
            f"None of it happens unless you lose. This way, {company([victim, doer])} must both fight."
        )

    def resolve(self, play: Play[State], deed: Deed) -> None:
        state, chronicler = play.state, play.state.chronicler
        if deed.doer is None:
            raise Refused(
                "That was the world's doing, and the world has no dice to fight with. "
                f"Choose something that a Component of {state.name(chronicler)}'s did.",
                rule="BRS-092",
            )
        rejected = [found for each in standing_deeds(state) if (found := pain_of(state, each))]
        trigger(play, deed.doer, deed.victim, rejected)


def face_off(state: State, doer: str, victim: str, rejected: list[Pain]) -> None:
    """Lay out the mat for the Chronicler and the target, with the Components that were in the act."""
    chronicler, target = state.chronicler, state.target
    sides = [Side(chronicler, chronicler, doer), Side(target, target, victim)]
    state.clash = Clash(sides, [Fighter(chronicler, 0), Fighter(target, 1)], rejected)


def trigger(play: Play[State], doer: str, victim: str, rejected: list[Pain]) -> None:
    state, chronicler = play.state, play.state.chronicler
    for each in rejected:
        each.id = each.id or state.fresh_id("pain")
    face_off(state, doer, victim, rejected)
    play.say(f"{state.name(state.target)} will not have it, and triggers a Clash.", rule="BRS-092")
    play.heading("The Spoils", rule="BRS-095")
    leaders = f"{state.name(chronicler)} and {state.name(state.target)} lead the two sides"
    play.say(f"{leaders}. The Chronicler's word no longer holds.", rule="BRS-093")
    play.then(
        OpeningBid(chronicler), Bidding(chronicler), GatherAllies(), CommitInOrder(), Round(), Aftermath()
    )
