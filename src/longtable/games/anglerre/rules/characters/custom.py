"""Skills, stunts, trappings and races of the players' own, which the Story Teller allows at a table."""

from longtable.engine import Form, Offer, Play, Prompt, Refused
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.kinds import stunt_summary
from longtable.games.anglerre.content.magic import Trapping
from longtable.games.anglerre.content.shapes import Race, Skill, Stunt
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.state import State
from longtable.kit import an, chosen_entry, entry_field
from longtable.kit.referee import REFEREE

_KINDS = ("skill", "stunt", "trapping", "race")
_MOST = 60


class Propose(Prompt[State]):
    whim = 0

    def form(self, state: State) -> Form:
        field = entry_field("entry", "From your library", CONTENT, *_KINDS)
        field.suggestions = []
        advice = "Make it in the library first. The stunts whose names begin with Template are there to copy."
        return Form(
            "Bring a skill, stunt, trapping or race of your own",
            [field],
            rule="LOA-064",
            button="Something of my own",
            help=advice,
            rare=True,
        )

    def resolve(self, play: Play[State], entry: str) -> None:
        state, (kind, chosen, entries) = play.state, chosen_entry(entry, CONTENT, *_KINDS)
        if chosen.name in sheet.catalogue(state).of(kind):
            raise Refused(f"This table has {an(kind)} called {chosen.name} already.", rule="LOA-064")
        own = [*state.custom_skills, *state.custom_stunts, *state.custom_trappings, *state.custom_races]
        if len(own) + len(state.custom_advances) >= _MOST:
            raise Refused(f"This table has {_MOST} of its own, which is the most.", rule="LOA-064")
        sheet.keep_advances(state, entries)
        proposal = Proposal(self.seat, REFEREE, **{kind: chosen})
        if self.seat == REFEREE:
            proposal.accepted(play)
        else:
            play.then(proposal)


class Proposal(Offer[State]):
    skill: Skill | None = None
    stunt: Stunt | None = None
    trapping: Trapping | None = None
    race: Race | None = None

    rule = "LOA-064"
    yes, no = "Allow it", "Refuse it"

    @property
    def entry(self) -> Skill | Stunt | Trapping | Race:
        entry = self.skill or self.stunt or self.trapping or self.race
        assert entry is not None
        return entry

    def question(self, state: State) -> str:
        return f"{state.names[self.by]} proposes {self.entry.name}"

    def terms(self, state: State) -> str:
        return stunt_summary(self.stunt) if self.stunt else self.entry.about

    def accepted(self, play: Play[State]) -> None:
        play.state.custom_skills += filter(None, [self.skill])
        play.state.custom_stunts += filter(None, [self.stunt])
        play.state.custom_trappings += filter(None, [self.trapping])
        play.state.custom_races += filter(None, [self.race])
        play.say(f"{self.entry.name} may be chosen at this table. {self.terms(play.state)}", rule="LOA-064")

    def declined(self, play: Play[State]) -> None:
        play.say(f"The Story Teller refuses {self.entry.name}.", rule="LOA-064")
