"""A deceptive creature makes its attacker roll again."""

from longtable.engine import Form, Play, Preview
from longtable.games.anglerre.rules.basics import stunts
from longtable.games.anglerre.rules.basics.acts import throw
from longtable.games.anglerre.rules.rolling import prospects
from longtable.games.anglerre.rules.rolling.boosts import Adding, add_boost
from longtable.games.anglerre.state import Boost, Figure, State
from longtable.kit.referee import tell


def may_deceive(state: State, figure: Figure, side: int) -> bool:
    """Once for each attack."""
    attack = state.open_roll.actor
    is_open = side and attack.rolls and attack.faces and "attack" in attack.facts
    return bool(
        is_open
        and all(boost.kind != "forced" for boost in attack.boosts)
        and stunts.ready(state, figure, "deceives")
    )


class Deceive(Adding):
    whim = 0.5

    def form(self, state: State) -> Form:
        return Form("Make them roll again, for a Fate point", rule="LOA-308", button="Deceive them")

    def preview(self, view: State) -> Preview:
        roll = view.open_roll
        keep = f"Their dice are {roll.actor.dice:+}, and they must keep the new ones."
        return Preview(f"{keep} {prospects.of_reroll(view, roll, 0, 1)}.")

    def resolve(self, play: Play[State]) -> None:
        figure, attack = play.state.figure(self.who), play.state.open_roll.actor
        trait = stunts.knack(figure, "deceives")
        assert trait is not None
        attack.faces = throw(play, play.state.find(attack.who), "reroll")
        tell(
            play, figure, f"is {trait.name}, and {attack.label} rolls again: {attack.dice:+}.", rule="LOA-308"
        )
        add_boost(
            play, 0, Boost(kind="forced", label=trait.name, by=self.who, paid=trait.effect.cost, is_firm=True)
        )
