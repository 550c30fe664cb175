"""Triggering a Clash, and the order of its parts."""

from operator import attrgetter

from longtable.engine import Ask, Form, Pick, Play
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.clash.aftermath import Aftermath
from longtable.games.blood_red_sands.rules.clash.rounds import Round
from longtable.games.blood_red_sands.rules.clash.sides import CommitInOrder, GatherAllies
from longtable.games.blood_red_sands.rules.clash.spoils import Bidding, OpeningBid
from longtable.games.blood_red_sands.rules.narration import in_passing
from longtable.games.blood_red_sands.state import Clash, Deed, Fighter, Pain, PainKind, Sands, Side, State

_DEVASTATE = PainKind.DEVASTATE


def pain_of(table: Sands, deed: Deed) -> Pain:
    """The Pain that a standing deed would inflict. Devastations take the best dice."""
    victim = table.players[table.target].component(deed.victim)
    assert victim is not None
    if deed.kind is not _DEVASTATE:
        return pain.affliction(table, deed.kind, victim, table.chronicler, deed.words)
    slot = sorted(victim.dice, key=attrgetter("size"), reverse=True)[_earlier_blows(table, deed)]
    return pain.devastation(table, table.target, table.chronicler, slot)


def _earlier_blows(table: Sands, blow: Deed) -> int:
    """How many Devastations of the same victim were told before this one."""
    earlier = table.deeds[: table.deeds.index(blow)]
    return len([each for each in earlier if each.kind is _DEVASTATE and each.victim == blow.victim])


def standing_deeds(table: Sands) -> list[Deed]:
    """Those whose doer and victim are both still there, the victim with a die to lose."""
    chronicler, target, standing = table.players[table.chronicler], table.players[table.target], []
    for deed in table.deeds:
        if deed.doer and not ((doer := chronicler.component(deed.doer)) and doer.has_dice()):
            continue
        victim = target.component(deed.victim)
        if victim and len(victim.dice) > (_earlier_blows(table, deed) if deed.kind is _DEVASTATE else 0):
            standing.append(deed)
    return standing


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
        rejected = [pain_of(play.state, each) for each in standing_deeds(play.state)]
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
