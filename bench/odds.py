"""Which answers are followed by a roll or a draw, whether they showed odds, and how long previews take.

Prints the table of docs/odds.md, and then the prompts that showed none. Name games to audit only those.
"""

import gc
import re
import sys
import time
from collections import Counter
from contextlib import suppress
from random import Random

from simulating import row

from longtable import shelf
from longtable.engine import Refused, forms
from longtable.engine.bots import ideas
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.engine.rehearsal import with_odds

MOVES = 1_500
"""For each scenario, in games that `random` and `steady` take turns to play."""


class Audit:
    def __init__(self, game):
        self.game, self.shown, self.silent, self.seconds = game, Counter(), Counter(), []

    def play(self, scenario):
        setup = self.game.setup(scenario.id, [None] * scenario.seats, dict(scenario.brief), unattended=True)
        seed, moves = 0, 0
        while moves < MOVES:
            seed += 1
            rng, chance = Random(seed), Seeded(seed)
            flow, _ = Flow.start(self.game, setup, chance)
            while flow.asked and moves < MOVES:
                self.move(flow, ("steady", "random")[seed % 2], chance, rng)
                moves += 1
            gc.collect()

    def move(self, flow, bot, chance, rng):
        for idea in ideas(flow, flow.asked[0].prompt.seat, bot, rng):
            with suppress(Refused):
                answer = forms.write(idea.form.fields, idea.values)
                trial = flow.copy()
                twin = trial.find(idea.chosen.prompt.seat, idea.chosen.key)
                trial.attempt(twin, forms.read(trial.form(twin).fields, answer))
                says = self.preview(flow, idea, answer)
                if flow.answer(idea.chosen, idea.values, chance).drawn:
                    self.note(type(idea.chosen.prompt).__name__, says)
                return

    def preview(self, flow, idea, answer):
        view = self.game.view(flow.position.state, idea.chosen.prompt.seat)
        started = time.process_time()
        says = idea.chosen.prompt.preview(view, **idea.values).says or idea.form.help
        says = with_odds(says, flow, view, idea.chosen, answer)
        self.seconds.append((time.process_time() - started, type(idea.chosen.prompt).__name__))
        return says

    def note(self, kind, says):
        is_estimate = re.search(r"about \d+%|\d to \d+%", says)
        self.shown["estimate" if is_estimate else "exact" if "%" in says else "none"] += 1
        self.silent[kind] += "%" not in says

    def cells(self):
        times = sorted(self.seconds)
        usual, slow = (1000 * times[int(len(times) * share)][0] for share in (0.5, 0.999))
        counts = (f"{self.shown[how]:,}" for how in ("exact", "estimate", "none"))
        return self.game.title, *counts, f"{usual:.2f}", f"{slow:.1f}"


def main(wanted):
    gc.disable()  # A collection would be charged to whichever preview it fell in.
    audits = [Audit(game) for game in shelf.installed().values() if not wanted or game.id in wanted]
    print(row("Game", "Exact", "Estimate or range", "No chance", "Median preview, ms", "99.9th percentile"))
    print("|---" * 6 + "|")
    for audit in audits:
        for scenario in audit.game.scenarios:
            if scenario.id != "open":
                audit.play(scenario)
        print(row(*audit.cells()), flush=True)
    for audit in audits:
        silent = ", ".join(f"{kind} {number}" for kind, number in (+audit.silent).most_common())
        print(f"\n{audit.game.title}. Slowest: {max(audit.seconds)[1]}. No chance shown: {silent}")


if __name__ == "__main__":
    main(sys.argv[1:])
