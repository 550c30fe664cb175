"""The Battle Mat: a Clash, its two sides, and the dice they have committed."""

from collections.abc import Collection
from enum import IntEnum, StrEnum
from typing import Literal

from msgspec import Struct, structs

from longtable.engine import SeatId
from longtable.games.blood_red_sands.state.powers import ANY_SORCERY, FINESSE, Aspect, Effect
from longtable.games.blood_red_sands.state.sheets import Pain


class DieState(StrEnum):
    """Where a committed die lies. A Devastated one leaves the mat when its Exchange is cleaned up."""

    AVAILABLE = "Available"
    ADVANCED = "Advanced"
    USED = "Used"
    BATTERED = "Battered"


class Damage(IntEnum):
    NONE = 0
    BATTERED = 1
    DEVASTATED = 2

    def __str__(self) -> str:
        return _DAMAGES[self]


AVAILABLE, ADVANCED, USED, LYING_BATTERED = DieState
UNHARMED, BATTERED, DEVASTATED = Damage
_DAMAGES = [damage.name.title() for damage in Damage]


class Die(Struct, omit_defaults=True):
    id: str
    slot: str
    trait: str
    size: int
    aspect: Aspect
    power: Aspect | None
    """Its Aspect, unless a Stipulation has made it a plain die."""
    legendary: bool
    face: int = 0
    state: DieState = DieState.AVAILABLE
    edge: int = 0
    """The Edge Tokens that lie under it and share its fate."""
    locked: bool = False
    damage: Damage = Damage.NONE
    """Suffered in this Exchange, and carried out when it is cleaned up."""
    inflicted: Damage = Damage.NONE
    """The worst that the opponent did to it in this Exchange, which is what they are paid for."""
    also: list[Aspect] = []
    """The further Aspects that an Extra gives it."""
    effects: list[Effect] = []
    """The powers that touch it."""
    is_lent: bool = False
    """A Well of Souls has made it a Soul Reaper, in place of its `own_power`."""
    own_power: Aspect | None = None

    def __str__(self) -> str:
        return f"“{self.trait}” (d{self.size})"

    @property
    def is_sorcery(self) -> bool:
        return self.power in ANY_SORCERY

    @property
    def facets(self) -> list["Die"]:
        """The die once for each of its Aspects, each under an ID of its own."""
        return [self, *(structs.replace(self, id=f"{self.id}+{each.name}", power=each) for each in self.also)]

    @property
    def powers(self) -> list[Aspect]:
        """All its Aspects that work."""
        return [self.power, *self.also] if self.power else self.also

    def has_finesse(self) -> bool:
        return self.power is FINESSE or FINESSE in self.also

    @property
    def is_in_play(self) -> bool:
        """Available or Advanced, and undamaged."""
        return (self.state is AVAILABLE or self.state is ADVANCED) and not self.damage

    def can_be_rerolled(self) -> bool:
        """By its owner, with Edge or Finesse."""
        is_lying_ready = self.state is AVAILABLE or self.state is ADVANCED
        return is_lying_ready and not (self.damage or self.locked or self.legendary)

    def lend(self) -> None:
        """Make it a Soul Reaper until it is Refreshed (BRS-206)."""
        self.own_power, self.power, self.is_lent = self.power, Aspect.REAPER, True


class Fighter(Struct):
    """A player who has joined the Clash."""

    seat: SeatId
    side: int
    components: list[str] = []
    dice: list[Die] = []
    has_yielded: bool = False
    may_yield: bool = False
    may_follow: bool = False
    """Their Leader has just Yielded, and they have yet to say whether they will too."""
    may_reinforce: bool = False
    summoned: str | None = None
    """The absent Component that an attack of this round has called in."""
    last_attacker: SeatId | None = None

    def lying(self, state: DieState) -> list[Die]:
        """The dice in one state that have not been damaged in this Exchange."""
        found = []
        for die in self.dice:
            if die.state is state and not die.damage:
                found.append(die)
        return found

    @property
    def available(self) -> list[Die]:
        return self.lying(AVAILABLE)

    @property
    def used(self) -> list[Die]:
        return self.lying(USED)

    def has(self, state: DieState) -> bool:
        """Whether any die is `lying` so."""
        for die in self.dice:
            if die.state is state and not die.damage:
                return True
        return False

    def those(self, ids: Collection[str]) -> list[Die]:
        """The dice of these IDs that are still on the mat."""
        found = []
        for die in self.dice if ids else ():
            if die.id in ids:
                found.append(die)
        return found

    def die(self, die_id: str) -> Die | None:
        for die in self.dice:
            if die.id == die_id:
                return die
        return None

    def facet(self, facet_id: str) -> Die | None:
        """A die, or one of the further `facets` of one."""
        if die := self.die(facet_id):
            return die
        return next((each for die in self.dice for each in die.facets if each.id == facet_id), None)


