"""The rulings that groups may want otherwise. The book's page leaves each of them open."""

from longtable.engine import Field, Number, toggle
from longtable.kit import one_of

HOUSE_RULES: list[Field] = [
    one_of(
        "foe_stats", "Foes' numbers", "SKY-G28", folded=False, hidden="The Guide's secret", open="Open to all"
    ),
    one_of("zero_grace_guard", "Guard at 0 grace", "SKY-G03", applies="Still guards", ignored="Is no help"),
    one_of(
        "grace_overflow", "Grace damage beyond what is left", "SKY-G04", lost="Is lost", life="Takes life"
    ),
    one_of("zero_grace_scope", "0 grace is a danger in", "SKY-G05", melee="Melee Attacks", all="Everything"),
    Number("clay_reduction", "Clay reduces grace damage by", 0, 3, default=1, rule="SKY-G06", folded=True),
    one_of("defeat_at", "A character falls", "SKY-G09", zero="At 0 life", below="Below 0 life"),
    one_of("focus_gain", "A failed Rush earns", "SKY-G12", roll="Its roll", weight="The weight"),
    toggle("counter_after_grab_hit", "A grab that hits can be countered", rule="SKY-G16", folded=True),
    Number("stand_fast_guard", "Guard for Standing Fast", 0, 3, default=1, rule="SKY-G21", folded=True),
    Number("ranged_penalty", "Taken off ranged Attacks", 0, 4, default=0, rule="SKY-G22", folded=True),
]
