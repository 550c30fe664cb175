"""Time passing, light, and rest."""

from longtable.engine import Play
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.shapes import Feat
from longtable.games.ash_and_flowers.rules import numbers
from longtable.games.ash_and_flowers.rules.acts import WhileAlive, d20
from longtable.games.ash_and_flowers.state import Figure, State, Status
from longtable.kit import count
from longtable.kit.referee import tell

HOURS_A_DAY = 24


def day(hour: int) -> int:
    return hour // HOURS_A_DAY + 1


def date(hour: int) -> str:
    return f"day {day(hour)}, {hour % HOURS_A_DAY:02}:00"


def hours_left(state: State, hero: Figure) -> int:
    """In which to bring a dead hero to a Death Spring."""
    return hero.died_at + FIGURES.spring_hours - state.hour


def lost_after(state: State, hours: int) -> list[Figure]:
    """The dead for whom it would be too late, that many hours from now."""
    return [hero for hero in state.carried if hours_left(state, hero) < hours]


def pass_time(play: Play[State], hours: int) -> None:
    if hours:
        was, play.state.hour = day(play.state.hour), play.state.hour + hours
        dawns = f", and it is day {day(play.state.hour)}" * (day(play.state.hour) > was)
        play.say(f"{count(hours, 'hour passes', 'hours pass')}{dawns}.", rule="ASH-H04")
        mourn(play)


def mourn(play: Play[State]) -> None:
    for hero in lost_after(play.state, 0):
        hero.status = Status.GONE
        tell(play, hero, "has been dead too long for any Death Spring.", rule="ASH-042")


def set_light(play: Play[State], *, is_bright: bool) -> None:
    state = play.state
    enters, state.is_bright = is_bright and not state.is_bright, is_bright
    if not enters:
        return
    play.say("The party comes into bright light.", rule="ASH-051")
    for hero in state.living:
        if level := numbers.deathseer(hero).dazzled:
            hero.dazzled_until = state.hour + FIGURES.dazzle_hours
            tell(play, hero, f"is Dazzled {level} for an hour.", rule="ASH-051" if level == 1 else "ASH-056")


def long_rest(play: Play[State]) -> None:
    state = play.state
    pass_time(play, FIGURES.rest_hours)
    for hero in state.living:
        hero.health, hero.status = hero.most_health, Status.UP
    play.say("The party has had a long rest, and the living are whole again.", rule="ASH-G29")
    dreamers = [hero for hero in state.living if hero.feat is Feat.PEACE and not hero.has_soul]
    play.then(*(RestingWithPeace(hero.id) for hero in dreamers if numbers.feat_is_ready(state, hero)))


def make_contact(play: Play[State], hero: Figure, *, rule: str) -> bool:
    """The roll of the two feats that reach the dead."""
    makes, total = d20(play, hero, str(hero.feat), 0, FIGURES.contact_at)
    hero.feat_ready_at = play.state.hour + FIGURES.feat_cooldown_hours
    so = "makes contact" if makes else "reaches nobody"
    tell(play, hero, f"uses {hero.feat}: {total} against {FIGURES.contact_at}, and {so}.", rule=rule)
    return makes


class RestingWithPeace(WhileAlive):
    def run(self, play: Play[State]) -> None:
        hero = play.state.figure(self.who)
        if make_contact(play, hero, rule="ASH-069"):
            hero.has_soul = True
            tell(play, hero, "finds a Lost Soul, who will help in one battle.", rule="ASH-070")
