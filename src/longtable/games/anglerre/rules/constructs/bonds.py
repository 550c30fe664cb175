"""What a group character has from its members, and what it gives back to them."""

from longtable.engine import Play
from longtable.games.anglerre.content import CONTENT, FIGURES, GRADES
from longtable.games.anglerre.content.constructs.figures import LAND, MELEE, RANGED
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.constructs import parts, posts, sheets
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.kit.referee import tell


def members(state: State, party: Figure) -> list[Figure]:
    return [each for each in map(state.find, party.as_craft.crew) if each and not each.is_dead]


def pool(state: State, party: Figure) -> None:
    """Its boxes follow the hardiest member's, and it can fight and march as well as the best of them."""
    craft = party.as_craft
    craft.components = [each for each in craft.components if not each.is_lent]
    for track, skill in FIGURES.box_skills.items():
        best = max((sheet.rating(each, skill) for each in members(state, party)), default=0)
        craft.hardiness[track] = (max(best, 0) + 1) // 2
    sheets.rewrite(party, sheets.sheet_of(party), sheets.entries_of(party))
    for skill in [each for each in (MELEE, RANGED, LAND) if not parts.built(party, each)]:
        part = sheets.fit(craft, CONTENT.built_in.of("fitting")[skill], 0)
        lent = posts.stand_in(state, party, part)
        part.is_lent, part.rating = True, lent.amount if lent else 0
    parts.refit(party)


def is_out_of_step(party: Figure) -> bool:
    return [each.text for each in parts.damage(party)] != party.as_craft.mirrored


def mirror(play: Play[State], party: Figure) -> None:
    """A member who has been rid of one of these aspects is not given it again."""
    craft, texts = party.as_craft, [each.text for each in parts.damage(party)]
    for member in members(play.state, party):
        member.aspects = [each for each in member.aspects if each.how != party.id or each.text in texts]
        for text in [each for each in texts if each not in craft.mirrored]:
            aspects.place(play, member, Aspect(text=text, kind="temporary", how=party.id))
    craft.mirrored, craft.tagged = texts, [each for each in craft.tagged if each in texts]


def sleep(play: Play[State], party: Figure) -> None:
    """One night's rest."""
    for each in parts.damage(party):
        assert each.wound
        if each.wound.grade == GRADES[0]:
            aspects.remove(party, each)
            tell(play, party, f"sleeps off “{each.text}”.", rule="LOA-433")
        elif each.wound.grade != GRADES[-1]:
            each.wound.grade = GRADES[GRADES.index(each.wound.grade) - 1]
            play.say(f"“{each.text}” is only {each.wound.grade} now.", rule="LOA-433")
    if party.out:
        party.out = ""
        party.stress = {track: min(marked, party.boxes[track] - 1) for track, marked in party.stress.items()}
    for part in party.as_craft.components:
        part.is_dead &= bool(parts.damage_on(party, part))
    party.as_craft.must_camp = False
    parts.refit(party)


def end_adventure(play: Play[State], party: Figure) -> None:
    for each in [each for each in parts.damage(party) if each.wound and each.wound.grade == GRADES[-1]]:
        aspects.remove(party, each)
        tell(play, party, f"is over “{each.text}”.", rule="LOA-433")
    parts.refit(party)
