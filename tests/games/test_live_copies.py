"""A move plays on the last match's own objects if nobody else has seen them. That must change nothing."""

from random import Random

import pytest
from msgspec.json import encode

from longtable import shelf
from longtable.engine.chance import Seeded
from longtable.engine.errors import Denied
from longtable.engine.match import Match
from tests.played import SHORT


def start(game_id):
    game = shelf.find(game_id)
    scenario = game.scenario(SHORT[game_id])
    setup = game.setup(scenario.id, [None] * scenario.seats, scenario.brief, unattended=True)
    return Match.start(game, setup, Seeded(0)).match


@pytest.mark.parametrize("game_id", SHORT)
def test_a_match_that_nobody_looks_into_goes_as_one_that_is_copied_for_each_move(game_id):
    copied, unseen, rng = start(game_id), start(game_id), Random(1)
    for number in range(60):
        if not copied.waiting_for:
            break
        seat, before, saved = copied.waiting_for[0], unseen, unseen.saved
        hint = copied.hint(seat, "random", rng)
        if number % 7 == 3:
            with pytest.raises(Denied):
                unseen.move(seat, hint.prompt, {"no such field": 1}, Seeded(number))
        changes = [each.move(seat, hint.prompt, hint.answer, Seeded(number)) for each in (copied, unseen)]
        copied, unseen = (each.match for each in changes)
        assert (unseen.saved, unseen.sent(seat), changes[1].log) == (
            copied.saved,
            copied.sent(seat),
            changes[0].log,
        )
        assert before.flow.position == before.game.decode(encode(saved["position"]))


def test_a_view_that_has_been_handed_out_is_never_played_on():
    match, rng = start("blood-red-sands"), Random(1)
    for number in range(20):
        view = match.sight(None).view
        text, seat = encode(view), match.waiting_for[0]
        hint = Match.load(match.game, match.saved).hint(seat, "random", rng)
        match = match.move(seat, hint.prompt, hint.answer, Seeded(number)).match
        assert encode(view) == text
