"""A figure's miss, guarded and lethal bands as a row of results, as far as the reader knows them."""

from itertools import groupby
from typing import NamedTuple

from longtable.games.sky_and_sea.odds import known_bands
from longtable.games.sky_and_sea.rules import arms
from longtable.games.sky_and_sea.state import Figure, Glimpse, HouseRules, Outcome

_UNCERTAIN = {
    (Outcome.MISS, Outcome.GUARDED): "not lethal",
    (Outcome.GUARDED, Outcome.LETHAL): "hit",
    (Outcome.MISS, Outcome.LETHAL): "unknown",
}


class Run(NamedTuple):
    """Results that all do the same. The last run has no end."""

    does: str
    first: int
    last: int | None

    @property
    def results(self) -> str:
        if self.last is None:
            return f"{self.first}+"
        return str(self.first) if self.first == self.last else f"{self.first}\N{EN DASH}{self.last}"

    def covers(self, result: int) -> bool:
        return self.first <= max(result, 1) <= (self.last or max(result, 1))


def ruler(rules: HouseRules, body: Figure | Glimpse, *, ranged: bool) -> list[Run]:
    known = known_bands(body, rules, ranged=ranged)

    def does(result: int) -> str:
        worst, best = (
            arms.outcome(result, bands, rules, ranged=ranged) for bands in (known.strongest, known.weakest)
        )
        return worst if worst is best else _UNCERTAIN[worst, best]

    beyond = 1 + max(bound or 0 for span in known for bound in (span.least, span.most))
    groups = [(name, list(results)) for name, results in groupby(range(1, beyond + 1), does)]
    return [Run(name, each[0], None if each[-1] == beyond else each[-1]) for name, each in groups]


def rulers(rules: HouseRules, body: Figure | Glimpse) -> dict[str, list[Run]]:
    """One ruler for any Attack, or one each where melee and ranged differ."""
    melee, ranged = (ruler(rules, body, ranged=each) for each in (False, True))
    return {"any": melee} if melee == ranged else {"melee": melee, "ranged": ranged}
