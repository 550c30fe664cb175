"""The Story Teller's scene: its aspects, and who is on it."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Entries, Field, Form, Number, Pick, Play, Preview, Prompt, Refused, Text, toggle
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.ladder import TIMES
from longtable.games.anglerre.content.shapes import Encounter, Foe
from longtable.games.anglerre.rules.basics import aspects, cast, clocks, sheet
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.creatures import balancing, bodies
from longtable.games.anglerre.rules.realms import charter
from longtable.games.anglerre.rules.telling.drawing import PLACES
from longtable.games.anglerre.state import Aspect, Figure, Holder, Scene, State, Strange, Zone
from longtable.kit import choose, chosen_entry, pick, referee
from longtable.kit.referee import MOST_PLAYERS, tell


class SetScene(referee.SetScene):
    content = CONTENT
    rule = "LOA-093"

    whim = 0.3

    def stage(self, play: Play[State], encounter: Encounter, entries: Entries, *, with_heroes: bool) -> None:
        state = play.state
        state.check_room(MOST_PLAYERS * with_heroes + cast.figures_in(encounter, entries) - len(state.foes))
        if state.scene.is_played:
            clocks.end_scene(play)
        if with_heroes:
            cast.add_party(state, encounter.heroes, entries)
        cast.set_out(state, encounter, entries)
        cast.describe(play)


class BlankScene(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        fields = [
            Text("name", "Called", ["A Crossroads"], required=True, max=40),
            Text("about", "What they see", ["Night is coming on."], max=400),
            Text(
                "places", "Zones in a row, parted by commas", ["Here, There, Yonder"], required=True, max=160
            ),
        ]
        return Form(
            "Draw a scene of your own",
            fields,
            rule="LOA-093",
            button="A new scene",
            help="The foes leave. Touch the map afterwards to add zones and borders.",
        )

    def resolve(self, play: Play[State], name: str, about: str, places: str) -> None:
        state, labels = play.state, [each.strip()[:40] for each in places.split(",") if each.strip()]
        if not 0 < len(labels) <= len(PLACES):
            raise Refused(f"That is {len(labels)} zones. A map has 1 to {len(PLACES)}.", rule="LOA-094")
        if state.scene.is_played:
            clocks.end_scene(play)
        state.figures, state.scene, state.borders = (
            [each for each in state.heroes if not each.trap],
            Scene(label=name, about=about),
            {},
        )
        state.zones = [
            Zone(label=label, column=column, row=row)
            for label, (column, row) in zip(labels, PLACES.values(), strict=False)
        ]
        for hero in state.heroes:
            hero.zone = state.zones[0].id
        cast.describe(play)


def _serving(foe: Foe, master: Figure | None) -> Foe:
    """An organization's best Arms is the peak skill of its minions."""
    if master is None:
        return foe
    if foe.tier != "minions":
        raise Refused(f"Only minions take their quality from the Arms of {master.label}.", rule="LOA-464")
    arms = max(charter.rating(master, each) for each in charter.taken(master, "Arms"))
    skills = {skill: rating + arms - foe.quality for skill, rating in foe.skills.items()}
    return structs.replace(foe, quality=arms, skills=skills)


class AddFoes(referee.AddFoes):
    content = CONTENT
    how_many = Number(
        "number",
        "How many",
        1,
        30,
        default=1,
        help="Minions make one group, and 1 gives its usual size. One group for each hero is easy.",
        rule="LOA-148",
    )

    pauses = False

    def where(self, state: State) -> Sequence[Field]:
        henchmen = toggle("henchmen", "Mere henchmen, with no Fate points", folded=True, rule="LOA-470")
        armed = [each for each in charter.standing(state) if charter.taken(each, "Arms")]
        master = pick("master", "Minions of", armed, optional=True, folded=True, rule="LOA-464")
        return [pick("zone", "In", state.zones[::-1]), henchmen, *[master] * bool(armed)]

    def preview(
        self, view: State, foe: str, number: int, master: Figure | None = None, **where: object
    ) -> Preview:
        chosen = _serving(chosen_entry(foe, CONTENT, "foe").entry, master)
        more = [balancing.of_foe(chosen)] * (1 if chosen.tier == "minions" else number)
        return Preview(balancing.hint(view, more), f"Add {chosen.name}")

    def add(
        self,
        state: State,
        sheet: Foe,
        entries: Entries,
        number: int,
        zone: Zone,
        henchmen: bool,
        unseen: bool,
        master: Figure | None = None,
    ) -> list[Figure]:
        sheet = _serving(sheet, master)
        state.check_room(cast.room_for(sheet, number))
        sheet = structs.replace(sheet, fate=0) if henchmen else sheet
        return cast.add_foes(state, sheet, entries, number, zone.id, unseen=unseen)


class Reveal(referee.Reveal):
    pauses = False

    def arrive(self, state: State, foe: Figure) -> None:
        bodies.add_parts(state, foe)
        cast.add_allies(state, foe, sheet.catalogue(state, foe))


