"""Every rule that is cited has a card."""

from collections.abc import Iterable

from longtable.engine.forms import Wire
from longtable.engine.game import AnyGame
from longtable.engine.position import Entry
from longtable.lab.check.faults import Check, Fault


def require_card(game: AnyGame, rule: str | None, cited_by: str) -> None:
    if not rule:
        raise Fault(Check.CARDS, f"{cited_by} cites no rule.")
    if rule not in game.all_cards:
        raise Fault(Check.CARDS, f"{cited_by} cites {rule}, which has no card.")


def check_declarations(game: AnyGame) -> None:
    for rule, card in game.all_cards.items():
        for other in card.see:
            require_card(game, other, f"The card {rule}")
    for scenario in game.scenarios:
        check_fields(game, [rule.describe() for rule in game.house_rules_of(scenario.id)])


def check_log(game: AnyGame, log: Iterable[Entry]) -> None:
    for entry in log:
        if entry.kind != "chat":
            require_card(game, entry.rule, f"The log line “{entry.text}”")


def check_prompts(game: AnyGame, prompts: Iterable[Wire]) -> None:
    for prompt in prompts:
        require_card(game, prompt["rule"], f"The form “{prompt['label']}”")
        check_fields(game, prompt["fields"])


def check_fields(game: AnyGame, fields: Iterable[Wire]) -> None:
    for field in fields:
        if "rule" in field:
            require_card(game, field["rule"], f"The field “{field['label']}”")
        check_fields(game, field.get("fields", ()))
