"""A campaign or a mission, played through its prompts with scripted dice and saved at every move."""

from collections import deque
from random import Random

import pytest

from longtable.engine import Refused, forms
from longtable.engine.bots import steady_idea
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.games.divine_tears import GAME
from longtable.games.divine_tears.board import briefing
from longtable.games.divine_tears.rules import geography

ORGANISER, LIGHT, DESTINY, DARKNESS = range(4)
SPEARS = "Unit,Category,Size,Standard,Maximum,Points\nSpears,infantry,12,8,12,300\n"


class Dice:
    """The faces that a test gives, and then seeded ones."""

    def __init__(self):
        self.faces, self._rest = deque(), Seeded(1)

    def roll(self, sides):
        return self.faces.popleft() if self.faces else self._rest.roll(sides)


class Table:
    def __init__(self, scenario, seats, faces=(), bots=(), **rules):
        self.dice = Dice()
        self.dice.faces.extend(faces)
        rules = {"weather": "no", "battle_mode": "miniatures"} | rules
        self.flow, play = Flow.start(
            GAME, GAME.setup(scenario, [None] * seats, rules, unattended=False), self.dice, bots
        )
        self.log = [entry.text for entry in play.log]

    @property
    def state(self):
        return self.flow.position.state

    @property
    def result(self):
        return self.flow.position.result

    def company(self, company_id):
        return self.state.company(company_id)

    def pools(self, side):
        return self.state.alliances[side].elixir, self.state.alliances[side].mp

    def sizes(self, company_id):
        return {unit.name: unit.size for unit in self.company(company_id).units}

    def asked(self, kind=None):
        """The kinds of prompt that play waits for or, of one kind, the seats."""
        prompts = [each.prompt for each in self.flow.asked]
        if kind:
            return sorted({prompt.seat for prompt in prompts if type(prompt).__name__ == kind})
        return sorted({type(prompt).__name__ for prompt in prompts})

    def find(self, kind, by=None, **about):
        seats = range(len(self.state.players)) if by is None else [by]
        found = [
            each for seat in seats for each in self.flow.open_to(seat) if type(each.prompt).__name__ == kind
        ]
        found = [each for each in found if all(getattr(each.prompt, name) == about[name] for name in about)]
        return min(found, key=lambda each: not each.required, default=None)

    def choices(self, kind, name, by=None, **answer):
        """The options of a field, as the page would have them after this much of an answer."""
        chosen = self.find(kind, by)
        fields = self.flow.form(chosen).fields
        narrowed = chosen.prompt.narrow(self.state, forms.read_partial(fields, answer))
        return [forms.option_id(each) for each in {f.name: f for f in [*fields, *narrowed]}[name].options]

    def do(self, kind, *faces, by=None, about=None, **answer):
        self.flow = self.flow.copy()
        chosen = self.find(kind, by, **about or {})
        assert chosen, f"Nobody is offered {kind}. Play waits for {self.asked()}."
        self.dice.faces.extend(faces)
        self._answer(chosen, forms.read(self.flow.form(chosen).fields, answer))
        assert not self.dice.faces, "The move left scripted faces unused."
        return self

    def _answer(self, chosen, values):
        self.log += [entry.text for entry in self.flow.answer(chosen, values, self.dice).log]
        assert GAME.faults(self.state) == []

    def refuses(self, saying, kind, **answer):
        with pytest.raises(Refused, match=saying):
            self.do(kind, **answer)

    def said(self, words):
        return any(words in line for line in self.log)

    def follow_hints(self, *, until):
        rng = Random(0)
        while not self.result and not until(self):
            idea = steady_idea(self.flow, self.flow.asked[0].prompt.seat, rng)
            self._answer(idea.chosen, idea.values)
        return self

    def accept(self, *kinds):
        """Take the default answer to these prompts for as long as any is asked."""
        while kind := next((kind for kind in kinds if self.asked(kind)), None):
            self.do(kind)
        return self

    # Planning

    def write(self, company_id, cells=SPEARS, **more):
        return self.do("WriteList", about={"company_id": company_id}, source="paste", cells=cells, **more)

    def turn_of(self, company_id):
        """Let the other alliances' companies stay put until this one's alliance is to plan."""
        while self.state.turns[0] != self.company(company_id).side:
            waiting = [each for each in self.state.companies_of(self.state.turns[0]) if not each.order]
            self.do("GiveOrders", company=waiting[-1].id, to=waiting[-1].at)
        return self

    def plan(self, *faces, **orders):
        """Finish the week's planning: `WL1="mines"` or `WL1={"to": …, "buys": …}`. Others stay put."""
        for _ in range(len(self.state.turns)):
            waiting = [each for each in self.state.companies_of(self.state.turns[0]) if not each.order]
            company = min(waiting, key=lambda each: (each.id != self.state.in_hand, each.id not in orders))
            order = orders.get(company.id, company.at)
            answer = {"to": company.at} | ({"to": order} if isinstance(order, str) else order)
            last = faces if len(self.state.turns) == 1 else ()
            self.do("GiveOrders", *last, by=company.commander, company=company.id, **answer)
        return self

    # Battles

    def battle(self, title=""):
        return next(each for each in self.state.battles if each.title.startswith(title))

    def take_the_field(self):
        return self.accept("WriteList", "ChooseCompany", "ChooseUnits", "Designate")

    def score(self, *faces, at="", **marks):
        """`Light="House 1, destroys Tower, kills MD1, retreats"`. A bare name is held."""
        battle, ids = self.battle(at), []
        spots = {spot.label: spot.id for spot in battle.spots}
        for side, deeds in marks.items():
            for deed in deeds.split(", "):
                verb, _, what = deed.partition(" ")
                if deed in spots or verb == "destroys":
                    ids.append(
                        f"{spots[deed]}/{side}/holds" if deed in spots else f"{spots[what]}/{side}/destroys"
                    )
                else:
                    ids.append(f"{battle.id}{'/' * bool(what)}{what}/{side}/{verb}")
        picks = self.flow.form(self.find("ScoreRound", battle_id=battle.id)).fields[:-1]
        ticks = {pick.name: [mark.id for mark in pick.options if mark.id in ids] for pick in picks}
        if sum(map(len, ticks.values())) < len(ids):
            raise Refused("That is not one of the choices open to you.")
        return self.do("ScoreRound", *faces, about={"battle_id": battle.id}, **ticks)

    def scores(self, at=""):
        return {force.side: (force.elixir, force.mp) for force in self.battle(at).forces}

    def report(self, at="", *, winner=None, statuses=None, **scores):
        """The short form, confirmed: `Light=(20, 300)` is Elixir and MP."""
        answer = {f"status_{side.lower()}": status for side, status in (statuses or {}).items()}
        for side, (elixir, mp) in scores.items():
            answer |= {f"elixir_{side.lower()}": elixir, f"mp_{side.lower()}": mp}
        self.take_the_field().do(
            "FinalResult", about={"battle_id": self.battle(at).id}, winner=winner, **answer
        )
        return self.accept("ConfirmResult")

    def survivors(self, side, raised=(), **left):
        """By the units' names."""
        force = self.find("CountSurvivors", side=side).prompt.force(self.state)
        answer = {unit.id: left[unit.name] for unit in force.units if unit.name in left}
        return self.do(
            "CountSurvivors", about={"side": side}, raised=[{"cost": each} for each in raised], **answer
        )

    def clear_up(self):
        return self.accept("CountSurvivors", "Decorate", "Homestead", "Rescue", "BuyBack")

    def close_week(self):
        return self.clear_up().accept("CloseWeek")

    def briefing(self, side, at=""):
        """All that a side's phone shows, as text by rule."""
        state, battle = self.state, self.battle(at)
        notes = briefing.conditions(state, battle) + briefing.special_rules(state, battle)
        notes += briefing.setting_up(state, battle) + briefing.bonuses(state, battle, battle.force(side))
        shown = {}
        for note in notes:
            shown[note.rule] = f"{shown.get(note.rule, '')}{note.title}: {note.text} "
        return shown


