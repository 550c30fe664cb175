"""Playing the teaching tale. It sits in free play, so all else at the table stays within reach."""

from collections.abc import Iterator

from msgspec import structs

from longtable.engine import Form, Pick, Play, Preview, Prompt, Refused, SeatId, Step, Values
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import CONTENT, FIGURES
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.sagas.tale import TALE, Echo, Leaf, Way
from longtable.games.anglerre.content.shapes import Encounter, ZoneSheet
from longtable.games.anglerre.rules.basics import aspects, cast, clocks, compels, sheet
from longtable.games.anglerre.rules.battles import muster
from longtable.games.anglerre.rules.conflicts import actions, conflict
from longtable.games.anglerre.rules.magic import casting
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.games.anglerre.state.saga import Tale
from longtable.kit import an
from longtable.kit.referee import REFEREE, Victor, result_of, tell

RULE = "LOA-H87"


def _tale(state: State) -> Tale:
    assert state.saga.tale is not None, "No tale is being told."
    return state.saga.tale


def leaf(state: State) -> Leaf:
    return TALE.scenes[_tale(state).scene]


def echoes(state: State) -> list[Echo]:
    return [each for each in leaf(state).echoes if each.after in _tale(state).flags]


def passage(state: State) -> list[str]:
    """What is read out: the scene as it opens, or else how it ended."""
    scene = leaf(state)
    if _tale(state).stage == "told":
        is_drawn = scene.drawn and state.record[-1:] == ["nobody"]
        return [
            scene.won
            if f"{scene.name} won" in _tale(state).flags
            else scene.drawn
            if is_drawn
            else scene.lost
        ]
    return list(filter(None, [scene.text, " ".join(each.text for each in echoes(state) if each.text)]))


def _hero(state: State, name: str) -> Figure | None:
    return next((each for each in state.party if each.called == name and each.is_present), None)


def due(state: State) -> Step[State] | None:
    tale = state.saga.tale
    if tale is None or state.battle:
        return None
    if tale.stage == "due":
        return SceneOpens()
    is_fought = (leaf(state).encounter or leaf(state).battle) and len(state.record) > tale.conflicts
    return SceneCloses(state.record[-1] == "heroes") if is_fought and tale.stage == "ready" else None


def leads(state: State) -> list[Prompt[State]]:
    tale = state.saga.tale
    if tale is None or state.battle:
        return []
    scene, seats = leaf(state), [seat for seat in state.players if seat not in state.empty] or [REFEREE]
    if tale.stage == "ready":
        if runners := _runners(state):
            return [TakeAWay(seat, tale.scene) for seat in runners]
        if not scene.ways and any(hero.is_present for hero in state.party):
            return [JoinIn(seat, tale.scene) for seat in seats]
    return [TurnThePage(seat, tale.scene) for seat in seats]


def _set_out(state: State) -> None:
    scene, entries = leaf(state), CONTENT.built_in
    if scene.encounter:
        encounter = entries.of("encounter")[scene.encounter]
        more = [band for echo in echoes(state) for band in echo.foes]
        encounter = structs.replace(encounter, foes=[*encounter.foes, *more])
    else:
        zones = [ZoneSheet(name=name, column=column) for column, name in enumerate(scene.zones, 1)]
        encounter = Encounter(name=scene.name, zones=zones)
    cast.set_out(state, encounter, entries)


def _grant_tags(play: Play[State]) -> None:
    state = play.state
    for echo in [each for each in echoes(state) if each.tag]:
        holder = _hero(state, echo.hero) if echo.hero else next(iter(state.foes), None)
        aspect = aspects.temporary(echo.tag, holder, sticky=True)
        aspect.helps = list(holder.skills)[:2] if holder else []
        aspects.place(play, state.scene, aspect)
        if holder:
            tell(play, holder, f"may tag “{echo.tag}” once for free.", rule=RULE)


