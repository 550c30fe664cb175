"""Who is aboard and at which post, who owns it, and what lies in its docks and lodgings."""

from collections.abc import Sequence

from longtable.engine import Field, Number, Picks, Play, Preview, Refused, toggle
from longtable.games.anglerre.content.constructs.figures import DOCKS, SYSTEMS, WAREHOUSING, YARD
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.constructs import duties, parts, posts
from longtable.games.anglerre.rules.constructs.duties import About, Duty
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.games.anglerre.state.craft import ABOARD, COMMAND
from longtable.kit import choose, count, listed, pick
from longtable.kit.referee import named, tell

ASHORE = "Ashore"


def people(state: State) -> list[Figure]:
    return [each for each in state.present if each.tier in ("named", "extra", "companion")]


def embark(state: State, figure: Figure, person: Figure, post: str) -> None:
    """Nobody is aboard two at once."""
    if before := posts.berth_of(state, person):
        del before.as_craft.crew[person.id]
    if post != ASHORE:
        figure.as_craft.crew[person.id] = post


class TakePost(Duty):
    words, rule = "Take a post", "LOA-414"
    advice = "At a post, the better of your skill and the construct's is rolled."
    whim = 0.3

    def _people(self, state: State, figure: Figure) -> list[Figure]:
        return sorted(duties.own(self.seat, people(state)), key=lambda each: each.is_hero != figure.is_hero)

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(self._people(state, figure))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        manned = [each.fitting for each in figure.as_craft.components if each.fitting.crewed_by]
        posts_ = {COMMAND: "In command (Leadership)"}
        posts_ |= {each.name: f"{each.name} ({listed(each.crewed_by, 'or')})" for each in manned}
        posts_ |= {ABOARD: "Aboard, with no post", ASHORE: "Not aboard"}
        return [pick("hand", "Who", self._people(state, figure)), choose("post", "Post", posts_)]

    def preview(self, view: State, figure: Figure, hand: Figure, post: str) -> Preview:
        crew = figure.as_craft.crew
        if post == ASHORE and hand.id not in crew:
            raise Refused(f"{hand.label} is not aboard {figure.label}.", rule=self.rule)
        if post in (ABOARD, ASHORE):
            return Preview("", "Go aboard" if post == ABOARD else "Leave it")
        if post == COMMAND:
            for other in [each for each in posts.at_post(view, figure, COMMAND) if each.id != hand.id]:
                raise Refused(
                    f"{other.label} is in command, and must take another post first.", rule=self.rule
                )
            leads, systems = sheet.rating(hand, "Leadership"), figure.skills.get(SYSTEMS, 0)
            says = f"In a battle, Leadership {leads:+} or Systems {systems:+} gives it more actions."
            return Preview(says, "Take command")
        skills = next(each.fitting.crewed_by for each in figure.as_craft.components if each.skill == post)
        best, own = max(skills, key=lambda skill: sheet.rating(hand, skill)), figure.skills.get(post)
        if best not in hand.skills:
            raise Refused(
                f"That post takes {listed(skills, 'or')}, which {hand.label} lacks.", rule=self.rule
            )
        rating = sheet.rating(hand, best)
        says = (
            f"{post} is out of action."
            if own is None
            else f"{post} will be rolled at {rung(max(rating, own))}."
        )
        return Preview(f"{hand.label} has {best} {rating:+}. {says}", "Take the post")

    def resolve(self, play: Play[State], figure: Figure, hand: Figure, post: str) -> None:
        self.preview(play.state, figure, hand, post)
        embark(play.state, figure, hand, post)
        does = {COMMAND: "takes command of", ABOARD: "goes aboard", ASHORE: "leaves"}
        tell(play, hand, f"{does.get(post, f'crews the {post} of')} {figure.label}.", rule=self.rule)


class Convey(Duty):
    words, rule = "Give it away", "LOA-393"
    whim = 0.02

    def _heirs(self, state: State, figure: Figure) -> list[Figure]:
        realms = [each for each in state.great if each.tier == "organization" and each.is_present]
        heirs = [*(each for each in people(state) if each.tier != "companion"), *realms]
        return [each for each in heirs if each.id != figure.as_craft.owner]

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(duties.own(self.seat, [figure]) and self._heirs(state, figure))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [pick("heir", "To", self._heirs(state, figure))]

    def resolve(self, play: Play[State], figure: Figure, heir: Figure) -> None:
        figure.as_craft.owner, figure.is_hero, figure.seat = heir.id, heir.is_hero, heir.seat
        tell(play, figure, f"is {heir.label}'s now.", rule=self.rule)