class Reversal(Struct):
    """The duty to strike back: who must make the side's next attack, on whom, and with which die."""

    by: SeatId
    on: SeatId
    die: str


class Side(Struct):
    first_leader: SeatId
    """Who suffers the Spoils if the side loses."""
    leader: SeatId
    engaged: str
    """The Component that was in the act that triggered the Clash."""
    spoils: list[Pain] = []
    """What this side stands to suffer."""
    may_flinch: bool = True
    barred: list[SeatId] = []
    """Those whom a call has forbidden to join it."""
    reversal: Reversal | None = None


class Limit(StrEnum):
    COMPONENT = "component"
    ALL_BUT = "all-but"
    TRAITS = "traits"
    ASPECT = "aspect"
    REINFORCING = "reinforcing"
    REFRESHING = "refreshing"


_ON_A_SIDE = (Limit.REINFORCING, Limit.REFRESHING)


class Stipulation(Struct):
    limit: Limit
    side: int
    says: str
    names: list[str] = []
    """The IDs of the Components or slots, or what is limited among the Aspects."""

    def __str__(self) -> str:
        return self.says


class Hand(Struct):
    """One player's half of an Exchange."""

    seat: SeatId
    dice: list[str] = []
    fused: list[str] = []
    """The Soul Fused die among them that adds its number without counting, or a Night Hunter's several."""
    held: list[str] = []
    """Dice that must be among them: kept from a Reversal, forced by a call, or past taking back."""
    rerolls_taken: list[str] = []
    """The Finesse dice whose reroll has been offered."""
    sacrificed: bool = False
    words: str = ""
    forfeited: list[Damage] = []
    """What the opponent had done to dice that Pain then took off the mat. It is still paid for."""


class Outcome(StrEnum):
    REVERSAL = "Reversal"
    BLOCK = "Block"
    DAMAGED = "Damaged"
    ROUTED = "Routed"


REVERSAL, BLOCK, DAMAGED, ROUTED = Outcome


class Exchange(Struct):
    attack: Hand
    target: SeatId | None = None
    target_is_fixed: bool = False
    """By a Reversal or by a call, so that not even a call can change it."""
    target_is_named: bool = False
    """By the attacker, in an attack or a Vow. Only a call can change it now."""
    kept: str | None = None
    """The die that the attacker kept from a Reversal."""
    summons: str | None = None
    defence: Hand | None = None
    """There is none until the attack stands."""
    answered: int = 0
    """The Attack Score that the defence was chosen to meet."""
    outcome: Outcome | None = None
    aspects_begun: bool = False
    negated: list[str] = []
    resolved: list[str] = []
    """The dice whose Aspects have had their turn."""
    reaped: dict[str, SeatId] = {}
    pleaded: list[str] = []
    """Devastated dice for which Weaknesses have been offered."""
    named: list[str] = []
    """Damaged dice whose Trait has been settled."""

    @property
    def hands(self) -> list[Hand]:
        return [self.attack, self.defence] if self.defence else [self.attack]

    @property
    def void(self) -> list[str]:
        """The Soul Fused dice that a sacrifice has negated, which add nothing."""
        attack, defence = self.attack, self.defence
        if defence is None or not (attack.sacrificed or defence.sacrificed):
            return []
        return attack.fused * defence.sacrificed + defence.fused * attack.sacrificed

    def hand(self, seat: SeatId) -> Hand:
        hand = self.attack if self.attack.seat == seat else self.defence
        assert hand is not None and hand.seat == seat
        return hand

    def facing(self, seat: SeatId) -> Hand:
        hand = self.defence if self.attack.seat == seat else self.attack
        assert hand is not None
        return hand


