"""The balance lab's routes. A study belongs to whoever knows its ID."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any, Literal

from litestar import Litestar, MediaType, Request, Response, Router, get, post
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta, Struct

from longtable import shelf
from longtable.engine.bots import BOTS, DEFAULT_BOT
from longtable.engine.errors import Malformed, NotOpen, Refused, Unknown
from longtable.engine.game import AnyGame
from longtable.hosting import transfer
from longtable.hosting.snapshot import Snapshot
from longtable.lab import laboratory, reports
from longtable.lab.findings import Findings
from longtable.lab.laboratory import Job, Laboratory
from longtable.lab.reference import reference_to
from longtable.lab.study import MOST_VALUES, Comparison, Search, Study, Sweep, between
from longtable.lab.subject import Subject, Value
from longtable.web.context import bearer_of, host_of, links_for
from longtable.web.errors import documented

AnyRequest = Request[Any, Any, Any]
Changes = Annotated[
    dict[str, int | str], Meta(max_length=40, description="A value for each setting, by name.")
]
Whole = Annotated[int, Meta(ge=-(10**9), le=10**9)]

FOR_THE_PAGE: dict[str, Any] = {"bots": BOTS, "usual_bot": DEFAULT_BOT, "most_games": laboratory.MOST_GAMES}


class LabSubject(Struct, kw_only=True, forbid_unknown_fields=True):
    """A scenario of a game or, for its referee, a table as it stands."""

    game: str = ""
    scenario: str | None = None
    seats: Annotated[int, Meta(ge=1, le=100)] | None = None
    rules: dict[str, Any] = {}
    bot: str = DEFAULT_BOT
    side: str = ""
    changes: Changes = {}


class LabSweep(Struct, forbid_unknown_fields=True):
    """Without `values` or `between`, the setting's whole range."""

    setting: str
    values: Annotated[list[int | str], Meta(max_length=MOST_VALUES)] = []
    between: tuple[Whole, Whole] | None = None
    target: Annotated[float, Meta(gt=0, lt=1, description="Search for this chance.")] | None = None


class LabQuestion(LabSubject, kw_only=True):
    games: Annotated[int, Meta(ge=1, le=laboratory.MOST_GAMES, description="For each variant.")] = 1000
    seed: Whole = 0
    versus: Changes | None = None
    sweep: LabSweep | None = None


class LabSettings(Struct):
    title: str
    sides: list[str]
    side: str
    settings: list[dict[str, Any]]
    """Fields, each with a `group`, whose defaults are as things stand."""


class LabProgress(Struct):
    id: str
    state: Literal["running", "done", "stopped", "failed"]
    played: int
    planned: int
    note: str
    findings: Findings | None
    html: str


class LabExample(Struct):
    game: Annotated[int, Meta(ge=1, description="Counted from 1, as in `typical` and `worst`.")]
    variant: Annotated[int, Meta(ge=0)] = 0


class LabReplay(Struct):
    link: str


@asynccontextmanager
async def running(app: Litestar) -> AsyncIterator[None]:
    """No process is started until someone visits the lab."""
    lab = app.state.lab = Laboratory()

    async def rest() -> None:
        while True:
            await asyncio.sleep(laboratory.IDLE_SECONDS / 10)
            lab.rest()

    resting = asyncio.create_task(rest())
    try:
        yield
    finally:
        resting.cancel()
        lab.close()


def lab_of(request: AnyRequest) -> Laboratory:
    lab: Laboratory = request.app.state.lab
    return lab


async def warm(request: AnyRequest, game: AnyGame) -> None:
    await asyncio.to_thread(lab_of(request).warm, reference_to(game))


@get("/findings.css")
async def findings_css() -> Response[str]:
    return Response(reports.stylesheet(), media_type="text/css", headers={"Cache-Control": "no-cache"})


def _of_a_scenario(game: AnyGame, asked: LabSubject) -> Subject:
    scenario = game.scenario(asked.scenario) if asked.scenario else game.scenarios[0]
    setup = game.setup(scenario.id, [None] * (asked.seats or scenario.seats), asked.rules, unattended=True)
    return Subject(reference_to(game), setup, (asked.bot,), asked.side).changed(asked.changes)


def _of_a_table(now: Snapshot, asked: LabSubject) -> Subject:
    if asked.scenario or asked.seats or asked.rules:
        raise Malformed("A table has its own scenario, seats and house rules.")
    reference, position = reference_to(now.game), now.started().flow.position
    subject = Subject.at_table(reference, now.terms, now.names, position, (asked.bot,), asked.side)
    return subject.changed(asked.changes)


async def _subject(request: AnyRequest, asked: LabSubject) -> Subject:
    """The game is always one that this server has loaded, and never a name for it to import."""
    host = host_of(request)
    if (table_id := request.path_params.get("table_id")) is None:
        return await asyncio.to_thread(_of_a_scenario, shelf.find(asked.game, host.games), asked)
    now = (await host.table(table_id)).now
    seat = now.admit(bearer_of(request))
    if seat is None or seat != now.referee:
        raise NotOpen("Only a referee may test a table, as the games are played with its secrets.")
    return await asyncio.to_thread(_of_a_table, now, asked)


def _study(subject: Subject, asked: LabQuestion) -> Study:
    games, seed, sweep = asked.games, asked.seed, asked.sweep
    if sweep is None:
        if asked.versus is None:
            return Study(subject, games, seed)
        return Comparison(subject, subject.changed(asked.versus), games, seed)
    if asked.versus is not None:
        raise Malformed("Ask for `versus` or for `sweep`, not both.")
    values: range | list[Value] = between(*sweep.between) if sweep.between else sweep.values
    if sweep.target is None:
        return Sweep(subject, sweep.setting, values, games, seed)
    return Search(subject, sweep.setting, values, sweep.target, games, seed)


