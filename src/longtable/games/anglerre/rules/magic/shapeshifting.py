"""Taking another form, or putting someone into one."""

from longtable.engine import Form, Play, Refused
from longtable.games.anglerre.content import CONTENT, budget
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.ladder import TIMES, later
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import aspects, cast
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.rules.magic.power_manoeuvres import MOST_STEPS, enchant
from longtable.games.anglerre.rules.skills.errands import Asked
from longtable.games.anglerre.state import Held, State
from longtable.kit import chosen_entry, entry_field
from longtable.kit.referee import tell


def _forming(now: Moment) -> None:
    if now.casting.working.on == "friend" and now.figure.is_hero != now.caster.is_hero:
        raise Refused(f"{now.target.label} is unwilling, and so it would be an attack.", rule="LOA-330")


def _form(play: Play[State], now: Moment) -> None:
    """The rolls against forgetting oneself begin one step after the step that one's peak skill names."""
    spell, figure, manner = enchant(play, now), now.figure, now.casting.working.manner
    if "strays" in manner:
        spell.check = later(TIMES[0], max(budget.peak(figure.skills), 1))
    if "hidden" not in manner and "real" not in manner:
        advances = now.roll.shifts if "grows" in manner else None
        play.then(TakeForm(now.caster.runner, now.caster.id, spell.id, advances))


class TakeForm(Asked):
    spell: str
    advances: int | None

    def lapses(self, state: State) -> bool:
        spell = durations.find(state, self.spell)
        return not (state.find(self.who) and spell and state.find(spell.on))

    def form(self, state: State) -> Form:
        field = entry_field(
            "creature", "With the scale, stunts and aspects of", CONTENT, "foe", required=False
        )
        advice = "Skills stay as they are. Leave it empty for a form that changes no roll." + (
            f" It may take {self.advances} advances, and each that is left is a stress box."
            * (self.advances is not None)
        )
        return Form("What the form can do", [field], rule="LOA-330", button="Take the form", help=advice)

    def resolve(self, play: Play[State], creature: str) -> None:
        state, spell = play.state, durations.find(play.state, self.spell)
        assert spell is not None
        figure, spare = state.figure(spell.on), self.advances or 0
        if creature:
            _, model, entries = chosen_entry(creature, CONTENT, "foe")
            spare -= model.advances
            if self.advances is not None and (spare < 0 or not model.advances):
                raise Refused(
                    f"{model.name} is no elemental of {self.advances} advances or fewer.", rule="LOA-321"
                )
            lent = [Held(entries.of("stunt")[each.stunt], each.choice, spell.id) for each in model.stunts]
            figure.stunts = figure.stunts.plus(*lent)
            for aspect in [
                cast.aspect_of(each) for each in model.aspects if not aspects.named(figure, each.text)
            ]:
                aspect.kind, aspect.spell = "magic" if aspect.kind == "plain" else aspect.kind, spell.id
                aspects.place(play, figure, aspect)
            durations.charm(spell, figure).scale = model.scale
            tell(play, figure, f"has the shape of {model.name}.", rule="LOA-330")
        boxes = Effect(kind="boxes", track="Physical", amount=min(spare, MOST_STEPS))
        durations.lend(spell, figure, [boxes] * (spare > 0))


METHODS: dict[Does, Method] = {"form": Method(_form, _forming)}
