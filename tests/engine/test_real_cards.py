"""Real cards, real dice for a whole table, and the record of who rolled what."""

import pytest

from longtable.engine import Ask, Form, Step
from longtable.engine.chance import Scripted
from longtable.engine.errors import Refused
from longtable.engine.hand_fields import Drawn
from longtable.engine.match import Match
from longtable.engine.position import Entry, Rolled
from tests.engine.table import Table, game_of

DECK = ["ace", "king", "queen", "jack"]


class Turn(Ask):
    """Draws two in the open, with a roll between."""

    def form(self, state):
        return Form("Turn", rule="R")

    def resolve(self, play):
        self.draw(play)
        play.roll([6], by=self.seat, why="luck")
        self.draw(play)
        play.then(Turn(self.seat))

    def draw(self, play):
        left = [card for card in DECK if card not in play.state.done]
        play.state.done.append(play.draw_card(left, deck="pack", by=self.seat, why="a turn"))


class Deal(Step):
    def run(self, play):
        play.together([Take(0)], [Take(1)])


class Take(Ask):
    """A card that only its holder sees."""

    def form(self, state):
        return Form("Take", rule="R")

    def resolve(self, play):
        seat, left = self.seat, [n for n in range(4) if n not in play.state.secrets.values()]
        play.state.secrets[seat] = play.draw_card(
            left, deck="pack", by=seat, why="a hand", say=DECK.__getitem__, seen_by=[seat], among=range(4)
        )


class Weather(Ask):
    """Rolls for nobody, for the third seat, and in secret for nobody."""

    def form(self, state):
        return Form("Weather", rule="R")

    def resolve(self, play):
        play.roll([4], by=None, why="the weather")
        play.roll([6], by=2, why="the wolf's bite")
        play.roll([8], by=None, why="an ambush", seen_by=[1])
        play.roll([10], by=None, why="bookkeeping", by_hand=False)
        play.then(Weather(self.seat))


def table_of(first, bots=()):
    table = Table(game_of(first, decks={"pack": "Playing cards"}))
    game = table.match.game
    table.match = Match.start(
        game, game.setup("only", [None] * 3, {}, unattended=False), Scripted(), bots
    ).match
    return table


def offered(table, seat):
    return [option["id"] for option in table.prompt(seat, "EnterCard")["fields"][0]["options"]]


def by_hand(table):
    return [(each.own_dice, each.decks) for each in table.match.flow.position.habits]


def test_cards_are_entered_one_by_one_marked_in_the_log_and_never_twice():
    table = table_of(Turn(0))
    table.move(0, "SetHabits", decks=["pack"])
    table.move(0, "Turn")
    assert offered(table, 0) == DECK
    table.move(0, "EnterCard", 5, card="queen")
    assert offered(table, 0) == ["ace", "king", "jack"]
    with pytest.raises(Refused, match="'queen' is not one of the choices"):
        table.move(0, "EnterCard", card="queen")
    change = table.move(0, "EnterCard", card="jack")
    assert (table.state.done, change.drawn) == (["queen", "jack"], [3, 5, 3])
    assert change.rolled == [Rolled(0, [6], [5])]
    assert [entry.text for entry in table.log] == [
        "now draws real playing cards.",
        "draws by hand: queen.",
        "draws by hand: jack.",
    ]
    assert not table.can_undo(0)


def test_a_draw_can_be_handed_back_and_the_last_card_is_not_asked_for():
    table = table_of(Turn(0))
    table.move(0, "Turn", 1, 1, 1)
    table.move(0, "SetHabits", decks=["pack"])
    table.move(0, "Turn")
    table.move(0, "Draw for me", 2, 6, 1)
    assert table.state.done == ["ace", "king", "jack", "queen"]


def test_the_cards_offered_do_not_show_what_another_holds():
    table = table_of(Deal())
    table.move(0, "Take", 2)
    table.move(1, "SetHabits", decks=["pack"])
    table.move(1, "Take")
    assert offered(table, 1) == DECK
    asked = table.prompt(1, "EnterCard")["id"]
    assert all(table.match.preview(1, asked, {"card": card}).legal for card in DECK)


def test_a_card_that_another_holds_is_drawn_again_and_only_that_is_told():
    table = table_of(Deal())
    table.move(0, "Take", 2)
    table.move(1, "SetHabits", decks=["pack"])
    table.move(1, "Take")
    table.log.clear()
    table.move(1, "EnterCard", card="king")
    table.move(1, "EnterCard", card="jack")
    assert table.state.secrets == {0: 1, 1: 3}
    heard = [entry.text for entry in table.log if entry.is_for(0)]
    assert heard == ["entered one that is not in the deck, and draws again."]


