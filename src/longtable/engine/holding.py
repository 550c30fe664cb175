"""Real dice and cards. A step that needs them is undone, held until they are entered, and then run again."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, Any

from longtable.engine import forms
from longtable.engine.errors import Denied, NotOpen
from longtable.engine.habits import OWN_DICE, AboutDice, not_in_the_deck
from longtable.engine.play import FacesNeeded, Play
from longtable.engine.position import Entry, Held, Thread
from longtable.engine.steps import SeatId

if TYPE_CHECKING:
    from longtable.engine.flow import Flow, Open

_MOVED_ON = "Play has moved on."


def held_now(thread: Thread[Any]) -> list[Held]:
    return [each for each in thread.held if each.step == thread.serial]


def is_free(thread: Thread[Any], seat: SeatId) -> bool:
    """Whether a seat may act on a thread's next step, given any real dice that it waits for."""
    movers = [each.seat for each in held_now(thread)]
    return not movers or (bool(thread.steps) and thread.steps[-1].lasts and not {None, seat} & set(movers))


def resolve_or_hold(flow: "Flow", play: Play[Any], chosen: "Open", values: forms.Values) -> None:
    if not flow.position.has_real_chance():
        flow.resolve(play, chosen, values)
        return
    move = chosen.prompt.seat, chosen.key, forms.write(flow.form(chosen).fields, values)
    _try(flow, play, partial(flow.resolve, play, chosen, values), chosen.thread, chosen.prompt.pauses, *move)


def run_or_hold(flow: "Flow", play: Play[Any], thread: Thread[Any]) -> None:
    _try(flow, play, partial(flow.run, play, thread), thread, False)


def _try(
    flow: "Flow",
    play: Play[Any],
    act: Callable[[], None],
    thread: Thread[Any] | None,
    pauses: bool,
    *move: Any,
) -> None:
    """An answer that was given at any time has no thread, so it is held in a new one."""
    before, mark = flow.game.copy(flow.position), play._mark()
    play._may_hold = play.is_heard = True  # Whoever rolls by hand is told what for.
    try:
        act()
    except FacesNeeded as needed:
        twins = (each for each in before.threads if thread and each.id == thread.id)
        home = next(twins) if thread else before.begin([], pauses=pauses)
        home.held.append(Held(needed.roll, home.serial, play._drawn_since(mark), *move))
        flow.position = before
        play._rewind(before, mark)
        if needed.again:
            play.log.append(not_in_the_deck(needed.roll))
    finally:
        play._may_hold = False


def resume(
    flow: "Flow", play: Play[Any], thread: Thread[Any], prompt: AboutDice, values: forms.Values
) -> None:
    held = next(each for each in held_now(thread) if each.seat == prompt.mover)
    thread.held.remove(held)
    play.is_heard = True
    play._known.extend([*held.drawn, *prompt.enter(play, values)])
    play.reveal()
    if prompt.mover is None:
        if not thread.steps[-1].prompts(flow.position.state):
            run_or_hold(flow, play, thread)
    else:
        if not thread.steps:
            flow.position.threads.remove(thread)
        _answer_again(flow, play, prompt.mover, held)
    play._known.clear()


def _answer_again(flow: "Flow", play: Play[Any], seat: SeatId, held: Held) -> None:
    """Others may have played meanwhile. If the answer is no longer legal, its seat is asked afresh."""
    before, mark = flow.game.copy(flow.position), play._mark()
    flow.forget()
    try:
        if (chosen := flow.find(seat, held.prompt)) is None:
            raise NotOpen(_MOVED_ON)
        resolve_or_hold(flow, play, chosen, forms.read(flow.form(chosen).fields, held.answer))
    except Denied as denial:
        flow.position = before
        play._rewind(before, mark)
        play.log.append(_too_late(seat, denial.message))


def drop_overtaken(play: Play[Any], thread: Thread[Any], standing: Collection[str]) -> None:
    """Ask no dice for an answer whose question is not `standing`, as when its figure has left the table."""
    serials = [0, *(step.serial for step in thread.steps)]
    thread.held = [each for each in thread.held if each.step in serials]
    for held in held_now(thread) if thread.steps else ():
        if held.seat is not None and held.prompt not in standing:
            thread.held.remove(held)
            play.log.append(_too_late(held.seat, _MOVED_ON))


def _too_late(seat: SeatId, why: str) -> Entry:
    return Entry(f"cannot make that move now. {why}", OWN_DICE, "table", seat, [seat])
