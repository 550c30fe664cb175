"""The game's content files, read once."""

from importlib.resources import files

from longtable.games.anglerre.content.figures import FIGURES, GRADES, LIFEPATH, PACKAGE, TASKS, TRACKS
from longtable.games.anglerre.content.kinds import KINDS
from longtable.kit import load_cards, load_entries, referee

_BY_SKILL = sorted(each.name for each in files(PACKAGE).joinpath("content/stunts/skills").iterdir())

CARDS = {**load_cards(PACKAGE), **referee.CARDS}
CONTENT = load_entries(
    PACKAGE,
    KINDS,
    "skills",
    *(f"stunts/skills/{name.removesuffix('.toml')}" for name in _BY_SKILL),
    *("stunts/general", "stunts/races", "stunts/occupations", "stunts/templates"),
    *("gear", "peoples", "heroes", "foes", "encounters"),
)

__all__ = ["CARDS", "CONTENT", "FIGURES", "GRADES", "LIFEPATH", "TASKS", "TRACKS"]