class SceneOpens(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, tale, scene = play.state, _tale(play.state), leaf(play.state)
        tale.stage, tale.conflicts = "ready", len(state.record)
        _set_out(state)
        play.heading(f"Scene {tale.scene + 1}: {scene.name}", rule=RULE)
        for words in passage(state):
            play.quote(REFEREE, words, rule=RULE)
        if not scene.battle:
            _grant_tags(play)
        lure = scene.temptation
        if lure and (hero := _hero(state, lure.hero)) and (aspect := aspects.named(hero, lure.aspect)):
            compels.compel(play, hero, aspects.Card(hero, aspect), lure.words, "aspect", lure.leaves)
            play.then(Tempted())


class Tempted(Step[State]):
    def run(self, play: Play[State]) -> None:
        lure = leaf(play.state).temptation
        if lure and (hero := _hero(play.state, lure.hero)) and aspects.named(hero, lure.leaves):
            _tale(play.state).flags.append(lure.leaves)
            hero.treasures.append(lure.treasure)
            tell(play, hero, f"gains {an(rung(lure.treasure))} treasure, and this test is harder.", rule=RULE)


def _ways(state: State, seat: SeatId) -> Iterator[tuple[Way, Figure]]:
    """Those that a seat's heroes could take."""
    for way in leaf(state).ways:
        hero = _hero(state, way.hero)
        if hero and hero.runner == seat and _can_take(state, hero, way):
            yield way, hero


def _runners(state: State) -> list[SeatId]:
    """The seats that have a way."""
    seats = []
    for way in leaf(state).ways:
        hero = _hero(state, way.hero)
        if hero and hero.runner not in seats and _can_take(state, hero, way):
            seats.append(hero.runner)
    return seats


def _can_take(state: State, hero: Figure, way: Way) -> bool:
    """The Story Teller may have changed the caster or the map."""
    if not way.casting:
        return True
    try:
        casting.Cast(hero.runner, hero.id).plan(state, _panel(state, hero, way))
    except Refused:
        return False
    return True


def _difficulty(state: State, way: Way) -> int:
    return way.difficulty + sum(each.harder for each in echoes(state))


def _panel(state: State, hero: Figure, way: Way) -> Values:
    """The answer to the casting panel of its one working."""
    options = [each for each in casting.castable(state, hero) if each.id == way.casting["working"]]
    if not options:
        raise Refused(f"{hero.label} cannot cast that now.", rule=RULE)
    given = way.casting | {"targets": [state.zones[-1].id], "intensity": _difficulty(state, way)}
    return casting.answered(casting.fields_for(state, hero, options), given)


def roll_of(state: State, hero: Figure, way: Way) -> Roll:
    side = side_of(state, hero, way.skill, ["acting", "test"])
    roll = actions.unopposed(state, way.label, "LOA-003", side, _difficulty(state, way))
    roll.is_bare, roll.is_pass_or_fail = leaf(state).is_bare, True
    return roll


class InTheTale(Prompt[State]):
    scene: int

    whim = 6.0


class TakeAWay(InTheTale):
    def ways(self, state: State) -> dict[str, tuple[Way, Figure]]:
        return {way.id: (way, hero) for way, hero in _ways(state, self.seat)}

    def form(self, state: State) -> Form:
        ways = self.ways(state)

        def say(way: Way) -> str:
            rating = sheet.rating(ways[way.id][1], way.skill)
            return way.label if way.casting else f"{way.label} ({way.skill} {rating:+})"

        options = [way for way, _ in ways.values()]
        fields = [Pick("way", "How", options, say=say, default=options[0])]
        return Form("What do you do?", fields, rule=RULE, button="Roll")

    def preview(self, view: State, way: Way) -> Preview:
        hero = self.ways(view)[way.id][1]
        if way.casting:
            plan = casting.Cast(self.seat, hero.id).plan(view, _panel(view, hero, way))[1]
            return Preview(casting.outlook(view, plan), "Cast it")
        roll = roll_of(view, hero, way)
        sums = f"{way.skill} {roll.actor.total:+} against {roll.other.total:+}"
        return Preview(f"{sums}: {odds.in_words(roll)}.")

    def resolve(self, play: Play[State], way: Way) -> None:
        state, hero = play.state, _hero(play.state, way.hero)
        assert hero is not None
        if way.casting:
            casting.Cast(self.seat, hero.id).resolve(play, **_panel(state, hero, way))
        else:
            rolls.begin(play, roll_of(state, hero, way), rolls.Outcome())
        play.then(WayTried(state.rolled + bool(way.casting), way.sets))


class WayTried(Step[State]):
    roll: int
    sets: str

    def run(self, play: Play[State]) -> None:
        """If the Story Teller has stopped the roll, the party chooses again."""
        if roll := play.state.roll:
            _tale(play.state).flags += [self.sets] * bool(self.sets)
            play.then(SceneCloses(roll.number == self.roll and roll.succeeds))


class JoinIn(InTheTale):
    def form(self, state: State) -> Form:
        return Form(leaf(state).name, rule=RULE, button=leaf(state).button)

    def resolve(self, play: Play[State]) -> None:
        state, scene = play.state, leaf(play.state)
        if scene.battle:
            self._draw_up(play)
            return
        if not any(foe.is_present and foe.is_a_person for foe in state.foes):
            _set_out(state)
        conflict.Begin(REFEREE).resolve(play, state.scene.kind, "", None, reloads=False)

    def _draw_up(self, play: Play[State]) -> None:
        state, battle = play.state, CONTENT.built_in.of("battle")[leaf(play.state).battle]
        away = [name for echo in echoes(state) for name in echo.without]
        forces = [each for each in battle.forces if each.called not in away]
        muster.draw_up(state, structs.replace(battle, forces=forces), CONTENT.built_in)
        state.closes = state.unattended
        _grant_tags(play)


class SceneCloses(Step[State]):
    is_won: bool

    def run(self, play: Play[State]) -> None:
        state, tale = play.state, _tale(play.state)
        tale.stage = "told"
        if any(not way.casting for way in leaf(state).ways):
            for hero in state.heroes:
                hero.zone = state.zones[-1].id
        tale.flags.append(f"{leaf(state).name} {'won' if self.is_won else 'lost'}")
        play.quote(REFEREE, passage(state)[0], rule=RULE)
        if tale.closes and _is_last(state):
            victor: Victor = (
                "heroes" if self.is_won else "nobody" if state.record[-1:] == ["nobody"] else "foes"
            )
            play.finish(result_of(state, victor, TALE.endings[victor], how=victor))


def _is_last(state: State) -> bool:
    return leaf(state) is TALE.scenes[-1]


class TurnThePage(InTheTale):
    def form(self, state: State) -> Form:
        is_told = _tale(state).stage == "told"
        return Form("The scene is over" if is_told else "Nobody can do this", rule=RULE, button="Go on")

    def resolve(self, play: Play[State]) -> None:
        state, tale = play.state, _tale(play.state)
        if tale.stage != "told":
            play.then(SceneCloses(is_won=False))
            return
        for hero in state.party:
            hero.is_dead = False
        clocks.end_scene(play)
        clocks.pass_time(play, FIGURES.times[leaf(state).then])
        if _is_last(state):
            state.saga.tale = None
            play.say("The tale is told, and the table is yours.", rule=RULE)
        else:
            tale.scene, tale.stage = tale.scene + 1, "due"
