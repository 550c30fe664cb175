import json
from random import Random

import pytest

from longtable.engine.chance import Seeded
from longtable.engine.errors import Malformed
from longtable.engine.match import Match
from longtable.store import archive
from tests.toy import TOY


def played(moves):
    """The records of a game, and the match as each one left it."""
    chance, rng = Seeded(1), Random(1)
    change = Match.start(TOY, TOY.setup("race", ["Åsa", "Bo"], {"goal": 500}, unattended=False), chance)
    records, matches = [archive.record(None, change)], [change.match]
    for _ in range(moves):
        match = matches[-1]
        seat = match.flow.waiting_for[0]
        hint = match.hint(seat, "random", rng)
        change = match.move(seat, hint.prompt, hint.answer, chance)
        records.append(archive.record(match, change, seat, hint.prompt, hint.answer))
        matches.append(change.match)
    return records, matches


TABLE = archive.Archive(
    game="toy",
    scenario="race",
    rules={"goal": 500},
    seats=[archive.Player("Åsa"), archive.Player("Bo", "random")],
    records=played(5)[0],
)
TEXT = archive.encode(TABLE).decode()


def test_the_records_so_far_always_give_the_match():
    records, matches = played(110)
    assert [record.sequence for record in records if record.keyframe] == [1, 100]
    for end, match in enumerate(matches, 1):
        assert archive.saved_match(records[:end]) == match.saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_an_export_is_read_however_an_editor_saved_it(encoding):
    edited = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert archive.encode(archive.decode(edited.encode(encoding))).decode() == TEXT


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not UTF-8 or UTF-16"),
        (b"name,score\n", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b'{"name": "other"}', "not a Longtable table export"),
        (TEXT[:300].encode(), "cut short"),
        (TEXT.replace('"version":2', '"version":3', 1).encode(), "newer Longtable, in format 3"),
        (TEXT.replace('"game":"toy"', '"game":7').encode(), r"damaged.*\$\.game"),
        (TEXT.replace('"sequence":3,"time"', '"sequence":9,"time"').encode(), "move 9 follows move 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_explained(data, says):
    with pytest.raises(Malformed, match=says):
        archive.decode(data)
