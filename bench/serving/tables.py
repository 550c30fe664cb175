"""The tables that are loaded: each has a seed of its own and has got to a different point in its game."""

from contextlib import closing
from random import Random

from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.engine.match import Match
from longtable.hosting import luck, seating, updates
from longtable.hosting.seating import SeatPlan, TablePlan
from longtable.hosting.tokens import Links
from longtable.lab.playout import play_out
from longtable.store.connect import url_in
from longtable.store.database import Store


def prepare(folder, game, scenario, seats, *, tables, moves, deepest=0, is_seeded=True):
    """Store some tables. Gives the ID and tokens of each, and a script of its next `moves`.

    Only a game whose moves are the same whatever is rolled can go without a seed.
    """
    prepared, writes, seed, script = [], [], 0, []
    while len(prepared) < tables:
        seed += 1
        plan = TablePlan(game.id, scenario, [SeatPlan("me")] * seats, seed=seed if is_seeded else None)
        empty, seated, made = seating.lay(plan, {game.id: game}, Links("", ""))
        opened = updates.with_seats(empty, seated)
        change = _played(opened.after, seed, deepest * len(prepared) // tables)
        opened = updates.joined(opened, updates.changed(opened.after, change))
        if is_seeded or not script:
            script = list(_script(opened.after, moves))
        if len(script) == moves:  # Or else its game ends too soon.
            opened.write.terms = empty.terms
            writes.append(opened.write)
            prepared.append({"id": made.id, "tokens": [seat.token for seat in made.seats], "script": script})
    with closing(Store(url_in(folder))) as store:
        store.save(writes)
    return prepared


def _played(now, seed, moves):
    setup, chance = now.game.setup(now.terms.scenario, now.names, {}, unattended=False), Seeded(seed)
    flow, _ = Flow.start(now.game, setup, chance)
    play_out(flow, ["steady"] * len(now.names), chance, Random(seed), moves)
    return Match.take_up(flow, [], [])


def _script(now, moves):
    """Hinted moves, with the version that each seat is to be shown after each."""
    match = now.match
    for _ in range(moves):
        if not match.waiting_for:
            return
        seat = match.waiting_for[0]
        hint = match.hint(seat, "steady", luck.for_hint(match, seat))
        match = match.move(seat, hint.prompt, hint.answer, luck.for_move(now.terms.seed, match)).match
        versions = [now.but(match=match).version(each) for each in now.people]
        yield {"seat": seat, "prompt": hint.prompt, "answer": hint.answer, "versions": versions}
