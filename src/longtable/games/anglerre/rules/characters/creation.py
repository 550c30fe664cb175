"""Making a character at the table: by phases, on the fly, or in one click."""

from longtable.engine import (
    Form,
    Number,
    Offer,
    Pick,
    Play,
    Prompt,
    Refused,
    Text,
    toggle,
)
from longtable.games.anglerre.content import CONTENT, FIGURES
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.content.shapes import Build, Level
from longtable.games.anglerre.rules.basics import cast, fate, sheet
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.characters import building, lifepath, outfitting
from longtable.games.anglerre.rules.characters.choosing import (
    AddAspect,
    AddSkill,
    AddStunt,
    ChooseSkills,
    TakeBack,
    reward,
)
from longtable.games.anglerre.rules.characters.phases import OWN_PHASES, DealLegends, WritePhase
from longtable.games.anglerre.state import Aspect, Figure, Making, State
from longtable.kit import choose, count, listed
from longtable.kit.referee import REFEREE, tell

MOST_HEROES = 8
_WAYS = {"ready": "Make one for me", "phases": "Phase by phase", "fly": "On the fly, as we play"}


def _heading(build: Build) -> str:
    return build.style.title() if build.style in ("epic", "mythic") else build.occupation


class NewHero(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        races, builds = sheet.catalogue(state).of("race"), CONTENT.built_in.of("build")
        names = [name for name in FIGURES.names if all(each.called != name for each in state.figures)]
        levels = {
            name: f"{name}: {each.points} skill points, {each.aspects} aspects, {each.stunts} stunts"
            for name, each in FIGURES.levels.items()
        }
        fields = [
            Text("name", "Name", names, required=True, max=36),
            choose("way", "How", _WAYS),
            Pick(
                "build",
                "Occupation",
                list(builds),
                say=lambda name: f"{_heading(builds[name])}: {name}",
                optional=True,
                rule="LOA-062",
            ),
            Pick("race", "Race, if not human", list(races), optional=True, rule="LOA-060"),
            choose(
                "level",
                "Power level",
                levels,
                default=state.party[0].level if state.party else "Great",
                when=("way", ["ready", "phases"]),
                rule="LOA-044",
            ),
            toggle(
                "is_a_veteran",
                "Start Superb, and take the advancements",
                when=("level", list(SAGA.careers)),
                rule="LOA-447",
            ),
            Number(
                "scale",
                "Scale",
                1,
                3,
                default=2,
                when=("race", [name for name, race in races.items() if race.most_scale > 2]),
                rule="LOA-061",
            ),
        ]
        return Form(
            "Make a character",
            fields,
            rule="LOA-044",
            button="Make a character",
            rare=bool(state.run_by(self.seat)) or self.seat == REFEREE,
        )

    def resolve(
        self,
        play: Play[State],
        name: str,
        way: str,
        build: str | None,
        race: str | None,
        level: Level | None,
        is_a_veteran: bool | None,
        scale: int | None,
    ) -> None:
        state = play.state
        if len(state.party) >= MOST_HEROES:
            raise Refused(f"The party has {MOST_HEROES} heroes, which is the most.", rule="LT-15")
        state.check_a_players_room()
        is_late = sum(hero.making is None for hero in state.party) > 1
        figure = Figure(
            called=name,
            is_hero=True,
            seat=state.idlest_player() if self.seat == REFEREE else self.seat,
            zone=state.zones[0].id,
            level="Superb" if is_a_veteran else level or "Great",
            scale=scale or 2,
        )
        figure.making = Making(on_the_fly=way == "fly", is_late=is_late)
        if build:
            building.follow(figure, CONTENT.built_in.of("build")[build])
        figure.race = sheet.catalogue(state).of("race").get(race or "")
        if figure.race:
            figure.aspects.append(
                Aspect(text=next(iter(figure.race.aspects), figure.race.name), kind="racial")
            )
        state.enter(figure)
        if is_a_veteran and level:
            state.saga.careers[figure.id] = SAGA.careers[level].adventures
            figure.making.owed = SAGA.careers[level].sessions
        tell(
            play,
            figure,
            f"joins the party, run by {state.names[figure.seat]}.",
            rule="LOA-050" if way == "fly" else "LOA-044",
        )
        if way == "ready":
            complete(play, figure)
        elif way == "fly":
            outfitting.give_pack(figure)
            if figure.race:
                reward(play, figure)


def complete(play: Play[State], figure: Figure) -> None:
    building.fill(play, figure)
    outfitting.give_kit(play, figure)
    Finish(figure.runner, figure.id).resolve(play)


def finish(play: Play[State], figure: Figure) -> None:
    assert figure.making is not None
    if not figure.making.on_the_fly:
        fate.gain(play, figure, fate.refresh_rate(figure) - figure.fate, "A new character")
    figure.earned, figure.making = figure.earned + figure.making.owed, None
    outfitting.give_pack(figure)
    boxes = (
        f"{sheet.boxes(figure, 'Physical')} Physical and {sheet.boxes(figure, 'Composure')} Composure boxes"
    )
    tell(play, figure, f"is ready, with {boxes}, and refresh {fate.refresh_rate(figure)}.", rule="LOA-019")


def steps_of(state: State, figure: Figure) -> list[type[Act]]:
    """What is open to a character in the making. The first is what comes next."""
    level, making = FIGURES.levels[figure.level], figure.making
    assert making is not None
    has_phases = len(figure.phases) >= level.phases
    due: dict[type[Act], object] = {
        DealLegends: len(figure.phases) == len(OWN_PHASES) and not making.is_dealt and len(state.party) > 1,
        WritePhase: not has_phases,
        AddAspect: has_phases and len(building.own_aspects(figure)) < level.aspects,
        ChooseSkills: building.points_left(figure) > 0 and len(figure.skills) < 2,
        AddStunt: len(figure.taken) < level.stunts,
        outfitting.ChooseGear: outfitting.picks_left(figure) > 0 and not making.picks_spent,
        Finish: True,
    }
    also: dict[type[Act], object] = {
        ChooseSkills: True,
        outfitting.ChooseGear: outfitting.picks_left(figure) > 0,
        outfitting.GivePicks: outfitting.picks_left(figure) > 0 and outfitting.teammates(state, figure),
        lifepath.RollLifepath: not making.has_lifepath,
        TakeBack: figure.taken or building.own_aspects(figure),
    }
    first, *rest = [kind for kind, is_open in [*due.items(), *also.items()] if is_open]
    return list(dict.fromkeys([first, FillTheRest, *rest]))


def on_the_fly(figure: Figure) -> list[type[Act]]:
    own = len(building.own_aspects(figure))
    kinds: dict[type[Act], object] = {
        AddSkill: building.points_left(figure) > 0,
        AddAspect: own < max(len(figure.skills) // 2, FIGURES.opening_aspects),
        AddStunt: len(figure.taken) < own // 2,
    }
    return [kind for kind, is_open in kinds.items() if is_open]


class FillTheRest(Act):
    def form(self, state: State) -> Form:
        return Form(
            "Have the rest filled in for you",
            rule="LOA-062",
            button=cast.button(state, self.who, "Fill in the rest"),
            grave=True,
        )

    def resolve(self, play: Play[State]) -> None:
        complete(play, play.state.figure(self.who))


class Finish(Act):
    whim = 0.3

    def form(self, state: State) -> Form:
        figure, level = state.figure(self.who), FIGURES.levels[state.figure(self.who).level]
        left = {
            "skill point": building.points_left(figure),
            "aspect": level.aspects - len(building.own_aspects(figure)),
            "stunt": level.stunts - len(figure.taken),
        }
        unspent = listed(count(number, what) for what, number in left.items() if number > 0)
        found = " ".join(building.breaches(state, figure))
        advice = f"You leave {unspent} unspent. " * bool(
            unspent
        ) + f"{found} That takes the Story Teller's leave." * bool(found)
        return Form(
            f"{figure.label} is ready",
            rule="LOA-044",
            button=cast.button(state, self.who, "Finish"),
            help=advice,
            grave=bool(advice),
        )

    def resolve(self, play: Play[State]) -> None:
        if building.breaches(play.state, play.state.figure(self.who)):
            play.then(Waiver(self.seat, REFEREE, self.who))
        else:
            finish(play, play.state.figure(self.who))


class Waiver(Offer[State]):
    who: str

    rule = "LOA-G08"
    yes, no = "Allow it", "Send it back"

    def lapses(self, state: State) -> bool:
        figure = state.find(self.who)
        return figure is None or figure.making is None

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} breaks the build rules"

    def terms(self, state: State) -> str:
        return " ".join(building.breaches(state, state.figure(self.who)))

    def accepted(self, play: Play[State]) -> None:
        play.state.figure(self.who).waived = True
        play.say(f"The Story Teller allows it. {self.terms(play.state)}", rule="LOA-G08")
        finish(play, play.state.figure(self.who))

    def declined(self, play: Play[State]) -> None:
        play.say(f"The Story Teller sends it back. {self.terms(play.state)}", rule="LOA-G08")
