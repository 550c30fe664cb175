"""The chances that a player is shown, against playing out every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.rules import ways
from tests.games.sky_and_sea.table import ability, battle, foe, hero


@pytest.mark.parametrize(
    ("effects", "grace", "dice"),
    [
        ({"bonus": 1}, 2, [6]),
        ({"bonus": -3}, 0, [6]),
        ({"advantage": "brace"}, 2, [6, 4]),
        ({"disadvantage": "brace", "bonus": 2}, 3, [6, 4]),
    ],
)
def test_a_forecast_is_the_share_of_all_rolls(effects, grace, dice):
    attacker = hero(move="d6", brace="d4", abilities=["Knack"])
    ann, ogre = table = battle(
        attacker, foe(grace=grace, natural_armor=2, life=50), ability("Knack", **effects)
    )
    view, start = table.guide.sight.view, table.match
    way = ways.ways(view.figure(ann.id), may_draw=True)[0]
    forecast = odds.forecast(view, view.figure(ann.id), view.figure(ogre.id), way, [])

    outcomes = Counter()
    for faces in product(*(range(1, sides + 1) for sides in dice)):
        table.match = start
        ann.attacks(ogre, *faces)
        outcomes[table.outcome] += 1
    shares = {outcome: Fraction(outcomes[outcome], outcomes.total()) for outcome in forecast.best}
    assert forecast.best == forecast.worst == shares
