"""Recorded games, one for each way of ending: every answer, and what chance gave.

They are played again through the rules, so a change to a rule or to the content can outdate them.
To record them anew, all or those named, which takes some minutes:

    python -m tests.games.blood_red_sands.recordings [NAME ...]
"""

import json
import lzma
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

from longtable.engine import Refused, forms
from longtable.engine.bots import ideas
from longtable.engine.chance import Scripted, Seeded
from longtable.engine.flow import Flow
from longtable.games.blood_red_sands import GAME

FOLDER = Path(__file__).parent / "recorded"
SHORT = {"quick": True, "chapter_cap": 4}

# The scenario, its bot and its house rules; then how its last Ordeal ends, and in what Epilogue or victory.
WANTED = {
    "left-entirely-tragic": ("ordeal", "steady", {}, "the hero left", "entirely tragic"),
    "left-mostly-tragic": ("ordeal", "steady", {}, "the hero left", "mostly tragic"),
    "left-largely-heroic": ("ordeal", "steady", {}, "the hero left", "largely heroic"),
    "left-entirely-heroic": ("ordeal", "steady", {"quick": False}, "the hero left", "entirely heroic"),
    "left-epic": ("ordeal", "steady", {"quick": False}, "the hero left", "epic"),
    "hero-broken": ("ordeal", "steady", {}, "the hero was Broken", ""),
    "hero-dead": ("ordeal", "random", {}, "the hero died", ""),
    "chapter-cap": ("ordeal", "steady", {"chapter_cap": 2}, "the Chapter cap", ""),
    "king-dead": ("saga", "steady", {"quick": True}, "the Witch King died", "the hero won"),
    "king-captured": ("saga", "steady", SHORT, "the Witch King was captured", "the hero won"),
    "final-hero-broken": ("saga", "steady", SHORT, "the hero was Broken", "the Witch King won"),
    "no-hero-left": ("saga", "random", {"quick": True}, "the hero died", "no hero was left"),
    "final-hero-dead": ("saga", "random", {"quick": True}, "the hero died", "the Witch King won"),
    "final-chapter-cap": (
        "saga",
        "steady",
        SHORT | {"chapter_cap": 1},
        "the Chapter cap",
        "the Witch King won",
    ),
}


def ends_as_wanted(name, flow):
    *_, ending, how = WANTED[name]
    return flow.position.state.saga.records[-1].ending == ending and flow.position.result.how.endswith(how)


def _start(scenario, seats, rules, chance):
    return Flow.start(GAME, GAME.setup(scenario, [None] * seats, rules, unattended=True), chance)


def _like(prompts, kind):
    return [each for each in prompts if type(each.prompt).__name__ == kind]


def _play(scenario, bot, rules, seed):
    seats, chance, rng = 4 + seed % 3, Seeded(seed), Random(seed)
    flow, play = _start(scenario, seats, rules, chance)
    game = {"scenario": scenario, "seats": seats, "rules": rules, "drawn": play.drawn, "moves": []}
    while flow.asked:
        seat = flow.asked[0].prompt.seat
        for chosen, form, values, _ in ideas(flow, seat, bot, rng):
            kind, answer = type(chosen.prompt).__name__, forms.write(form.fields, values)
            which = [each.prompt for each in _like(flow.open_to(seat), kind)].index(chosen.prompt)
            try:
                game["moves"].append([seat, kind, which, answer, flow.answer(chosen, values, chance).drawn])
                break
            except Refused:
                continue
    return flow, game | {"says": flow.position.result.says, "totals": flow.position.state.saga.totals}


def _record(names):
    """These share a scenario, a bot and house rules, so each game is tried for all of them."""
    for seed in count():
        flow, game = _play(*WANTED[names[0]][:3], seed)
        for name in [name for name in names if ends_as_wanted(name, flow)]:
            (FOLDER / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(game).encode()))
            print(f"{name}: seed {seed}, {len(game['moves'])} moves", flush=True)
            names.remove(name)
        if not names:
            return


def replay(name):
    """Gives the finished game, and the recording."""
    game = json.loads(lzma.decompress((FOLDER / f"{name}.json.xz").read_bytes()))
    flow, _ = _start(game["scenario"], game["seats"], game["rules"], Scripted(*game["drawn"]))
    for seat, kind, which, answer, drawn in game["moves"]:
        required = _like(flow.required(seat), kind)  # These come first, and the rest are slow to list.
        chosen = required[which] if which < len(required) else _like(flow.open_to(seat), kind)[which]
        assert (
            flow.answer(chosen, forms.read(flow.form(chosen).fields, answer), Scripted(*drawn)).drawn == drawn
        )
    return flow, game


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    groups = {}
    for wanted in sys.argv[1:] or WANTED:
        groups.setdefault(repr(WANTED[wanted][:3]), []).append(wanted)
    with ProcessPoolExecutor() as pool:
        list(pool.map(_record, groups.values()))
