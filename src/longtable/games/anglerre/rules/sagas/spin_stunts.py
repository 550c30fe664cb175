"""Epic and mythic stunts that spend spin, and need no roll."""

from longtable.engine import Form, Play, Text
from longtable.games.anglerre.rules.basics import aspects, cast, declaring, stunts, zones
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.conflicts import targeting
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.sagas import epic_spin, founding, otherworld
from longtable.games.anglerre.state import Figure, Holder, Spell, State, Zone
from longtable.kit import choose, count, pick
from longtable.kit.referee import REFEREE, tell

RULE = "LOA-451"


def open_to(state: State, figure: Figure) -> list[type[Act]]:
    won = epic_spin.of(state, figure)
    if not won.points:
        return []
    sojourn = state.saga.sojourns.get(figure.id)
    kinds: dict[type[Act], object] = {
        founding.Settle: founding.may_found(state, figure),
        Grace: stunts.knack(figure, "graces"),
        DanceAway: won.skill == "Art" and _dances(state, figure),
        Miracle: won.skill in figure.powers and stunts.knack(figure, "incarnates"),
        ShedYears: won.skill == "Endurance" and stunts.knack(figure, "ageless") and _ageing(state, figure),
        SlipAway: sojourn and sojourn.depth <= won.points and stunts.knack(figure, "escapes"),
    }
    return [kind for kind, is_open in kinds.items() if is_open]


class Wonder(Act):
    nests = False

    def spend(self, play: Play[State], points: int, does: str, rule: str = RULE) -> None:
        figure = play.state.figure(self.who)
        epic_spin.of(play.state, figure).points -= points
        tell(play, figure, f"spends {points} spin, and {does}.", rule=rule)


class Grace(Wonder):
    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        targets = [
            *targeting.visible(state, figure),
            figure,
            *state.friends(figure),
            *state.zones,
            state.scene,
        ]
        fields = [
            pick("target", "On", targets),
            Text("text", "The aspect", ["Spellbound"], required=True, max=60),
        ]
        button = cast.button(state, self.who, "Divine Grace")
        return Form("A manoeuvre that cannot fail, for 1 spin", fields, rule=RULE, button=button)

    def resolve(self, play: Play[State], target: Holder, text: str) -> None:
        self.spend(play, 1, f"puts “{text}” on {target.label}")
        aspects.place(play, target, aspects.temporary(text, play.state.figure(self.who), sticky=False))


def _dances(state: State, figure: Figure) -> dict[str, int]:
    """The spin that it takes to reach each zone. Air goes over walls, and water only over borders."""
    here, costs = state.zone(figure.zone), dict[str, int]()
    if stunts.knack(figure, "dances on air"):
        costs = {each.id: abs(each.column - here.column) + abs(each.row - here.row) for each in state.zones}
    elif stunts.knack(figure, "dances on water"):
        costs = {each.id: zones.distance(state, here.id, each.id) for each in state.zones}
    return {zone: cost for zone, cost in costs.items() if 0 < cost <= epic_spin.of(state, figure).points}


class DanceAway(Wonder):
    def form(self, state: State) -> Form:
        costs = _dances(state, state.figure(self.who))
        fields = [pick("to", "To", [each for each in state.zones if each.id in costs])]
        button = cast.button(state, self.who, "Dance away")
        return Form("Dance a zone for each point of spin", fields, rule=RULE, button=button)

    def resolve(self, play: Play[State], to: Zone) -> None:
        figure = play.state.figure(self.who)
        self.spend(play, _dances(play.state, figure)[to.id], f"dances to {to.label}")
        figure.floundering = None
        zones.put(play, figure, to.id)


class Miracle(Wonder):
    def form(self, state: State) -> Form:
        fields = [Text("words", "What happens", ["The dry well runs over."], required=True, max=200)]
        button = cast.button(state, self.who, "A miracle")
        return Form("Work a miracle, for 1 spin", fields, rule="LOA-449", button=button)

    def resolve(self, play: Play[State], words: str) -> None:
        play.then(Miraculous(self.seat, REFEREE, self.who, words, stunt="a miracle"))


class Miraculous(declaring.Declaration):
    rule = "LOA-449"

    def accepted(self, play: Play[State]) -> None:
        won = epic_spin.of(play.state, play.state.figure(self.who))
        won.points = max(won.points - 1, 0)
        super().accepted(play)


def _ageing(state: State, figure: Figure) -> list[Spell]:
    return [each for each in state.spells if each.working.does == "age" and each.on == figure.id]


class ShedYears(Wonder):
    def form(self, state: State) -> Form:
        spells = {each.id: each.text for each in _ageing(state, state.figure(self.who))}
        button = cast.button(state, self.who, "Shed the years")
        return Form(
            "Undo ageing, for 1 spin", [choose("spell", "Undo", spells)], rule="LOA-449", button=button
        )

    def resolve(self, play: Play[State], spell: str) -> None:
        self.spend(play, 1, "is no older than before", "LOA-449")
        durations.end(play, next(each for each in play.state.spells if each.id == spell))


class SlipAway(Wonder):
    def form(self, state: State) -> Form:
        sojourn = state.saga.sojourns[self.who]
        label = f"Leave the {sojourn.world}, for {count(sojourn.depth, 'point')} of spin"
        return Form(label, rule=RULE, button=cast.button(state, self.who, "Rapid Escape"))

    def resolve(self, play: Play[State]) -> None:
        self.spend(play, play.state.saga.sojourns[self.who].depth, "finds a way out")
        otherworld.come_home(play, play.state.figure(self.who))
