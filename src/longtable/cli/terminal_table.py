"""A table in the terminal: the log, the board, the menu of prompts and the commands."""

import secrets
from random import Random

from longtable.cli.dice import chart_lines
from longtable.cli.terminal_form import FormFiller, describe_answer, whole_number
from longtable.cli.terminal_screen import Leave, Screen
from longtable.engine.bots import DEFAULT_BOT, LIVE_EFFORT
from longtable.engine.chance import Chance, Secure, Seeded
from longtable.engine.errors import Denied, Malformed, no_such
from longtable.engine.forms import Wire, tidy
from longtable.engine.game import AnyGame, Setup
from longtable.engine.match import Change, Hint, Match
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting import commands

HELP = (
    "Type a move's number, or press Enter to play the hint. At any question: hint, think (a searched "
    "hint), why [RULE], back (to the list of moves), undo, /roll DICE, /odds DICE, help, quit."
)
WAIT = "Type wait to let the others go first."


class _BackToMenu(Exception):
    """A command has ended the question in hand."""


class TerminalTable:
    def __init__(self, game: AnyGame, setup: Setup, seat: SeatId, bot: str, seed: int | None) -> None:
        self._game, self._setup, self._seat, self._bot = game, setup, seat, bot
        self._chance: Chance = Secure() if seed is None else Seeded(seed)
        self._chat_chance: Chance = Secure() if seed is None else Seeded(f"chat:{seed}")
        self._bots_seed = secrets.randbits(64) if seed is None else seed
        self._screen = Screen()
        self._filler = FormFiller(self._screen, self._read)
        self._board = ""
        self._last_rule: str | None = None
        self._gives_way = False

        role = game.scenario(setup.scenario).roles[seat]
        self._screen.say(f"{game.title}: {game.scenario(setup.scenario).title}", "bold")
        self._screen.say(f"You are {setup.names[seat]} ({role.role}, {role.side}). {HELP}")
        bots = [other for other in range(len(setup.names)) if other != seat]
        self._accept(Match.start(game, setup, self._chance, bots))

    def run(self) -> None:
        """Play until the game ends or the person leaves. Bots move first, so they do not cut off an undo."""
        try:
            while not (result := self._match.sight(self._seat).result):
                if bots := [seat for seat in self._match.waiting_for if self._is_a_bots_move(seat)]:
                    self._play_hint(bots[0], DEFAULT_BOT if bots[0] == self._seat else self._bot)
                else:
                    self._take_turn()
        except (Leave, KeyboardInterrupt):
            self._screen.say("You leave the table.")
            return
        self._show_board()
        self._screen.say(f"The game is over. {result.says}", "bold")

    # Moves

    def _is_a_bots_move(self, seat: SeatId) -> bool:
        is_delegated = self._match.sight(self._seat).delegated
        if seat == self._seat:
            return is_delegated
        return is_delegated or self._gives_way or self._seat not in self._match.sight(seat).defers_to

    def _take_turn(self) -> None:
        self._show_board()
        prompts = self._prompts()
        self._show_menu(prompts)
        try:
            if prompt := self._choose(prompts):
                self._answer(prompt)
            else:
                self._show_hint()
                self._play_hint(self._seat, self._adviser)
            self._gives_way = False
        except _BackToMenu:
            pass
        except Denied as denial:
            self._complain(denial.message, denial.rule)

    def _choose(self, prompts: list[Wire]) -> Wire | None:
        while line := self._read("Your move", False):
            try:
                return prompts[whole_number(line, 1, len(prompts)) - 1]
            except Malformed as mistake:
                self._screen.complain(f"{mistake.message} For the commands, type help.")
        return None

    def _answer(self, prompt: Wire) -> None:
        match, seat, prompt_id = self._match, self._seat, prompt["id"]
        self._last_rule = prompt["rule"]
        hint = self._hint(seat, self._adviser)
        answer = self._filler.fill(
            lambda draft: match.preview(seat, prompt_id, draft).fields,
            hint.answer if hint.prompt == prompt_id else {},
        )
        preview = match.preview(seat, prompt_id, answer)
        if not preview.legal:
            self._complain(preview.says, preview.rule)
            return
        if preview.says:
            self._screen.say(preview.says, "cyan")
        is_plain = not (prompt["fields"] or prompt["grave"] or preview.says)
        if is_plain or self._filler.confirm(f"{preview.button}?", usually=not prompt["grave"]):
            self._accept(match.move(seat, prompt_id, answer, self._chance))

    def _hint(self, seat: SeatId, bot: str) -> Hint:
        """The same each time it is asked for, until something happens."""
        rng = Random(f"{self._bots_seed}/{self._match.books.sequence}")
        is_on_loan = seat == self._seat and self._match.sight(seat).delegated
        hint = self._match.hint(seat, bot, rng, anytime=not is_on_loan, effort=LIVE_EFFORT)
        assert hint is not None, "The game is not over, and nobody is asked anything."
        return hint

    def _play_hint(self, seat: SeatId, bot: str) -> None:
        hint = self._hint(seat, bot)
        self._accept(self._match.move(seat, hint.prompt, hint.answer, self._chance))

    def _accept(self, change: Change) -> None:
        self._match: Match = change.match
        self._adviser: str = DEFAULT_BOT  # whose hint is shown and played, until the next move
        for entry in change.log:
            if entry.is_for(self._seat):
                self._show_entry(entry)

    def _prompts(self) -> list[Wire]:
        return self._match.sight(self._seat).prompts

    # Commands

    def _read(self, question: str, is_text: bool) -> str:
        """The next line that is not a command. Where words are wanted, "why not?" is words."""
        while True:
            line = self._screen.read(question)
            match line.lower().split():
                case ["quit"]:
                    raise Leave
                case ["back"]:
                    raise _BackToMenu
                case ["undo"]:
                    self._accept(self._match.undo(self._seat))
                    raise _BackToMenu
                case ["wait"] if not is_text and self._match.sight(self._seat).defers_to:
                    self._gives_way = True
                    raise _BackToMenu
                case ["help" | "?"]:
                    self._screen.say(HELP)
                case ["hint"]:
                    self._show_hint()
                case ["think"] if not is_text:
                    self._adviser = "sharp"
                    self._show_hint()
                case ["why"]:
                    self._show_card(self._last_rule or self._prompts()[0]["rule"])
                case ["why", rule] if not is_text:
                    self._show_card(rule)
                case [first, *_] if first.startswith("/") and not is_text:
                    self._command(tidy(line))
                case _:
                    return line

    def _command(self, line: str) -> None:
        try:
            said = commands.read(line, self._seat)
        except Denied as denial:
            self._complain(denial.message, denial.rule)
            return
        if isinstance(said, commands.Roll):
            said = said.entry(self._seat, None, self._chat_chance)
        self._show_entry(said.entry(self._seat) if isinstance(said, commands.Odds) else said)

    # What is shown

    def _show_entry(self, entry: Entry) -> None:
        text = entry.text
        if entry.by is not None and entry.kind in ("table", "words", "chat", "roll", "odds"):
            text = f"{self._setup.names[entry.by]}{': ' if entry.kind in ('words', 'chat') else ' '}{text}"
        style = {"heading": "bold underline", "words": "italic"}.get(entry.kind, "")
        self._screen.say(text, style, aside=entry.rule)
        for line in chart_lines(entry.chart) if entry.chart else []:
            self._screen.say(line)
        self._last_rule = entry.rule or self._last_rule

    def _show_board(self) -> None:
        view = self._match.sight(self._seat).view
        has_board = any("__str__" in vars(kind) for kind in type(view).__mro__[:-1])
        if has_board and str(view) != self._board:
            self._board = str(view)
            self._screen.say(f"\n{self._board}")

    def _show_menu(self, prompts: list[Wire]) -> None:
        self._screen.say()
        for number, prompt in enumerate(prompts, 1):
            if prompt["required"]:
                self._screen.say(f"{number}. {_title(prompt)}", "bold", aside=prompt["help"])
            else:
                self._screen.say(f"{number}. {_title(prompt)}", aside="(optional)")
        if self._match.sight(self._seat).defers_to:
            self._screen.say(WAIT)

    def _show_hint(self) -> None:
        hint = self._hint(self._seat, self._adviser)
        prompt = next(prompt for prompt in self._prompts() if prompt["id"] == hint.prompt)
        answer = describe_answer(prompt["fields"], hint.answer)
        self._screen.say(
            f"Hint: {_title(prompt)}" + (f" ({answer})" if answer else ""), "cyan", aside=hint.why
        )

    def _show_card(self, rule: str) -> None:
        cards = {name.lower(): (name, card) for name, card in self._game.all_cards.items()}
        if rule.lower() not in cards:
            self._screen.complain(
                f"{no_such('rule', rule.upper(), ())} Each line of the log ends with its rule."
            )
            return
        name, card = cards[rule.lower()]
        self._screen.say(f"{name} {card.title}", "bold", aside=f"({card.source})")
        self._screen.say(card.text, aside=f"See also {', '.join(card.see)}." if card.see else None)

    def _complain(self, message: str, rule: str | None) -> None:
        self._screen.complain(message, rule=rule)
        self._last_rule = rule or self._last_rule


def _title(prompt: Wire) -> str:
    """A prompt with no fields is its button: the two sides of a vote share one label."""
    label, button = prompt["label"], prompt["button"]
    return str(label) if prompt["fields"] or button in label or button == "Confirm" else f"{label} — {button}"
