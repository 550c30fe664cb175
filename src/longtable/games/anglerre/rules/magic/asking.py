"""What the casting panel asks about a working."""

from longtable.games.anglerre.content.workings import Working, family

SUBJECTS = {
    "wound": "Consequence",
    "ill": "Illness",
    "gear": "Object",
    "border": "Border",
    "corpse": "Whom",
    "spell": "Spell",
    "curse": "Curse",
    "veil": "Guise",
    "stowed": "Object",
}
"""What is aimed at by a field of its own, with that field's label."""
_LASTING = (
    "aspect", "block", "deed", "control", "form", "make", "unmake", "border", "stretch", "intensify",
    "portal", "share luck", "hasten", "compress", "shield", "alarm", "weather",
)  # fmt: skip


def questions(working: Working, power: str, *, is_stunt: bool) -> list[str]:
    """Each by the name of its field."""
    does, manner = working.does, set(working.manner)
    is_lasting = does in _LASTING or manner & {"repeats", "spans time"}
    is_aimed = working.on not in ("self", "nothing")
    asked: dict[str, object] = {
        "targets": is_aimed and working.on not in SUBJECTS,
        working.on: working.on in SUBJECTS,
        "to": does == "move",
        "far_end": does == "portal",
        "replaces": "replaces" in manner,
        "way": does == "know",
        "words": working.says,
        "beast": family(power) == "Creatures",
        "illusion": "illusion" in manner and "seeming" not in manner,
        "like": does == "make",
        "sky": does == "weather",
        "season": "weathered" in manner,
        "dead_for": does == "revive",
        "components": manner & {"components", "needs components"},
        "senses": "illusion" in manner,
        "complexity": "illusion" in manner and not working.track,
        "duration": is_lasting and working.lasts == "duration",
        "link": "hidden" in manner,
        "sight": is_aimed and working.track != "Physical" and "hidden" not in manner,
        "on_a_zone": working.on in ("foe", "friend", "anything"),
        "pushes": power == "Wild Magic",
        "conducts": power == "Wild Magic",
        "sigils": power == "Warding" and not is_stunt,
    }
    asked |= dict.fromkeys(working.dials, True)
    return [name for name, is_asked in asked.items() if is_asked]