class Recap(Struct):
    """The last Exchange as it stood at its result, which the board goes on showing."""

    attacker: SeatId
    defender: SeatId
    attack: list[Die]
    defence: list[Die]
    attack_score: int
    defence_score: int
    outcome: Outcome
    toll: list[str] = []
    """What it cost each of them, once that is known."""


class Clash(Struct):
    sides: list[Side]
    """The Chronicler's, then the one that defied them."""
    fighters: list[Fighter]
    """In the order they joined."""
    rejected: list[Pain]
    """The Chronicler's opening Pain that has not been bid yet."""
    stage: Literal["bidding", "gathering", "fighting", "over"] = "bidding"
    stipulations: list[Stipulation] = []
    flinched: int | None = None
    called: int | None = None
    """The side that Called, or that the other Flinched from."""
    hazard: Literal["cliff", "sward"] | None = None
    bystanders: list[SeatId] = []
    """Those who were present and stayed out."""
    invited: list[tuple[SeatId, SeatId]] = []
    """The invitations declined in this round, each as host and guest."""
    round: int = 0
    attacks: int = 0
    """Made in this round."""
    refreshes: list[int] = []
    """The side that took each Refresh so far."""
    exchange: Exchange | None = None
    recap: Recap | None = None
    loser: int | None = None

    def fighter(self, seat: SeatId) -> Fighter:
        for fighter in self.fighters:
            if fighter.seat == seat:
                return fighter
        raise LookupError(f"Seat {seat} is not in the Clash.")

    def side_of(self, seat: SeatId) -> int | None:
        for fighter in self.fighters:
            if fighter.seat == seat:
                return fighter.side
        return None

    def camp(self, seat: SeatId) -> Side:
        """The side that a fighter is on."""
        return self.sides[self.fighter(seat).side]

    def standing(self, side: int) -> list[Fighter]:
        found = []
        for fighter in self.fighters:
            if fighter.side == side and not fighter.has_yielded:
                found.append(fighter)
        return found

    def foes(self, seat: SeatId) -> list[SeatId]:
        """Those still standing on the side that a fighter is up against."""
        side, found = self.fighter(seat).side, []
        for fighter in self.fighters:
            if fighter.side != side and not fighter.has_yielded:
                found.append(fighter.seat)
        return found

    def rival(self, seat: SeatId) -> SeatId:
        """The Leader of the side that a fighter is up against."""
        return self.sides[1 - self.fighter(seat).side].leader

    def facing(self, seat: SeatId) -> list[SeatId]:
        """Whom a fighter who is due to Advance is defending against, or may be about to attack."""
        exchange = self.exchange
        if exchange and exchange.attack.seat != seat:
            return [exchange.attack.seat]
        if (
            exchange
            and exchange.target is not None
            and (exchange.target_is_fixed or exchange.target_is_named)
        ):
            return [exchange.target]
        return self.foes(seat)

    def advanced(self, hand: Hand) -> list[Die]:
        return self.fighter(hand.seat).those(hand.dice)

    def limits(self, seat: SeatId, limit: Limit) -> list[Stipulation]:
        """The Stipulations of a kind that bind a seat. Most bind the first Leader alone (BRS-G20)."""
        if not self.stipulations:
            return []
        side = self.side_of(seat)
        binds_side = limit in _ON_A_SIDE
        if side is None or not (binds_side or self.sides[side].first_leader == seat):
            return []
        return [each for each in self.stipulations if each.limit is limit and each.side == side]

    def forbids(self, seat: SeatId, limit: Limit, name: str) -> bool:
        return name in self.forbidden(seat, limit)

    def forbidden(self, seat: SeatId, limit: Limit) -> list[str]:
        limits = self.limits(seat, limit)
        return [name for each in limits for name in each.names] if limits else []
