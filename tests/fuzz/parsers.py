"""A fuzzer for each of our own parsers. Each damages sound samples, and then uses whatever is accepted."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from longtable import shelf
from longtable.engine.chance import Seeded
from longtable.engine.errors import Denied
from longtable.games.divine_tears import reading
from longtable.hosting import commands, transfer
from longtable.library.keeper import Keeper
from longtable.store import archive
from tests.fuzz import damage
from tests.played import SHORT, play
from tests.web.client import Party, plan

GAMES = shelf.installed()
_STATE = ("keyframe", "delta")

DICE = ["/roll 4d6kh3 + 2 for Might", "/odds {3d4+2d8}kh2", "/odds 2d6ro<3 - 4dF >= 5", "/secret (3d6!+d%)*2"]
ROSTERS = [
    'Unit,Size,Points,Category,Rank\nSpears,8,200,infantry,1\nKnights,3,"1,200",cavalry,2',
    "sep=;\r\nName;Models;Cost (AP)\r\nSpears;8;200,00\r\nTotal;;200",
    "| Unit | Size | AP each |\n|---|--:|--:|\n| Spears | 8 | 25 |",
    "Spears\tinfantry\t8\t200\nKnights\tCavalry\t3\t1.200",
]
STAT_BLOCKS = Path(__file__).parents[1] / "games" / "anglerre" / "reading" / "marsh.txt"


def _damaged(samples):
    return st.builds(damage.edited_text, st.sampled_from(samples), damage.text_edits())


def _draw(reader):
    with reader.http.websocket_connect(reader.path + "/live") as socket:
        socket.send_json({"token": reader.token, "panels": True})
        assert socket.receive_json()["type"] == "table"


def dice(hunt, _):
    def attempt(text):
        said = commands.read(text[:500], 0)
        if isinstance(said, commands.Roll):
            said.entry(0, None, Seeded(0))
        elif isinstance(said, commands.Odds):
            said.entry(0)

    hunt.run(_damaged(DICE), attempt)


def rosters(hunt, http):
    keeper = Keeper(http.app.state.store, GAMES["divine-tears"], "fuzzer")

    def attempt(text):
        with suppress(Denied):
            keeper.import_file(text.encode(), "army.csv", dry_run=True)
        reading.write(reading.read(text).units)

    hunt.run(_damaged(ROSTERS), attempt)


def stat_blocks(hunt, http):
    keeper = Keeper(http.app.state.store, GAMES["anglerre"], "fuzzer")
    lines = STAT_BLOCKS.read_text(encoding="utf-8").splitlines(keepends=True)
    samples = ["".join(lines[first : first + 30]) for first in range(0, len(lines), 15)]

    def attempt(text):
        report = keeper.import_file(text.encode(), "foes.txt", dry_run=True)
        return "read" if report.imported else "refused"

    hunt.run(_damaged(samples), attempt)


def _built_in(http):
    """An entry of each kind of each game, with a keeper."""
    for game in GAMES.values():
        if game.content:
            keeper = Keeper(http.app.state.store, game, "fuzzer")
            for (kind, _), entry in {
                key[0]: (key, e) for key, e in keeper.library().everything.items()
            }.values():
                yield keeper, kind, entry


def library_files(hunt, http):
    files = [(keeper, keeper.export(kind, entry["name"])) for keeper, kind, entry in _built_in(http)]
    damaged = st.sampled_from(files).flatmap(lambda each: st.tuples(_damaged([each[1]]), st.just(each[0])))

    def attempt(chosen):
        text, keeper = chosen
        keeper.import_file(text.encode(), "mine.toml", dry_run=True)

    hunt.run(damaged, attempt)


def library_entries(hunt, http):
    """As the editor sends them. One that is sound is then played."""
    entries = list(_built_in(http))

    def attempt(chosen):
        (keeper, kind, entry), edits = entries[chosen[0]], chosen[1]
        entry = json.loads(json.dumps(entry)) | {"name": "Mine"}
        hunt.note(kind, *damage.edit_document(entry, edits))
        keeper.check(kind, entry)
        trial = keeper.trials(kind, entry)[0]
        game = next(each for each in GAMES.values() if each.content is keeper.library().content)
        players = ["me"] * game.scenario(trial.scenario).seats
        reply = http.post(
            "/api/tables", json=plan(*players, game=game.id, scenario=trial.scenario, rules=trial.rules)
        )
        if reply.status_code == 201:
            party = Party(http, reply.json())
            party.follow_hints(rounds=2)
            _draw(party.seats[0])

    hunt.run(st.tuples(st.sampled_from(range(len(entries))), damage.document_edits()), attempt)


def exports(hunt, http, games=tuple(SHORT)):
    """A table that is let in must be drawn. Unless its game's state was damaged, it must also play on."""
    store = http.app.state.store

    @cache
    def exported(game):
        made = play(GAMES[game], SHORT[game], most_moves=6).save(store)
        party = Party(http, {"id": made.id})
        party.reader(made.seats[0].token).post("/chat", text="/roll 2d6").raise_for_status()
        return archive.encode(transfer.export_table(store, made.id))

    def attempt(chosen):
        game, part, edits = chosen
        document = json.loads(exported(game))
        *_, move, last = document["records"]
        kept = [
            (each, name, each.pop(name)) for each in document["records"] for name in _STATE if name in each
        ]
        parts = {"whole": document, "last": last, "move": move, "state": [each[2] for each in kept]}
        hunt.note(game, part, *damage.edit_document(parts[part], edits))
        for record, name, value in kept:
            record[name] = value
        reply = http.post("/api/imports", content=json.dumps(document))
        if reply.status_code != 201:
            assert reply.status_code < 500, reply.text
            return "refused"
        party = Party(http, reply.json())
        reader = next(iter(party.seats), party.watcher)
        _draw(reader)
        if part == "state":
            return "read"
        for path in (
            "",
            "/log",
            "/replay",
            "/replay/1",
            "/replay/2",
            "/chronicle",
            "/dice",
            "/turning-points",
        ):
            reader.get(path)
        for seat in party.seats:
            if (hint := seat.get("/hint")).status_code == 200:
                seat.post("/moves", **hint.json())
                break
        reader.post("/undo")
        http.get(f"/t/{reader.table_id}")
        return "read"

    parts = st.sampled_from(["whole", "whole", "last", "move", "state", "state"])
    hunt.run(st.tuples(st.sampled_from(games), parts, damage.document_edits()), attempt)


FUZZERS = [dice, rosters, stat_blocks, library_files, library_entries, exports]
