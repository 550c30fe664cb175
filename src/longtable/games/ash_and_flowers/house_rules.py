"""The rulings that groups may want otherwise. The book's page leaves each of them open."""

from longtable.engine import Field, Number, toggle
from longtable.kit import one_of

HOUSE_RULES: list[Field] = [
    one_of("deck_scope", "Decks", "ASH-G08", per_foe="One for each foe", shared="One for all the foes"),
    toggle("star_cards_act", "The Star's two cards are played too", rule="ASH-G10", folded=True),
    one_of(
        "reset", "The Star resets", "ASH-G11", all="Everyone", foes="The foes", decks="Only decks and pool"
    ),
    one_of(
        "one_round",
        "One round lasts",
        "ASH-G13",
        through_next_round="Through the next round",
        next_turn="Until its maker's next turn",
    ),
    one_of(
        "reengage_heal",
        "Foes who are fought again heal",
        "ASH-G17",
        full="Fully",
        last_round="The last round",
    ),
    one_of(
        "sensitivity",
        "A Sensitivity to magic changes",
        "ASH-G25",
        defence="Perseverance",
        damage="Damage taken",
        casting="One's own casting",
    ),
    Number("soul_heal_target", "Soul Heal succeeds on", 1, 20, default=11, rule="ASH-G27", folded=True),
    one_of("clock_bands", "Between two endings", "ASH-G01", round_down="The worse", round_up="The better"),
    one_of(
        "ending_by", "The best ending needs", "ASH-G03", units="Only units", story="The story finished too"
    ),
]
