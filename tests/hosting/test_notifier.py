import asyncio

import pytest

from longtable.games.blood_red_sands import GAME
from longtable.hosting import Host
from longtable.hosting.notices import notifier as notifying
from longtable.hosting.notices.notifier import Notifier
from longtable.hosting.notices.outbox import Destination, Outbox
from longtable.hosting.seating import SeatPlan, TablePlan
from longtable.hosting.steward import Steward
from longtable.store.memos import Memos
from tests.hosting.tables import LINKS, bots_rest, hide_charms, lay, play
from tests.mock_service import taken, web_service
from tests.server import PATIENCE

pytestmark = pytest.mark.anyio


class Post:
    """A notifier, and the service that it sends to."""

    def __init__(self, host, store, mock):
        self.store, self.mock = store, mock
        self.notifier = Notifier(host, store, Outbox([f"ntfy://{mock.address}"], "https://table.test"))

    def memos(self, table, seat):
        return Memos(self.store, table.now.terms.id, table.now.seats[seat].person)

    async def subscribe(self, table, *seats):
        await self.notifier.drain()
        for seat in seats:
            await self.notifier.choose(self.memos(table, seat), Destination("ntfy", f"seat{seat}"))

    async def sent(self):
        await self.notifier.drain()
        return taken(self.mock)

    async def topics(self):
        return [each["topic"] for each in await self.sent()]


@pytest.fixture
async def post(host, store):
    with web_service() as mock:
        made = Post(host, store, mock)
        async with made.notifier.running():
            yield made


async def race(host, post, *players, **more):
    table = await lay(host, *players, **more)
    await hide_charms(table)
    await bots_rest(table)
    await post.subscribe(table, *table.now.people)
    return table


async def test_each_change_of_turn_sends_one_notice_that_holds_nothing_private(host, post):
    table = await race(host, post, "me", "me")
    await play(table, 0, "Walk", paces=1)
    body = f"Knucklebones: {table.now.scenario.title}. The table is waiting for you."
    link = f"https://table.test/t/{table.now.terms.id}"
    assert await post.sent() == [
        {"path": "/", "topic": "seat1", "title": "Your move, East", "message": f"{body}\n{link}"}
    ]
    await table.chat(0, "Hurry up")
    assert await post.sent() == []
    for mover in (1, 0, 1):
        await play(table, mover, "Walk", paces=1)
        assert await post.topics() == [f"seat{1 - mover}"]


async def test_three_moves_in_one_turn_send_one_notice(store):
    host = Host(store, {"blood-red-sands": GAME})
    with web_service() as mock:
        post = Post(host, store, mock)
        async with host.running(), post.notifier.running():
            table = await lay(host, "me", "me", game="blood-red-sands", scenario="clash", seed=1)
            await post.subscribe(table, 0, 1)
            longest = moves = 0
            while longest < 3:
                before = table.now.match.flow.waiting_for
                hint = table.hint(before[0])
                await table.move(before[0], hint.prompt, hint.answer)
                after, moves = table.now.match.flow.waiting_for, moves + 1
                assert await post.topics() == [f"seat{seat}" for seat in after if seat not in before]
                if after != before:
                    longest, moves = max(longest, moves), 0


async def test_a_turn_that_is_taken_back_and_given_again_is_news_only_to_someone_who_looked(host, post):
    table = await race(host, post, "me", "me")
    await post.notifier.choose(post.memos(table, 0), None)
    await play(table, 0, "Walk", paces=1)
    assert await post.topics() == ["seat1"]
    await table.undo(0)
    await play(table, 0, "Walk", paces=2)
    assert await post.topics() == []
    await table.undo(0)
    await post.notifier.acknowledge(post.memos(table, 1))
    await play(table, 0, "Walk", paces=1)
    assert await post.topics() == ["seat1"]


async def test_someone_playing_against_bots_is_told_only_once_they_stop(host, post, monkeypatch):
    table, stopped, sleep = await race(host, post, "me", "random", seed=3), asyncio.Event(), asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: stopped.wait() if seconds > 1 else sleep(seconds))
    await play(table, 0, "SetHabits", jinx="never")
    for _ in range(2):
        await play(table, 0, "Walk", paces=1)
        await bots_rest(table)
    assert table.now.is_asked(0)
    await post.notifier.destination(post.memos(table, 0))
    assert taken(post.mock) == []
    stopped.set()
    assert await post.topics() == ["seat0"]


async def test_a_service_that_hangs_holds_up_no_move(host, post):
    table = await race(host, post, "me", "me")
    post.mock.may_answer.clear()
    for mover in (0, 1, 0):
        await play(table, mover, "Walk", paces=1)
        assert (await asyncio.to_thread(post.mock.got.get, timeout=PATIENCE))["topic"] == f"seat{1 - mover}"


async def test_a_failure_is_tried_once_more_and_kept_for_its_person_to_see(host, post, monkeypatch):
    monkeypatch.setattr(notifying, "RETRY_SECONDS", 0)
    table, post.mock.status = await race(host, post, "me", "me"), 500
    await play(table, 0, "Walk", paces=1)
    assert await post.topics() == ["seat1", "seat1"]
    assert "ntfy did not take" in await post.notifier.trouble(post.memos(table, 1))
    post.mock.status = 200
    await table.undo(0)
    await play(table, 0, "Walk", paces=1)
    await post.sent()
    assert await post.notifier.trouble(post.memos(table, 1)) is None


async def test_the_start_and_the_end_are_told_and_a_name_cannot_ping_or_link(host, post):
    seats = [SeatPlan("me", "@everyone <b>x.test</b>"), SeatPlan("invite")]
    table = await host.table((await host.create(TablePlan("toy", "race", seats), LINKS)).id)
    await post.subscribe(table, 0)
    await table.claim("Bo", None, LINKS)
    assert [each["title"] for each in await post.sent()] == ["Your move, everyone b x test b"]
    await hide_charms(table)
    await play(table, 0, "ProposeTruce")
    await play(table, 0, "Ballot")
    await post.sent()
    await play(table, 1, "Ballot")
    assert [each["title"] for each in await post.sent()] == ["The game is over"]


async def test_consent_is_asked_for_and_a_lender_is_left_in_peace(host, store, post):
    table = await race(host, post, "me", "me", "me")
    await Steward(table, store, 1).lend(1, "guest")
    await table.claim("Bo", None, LINKS)
    await play(table, 0, "Walk", paces=1)
    assert await post.topics() == []
    await Steward(table, store, 1).ask("export", None)
    assert sorted(await post.topics()) == ["seat0", "seat2"]
