"""What holds of the whole catalogue."""

from pathlib import Path
from typing import get_args

from longtable.games.anglerre import GAME, rules
from longtable.games.anglerre.content.effects import Procedure

STUNTS = GAME.content.built_in.of("stunt").values()


def text_of(folder):
    return "".join(each.read_text(encoding="utf-8") for each in folder.rglob("*.py"))


def test_every_stunt_with_an_effect_has_a_test():
    tests = text_of(Path(__file__).parents[1])
    assert [
        stunt.name for stunt in STUNTS if (stunt.effects or stunt.workings) and f'"{stunt.name}"' not in tests
    ] == []


def test_every_trapping_has_a_test():
    tests = text_of(Path(__file__).parents[1])
    assert [name for name in GAME.content.built_in.of("trapping") if f'"{name}"' not in tests] == []


def test_no_stunt_is_text_only():
    assert [stunt.name for stunt in STUNTS if not (stunt.effects or stunt.workings)] == []


def test_every_procedure_is_some_stunts_and_bends_some_rule():
    source = text_of(Path(rules.__file__).parent)
    used = {effect.does for stunt in STUNTS for effect in stunt.effects}
    assert [does for does in get_args(Procedure) if does not in used or f'"{does}"' not in source] == []
