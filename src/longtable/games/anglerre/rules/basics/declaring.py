"""What can be said and so made true: declarations, stances, and what is done with a free tag or a secret."""

from longtable.engine import Form, Offer, Pick, Play, Prompt, Refused, SeatId, Text
from longtable.games.anglerre.rules.basics import aspects, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.kit import pick
from longtable.kit.referee import REFEREE, tell

MOST_FACTS = 40


def own(state: State, seat: SeatId) -> list[Figure]:
    return [each for each in state.run_by(seat) if each.is_present and each.tier in ("named", "extra")]


def record(state: State, fact: str) -> None:
    state.facts = [*state.facts, fact][-MOST_FACTS:]


def cost_of(figure: Figure, card: Card | None) -> int:
    return 0 if card and card.aspect.is_free_to(figure.id) else 1


def spend_on(play: Play[State], figure: Figure, card: Card | None, why: str) -> None:
    """A free tag, or else a Fate point."""
    fate.pay(play, figure, cost_of(figure, card), why)
    if card and card.aspect.is_free_to(figure.id):
        card.aspect.free = ""


class Declare(Prompt[State]):
    whim = 0.2
    nests = False

    def form(self, state: State) -> Form:
        fields = [
            pick("figure", "As", own(state, self.seat)),
            Text(
                "fact",
                "What is so",
                ["There is a rope to hand.", "I know someone here."],
                required=True,
                max=200,
            ),
            pick(
                "aspect",
                "Because of an aspect",
                list(aspects.cards(state, self.seat)),
                optional=True,
                folded=True,
            ),
        ]
        advice = "It costs a Fate point, if the Story Teller allows it. An aspect makes a bigger claim fair."
        return Form("Declare a detail", fields, rule="LOA-030", button="Declare", help=advice)

    def resolve(self, play: Play[State], figure: Figure, fact: str, aspect: Card | None) -> None:
        fate.require(play.state, figure, cost_of(figure, aspect), "LOA-030")
        play.then(Declaration(self.seat, REFEREE, figure.id, fact, aspect.id if aspect else ""))


