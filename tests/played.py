"""Games that bots have played as a live table would, kept as its records and as what each reader was sent."""

from dataclasses import dataclass, field
from random import Random

import msgspec

from longtable.engine.chance import Seeded
from longtable.engine.match import Match
from longtable.hosting.tokens import Links
from longtable.hosting.transfer import import_table
from longtable.store.archive import Archive, Player, record

LINKS = Links("http://table.test", "http://table.test")
SHORT = {
    "anglerre": "kingdoms",
    "ash-and-flowers": "boss",
    "blood-red-sands": "clash",
    "divine-tears": "mission",
    "sky-and-sea": "ghouls",
}
"""A scenario of each game that is soon over."""
NAMES = ["Ana", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gus", "Hal"]


@dataclass
class Played:
    game: object
    scenario: str
    rules: dict
    names: list
    match: Match = None
    records: list = field(default_factory=list)
    views: list = field(default_factory=list)
    """For each record, every reader's view as JSON. A watcher's is last."""

    def add(self, change, seat=None):
        self.records.append(record(self.match, change, seat))
        self.match = change.match
        readers = [*range(len(self.names)), None]
        self.views.append([msgspec.json.encode(self.match.sight(each).view) for each in readers])

    def save(self, store, records=None, links=LINKS):
        """As a table of people, so that nothing moves. `records` cuts it short."""
        archive = Archive(
            game=self.game.id,
            scenario=self.scenario,
            rules=self.rules,
            seats=[Player(name) for name in self.names],
            records=self.records[:records],
        )
        return import_table(store, archive, {self.game.id: self.game}, links)


def play(game, scenario_id, *, seed=1, rules=None, most_moves=100_000, names=NAMES, aside=None):
    """`aside(played, moves)` may add other changes before each move."""
    scenario, chance, rng = game.scenario(scenario_id), Seeded(seed), Random(seed)
    rules = dict(scenario.brief) if rules is None else rules
    played = Played(game, scenario_id, rules, names[: scenario.seats])
    played.add(Match.start(game, game.setup(scenario_id, played.names, rules, unattended=True), chance))
    for moves in range(most_moves):
        if not played.match.flow.waiting_for:
            break
        if aside:
            aside(played, moves)
        seat = played.match.flow.waiting_for[0]
        hint = played.match.hint(seat, "steady", rng)
        played.add(played.match.move(seat, hint.prompt, hint.answer, chance), seat)
    return played
