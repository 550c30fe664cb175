"""One player at a test's table: what they are asked, their moves, and their sheet and dice."""

from longtable.engine.chance import Scripted
from longtable.games.blood_red_sands.state import DieState, SlotState

ANY = object()
"""As `rolls`, for a move whose chance does not matter to the test."""


class Seat:
    def __init__(self, table, seat, name):
        self.table, self.seat, self.name = table, seat, name.title()

    def __repr__(self):
        return self.name

    # What is asked

    @property
    def prompts(self):
        return self.table.match.sight(self.seat).prompts

    @property
    def asked(self):
        return [prompt["kind"] for prompt in self.prompts if prompt["required"]]

    def may(self, name):
        return any(name in (prompt["kind"], prompt["button"]) for prompt in self.prompts)

    def prompt(self, name):
        """The open prompt of that kind, or with that button."""
        assert self.may(name), f"{self} may not {name}, only {[prompt['kind'] for prompt in self.prompts]}."
        return next(each for each in self.prompts if name in (each["kind"], each["button"]))

    def fields(self, name):
        return {each["name"]: each for each in self.prompt(name)["fields"]}

    def options(self, name, field="choice"):
        """A field's options: dice by their faces, slots by their Traits, and the rest by their labels."""
        options = self.fields(name)[field]["options"]
        return [self._names(option)[0] for option in options]

    def _names(self, option):
        state = self.table.state
        for fighter in state.clash.fighters if state.clash else []:
            if die := fighter.die(option["id"]):
                return [die.face, die.trait]
        for player in state.players:
            if found := player.holder_of(option["id"]):
                return [found[1].trait]
        return [option["label"], option["id"]]

    def _option(self, options, wanted, taken=()):
        wanted = wanted.name if isinstance(wanted, Seat) else wanted
        free = [option for option in options if option["id"] not in taken]
        exact = [o for o in free if wanted in self._names(o) or o["id"] == str(wanted)]
        found = exact or [o for o in free if isinstance(wanted, str) and wanted in o["label"]]
        assert found, f"{wanted!r} is not among {[option['label'] for option in options]}."
        return found[0]["id"]

    def _wire(self, fields, answer):
        fields, wire = {each["name"]: each for each in fields}, {}
        for name, given in answer.items():
            options = fields[name].get("options")
            if "fields" in fields[name]:
                wire[name] = [self._wire(fields[name]["fields"], row) for row in given]
            elif options is None or isinstance(given, bool):
                wire[name] = given
            elif isinstance(given, list):
                wire[name] = []
                for one in given:
                    wire[name].append(self._option(options, one, wire[name]))
            else:
                wire[name] = self._option(options, given)
        return wire

    def preview(self, kind, /, **answer):
        prompt = self.prompt(kind)
        return self.table.match.preview(self.seat, prompt["id"], self._wire(prompt["fields"], answer))

    # Moves

    def does(self, kind, /, rolls=(), **answer):
        prompt, chance = self.prompt(kind), self.table.luck if rolls is ANY else Scripted(*rolls)
        wire = self._wire(prompt["fields"], answer)
        self.table.accept(self.table.match.move(self.seat, prompt["id"], wire, chance))
        assert rolls is ANY or not chance.faces, f"The move left {list(chance.faces)} unrolled."

    def attacks(self, *dice, **more):
        self.does("AdvanceAttack", dice=list(dice), **more)

    def defends(self, *dice, **more):
        self.does("AdvanceDefence", dice=list(dice), **more)

    def picks(self, choice, **more):
        self.does(next(kind for kind in self.asked if kind != "Pass"), choice=choice, **more)

    def passes(self, **more):
        self.does("Pass", **more)

    def accepts(self, **more):
        self.does("Accept", **more)

    def declines(self, **more):
        self.does("Decline", **more)

    def commits(self, *components, hold_back=()):
        """The last to commit sets off the roll, which gives the faces written on the sheets."""
        table, fighters = self.table, self.table.clash.fighters
        slots = []
        if fighters[-1].seat == self.seat:
            allowed = [option["id"] for option in self.fields("Commit")["hold_back"]["options"]]
            mine = [slot for name in components for slot in self.component(name).dice]
            if table.clash.stage != "fighting":
                slots = [die.slot for fighter in fighters for die in fighter.dice if not die.legendary]
            slots += [s.id for s in mine if s.id in allowed and s.trait not in hold_back and not s.legendary]
        rolls = [table.faces.get(slot, 1) for slot in slots]
        self.does("Commit", rolls, components=list(components), hold_back=list(hold_back))

    def bargains_away(self, *traits, to):
        """Be Challenged, and settle it at the cost of these dice."""
        to.does("RiseUp", target=self)
        self.does("Bargain", dice=list(traits))
        to.does("SitDown")

    # The sheet and the mat

    @property
    def sheet(self):
        return self.table.state.players[self.seat]

    def component(self, name):
        return next(each for each in self.sheet.components if each.name == name)

    @property
    def dice(self):
        return self.table.clash.fighter(self.seat).dice

    def _faces(self, state):
        return sorted(die.face for die in self.dice if die.state is state)

    available = property(lambda self: self._faces(DieState.AVAILABLE))
    advanced = property(lambda self: self._faces(DieState.ADVANCED))
    used = property(lambda self: self._faces(DieState.USED))
    battered = property(lambda self: self._faces(DieState.BATTERED))
    vp = property(lambda self: self.sheet.vp)
    edge = property(lambda self: self.sheet.edge)
    horde = property(lambda self: sorted(self.sheet.horde))

    @property
    def lost(self):
        """The Traits that are crossed off."""
        slots = [slot for component in self.sheet.components for slot in component.slots]
        return [slot.trait for slot in slots if slot.state is SlotState.CROSSED]

    @property
    def weaknesses(self):
        return [each.text for component in self.sheet.components for each in component.weaknesses]

    @property
    def at_stake(self):
        """The Spoils that this player's side stands to suffer."""
        clash = self.table.clash
        return [pain.says for pain in clash.sides[clash.side_of(self.seat)].spoils]
