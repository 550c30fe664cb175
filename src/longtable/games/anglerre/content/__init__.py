"""The game's content files, read once."""

from longtable.engine import Card, Lesson
from longtable.games.anglerre.content.battles import kinds as battles
from longtable.games.anglerre.content.constructs import kinds as constructs
from longtable.games.anglerre.content.figures import FIGURES, GRADES, LIFEPATH, PACKAGE, TASKS, TRACKS
from longtable.games.anglerre.content.kinds import KINDS
from longtable.games.anglerre.content.realms import kinds as realms
from longtable.games.anglerre.content.sagas import kinds as sagas
from longtable.kit import files_in, load_content, load_entries, referee

_SCALES = {"constructs": constructs, "battles": battles, "realms": realms, "sagas": sagas}

CARDS = {
    **{
        rule: card
        for name in (
            "cards",
            "power_cards",
            "item_cards",
            "creature_cards",
            *(f"{each}/cards" for each in _SCALES),
        )
        for rule, card in load_content(PACKAGE, name, dict[str, Card]).items()
    },
    **referee.CARDS,
}
LESSONS = {
    f"{folder.replace('/', '-')}{name}": lesson
    for folder in ("", "sagas/", "battles/")
    for name, lesson in load_content(PACKAGE, f"{folder}lessons", dict[str, Lesson]).items()
}
CONTENT = load_entries(
    PACKAGE,
    [*KINDS, *(kind for each in _SCALES.values() for kind in each.KINDS)],
    "skills",
    *files_in(PACKAGE, "stunts/skills"),
    *("stunts/general", "stunts/races", "stunts/occupations", "stunts/templates"),
    *files_in(PACKAGE, "powers"),
    *("stunts/casting", "stunts/abilities", "stunts/sizes", "stunts/items"),
    *("gear", "treasures", "peoples", "traditions", "heroes", "foes", "bestiary", "encounters"),
    *(f"{scale}/{name}" for scale, each in _SCALES.items() for name in each.FILES),
)

__all__ = ["CARDS", "CONTENT", "FIGURES", "GRADES", "LESSONS", "LIFEPATH", "TASKS", "TRACKS"]
