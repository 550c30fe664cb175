from longtable.engine.position import Entry
from longtable.engine.telling import Telling, Voices

TELLING = Telling(
    castings={"CAST": r"(?P<player>.+) plays (?P<character>.+)\.", "DEATH": r"(?P<character>.+) is dead"},
    in_character={"FIGHT"},
)


def told(text, *earlier, rule="FIGHT"):
    voices = Voices(TELLING)
    for line in ["Sam plays Karn the Red.", "Karn plays The Widow.", *earlier]:
        voices.note(Entry(line, "DEATH" if "dead" in line else "CAST"))
    return voices.voiced(text, Entry(text, rule))


def test_a_line_in_character_names_the_characters():
    assert told("Sam attacks Karn.") == "Karn the Red attacks the Widow."
    assert told("Sam scores 3.", rule="SCORE") == "Sam scores 3."


def test_quotes_longer_words_and_the_characters_own_names_are_left_alone():
    assert told("Karn shames Karn the Red and Samson: “Sam ran”.") == (
        "The Widow shames Karn the Red and Samson: “Sam ran”."
    )


def test_a_player_is_named_again_once_their_character_is_gone_and_may_take_another():
    assert told("Sam flees.", "Karn the Red is dead.") == "Sam flees."
    assert told("Sam flees.", "Sam plays Ilo.") == "Ilo flees."
