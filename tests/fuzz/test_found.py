"""Inputs with which a fuzzer once broke something."""

import msgspec

from longtable import shelf
from longtable.engine.chance import Seeded
from longtable.engine.match import Match
from longtable.hosting import commands, tally
from longtable.kit.references import key_of
from longtable.library.library import Library, kept
from longtable.library.trials import trials_of


def test_a_table_keeps_the_librarys_advance_that_an_ally_has():
    game = shelf.find("anglerre")
    library = Library(game.content, [])
    library = library.with_entry(kept(library.kind("advance"), {"name": "Keen nose"}))
    trial = trials_of(game.id, library, key_of("advance", "Keen nose"))[0]
    setup = game.setup(trial.scenario, ["Ana", "Bram"], trial.rules, unattended=False)
    match = Match.start(game, setup, Seeded(1)).match
    assert [each.name for each in match.flow.position.state.custom_advances] == ["Keen nose"]
    assert match.sight(1).prompts


def test_an_imported_roll_of_endless_digits_counts_for_nothing():
    entry = commands.read("/roll d6", 0).entry(0, None, Seeded(1))
    plain = msgspec.to_builtins(entry)
    plain["throw"]["dice"][0]["shown"] = "9" * 5000
    assert tally.count(tally._thrown(msgspec.convert(plain, type(entry))), ["Ana"], 0).rollers == []
