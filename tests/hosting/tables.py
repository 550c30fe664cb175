"""Playing the toy games at a live table, in tests."""

import asyncio
from contextlib import aclosing

from longtable.hosting.seating import SeatPlan, TablePlan
from longtable.hosting.tokens import Links
from tests.server import PATIENCE

LINKS = Links("http://table.test", "http://table.test")


async def lay(host, *players, pace=0, game="toy", scenario="race", **more):
    """A player is "me", "invite" or the name of a bot."""
    seats = [SeatPlan(p) if p in ("me", "invite") else SeatPlan("bot", bot=p) for p in players]
    created = await host.create(TablePlan(game, scenario, seats, pace=pace, **more), LINKS)
    return await host.table(created.id)


async def lay_ambush(host, *players, **more):
    return await lay(host, *players, game="ambush", scenario="cave", **more)


def texts(table, seat=None):
    return [line.text for line in seen(table, seat).log]


def seen(table, seat=None):
    return table.now.view(seat, LINKS)


def prompt(table, seat, kind):
    return next(each["id"] for each in seen(table, seat).prompts if each["kind"] == kind)


async def play(table, seat, kind, **answer):
    return await table.move(seat, prompt(table, seat, kind), answer)


async def hide_charms(table):
    for seat in table.now.seats.values():
        if not seat.bot:
            await play(table, seat.number, "HideCharm", charm=1)


async def until(table, holds):
    """Wait until something is true of what a watcher sees."""
    async with asyncio.timeout(PATIENCE), aclosing(table.follow(None)) as changes:
        async for now in changes:
            if holds(now.view(None, LINKS)):
                return


async def bots_rest(table):
    async with asyncio.timeout(PATIENCE):
        while table.bots.are_playing:  # noqa: ASYNC110 (nothing announces it)
            await asyncio.sleep(0.001)


async def play_on(table, moves):
    for _ in range(moves):
        for seat in seen(table).waiting_for[:1]:
            hint = table.hint(seat)
            await table.move(seat, hint.prompt, hint.answer)