def muster(seats=4, **rules):
    return Table("campaign", seats, **rules)


def campaign(*, week=1, at=None, holds=None, mp=0, elixir=None, lists=None, blessed=None, **rules):
    """A campaign in planning. A company that is put `at` a region holds it. `mp` is Light's."""
    table, at = muster(**rules), at or {}
    holders = {region: table.company(each).side for each, region in at.items()} | (holds or {})
    points = {f"elixir_{side.lower()}": value for side, value in (elixir or {}).items()}
    table.do("TakeUp", week=week, mp_light=mp, blessed=blessed, **points, **holders)
    for company in table.state.companies:
        if (place := at.get(company.id, table.state.hq(company.side))) != company.at:
            table.do("MoveCompany", company=company.id, to=place)
    for company_id, cells in (lists or {}).items():
        table.write(company_id, cells)
    return table.do("Muster")


def clash(*faces, buys=(), **more):
    """WL1 attacks PD1 at the Standing Stones, and the battle is ready to be scored."""
    table = campaign(**more | {"at": {"PD1": "stones"} | more.get("at", {})})
    return table.plan(*faces, WL1={"to": "stones", "buys": list(buys)}).take_the_field()


def mission(name, phase=1, *, seats=2, faces=(), **rules):
    """Light attacks, and Darkness defends."""
    defender = [] if name == "crossroads" else [seats]
    return Table("mission", seats, [*defender, *faces], mission=name, phase=phase, **rules).take_the_field()


def reach(table, company_id):
    return set(geography.orders(table.state, table.company(company_id)))
