"""`longtable new-game`: a package to start a game of one's own from. Its files are in `starter`."""

import keyword
import re
import sys
from collections.abc import Iterator
from importlib import metadata, resources
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from longtable import shelf
from longtable.engine.errors import Malformed, Refused

_LONGEST = 40
_NAME = re.compile(r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*")
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]")
_OF_ITS_TESTS = ("conftest", "pytest", "src", "test_rules", "tests")


def new_game(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The game's ID, such as salt-road.")],
) -> None:
    """Write a package with a small working game and its tests into the folder NAME."""
    _require_well_formed(name)
    folder, module = Path(name), name.replace("-", "_")
    if folder.exists() or folder.is_symlink():
        raise Refused(f"There is already a {'folder' if folder.is_dir() else 'file'} called {name} here.")
    if owner := _owner(name, module):
        raise Refused(f"The name {name} is taken by {owner}. Choose another, such as {name}-game.")
    words = {"name": name, "module": module, "title": module.replace("_", " ").title()}
    for parts, template in _files_in(resources.files("longtable.cli") / "starter"):
        file = folder.joinpath(*(["src", module, *parts[1:]] if parts[0] == "src" else parts))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(Template(template).substitute(words), encoding="utf-8", newline="\n")
    print(f"{words['title']} is in the folder {name}. To test it, and put it in the lobby:")
    for command in f"cd {name}", "pip install --editable . pytest", "pytest", "longtable":
        print(f"  {command}")


def _require_well_formed(name: str) -> None:
    if len(name) > _LONGEST:
        raise Malformed(f"That name is {len(name)} characters long, and the most is {_LONGEST}.")
    if not _NAME.fullmatch(name):
        from longtable.kit import folded

        near = "-".join(re.findall(r"[a-z0-9]+", folded(name)))
        raise Malformed(
            f"{name!r} cannot be a game's ID. Use small letters, digits and hyphens, starting with a letter, "
            f"as in {near if _NAME.fullmatch(near) else 'salt-road'}."
        )


def _owner(name: str, module: str) -> str | None:
    """Whatever a package of this name would hide or replace, or be hidden by."""
    if module in [each.name.replace("-", "_") for each in shelf.entries()]:
        return "an installed game"
    if keyword.iskeyword(module) or module in sys.stdlib_module_names:
        return "Python itself"
    if _DEVICE.fullmatch(name):
        return "a device in Windows"
    if module in _OF_ITS_TESTS:
        return "a part of the new package"
    if find_spec(module) or any(metadata.distributions(name=name)):
        return "an installed package"
    return None


def _files_in(folder: Traversable, *above: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """The path and text of each template, less the ending that keeps tools from taking it for code."""
    for each in folder.iterdir():
        if each.is_dir():
            yield from _files_in(each, *above, each.name)
        elif each.name.endswith(".tmpl"):
            yield (*above, each.name.removesuffix(".tmpl")), each.read_text(encoding="utf-8")
