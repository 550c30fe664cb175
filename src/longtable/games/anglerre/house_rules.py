"""The book's optional rules, and the rulings that groups may want otherwise."""

from longtable.engine import Field, Number, toggle
from longtable.kit import one_of

HOUSE_RULES: list[Field] = [
    one_of("initiative", "Turns go", "LOA-097", ranked="By initiative", clockwise="Round the table"),
    one_of(
        "minion_initiative",
        "Minions' initiative",
        "LOA-G17",
        quality="Their quality",
        group="With their group bonus",
    ),
    Number("flat_bonus", "Bare Fate points on one roll", 0, 99, default=99, rule="LOA-G03", folded=True),
    toggle("grit", "Foes concede when their grit runs out", default=True, rule="LOA-138", folded=True),
    toggle("kits", "A build's gear is free", default=True, rule="LOA-G11", folded=True),
    toggle("fumble_compels", "A power's fumble brings compels", rule="LOA-194", folded=True),
    toggle("perilous_magic", "Every caster has limitations", rule="LOA-465", folded=True),
    toggle("upkeep", "Mounts and buildings need monthly upkeep", rule="LOA-075", folded=True),
    one_of(
        "weapon_effects",
        "Weapons have random effects on",
        "LOA-363",
        alien="Creatures marked alien",
        gigantic="All gigantic creatures",
        none="Nothing",
    ),
    toggle("drawbacks", "Special abilities bring their weaknesses", rule="LOA-302", folded=True),
]
