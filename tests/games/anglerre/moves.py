"""Short runs of moves that the tests of rolls and conflicts share."""

SWORD = {"gear": ["Long Sword"]}


def tries(actor, throw, skill="Athletics", **ruling):
    """A plain test, left open to whoever can add to it."""
    actor.does("Attempt", task="A test", skill=skill)
    actor.table.referee.does("Judge", throw, **ruling)


def hits(attacker, victim, shifts, **how):
    """An attack by one who is as skilled as the victim. The victim has yet to answer."""
    attack = min(shifts, 5)
    attacker.does("Attack", attack, attack - shifts, target=victim, **how)
    while attacker != victim and "Pass" in attacker.asked:
        attacker.does("Pass")


def waits(*actors):
    """Each uses up a turn, and changes nothing."""
    for actor in actors:
        actor.table.referee.amends(actor, has_acted=True)


def wounded(attacker, victim, grade, **how):
    """The attacker's turn leaves a consequence, and the victim's turn goes by."""
    hits(attacker, victim, 1, **how)
    victim.does("TakeHit", ways=[f"{grade} ("])
    waits(victim)


def card(actor, text):
    return next(aspect for aspect in actor.aspects if aspect.text == text)


def border(value, between="Here", other="Near"):
    return {"between": between, "other": other, "value": value}
