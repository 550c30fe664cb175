"""The Python surface that games are written against, which we promise to keep.

`test_public_surface.txt` lists it. After adding to it, run `python -m tests.test_public` to write that anew.
"""

import ast
import inspect
from importlib import import_module
from pathlib import Path

MODULES = ["dice", "engine", "kit", "kit.adventure", "kit.referee", "testing"]
OUR_OWN = {"Game.all_cards", "Game.copy", "Game.decode", "Game.describe", "Seat.sight", "Table.accept"}
PINNED = Path(__file__).with_name("test_public_surface.txt")
ROOT = Path(__file__).parents[1]


def public(module):
    return import_module(f"longtable.{module}").__all__


def called(name, thing):
    """How it is called, less its types and the values of its defaults."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return name
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in parameters
        if each.name != "self"
    ]
    return name + str(inspect.Signature(bare)).replace("Ellipsis", "...")


def surface():
    for module in MODULES:
        for name in sorted(public(module)):
            thing = getattr(import_module(f"longtable.{module}"), name)
            is_ours = getattr(thing, "__module__", "").startswith("longtable.")
            yield called(f"{module}.{name}", thing if is_ours else None)
            if is_ours and inspect.isclass(thing):
                yield from (f"{module}.{each}" for each in members(name, thing))


def members(name, kind):
    """Those of a class, other than the fields that it is called with."""
    fields = {*getattr(kind, "__struct_fields__", ()), *getattr(kind, "__dataclass_fields__", ())}
    for member in sorted({*vars(kind), *inspect.get_annotations(kind)} - fields):
        if member[0] != "_" and f"{name}.{member}" not in OUR_OWN:
            method = vars(kind).get(member)
            yield called(f"{name}.{member}", method if inspect.isfunction(method) else None)


def test_the_surface_is_as_promised():
    pinned, now = set(PINNED.read_text().splitlines()), set(surface())
    assert sorted(pinned - now) == [], "Other people's games may use these."
    assert sorted(now - pinned) == [], "To promise these too: python -m tests.test_public"


def test_the_example_game_and_the_starter_use_nothing_else():
    starter = (ROOT / "src" / "longtable" / "cli" / "starter").rglob("*.py.tmpl")
    for file in [*starter, *(ROOT / "examples").rglob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8").replace("$", ""))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("longtable"):
                module = node.module.partition(".")[2]
                assert module in ["", *MODULES], file
                assert {each.name for each in node.names} <= set(public(module) if module else MODULES), file


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in surface()), newline="\n")