class PlaceAspect(Prompt[State]):
    whim = 0.1
    pauses = False

    def form(self, state: State) -> Form:
        fields = [
            pick("holder", "On", state.holders[::-1]),
            Text("text", "Aspect", ["Deep Shadows", "Pouring Rain"], required=True, max=80),
            choose(
                "lasts",
                "It lasts",
                {"always": "For good", "scene": "The scene", "tag": "One tag"},
                rule="LOA-117",
            ),
            toggle("secret", "Secret", rule="LOA-033"),
            pick(
                "free",
                "A free tag for",
                [each for each in state.present if each.is_a_person],
                optional=True,
                folded=True,
                when=("secret", [False]),
            ),
        ]
        return Form("Add an aspect", fields, rule="LOA-093", button="Add an aspect")

    def resolve(
        self, play: Play[State], holder: Holder, text: str, lasts: str, secret: bool, free: Figure | None
    ) -> None:
        if secret and aspects.named(holder, text):
            raise Refused(f"{holder.label} has “{text}” already.", rule="LOA-033")
        aspect = (
            Aspect(text=text) if lasts == "always" else aspects.temporary(text, None, sticky=lasts == "scene")
        )
        aspect.known, aspect.free = [] if secret else None, free.id if free else ""
        aspects.place(play, holder, aspect)
        knowers = sorted({referee.REFEREE, holder.seat if isinstance(holder, Figure) else referee.REFEREE})
        play.say(f"{holder.label} has “{text}”.", rule="LOA-093", to=knowers if secret else None)


def changeable(state: State) -> list[Card]:
    return [Card(holder, each) for holder in state.holders[::-1] for each in holder.aspects]


class ChangeAspect(Prompt[State]):
    whim = 0.1
    pauses = False

    def form(self, state: State) -> Form:
        changes = {
            "remove": "Take it away",
            "sticky": "Make it stay",
            "reword": "Reword it",
            "recovery": "Change how long it takes to heal",
        }
        fields = [
            pick("aspect", "Aspect", changeable(state)),
            choose("change", "Change", changes),
            Text(
                "text",
                "Wording",
                ["Shaken"],
                required=True,
                max=80,
                when=("change", ["reword"]),
                rule="LOA-132",
            ),
            Pick(
                "time", "It heals in", TIMES, default="a day", when=("change", ["recovery"]), rule="LOA-G26"
            ),
        ]
        return Form("Change or remove an aspect", fields, rule="LOA-117", button="Change an aspect")

    def resolve(
        self, play: Play[State], aspect: Card, change: str, text: str | None, time: str | None
    ) -> None:
        holder, changed, was = aspect.holder, aspect.aspect, aspect.aspect.text
        if (time and not (changed.wound and changed.wound.recovery)) or (
            change == "sticky" and changed.lasts != "tag"
        ):
            raise Refused(
                "Only a consequence heals, and only a fragile aspect can be made to stay.", rule="LOA-117"
            )
        if text and aspects.named(holder, text):
            raise Refused(f"{holder.label} has “{text}” already.", rule="LOA-117")
        if change == "remove" and changed.wound and isinstance(holder, Figure) and holder.craft:
            parts.mend(holder, changed)
        elif change == "remove":
            aspects.remove(holder, changed)
        elif changed.wound and time:
            changed.wound.recovery = time
        changed.text, changed.lasts = text or was, "scene" if change == "sticky" else changed.lasts
        said = {
            "remove": "is gone",
            "sticky": "stays",
            "reword": f"becomes “{text}”",
            "recovery": f"heals in {time}",
        }[change]
        play.say(
            f"“{was}” {said}.",
            rule="LOA-132" if text else "LOA-117",
            to=None if changed.known is None else sorted({referee.REFEREE, *changed.known}),
        )


class Unfamiliar(Prompt[State]):
    whim = 0.05
    pauses = False

    def form(self, state: State) -> Form:
        fields = [
            pick("figure", "Who", state.party),
            Pick("skill", "Skill", sheet.SKILLS, default=sheet.SKILLS[0]),
            Text("what", "What is strange", ["Foreign ways"], required=True, max=40),
            choose("penalty", "Effect", {2: "-2", 1: "-1", -1: "It cannot be used", 0: "None any more"}),
        ]
        return Form(
            "An unfamiliar culture or craft",
            fields,
            rule="LOA-018",
            button="Unfamiliar",
            help="Each roll with spin wears 1 off.",
            rare=True,
        )

    def resolve(self, play: Play[State], figure: Figure, skill: str, what: str, penalty: int) -> None:
        figure.strange = [each for each in figure.strange if each.skill != skill] + [
            Strange(skill, what, None if penalty < 0 else penalty)
        ] * bool(penalty)
        tell(
            play,
            figure,
            f"and {what}: {skill} is {'barred' if penalty < 0 else f'at {-penalty:+}'}.",
            rule="LOA-018",
        )