def _described(subject: Subject) -> LabSettings:
    settings = [each.field.describe() | {"group": each.group} for each in subject.settings.values()]
    return LabSettings(subject.title, subject.sides, subject.side, settings)


async def _settings(request: AnyRequest, asked: LabSubject) -> LabSettings:
    with lab_of(request).admitting():
        return await asyncio.to_thread(_described, await _subject(request, asked))


async def _start(request: AnyRequest, asked: LabQuestion) -> LabProgress:
    lab = lab_of(request)
    with lab.admitting():
        study = await asyncio.to_thread(_study, await _subject(request, asked), asked)
        return _progress(lab.start(study))


def _progress(job: Job, opened: int | None = None) -> LabProgress:
    state, played, planned, findings, _, note = job.progress
    html = reports.fragment(findings, opened) if findings else ""
    return LabProgress(job.id, state, played, planned, note, findings, html)


def _findings(progress: laboratory.Progress) -> Findings:
    if progress.findings is None:
        raise NotOpen("That study has finished no game.")
    return progress.findings


_AT_A_TABLE: dict[str, Any] = {
    "security": [{"token": []}],
    "responses": documented(401, 404, 409, 413, 422, 429),
}


@post(
    "/lab/settings", summary="List what can be varied", status_code=200, responses=documented(404, 413, 422)
)
async def list_settings(request: AnyRequest, data: JSONBody[LabSubject]) -> LabSettings:
    return await _settings(request, data)


@post("/lab/studies", summary="Start a study of a scenario", responses=documented(404, 413, 422, 429))
async def start_study(request: AnyRequest, data: JSONBody[LabQuestion]) -> LabProgress:
    return await _start(request, data)


@post(
    "/tables/{table_id:str}/lab/settings",
    summary="List what can be varied here",
    status_code=200,
    **_AT_A_TABLE,
)
async def list_table_settings(
    request: AnyRequest, table_id: FromPath[str], data: JSONBody[LabSubject]
) -> LabSettings:
    return await _settings(request, data)


@post("/tables/{table_id:str}/lab/studies", summary="Start a study of this table", **_AT_A_TABLE)
async def start_table_study(
    request: AnyRequest, table_id: FromPath[str], data: JSONBody[LabQuestion]
) -> LabProgress:
    """For its referee. Bots play on from a copy, and nothing shows at the table."""
    return await _start(request, data)


@get("/lab/studies/{study_id:str}", summary="See how a study stands", responses=documented(404))
async def read_study(
    request: AnyRequest, study_id: FromPath[str], opened: FromQuery[int | None] = None
) -> LabProgress:
    """One that nobody asks after is stopped. `opened` is the variant whose details `html` shows."""
    return _progress(lab_of(request).find(study_id), opened)


@post(
    "/lab/studies/{study_id:str}/cancel", summary="Stop a study", status_code=204, responses=documented(404)
)
async def cancel_study(request: AnyRequest, study_id: FromPath[str]) -> None:
    """What it has found so far is kept."""
    lab_of(request).find(study_id).cancel()


@get(
    "/lab/studies/{study_id:str}/report/{ending:str}",
    summary="Download a report",
    media_type=MediaType.TEXT,
    responses=documented(404, 409),
)
async def download_report(
    request: AnyRequest, study_id: FromPath[str], ending: FromPath[str]
) -> Response[bytes]:
    """As `html`, `json` or `csv`."""
    if ending not in reports.FORMATS:
        raise Unknown.among("kind of report", ending, reports.FORMATS)
    write, media_type = reports.FORMATS[ending]
    report = await asyncio.to_thread(write, _findings(lab_of(request).find(study_id).progress))
    headers = {"Content-Disposition": f'attachment; filename="longtable-lab.{ending}"'}
    return Response(report, media_type=media_type, headers=headers)


@post(
    "/lab/studies/{study_id:str}/replays",
    summary="Replay one of the games",
    responses=documented(404, 409, 422, 429),
)
async def make_replay(request: AnyRequest, study_id: FromPath[str], data: JSONBody[LabExample]) -> LabReplay:
    """It is saved as a finished table of bots, which anyone with the link can see, secrets and all."""
    lab = lab_of(request)
    job = lab.find(study_id)
    variants = _findings(progress := job.progress).variants
    if data.variant >= len(variants) or data.game > variants[data.variant].games:
        raise Unknown("The study has not played that game.")
    if (key := (variants[data.variant].label, data.game)) not in job.replays:
        if len(job.replays) >= laboratory.MOST_REPLAYS:
            raise Refused(f"A study opens at most {laboratory.MOST_REPLAYS} replays. Run it again for more.")
        table = await asyncio.to_thread(lab.replay, progress.plans[data.variant], data.game - 1)
        store, games = request.app.state.store, host_of(request).games
        made = await asyncio.to_thread(transfer.import_table, store, table, games, links_for(request))
        job.replays[key] = f"/t/{made.id}/replay#{made.invite.rpartition('/')[2]}"
    return LabReplay(job.replays[key])


ROUTER = Router(
    "/api",
    route_handlers=[
        list_settings,
        start_study,
        list_table_settings,
        start_table_study,
        read_study,
        cancel_study,
        download_report,
        make_replay,
    ],
    tags=["Lab"],
)
