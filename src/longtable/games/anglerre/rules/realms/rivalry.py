"""A scenario's terms of victory: bring down the other side's champion, or have the better claim."""

from typing import NamedTuple

from longtable.engine import Play, Step
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.rules.battles.victory import ENDINGS
from longtable.games.anglerre.rules.realms import charter
from longtable.games.anglerre.rules.realms.dealing import this_week
from longtable.games.anglerre.state import Figure, State, Victor
from longtable.kit import listed
from longtable.kit.referee import result_of


class Claim(NamedTuple):
    regions: int
    harm: int
    trade: int


def _harm(org: Figure) -> int:
    wounds = [each.wound for each in [*org.wounds, *org.delayed] if each.wound]
    return sum(org.stress.values()) + sum(FIGURES.grades[each.grade].absorbs for each in wounds)


def claim(state: State, *, is_hero: bool) -> Claim:
    own = [each for each in charter.standing(state) if each.is_hero == is_hero]
    held = sum(holder in [each.id for each in own] for holder in state.politics.held.values())
    return Claim(
        held * REALMS.region_claim,
        sum(_harm(each) for each in charter.every(state) if each.is_hero != is_hero),
        sum(max((each.value for each in org.as_realm.agreements), default=0) for org in own),
    )


def is_decided(state: State) -> bool:
    terms = state.politics.rivalry
    return terms is not None and (
        this_week(state) > terms.last_week or not all(map(state.here, terms.champions))
    )


class Arbitration(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, terms = play.state, play.state.politics.rivalry
        assert terms is not None
        ours, theirs = (sum(claim(state, is_hero=each)) for each in (True, False))
        lead, why = ours - theirs, f", with a claim of {ours} against {theirs}"
        if not all(stand := [state.here(each) is not None for each in terms.champions]):
            fallen = [each.label for each in map(state.find, terms.champions) if each and each.out]
            lead, why = stand[0] - stand[1], f": it is the end of {listed(fallen) or 'a kingdom'}"
        victor: Victor = "heroes" if lead > 0 else "foes" if lead else "nobody"
        play.heading(says := f"{ENDINGS[victor]}{why}.", rule="LOA-H76")
        play.reveal()
        if terms.closes:
            play.finish(result_of(state, victor, says, how=victor))
        else:
            state.politics.rivalry = None