class Dock(Duty):
    words, rule = "Use its docks", "LOA-399"
    advice = "Choose all that are to lie in its docks or barracks. The rest leave."

    def _visitors(self, state: State, figure: Figure) -> list[Figure]:
        return [
            each
            for each in parts.constructs(state)
            if each is not figure
            and each.is_hero == figure.is_hero
            and each.as_craft.build != "building"
            and each.as_craft.berth in ("", figure.id)
        ]

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(parts.built(figure, DOCKS) and self._visitors(state, figure))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        visitors = self._visitors(state, figure)
        return [Picks("housed", "It houses", visitors, say=named, default=parts.berthed(state, figure))]

    def preview(self, view: State, figure: Figure, housed: list[Figure]) -> Preview:
        for each in [each for each in housed if each.scale >= figure.scale]:
            raise Refused(
                f"{each.label} is too big: {figure.label} houses up to scale {figure.scale - 1}.",
                rule=self.rule,
            )
        if len(housed) > parts.berths(figure):
            raise Refused(
                f"{figure.label} has room for {parts.berths(figure)}, not {len(housed)}.", rule=self.rule
            )
        return Preview(f"{len(housed)} of {count(parts.berths(figure), 'berth')}.", "So be it")

    def resolve(self, play: Play[State], figure: Figure, housed: list[Figure]) -> None:
        self.preview(play.state, figure, housed)
        for each in self._visitors(play.state, figure):
            each.as_craft.berth = figure.id * (each in housed)
        tell(play, figure, f"houses {listed(map(named, housed)) or 'nothing'}.", rule=self.rule)


class Lodge(Duty):
    words, rule = "Take in guests or beasts", "LOA-401"

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(parts.perk(figure, "livestock") or parts.perk(figure, "guests"))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        craft = figure.as_craft
        beasts = [Number("beasts", "Beasts", 0, 9999, default=craft.beasts)]
        guests = [
            Number("guests", "Guests", 0, 9999, default=craft.guests),
            toggle("briefly", "For a day at most"),
        ]
        return [*beasts * bool(parts.perk(figure, "livestock")), *guests * bool(parts.perk(figure, "guests"))]

    def preview(
        self, view: State, figure: Figure, beasts: int = 0, guests: int = 0, briefly: bool = False
    ) -> Preview:
        points = max(figure.skills.get(WAREHOUSING, 0), 0)
        room = {
            "beasts": (beasts, points * parts.amount(figure, "livestock")),
            "guests": (guests, points * (YARD.seated if briefly else parts.amount(figure, "guests"))),
        }
        for what, (number, most) in room.items():
            if number > most:
                raise Refused(f"{figure.label} has room for {most} {what}, not {number}.", rule=self.rule)
        return Preview(
            listed(f"{number} of {most} {what}" for what, (number, most) in room.items() if most),
            "Take them in",
        )

    def resolve(
        self, play: Play[State], figure: Figure, beasts: int = 0, guests: int = 0, briefly: bool = False
    ) -> None:
        says = self.preview(play.state, figure, beasts, guests, briefly).says
        figure.as_craft.beasts, figure.as_craft.guests = beasts, guests
        tell(play, figure, f"has {says or 'nobody'}.", rule=self.rule)


class Entrust(Duty):
    words, rule = "Call on its guardian", "LOA-404"

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(parts.perk(figure, "guardian") or figure.as_craft.is_guided)

    def preview(self, view: State, figure: Figure) -> Preview:
        if figure.as_craft.is_guided:
            return Preview("Its crew runs it again.", "Take it back")
        return Preview(f"It needs no crew, and rolls at {YARD.guided}.", "Leave it to the guardian")

    def resolve(self, play: Play[State], figure: Figure) -> None:
        craft = figure.as_craft
        craft.is_guided = not craft.is_guided
        tell(play, figure, f"is run by its {'guardian' if craft.is_guided else 'crew'}.", rule=self.rule)


class Gate(Duty):
    words, rule = "Open its portal", "LOA-404"
    advice = "Those who are aboard go out, and the others come in."

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(parts.perk(figure, "portal") and people(state))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [
            Picks("travellers", "Through it go", people(state), say=named, min=1),
            Number("barrier", "A barrier or a great weight of", 0, 12, default=0),
        ]

    def preview(self, view: State, figure: Figure, travellers: list[Figure], barrier: int) -> Preview:
        if len(travellers) > (most := figure.skills.get(SYSTEMS, 0)):
            raise Refused(
                f"The portal takes {max(most, 0)} at a time, not {len(travellers)}.", rule=self.rule
            )
        return Preview(
            duties.prospects(self._roll(view, figure, barrier)) if barrier else "It needs no roll.", "Open it"
        )

    def _roll(self, state: State, figure: Figure, barrier: int) -> Roll:
        side = posts.side_for(state, figure, SYSTEMS, ["acting"])
        return actions.unopposed(state, f"{figure.label} opens its portal", self.rule, side, barrier)

    def resolve(self, play: Play[State], figure: Figure, travellers: list[Figure], barrier: int) -> None:
        self.preview(play.state, figure, travellers, barrier)
        gated = Gated(self.who, [each.id for each in travellers])
        if barrier:
            rolls.begin(play, self._roll(play.state, figure, barrier), gated, needs_leave=True)
        else:
            gated.pass_through(play)


class Gated(About):
    travellers: list[str]

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            self.pass_through(play)

    def pass_through(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        for person in filter(None, map(play.state.here, self.travellers)):
            leaves = person.id in figure.as_craft.crew
            embark(play.state, figure, person, ASHORE if leaves else ABOARD)
            tell(play, person, f"is gated {'out of' if leaves else 'into'} {figure.label}.", rule="LOA-404")
