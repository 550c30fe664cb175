"""Filling in a form in the terminal, from its wire description alone."""

from collections.abc import Callable, Sequence
from typing import Any

from longtable.cli.terminal_screen import Screen
from longtable.engine.errors import Malformed
from longtable.engine.forms import Wire


class FormFiller:
    """`read(question, is_text)` gives a line that is not a command."""

    def __init__(self, screen: Screen, read: Callable[[str, bool], str]) -> None:
        self._screen = screen
        self._read = read

    def fill(self, fields_given: Callable[[Wire], Sequence[Wire]], presets: Wire) -> Wire:
        """Ask each field in turn, as `fields_given` describes it in the light of the answer so far.

        Enter takes the field's value in `presets`, or else its default.
        """
        answer: Wire = {}
        unfolded: bool | None = None
        for place in range(len(fields_given(answer))):
            fields = fields_given(answer)
            field = fields[place]
            if not _applies(field, answer):
                continue
            if field.get("folded") and unfolded is None:
                labels = ", ".join(each["label"] for each in fields if each.get("folded"))
                unfolded = self.confirm(f"More options ({labels})?", usually=False)
            if field.get("folded") and not unfolded:
                answer[field["name"]] = field.get("default")
            else:
                answer[field["name"]] = self._ask(field, presets.get(field["name"], field.get("default")))
        return answer

    def confirm(self, question: str, *, usually: bool) -> bool:
        while True:
            line = self._read(f"{question} [{'Y/n' if usually else 'y/N'}]", False).lower()
            if line in ("", "y", "yes", "n", "no"):
                return line.startswith("y") if line else usually
            self._screen.complain("Type y or n.")

    def _ask(self, field: Wire, preset: Any) -> Any:
        if field["kind"] == "list":
            return self._ask_rows(field, preset)
        if (only := _only_answer(field)) is not None:
            return only
        self._introduce(field)
        question = _question(field) + (
            f" [{describe_value(field, preset)}]" if preset not in (None, "") else ""
        )
        while True:
            line = self._read(question, field["kind"] == "text")
            try:
                return _parse(field, line) if line else _unchanged(field, preset)
            except Malformed as mistake:
                self._screen.complain(mistake.message)

    def _introduce(self, field: Wire) -> None:
        if field["kind"] == "pick" or field.get("help"):
            self._screen.say(field["label"], "bold", aside=field.get("help"))
        for number, option in enumerate(field.get("options", ()), 1):
            self._screen.say(f"  {number}) {option['label']}")
        for suggestion in field.get("suggestions", ()):
            self._screen.say(f"  For example: {suggestion}", "dim")

    def _ask_rows(self, field: Wire, rows: Sequence[Wire]) -> list[Wire]:
        counter = field | {"kind": "number", "label": f"{field['label']}: how many"}
        filled = []
        for place in range(self._ask(counter, max(len(rows), field["min"]))):
            self._screen.say(f"{field['label']}, number {place + 1}", "bold")
            filled.append(self.fill(lambda _: field["fields"], rows[place] if place < len(rows) else {}))
        return filled


def describe_answer(fields: Sequence[Wire], answer: Wire) -> str:
    given = [field for field in fields if answer.get(field["name"]) not in (None, "", [])]
    return "; ".join(f"{field['label']}: {describe_value(field, answer[field['name']])}" for field in given)


def describe_value(field: Wire, value: Any) -> str:
    if field["kind"] == "list":
        return ", ".join(f"({describe_answer(field['fields'], row)})" for row in value)
    if field["kind"] == "pick":
        labels = {option["id"]: option["label"] for option in field["options"]}
        return ", ".join(labels.get(one, one) for one in _ids(value)) or "none"
    return str(value)


def whole_number(text: str, least: int, most: int) -> int:
    try:
        if least <= int(text) <= most:
            return int(text)
    except ValueError:
        pass
    raise Malformed(f"Type a number from {least} to {most}, not {text[:40]!r}.")


def _ids(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else value or []


def _applies(field: Wire, answer: Wire) -> bool:
    return "when" not in field or str(answer.get(field["when"]["field"])) in field["when"]["is"]


def _only_answer(field: Wire) -> Any:
    """The answer to a field that leaves no choice, or else None."""
    if field["kind"] == "number" and field["min"] == field["max"]:
        return field["min"]
    if field["kind"] == "pick" and (field["min"] >= len(field["options"]) or not field["max"]):
        return _picked(field, [option["id"] for option in field["options"]][: field["max"]])
    return None


def _question(field: Wire) -> str:
    least, most = field["min"], field["max"]
    if field["kind"] == "text":
        return str(field["label"])
    if field["kind"] == "number":
        return f"{field['label']} ({least} to {most})"
    count = least if least == most else f"{least} to {most}"
    return f"Pick {count} by number" + ("" if least else ", or none")


def _unchanged(field: Wire, preset: Any) -> Any:
    """What Enter alone gives."""
    if field["kind"] == "pick":
        ids = [option["id"] for option in field["options"]]
        return _counted(field, [one for one in _ids(preset) if one in ids])
    if preset in (None, "") and (field["kind"] == "number" or field["min"]):
        raise Malformed(f"“{field['label']}” needs an answer.")
    return preset


def _parse(field: Wire, line: str) -> Any:
    if field["kind"] == "number":
        return whole_number(line, field["min"], field["max"])
    if field["kind"] == "text":
        if len(line) > field["max"]:
            raise Malformed(f"That is {len(line)} characters; the most is {field['max']}.")
        return line
    options, words = field["options"], [] if line.lower() == "none" else line.replace(",", " ").split()
    ids = [options[whole_number(word, 1, len(options)) - 1]["id"] for word in words]
    if len(set(ids)) < len(ids):
        raise Malformed("The same one was picked twice.")
    return _counted(field, ids)


def _counted(field: Wire, ids: list[str]) -> str | list[str]:
    if not field["min"] <= len(ids) <= field["max"]:
        raise Malformed(f"{_question(field)}; you picked {len(ids)}.")
    return _picked(field, ids)


def _picked(field: Wire, ids: list[str]) -> str | list[str]:
    return ids[0] if ids and not field.get("many") else ids
