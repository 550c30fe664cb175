"""Triggering a Clash, and the order of its parts."""

from longtable.engine import Ask, Form, Pick, Play
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.clash.aftermath import Aftermath
from longtable.games.blood_red_sands.rules.clash.rounds import Round
from longtable.games.blood_red_sands.rules.clash.sides import CommitInOrder, GatherAllies
from longtable.games.blood_red_sands.rules.clash.spoils import Bidding, OpeningBid
from longtable.games.blood_red_sands.rules.narration import in_passing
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
        return not self.grounds(state)

    def grounds(self, table: Sands) -> list[Deed]:
        """The first deed between each two Components. The world's are none, as it has no dice."""
        first: dict[tuple[str, str], Deed] = {}
        for deed in standing_deeds(table):
            if deed.doer:
                first.setdefault((deed.doer, deed.victim), deed)
        return list(first.values())

    def form(self, state: State) -> Form:
        deeds = self.grounds(state)

        def say(deed: Deed) -> str:
            doer = state.players[state.chronicler].component(deed.doer or "")
            return f"{state.players[state.target].component(deed.victim)} against {in_passing(doer)}"

        return Form(
            f"{state.name(state.chronicler)} has told of your ruin. Defy it",
            [Pick("deed", "Who must be in the fight", deeds, say=say, default=deeds[0])],
            rule="BRS-092",
            button="That is not how it happened!",
            help="You reject all of this Pain, and none of it happens unless you lose.",
        )

    def resolve(self, play: Play[State], deed: Deed) -> None:
        assert deed.doer is not None
        rejected = [found for each in standing_deeds(play.state) if (found := pain_of(play.state, each))]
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
