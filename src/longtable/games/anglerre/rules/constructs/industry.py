"""Prospecting, mining, smelting and manufacture."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Field, Pick, Play, Refused, Text
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.constructs.figures import MANUFACTORY, MINING, YARD, Goods
from longtable.games.anglerre.content.constructs.shapes import Does
from longtable.games.anglerre.content.ladder import about, rung
from longtable.games.anglerre.rules.basics import clocks, sheet
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.constructs import duties, holds, parts, posts
from longtable.games.anglerre.rules.constructs.duties import About, Chore
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Part, Roll, Second, Side, State
from longtable.games.anglerre.state.craft import Component, Find, Load
from longtable.kit import pick
from longtable.kit.referee import tell

_MINERS = ("miner", "mining", "prospector")


def can_work(figure: Figure, skill: str, makeshift: Does) -> bool:
    return skill in figure.skills or any(
        figure.skills.get(each.skill, 0) > 0 for each in parts.perks(figure, makeshift)
    )


def gear_for(state: State, figure: Figure, skill: str, makeshift: Does) -> Side:
    """Its side of the roll, with the proper skill or with the one that a stunt lets stand in."""
    if skill in figure.skills:
        return posts.side_for(state, figure, skill, ["acting", "test"])
    knack = parts.perks(figure, makeshift)[0]
    side = posts.side_for(state, figure, knack.skill, ["acting", "test"])
    side.given.append(Part(knack.name, knack.perk.amount))
    return side


def _overseen(state: State, figure: Figure) -> Side:
    for hand in posts.aboard(state, figure):
        if duties.has_stunt(hand, "Engineer") or duties.is_described_as(hand, _MINERS):
            side = gear_for(state, figure, MINING, "mines")
            side.given.append(Part(f"Overseen by {hand.label}", YARD.overseer))
            return side
    raise Refused(
        "Someone aboard must oversee it: an Engineer, or one with a miner's aspect.", rule="LOA-402"
    )


class Prospect(Chore):
    words, rule = "Prospect", "LOA-402"
    needs_leave = True

    def is_open(self, state: State, figure: Figure) -> bool:
        return can_work(figure, MINING, "mines") and not figure.as_craft.lode and bool(self.hands(state))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [
            pick("hand", "Who", self.hands(state)),
            Text("what", "For", ["Iron", "Copper", "Silver"], required=True, max=30),
        ]

    def roll(self, state: State, figure: Figure, hand: Figure, what: str) -> tuple[Roll, About]:
        skills = ["Science", *["Artificer"] * duties.has_stunt(hand, "Engineer")]
        side = side_of(
            state, hand, max(skills, key=lambda each: sheet.rating(hand, each)), ["acting", "test"]
        )
        seconds = ["Investigation", *["Divination"] * ("Divination" in hand.skills)]
        side.seconds.append(Second(max(seconds, key=lambda each: sheet.rating(hand, each)), "modifies"))
        roll = actions.unopposed(
            state, f"{hand.label} prospects for {what}", self.rule, side, FIGURES.usual_difficulty
        )
        roll.needs = 1
        return roll, Prospected(self.who, what)


class Prospected(About):
    what: str

    def promise(self, state: State) -> str:
        return f"The shifts are the lode's quality. It takes {YARD.usual_time}."

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        if roll.succeeds:
            figure.as_craft.lode = Find(what=self.what, quality=roll.shifts)
            tell(play, figure, f"has a lode of {rung(roll.shifts)} {self.what}.", rule="LOA-402")
        clocks.take_time(play, YARD.usual_time)


class WorkTheLode(Chore):
    words, rule = "Mine", "LOA-402"

    def is_open(self, state: State, figure: Figure) -> bool:
        return can_work(figure, MINING, "mines") and figure.as_craft.lode is not None

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [Pick("time", "It takes", YARD.mining_times, default=YARD.mining_times[0], folded=True)]

    def roll(self, state: State, figure: Figure, time: str) -> tuple[Roll, About]:
        lode, precise = figure.as_craft.lode, parts.perk(figure, "rare ores")
        assert lode
        if lode.is_perilous and not precise:
            raise Refused(f"{lode.what} is rare or dangerous, and takes Precision Mining.", rule=self.rule)
        side = _overseen(state, figure)
        if precise and not lode.is_perilous:
            side.given.append(Part(precise.name, precise.perk.amount))
        return actions.unopposed(
            state, f"{figure.label} mines {lode.what}", self.rule, side, lode.quality
        ), Mined(self.who, time)


class Mined(About):
    time: str

    def promise(self, state: State) -> str:
        figure = state.figure(self.who)
        lode = figure.as_craft.lode
        is_full = lode and not holds.room_for(figure, Load("ore", lode.what, lode.quality), 1)
        return f"Each shift is a load. It takes {self.time}." + " Its hold cannot store any of it." * bool(
            is_full
        )

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        craft = figure.as_craft
        if (lode := craft.lode) and roll.succeeds:
            holds.stow(play, figure, Load("ore", lode.what, lode.quality), roll.shifts, "LOA-402")
        elif lode:
            lode.quality -= 1
            craft.lode = lode if lode.quality > 0 else None
            left = f"down to {rung(lode.quality)}" if craft.lode else "worked out"
            play.say(f"The lode of {lode.what} is {left}.", rule="LOA-402")
        clocks.take_time(play, self.time)


class Smelt(Chore):
    words, rule = "Smelt", "LOA-402"

    def is_open(self, state: State, figure: Figure) -> bool:
        return bool(parts.perk(figure, "smelts") and holds.cargo(figure, "ore"))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [pick("load", "Ore", holds.cargo(figure, "ore"))]

    def roll(self, state: State, figure: Figure, load: Load) -> tuple[Roll, About]:
        side = _overseen(state, figure)
        return actions.unopposed(
            state, f"{figure.label} smelts {load.what}", self.rule, side, load.quality
        ), Smelted(self.who, load)


class Smelted(About):
    load: Load

    def promise(self, state: State) -> str:
        return f"Each shift adds to its quality. It takes {YARD.usual_time}."

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        if roll.succeeds:
            ingots = structs.replace(self.load, kind="ingots", quality=self.load.quality + roll.shifts)
            craft = figure.as_craft
            craft.hold = [ingots if each == self.load else each for each in craft.hold]
            tell(play, figure, f"smelts its ore into {ingots.label}.", rule="LOA-402")
        clocks.take_time(play, YARD.usual_time)


class Manufacture(Chore):
    words, rule = "Make goods", "LOA-401"

    def is_open(self, state: State, figure: Figure) -> bool:
        return MANUFACTORY in figure.skills and bool(holds.cargo(figure, "ingots", "materials"))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [
            pick("shop", "In", parts.working(figure, MANUFACTORY)),
            pick("load", "From", holds.cargo(figure, "ingots", "materials")),
        ]

    def roll(self, state: State, figure: Figure, shop: Component, load: Load) -> tuple[Roll, About]:
        known = {name.casefold(): each for name, each in YARD.goods.items()}
        goods = known.get(shop.choice.casefold(), Goods(load.quality, YARD.usual_time))
        if load.quality < goods.quality:
            raise Refused(
                f"{shop.choice} take {rung(goods.quality)} materials, and these are {rung(load.quality)}.",
                rule=self.rule,
            )
        made = Load("goods", shop.choice or "Wares", goods.quality)
        if made.quality > figure.skills.get("Warehousing", 0):
            raise Refused(f"Its Warehousing is too poor to store {rung(made.quality)} goods.", rule=self.rule)
        side = posts.side_for(state, figure, shop, ["acting", "test"])
        roll = actions.unopposed(state, f"{figure.label} makes {made.what}", self.rule, side, goods.quality)
        return roll, Manufactured(self.who, load, made, goods.time)


class Manufactured(About):
    materials: Load
    goods: Load
    time: str

    def promise(self, state: State) -> str:
        return f"Each shift turns a load into {self.goods.label}, and takes {self.time}."

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(self.who)
        if made := holds.take(figure, self.materials, roll.shifts):
            holds.stow(play, figure, self.goods, made, "LOA-401")
        seconds = FIGURES.times[self.time] * max(made, 1)
        play.say(f"It takes {about(seconds)}{' at most' * (made > 1)}.", rule="LOA-401")
        clocks.pass_time(play, seconds, rests=False)
