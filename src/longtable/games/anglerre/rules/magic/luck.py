"""Workings on Fate points and oaths, and living a moment twice."""

from copy import deepcopy

from longtable.engine import Form, Offer, Play, Prompt, Refused
from longtable.games.anglerre.content.effects import Effect
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.workings import Does
from longtable.games.anglerre.rules.basics import aspects, fate
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.magic.methods import Method, Moment
from longtable.games.anglerre.state import Aspect, Casting, Figure, Repertoire, Roll, Spell, State
from longtable.kit import choose, pick
from longtable.kit.referee import tell

OATHBREAKER = "Oathbreaker"


def _hand_over(play: Play[State], owner: Figure, to: Figure, why: str) -> None:
    owner.borrowed, kept = [], owner.borrowed
    fate.pay(play, owner, 1, why)
    owner.borrowed = kept[: owner.fate]
    fate.gain(play, to, 1, why)


def _keeps_points(figure: Figure) -> None:
    if figure.tier not in ("named", "extra"):
        raise Refused(f"{figure.label} keeps no Fate points.", rule="LOA-322")


def _giving(now: Moment) -> None:
    _keeps_points(now.figure)
    fate.require(now.state, now.caster, 1, "LOA-322")


def _lend(play: Play[State], owner: Figure, to: Figure, why: str) -> None:
    if owner.fate:
        _hand_over(play, owner, to, why)
        to.borrowed.append(owner.id)
        tell(
            play,
            to,
            f"has a Fate point of {owner.label}'s, which goes back once it is spent.",
            rule="LOA-322",
        )


def _stealing(now: Moment) -> None:
    if now.caster.fate >= fate.refresh_rate(now.caster):
        raise Refused(f"{now.caster.label} must spend a Fate point before stealing one.", rule="LOA-322")
    if not now.figure.fate:
        raise Refused(f"{now.target.label} has no Fate point to steal.", rule="LOA-322")


def _sharing(now: Moment) -> None:
    _keeps_points(now.figure)
    fate.require(now.state, now.figure, 1, "LOA-322")


def _share(play: Play[State], now: Moment) -> None:
    offer = ShareDestiny(now.caster.runner, now.figure.runner, now.figure.id, now.casting, deepcopy(now.roll))
    if offer.by == offer.to:
        offer.accepted(play)
    else:
        play.then(offer)


class ShareDestiny(Offer[State]):
    who: str
    casting: Casting
    roll: Roll

    rule = "LOA-322"

    def lapses(self, state: State) -> bool:
        return not (state.find(self.who) and state.find(self.casting.who))

    def question(self, state: State) -> str:
        return f"{state.figure(self.casting.who).label} offers to share destinies"

    def terms(self, state: State) -> str:
        return "It costs you a Fate point. While it lasts, each of you can use the other's."

    def accepted(self, play: Play[State]) -> None:
        fate.pay(play, play.state.figure(self.who), 1, self.casting.name)
        durations.begin(play, self.casting, self.roll, play.state.figure(self.who))

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "keeps their own destiny.", rule="LOA-322")


def partners(state: State, figure: Figure) -> list[Figure]:
    pairs = [(each.by, each.on) for each in state.spells if each.working.does == "share luck"]
    ids = [other for pair in pairs if figure.id in pair for other in pair if other != figure.id]
    return [each for each in state.figures if each.id in ids and each.fate]


class DrawOnDestiny(Act):
    whim = 0.1
    pauses = False

    def form(self, state: State) -> Form:
        fields = [pick("partner", "From", partners(state, state.figure(self.who)))]
        return Form("Take a Fate point that you share", fields, rule="LOA-322", button="Shared destiny")

    def resolve(self, play: Play[State], partner: Figure) -> None:
        _hand_over(play, partner, play.state.figure(self.who), "Shared Destiny")
        tell(play, play.state.figure(self.who), f"takes a Fate point of {partner.label}'s.", rule="LOA-322")


def oaths(state: State) -> list[Spell]:
    """Those that could yet be broken, or be found out."""
    return [
        each
        for each in state.spells
        if "oath" in each.working.manner and each.breach < 2 and state.find(each.on)
    ]


class BreakOath(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        choices = {
            each.id: f"{state.figure(each.on).label} "
            + ("is found out" if each.breach else f"breaks “{each.text}”")
            for each in oaths(state)
        }
        return Form(
            "An oath is broken", [choose("oath", "What happens", choices)], rule="LOA-323", button="An oath"
        )

    def resolve(self, play: Play[State], oath: str) -> None:
        spell = next(each for each in play.state.spells if each.id == oath)
        figure = play.state.figure(spell.on)
        spell.breach, spell.until, spell.lasts, spell.time, spell.text = (
            spell.breach + 1,
            None,
            "always",
            "good",
            OATHBREAKER,
        )
        figure.aspects = [each for each in figure.aspects if each.spell != oath]
        figure.stunts = Repertoire(each for each in figure.stunts if each.lent_by != oath)
        aspects.place(play, figure, Aspect(text=OATHBREAKER, kind="magic", spell=oath))
        less = MAGIC.oathbreaker * spell.breach
        effects = [
            Effect(amount=less, skills=MAGIC.social_skills),
            Effect(kind="damage", amount=less, given=["social"]),
        ]
        durations.lend(spell, figure, effects)
        tell(
            play, figure, f"is an {OATHBREAKER}: {less} in company, and to Composure damage.", rule="LOA-323"
        )


def _repeating(now: Moment) -> None:
    """One who is higher in the order and acts after its target has held its action."""
    order = now.state.fight.order if now.state.is_fighting else []
    if not (now.target.id in order[order.index(now.caster.id) :] if now.caster.id in order else False) or (
        not now.figure.posture.has_acted
    ):
        raise Refused("Hold your action until someone with less initiative has acted.", rule="LOA-328")


def _again(play: Play[State], now: Moment) -> None:
    now.figure.posture.has_acted = False
    tell(play, now.figure, "must do what they have just done once more.", rule="LOA-328")


METHODS: dict[Does, Method] = {
    "give luck": Method(lambda play, now: _lend(play, now.caster, now.figure, "Give Luck"), _giving),
    "steal luck": Method(lambda play, now: _lend(play, now.figure, now.caster, "Steal Luck"), _stealing),
    "share luck": Method(_share, _sharing),
    "again": Method(_again, _repeating),
}