def test_for_the_whole_table_each_person_enters_their_own_and_the_roller_nobodys():
    table = table_of(Weather(1))
    table.move(0, "SetHabits", own_dice=True, scope="table")
    table.move(1, "Weather")
    for seat, face in (0, 4), (2, 5), (1, 7):
        assert table.waiting_for == [seat]
        change = table.move(seat, "EnterFaces", *[9] * (seat == 1), die1=face)
    assert change.rolled == [
        Rolled(None, [4], [4], real=True),
        Rolled(2, [6], [5], real=True),
        Rolled(None, [8], [7], real=True, seen_by=[1]),
        Rolled(None, [10], [9]),
    ]
    assert [entry.text for entry in table.log if entry.is_for(0)] == [
        "has everyone use real dice, and will enter the table's own.",
        "rolls real dice for the weather: 4 on a d4.",
        "rolls real dice: 5 on a d6.",
    ]


@pytest.mark.parametrize(("scope", "faces", "next_asked"), [("table", [3], 1), ("bots", [], 0)])
def test_a_bots_dice_are_entered_only_if_the_table_wishes(scope, faces, next_asked):
    table = table_of(Weather(1), bots=[2])
    table.move(0, "SetHabits", own_dice=True, scope=scope)
    table.move(1, "Weather")
    table.move(0, "EnterFaces", *faces, die1=4)
    assert table.waiting_for == [next_asked]


def test_a_secret_roll_is_never_asked_of_a_seat_that_may_not_see_it():
    table = table_of(Weather(0), bots=[1, 2])
    table.move(0, "SetHabits", own_dice=True, scope="bots")
    table.move(0, "Weather")
    table.move(0, "EnterFaces", die1=4)
    change = table.move(0, "EnterFaces", 8, 9, die1=6)
    assert [each.real for each in change.rolled] == [True, True, False, False]


def test_a_roll_handed_back_is_not_recorded_as_real():
    table = table_of(Turn(0))
    table.move(0, "SetHabits", own_dice=True)
    table.move(0, "Turn", 1)
    assert table.move(0, "RollForMe", 6, 1).rolled == [Rolled(0, [6], [6])]


def test_one_seat_may_opt_out_and_the_roller_may_end_it_for_all():
    table = table_of(Turn(0))
    table.move(1, "SetHabits", own_dice=True, decks=["pack"], scope="table")
    table.move(2, "SetHabits", own_dice=False)
    table.move(1, "SetHabits")
    assert by_hand(table) == [(True, ["pack"]), (True, ["pack"]), (False, ["pack"])]
    table.move(1, "SetHabits", scope="me")
    assert by_hand(table) == [(False, []), (True, ["pack"]), (False, [])]


@pytest.mark.parametrize(("is_bot", "habit"), [(False, (True, [])), (True, (False, []))])
def test_a_person_who_joins_takes_up_the_tables_way(is_bot, habit):
    table = table_of(Turn(0))
    table.move(0, "SetHabits", own_dice=True, scope="table")
    table.match = table.match.reseat(2, "Di", Entry("Di joins."), Scripted(), is_bot=is_bot).match
    assert by_hand(table)[2] == habit


def test_whoever_has_a_real_deck_draws_for_a_bot():
    table = table_of(Turn(2), bots=[2])
    table.move(1, "SetHabits", decks=["pack"])
    table.move(2, "Turn")
    table.move(1, "EnterCard", 4, card="jack")
    assert (table.log[-1].by, table.log[-1].text) == (1, "draws by hand for a turn: jack.")


def test_a_large_deck_is_offered_by_suit_and_a_small_one_whole():
    names = [f"{rank} of {suit}" for rank in range(1, 7) for suit in ("Cups", "Wands")] + ["Wheel of Fortune"]
    options = Drawn("card", "Card", names).describe()["options"]
    assert options[1] == {"id": "1 of Wands", "label": "1 of Wands", "group": "Wands", "short": "1"}
    assert options[-1] == {"id": "Wheel of Fortune", "label": "Wheel of Fortune", "group": "Others"}
    assert not any("group" in each for each in Drawn("card", "Card", names[:12]).describe()["options"])
