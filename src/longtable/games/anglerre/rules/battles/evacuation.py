"""The end of a construct, and the escape of those who were aboard."""

from longtable.engine import Play
from longtable.games.anglerre.content.constructs.figures import SYSTEMS
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.basics.acts import WhileStanding
from longtable.games.anglerre.rules.battles import field
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.rules.damage import defeat
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import difficulty, side_of
from longtable.games.anglerre.state import Figure, Part, Roll, State
from longtable.games.anglerre.state.craft import ABOARD, COMMAND
from longtable.kit.referee import tell

_WAYS_OUT = ("Alertness", "Athletics", "Burglary")


def destroy(play: Play[State], unit: Figure, track: Track, excess: int) -> None:
    """What it housed is turned out where it stood."""
    state, build = play.state, unit.as_craft.build
    wrecked = {"ship": "sunk", "troops": "cut to pieces", "party": "overwhelmed"}.get(build, "destroyed")
    hands = posts.aboard(state, unit)
    for each in parts.berthed(state, unit):
        each.as_craft.berth = ""
    field.let_go(state, unit)
    unit.out = wrecked if track == "Physical" else "routed" if build in ("troops", "party") else "abandoned"
    tell(play, unit, f"is {unit.out}.", rule="LOA-428")
    play.then(*(SaveYourself(each.id, unit.id, excess) for each in hands))


class SaveYourself(WhileStanding):
    wreck: str
    excess: int

    def run(self, play: Play[State]) -> None:
        hand, wreck = play.state.figure(self.who), play.state.figure(self.wreck)
        side = side_of(
            play.state, hand, max(_WAYS_OUT, key=lambda skill: sheet.rating(hand, skill)), ["acting"]
        )
        side.given.append(Part(f"{SYSTEMS} of {wreck.label}", wreck.skills.get(SYSTEMS, 0)))
        against = difficulty(
            wreck.scale, *[Part("Excess damage", self.excess)] * bool(self.excess), label="Its scale"
        )
        roll = Roll(
            title=f"{hand.label} tries to get clear of {wreck.label}",
            rule="LOA-428",
            sides=[side, against],
            is_pass_or_fail=True,
        )
        rolls.begin(play, roll, SavedOrLost(self.wreck))


class SavedOrLost(rolls.Outcome):
    wreck: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        state, hand, wreck = play.state, play.state.figure(roll.actor.who), play.state.figure(self.wreck)
        if wreck.as_craft.build != "party":
            wreck.as_craft.crew.pop(hand.id, None)
        if not roll.succeeds:
            defeat.take_out(play, hand, f"lost with {wreck.label}", rule="LOA-428")
            return
        near = [each for each in field.units(state, field.party(wreck)) if field.gap(state, each, wreck) <= 1]
        if not near or wreck.as_craft.build == "party":
            tell(play, hand, "gets clear, and takes no more part.", rule="LOA-428")
            return
        refuge, army = min(near, key=lambda each: field.gap(state, each, wreck)), field.army(state, wreck)
        refuge.as_craft.crew[hand.id] = COMMAND if army.general == hand.id else ABOARD
        field.put(state, refuge, refuge.zone)
        is_flag = army.general == hand.id and all(
            (each.aim, each.side) != ("headquarters", field.OTHER[field.party(hand)])
            for each in state.open_battle.goals
        )
        army.headquarters = refuge.id if is_flag else army.headquarters
        tell(play, hand, f"gets clear, and joins {refuge.label}.", rule="LOA-H64")
