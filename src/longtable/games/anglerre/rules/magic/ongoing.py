"""What lasting spells do in the midst of other rules."""

from longtable.engine import Play
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import aspects, stunts
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.state import Block, Figure, Repertoire, Roll, Side, State
from longtable.kit.referee import tell


def absorb(play: Play[State], figure: Figure, stress: int) -> None:
    """Take it from its pools, the oldest first. A spell ends when its pool is empty."""
    for charm in [each for each in figure.charms if each.pool]:
        if taken := min(charm.pool, stress):
            charm.pool, stress = charm.pool - taken, stress - taken
            play.say(f"“{charm.name}” takes {taken} stress, and has {charm.pool} left.", rule="LOA-331")
        if not charm.pool and (spell := durations.find(play.state, charm.spell)):
            durations.end(play, spell, "is used up", "LOA-331")


def keeps_off(state: State, block: Block, side: Side) -> bool:
    """A block is against any attack, unless its working says what it guards against."""
    guards = next((each.working.guards for each in state.spells if each.block is block), [])
    if "power" in guards and "power" in side.facts:
        return True
    return "attack" in side.facts and (not guards or any(each in side.facts for each in guards))


def after_roll(play: Play[State], roll: Roll) -> None:
    state = play.state
    actor, defender = state.find(roll.actor.who), state.find(roll.other.who)
    if (
        defender
        and defender.powers
        and roll.other.using in defender.powers
        and "power" not in roll.actor.facts
    ):
        trait = stunts.knack(defender, "charges")
        if trait and any(each.stunt.group == roll.other.using for each in defender.stunts):
            aspects.place(play, defender, aspects.temporary(MAGIC.charged, defender, sticky=True))
            tell(play, defender, f"is {MAGIC.charged}.", rule="LOA-466")
    if actor is None:
        return
    if state.hanging and state.hanging.casting.who == actor.id and not roll.succeeds:
        play.say(f"{state.hanging.casting.title} fails with it.", rule="LOA-301")
        state.hanging = None
    for spell in state.spells:
        if spell.sigils is not None and "attack" in roll.actor.facts and spell.on == roll.other.who:
            spell.intruders[actor.id] = "Composure" if "power" in roll.actor.facts else "Physical"
    if actor.is_made("spent"):
        spent = [each.spell for each in actor.charms if "spent" in each.manner]
        added = [part.label for part in roll.actor.parts]
        actor.stunts = Repertoire(
            each for each in actor.stunts if each.lent_by not in spent or each.stunt.name not in added
        )
