"""Finding a construct that is undetected. What one has found, its whole side knows."""

from longtable.engine import Play
from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.constructs.figures import CONCEALMENT, SENSING, SYSTEMS
from longtable.games.anglerre.rules.basics import zones
from longtable.games.anglerre.rules.battles import field, orders, personnel
from longtable.games.anglerre.rules.battles.field import InBattle
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.state import Figure, Part, Roll, State


def senses(unit: Figure) -> str:
    return (
        SENSING if SENSING in unit.skills and unit.skills[SENSING] >= unit.skills.get(SYSTEMS, 0) else SYSTEMS
    )


def sight(unit: Figure) -> int:
    """Its detection range, in zones."""
    return max(unit.skills.get(senses(unit), 0), 0) + parts.amount(unit, "scouts")


def hidden_from(state: State, unit: Figure) -> list[Figure]:
    return [
        each
        for each in field.units(state, field.OTHER[field.party(unit)])
        if field.station(state, each).is_hidden
    ]


def could_find(state: State, seeker: Figure, hider: Figure) -> bool:
    if parts.perk(hider, "shrouds") and not parts.perk(seeker, "divines"):
        return False
    is_blind = CONCEALMENT in hider.skills and SENSING not in seeker.skills
    return not is_blind and field.gap(state, seeker, hider) <= sight(seeker)


def _divination(seeker: Figure, hider: Figure) -> list[Part]:
    arms = [
        parts.effective(hider, each) for each in parts.working(hider) if each.fitting.group == "offensive"
    ]
    stands_out = CONCEALMENT in hider.skills or max(arms, default=0) >= WARFARE.great_weapon
    return [
        Part(each.name, WARFARE.divined if stands_out else each.perk.amount)
        for each in parts.perks(seeker, "divines")
        if not parts.perk(hider, "shrouds")
    ]


def contest(state: State, seeker: Figure, hider: Figure) -> Roll:
    between = (zones.route(state, seeker.zone, hider.zone, by_borders=False) or [])[:-1]
    screen = max((field.barrier(state, each) for each in between), default=0)
    mine = personnel.rolling(
        state, seeker, SENSING if CONCEALMENT in hider.skills else senses(seeker), ["search"]
    )
    theirs = personnel.own_side(state, hider, senses(hider), ["hide"])
    terms = {
        "On alert": WARFARE.alert * field.station(state, seeker).is_alert,
        "An ambush": WARFARE.ambushed * field.station(state, hider).lies_in_wait,
        CONCEALMENT: -hider.skills.get(CONCEALMENT, 0),
        "Its cover": -field.barrier(state, hider.zone),
        "What lies between": -screen,
    }
    mine.given += [
        *(Part(label, amount) for label, amount in terms.items() if amount),
        *_divination(seeker, hider),
    ]
    theirs.given += [Part("What lies between", -screen)] * bool(screen)
    return Roll(
        title=f"{seeker.label} watches for {hider.label}",
        rule="LOA-418",
        sides=[mine, theirs],
        needs=1,
        is_pass_or_fail=True,
    )


def _is_plain(state: State, seeker: Figure, hider: Figure) -> bool:
    """Advanced Sensing needs no roll for what is hidden no better than its rating."""
    hiding = hider.skills.get(senses(hider), 0) + field.barrier(state, hider.zone)
    hiding -= WARFARE.ambushed * field.station(state, hider).lies_in_wait
    return CONCEALMENT not in hider.skills and SENSING in seeker.skills and seeker.skills[SENSING] >= hiding


class Watches(InBattle):
    """Each construct has a try whenever one comes within its range. A search gives it another."""

    def run(self, play: Play[State]) -> None:
        state, exchange = play.state, play.state.open_battle.exchange
        field.keep_secrets(play)
        for seeker in field.units(state) if field.is_any_hidden(state) else ():
            for hider in hidden_from(state, seeker):
                own = field.station(state, hider)
                if not could_find(state, seeker, hider):
                    own.sought_by = [each for each in own.sought_by if each != seeker.id]
                    continue
                if seeker.id in own.sought_by or 0 < own.hid_in == exchange:
                    continue
                own.sought_by.append(seeker.id)
                if _is_plain(state, seeker, hider):
                    orders.reveal(play, hider, f"is picked out by {seeker.label}")
                else:
                    rolls.begin(play, contest(state, seeker, hider), Watched(hider.id))
                play.then(Watches())
                return


class Watched(rolls.Outcome):
    hider: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            orders.reveal(play, play.state.figure(self.hider), "is detected")
        else:
            hider = play.state.figure(self.hider)
            play.say(f"{roll.actor.label} sees no sign of {hider.label}.", rule="LOA-418")