class Declaration(Offer[State]):
    who: str
    fact: str
    card: str = ""
    stunt: str = ""

    rule = "LOA-030"
    yes, no = "Allow it", "Veto it"

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def question(self, state: State) -> str:
        card = aspects.find(state, self.card)
        by = f", by “{card.aspect.text}”" if card else f", by {self.stunt}" * bool(self.stunt)
        return f"{state.figure(self.who).label} declares{by}"

    def terms(self, state: State) -> str:
        return f"“{self.fact}”"

    def accepted(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        traits = [each for each in declarable(state, figure) if each.label == self.stunt]
        if traits:
            stunts.pay_for(play, figure, traits[0])
        elif not self.stunt:
            spend_on(play, figure, aspects.find(state, self.card), "A declaration")
        record(state, self.fact)
        tell(play, figure, f"makes it so: “{self.fact}”", rule="LOA-030")
        aspects.use_up(play, self.card)
        if traits and traits[0].effect.mode == "aspect":
            aspects.place(play, state.scene, aspects.temporary(self.fact[:60], figure, sticky=True))

    def declined(self, play: Play[State]) -> None:
        play.say(f"The Story Teller vetoes “{self.fact}” It costs nothing.", rule="LOA-030")


# Stunts that need no roll


def declarable(state: State, figure: Figure) -> list[Trait]:
    return [each for each in stunts.traits(figure, "declare") if stunts.can_use(state, figure, each)]


def _stunt_uses(state: State, figure: Figure) -> dict[str, tuple[str, Trait]]:
    found = [
        ("declare", each, f"{each.label}: {each.effect.says.lower()}") for each in declarable(state, figure)
    ]
    for trait in stunts.traits(figure, "stance"):
        if stunts.holds(figure, trait.name):
            if all(each.name != trait.name for each in stunts.knacks(figure, "no rapport")):
                found.append(("drop", trait, f"{trait.name}: no longer {trait.effect.says}"))
        elif stunts.can_use(state, figure, trait):
            found.append(("stance", trait, f"{trait.label}: {trait.effect.says}"))
    found += [
        ("designate", each, f"{each.name}: name an opponent")
        for each in stunts.knacks(figure, "designates")
        if state.enemies(figure)
    ]
    return {f"{figure.label}: {words}": (does, trait) for does, trait, words in found}


def stunt_uses(state: State, seat: SeatId) -> dict[str, tuple[Figure, str, Trait]]:
    return {
        words: (figure, *use)
        for figure in own(state, seat)
        if not figure.stunts.sorts.isdisjoint(("declare", "stance", "designates"))
        for words, use in _stunt_uses(state, figure).items()
    }


class CallOnStunt(Prompt[State]):
    whim = 0.4
    nests = False

    def form(self, state: State) -> Form:
        uses = stunt_uses(state, self.seat)
        naming = [words for words, (_, does, _) in uses.items() if does == "designate"]
        foes = state.enemies(uses[naming[0]][0]) if naming else []
        fields = [
            Pick("use", "Stunt", list(uses), default=next(iter(uses))),
            Text(
                "words",
                "In your words",
                ["Just what was needed."],
                required=True,
                max=200,
                when=("use", [words for words, (_, does, _) in uses.items() if does == "declare"]),
            ),
            *[pick("foe", "Opponent", foes, when=("use", naming))] * bool(foes),
        ]
        return Form("Use a stunt that needs no roll", fields, rule="LOA-H01", button="Call on a stunt")

    def resolve(self, play: Play[State], use: str, words: str | None, foe: Figure | None = None) -> None:
        figure, does, trait = stunt_uses(play.state, self.seat)[use]
        if does == "declare" and trait.effect.mode == "secret":
            stunts.pay_for(play, figure, trait)
            play.say(
                f"{figure.label}'s {trait.name}: “{words}”", rule="LOA-H01", to=sorted({self.seat, REFEREE})
            )
        elif does == "declare":
            play.then(Declaration(self.seat, REFEREE, figure.id, words or "", stunt=trait.label))
        elif foe:
            figure.designated = foe.id
            tell(play, figure, f"keeps an eye on {foe.label}: {trait.name}.", rule="LOA-H01")
        elif does == "drop":
            figure.aspects = [
                each for each in figure.aspects if not (each.kind == "stance" and each.how == trait.name)
            ]
            figure.hidden = None
            tell(play, figure, f"is no longer {trait.effect.says}.", rule="LOA-H01")
        else:
            stunts.pay_for(play, figure, trait)
            aspects.place(
                play, figure, Aspect(text=trait.effect.says, kind="stance", lasts="scene", how=trait.name)
            )
            figure.hidden = (
                sheet.rating(figure, "Deceit") if stunts.knack(figure, "off stage") else figure.hidden
            )
            tell(play, figure, f"uses {trait.name}: {trait.effect.says}.", rule="LOA-H01")


# Free tags and secrets


def free_tags(state: State, seat: SeatId) -> list[Card]:
    free = [Card(holder, each) for holder in state.holders for each in holder.aspects if each.free]
    tagging = {card.aspect.free for card in free}
    holders = [
        each.id
        for each in state.figures
        if each.id in tagging and each.runner == seat and state.friends(each)
    ]
    return [
        card for card in free if card.aspect.free in holders and aspects.knows(seat, card.holder, card.aspect)
    ]


class PassTag(Prompt[State]):
    whim = 0.2
    nests = False

    def form(self, state: State) -> Form:
        cards = free_tags(state, self.seat)
        friends = {
            friend.id: friend for card in cards for friend in state.friends(state.figure(card.aspect.free))
        }
        fields = [
            pick("aspect", "Free tag", cards),
            pick("to", "To", list(friends.values())),
            Text("how", "How they can use it", ["I shout a warning."], required=True, max=200),
        ]
        return Form("Hand a free tag to an ally", fields, rule="LOA-028", button="Pass a free tag")

    def resolve(self, play: Play[State], aspect: Card, to: Figure, how: str) -> None:
        giver = play.state.figure(aspect.aspect.free)
        if to not in play.state.friends(giver):
            raise Refused(f"Choose an ally of {giver.label}'s.", rule="LOA-028")
        aspect.aspect.free = to.id
        known = aspect.aspect.known
        if known is not None and to.seat not in known:
            known.append(to.seat)
            play.reveal()
        audience = None if known is None else sorted({REFEREE, *known})
        play.say(
            f"{giver.label} gives {to.label} the free tag on “{aspect.aspect.text}”. {how}",
            rule="LOA-028",
            to=audience,
        )


def secrets(state: State, seat: SeatId) -> list[Card]:
    return [
        Card(holder, each)
        for holder in state.holders
        for each in holder.aspects
        if each.known is not None and aspects.knows(seat, holder, each)
    ]


class ShareSecret(Prompt[State]):
    whim = 0.1
    pauses = False

    def form(self, state: State) -> Form:
        return Form(
            "Tell everyone a secret aspect",
            [pick("aspect", "Aspect", secrets(state, self.seat))],
            rule="LOA-033",
            button="Share a secret",
            rare=True,
        )

    def resolve(self, play: Play[State], aspect: Card) -> None:
        aspect.aspect.known = None
        play.reveal()
        play.say(f"Everyone now knows “{aspect.aspect.text}” of {aspect.holder.label}.", rule="LOA-033")


# Coming back


def may_defy_death(state: State, seat: SeatId) -> list[Figure]:
    def has_a_way(figure: Figure) -> bool:
        saviours = [
            each
            for each in state.party
            if any(trait.effect.shared for trait in stunts.knacks(each, "defies death"))
        ]
        return bool(stunts.knack(figure, "defies death") or saviours)

    return [each for each in state.run_by(seat) if each.is_dead and each.fate and has_a_way(each)]


class DefyDeath(Prompt[State]):
    def form(self, state: State) -> Form:
        fields = [
            pick("figure", "Who", may_defy_death(state, self.seat)),
            Text("story", "How they survived, unseen", ["I was washed ashore."], required=True, max=200),
        ]
        return Form("Come back, for half your Fate points", fields, rule="LOA-134", button="Defy death")

    def resolve(self, play: Play[State], figure: Figure, story: str) -> None:
        play.then(Survival(self.seat, REFEREE, figure.id, story))


class Survival(Offer[State]):
    who: str
    story: str

    rule = "LOA-134"
    yes, no = "Nobody saw them die", "They died in plain sight"

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} would defy death"

    def terms(self, state: State) -> str:
        return f"“{self.story}”"

    def accepted(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        fate.pay(play, figure, (figure.fate + 1) // 2, "Defying death")
        figure.is_dead, figure.out, figure.stress["Physical"] = False, "", 0
        figure.aspects = [
            each
            for each in figure.aspects
            if not (each.wound and each.wound.grade == "Major" and not each.wound.item)
        ]
        tell(play, figure, f"is alive after all. “{self.story}”", rule="LOA-134")
        if sheet.room(play.state, figure) > 0:
            wounds.wound(play, figure, sheet.Slot("Major"), "Physical", words="Barely Got Out")

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "stays dead.", rule="LOA-134")
