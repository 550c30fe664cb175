"""Playing an adventure, a scene at a time."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Generic, Literal, Self

from msgspec import structs

from longtable.engine import Field, Form, Pick, Play, Preview, Prompt, Step
from longtable.engine.forms import Values
from longtable.kit.adventure.story import Lead, Stakes, Story
from longtable.kit.chances import exactly
from longtable.kit.referee import REFEREE, pick_figure
from longtable.kit.referee.campaign import C

Stage = Literal["arriving", "reading", "leading", "choosing", "fought"]

_RULE = "LT-20"


class Page(Step[C], Generic[C]):
    """One scene, which comes up once for each of its stages. A game fills in the first group of methods.

    Those that take a `view` must work from a player's.
    """

    scene: int = 0
    stage: Stage = "arriving"

    defers = True

    def story(self, state: C) -> Story[Any]:
        raise NotImplementedError

    def close_chapter(self, play: Play[C]) -> None:
        """Before the next one begins. It may end the game."""

    def enter(self, play: Play[C], scene: Any) -> None:
        """Do what the scene does, and set out its fight if it has one."""

    def admits(self, state: C, scene: Any) -> bool:
        """Whether a choice that leads to the scene makes sense now."""
        return True

    def stakes(self, state: C, scene: Any) -> Stakes:
        return {}

    def said(self, stakes: Stakes) -> str:
        return ""

    def warning(self, view: C, stakes: Stakes) -> str:
        """A sentence on anything grave that would follow from them."""
        return ""

    def testers(self, view: C) -> Sequence[Any]:
        return view.heroes

    def chance(self, view: C, figure: Any, lead: Lead) -> Fraction:
        raise NotImplementedError

    def passes(self, play: Play[C], figure: Any, lead: Lead) -> bool:
        """Roll the test, and log it."""
        raise NotImplementedError

    def fight(self, play: Play[C]) -> None:
        raise NotImplementedError

    def has_won(self, state: C) -> bool:
        raise NotImplementedError

    def end(self, play: Play[C]) -> None:
        raise NotImplementedError

    def at(self, stage: Stage, scene: int | None = None) -> Self:
        return structs.replace(self, stage=stage, scene=self.scene if scene is None else scene, serial=0)

    def prompts(self, state: C) -> Sequence[Prompt[C]]:
        return [Choose(seat, self) for seat in state.players] if self.stage == "choosing" else ()

    def options(self, state: C) -> Sequence[Prompt[C]]:
        return [TurnTo(REFEREE, self)]

    def run(self, play: Play[C]) -> None:
        story = self.story(play.state)
        scene = story.scenes[self.scene]
        play.reveal()
        if self.stage == "arriving":
            if story.chapters and scene.chapter not in ("", *story.chapters):
                self.close_chapter(play)
            play.then(self.at("reading"))
        elif self.stage == "reading":
            self._read(play, story, scene)
        elif self.stage == "fought":
            story.passage, story.at_a_fight = [], False
            self._go_on(
                play, story, scene.next if self.has_won(play.state) else scene.otherwise or scene.next
            )
        elif scene.fight or scene.choices:
            fight = [Lead(id="lead-0", label="To battle", to=self.scene)]
            story.leads = fight if scene.fight else self._leads(play.state, story, scene)
            play.then(self.at("choosing"))
        else:
            self._go_on(play, story, scene.next)

    def _read(self, play: Play[C], story: Story[Any], scene: Any) -> None:
        if scene.chapter not in ("", *story.chapters):
            story.chapters.append(scene.chapter)
            play.heading(f"Chapter {len(story.chapters)}: {scene.chapter}", rule=_RULE)
        is_new = self.scene not in story.played
        story.played.append(self.scene)
        story.heading, story.at_a_fight = scene.name, bool(scene.fight)
        if scene.text and (is_new or not (scene.choices and story.passage)):
            story.passage.append(scene.text)
            play.quote(REFEREE, scene.text, rule=_RULE)
        self.enter(play, scene)
        play.then(self.at("leading"))

    def _go_on(self, play: Play[C], story: Story[Any], name: str) -> None:
        if name:
            play.then(self.at("arriving", story.number(name)))
        else:
            self.end(play)

    def _leads(self, state: C, story: Story[Any], scene: Any) -> list[Lead]:
        def is_open(choice: Any) -> bool:
            is_due = not choice.needs or story.has_played(choice.needs)
            return is_due and not (choice.unless and story.has_played(choice.unless))

        def stakes(first: int) -> Stakes:
            total: Stakes = {}
            for each in story.run_from(first):
                for what, number in self.stakes(state, each).items():
                    total[what] = total.get(what, 0) + number
            return {what: number for what, number in total.items() if number}

        due = [(choice, story.number(choice.to)) for choice in scene.choices if is_open(choice)]
        apt = [(choice, to) for choice, to in due if self.admits(state, story.scenes[to])]
        return [
            Lead(
                id=f"lead-{number}",
                label=choice.label,
                to=to,
                stakes=stakes(to),
                test=str(choice.test or ""),
                difficulty=choice.difficulty,
                otherwise=story.number(choice.otherwise) if choice.otherwise else to,
                risks=stakes(story.number(choice.otherwise)) if choice.test else {},
            )
            for number, (choice, to) in enumerate(apt or due)
        ]


class Choose(Prompt[C], Generic[C]):
    page: Page[C]

    def form(self, state: C) -> Form:
        story = self.page.story(state)
        leads, tested = story.leads, [lead for lead in story.leads if lead.test]
        fields = [Pick("lead", "The party's choice", leads, say=lambda lead: lead.label)]
        fields += [self._who(state, tested[0])] if tested else []
        if story.at_a_fight:
            return Form(story.heading, rule=_RULE, button=leads[0].label)
        advice = f"There are {len(leads)} choices." * (len(leads) > 1)
        return Form("What does the party do?", fields, rule=_RULE, button="So be it", help=advice)

    def _who(self, view: C, lead: Lead) -> Pick:
        testers, tested = self.page.testers(view), [each for each in self.page.story(view).leads if each.test]

        def best() -> Any:
            return max(testers, key=lambda figure: self.page.chance(view, figure, lead), default=None)

        return pick_figure(
            "who", "Who tries", testers, usual=best, optional=not testers, when=("lead", tested)
        )

    def narrow(self, view: C, answer: Values) -> Sequence[Field]:
        lead = answer.get("lead")
        return [self._who(view, lead)] if lead and lead.test else ()

    def preview(self, view: C, lead: Lead | None = None, who: Any = None) -> Preview:
        if lead is None:
            return Preview()
        stakes, risks = self.page.said(lead.stakes), self.page.said(lead.risks)
        warning = self.page.warning(view, lead.stakes) or self.page.warning(view, lead.risks)
        if not (lead.test and who):
            return Preview(f"{lead.label}{f': {stakes}' * bool(stakes)}. {warning}".rstrip())
        says = f"{who.label} has a chance of {exactly(self.page.chance(view, who, lead))}."
        says += f" Success: {stakes}." * bool(stakes) + f" Failure: {risks}." * bool(risks)
        return Preview(f"{says} {warning}".rstrip(), "Roll")

    def resolve(self, play: Play[C], lead: Lead | None = None, who: Any = None) -> None:
        story = self.page.story(play.state)
        story.leads, story.passage = [], []
        if lead is None:
            self.page.fight(play)
            play.then(self.page.at("fought"))
            return
        play.say(f"{play.state.names[self.seat]} chooses: {lead.label}.", rule=_RULE)
        goes_well = not lead.test or (who is not None and self.page.passes(play, who, lead))
        play.then(self.page.at("arriving", lead.to if goes_well else lead.otherwise))


class TurnTo(Prompt[C], Generic[C]):
    """The referee takes the story somewhere that its choices do not lead."""

    page: Page[C]

    whim = 0.01

    def form(self, state: C) -> Form:
        scenes = self.page.story(state).scenes
        fields = [Pick("scene", "Scene", range(len(scenes)), say=lambda number: scenes[number].name)]
        return Form("Turn to another scene", fields, rule=_RULE, button="Turn to a scene")

    def preview(self, view: C, scene: int) -> Preview:
        return Preview(self.page.story(view).scenes[scene].text)

    def resolve(self, play: Play[C], scene: int) -> None:
        story = self.page.story(play.state)
        story.leads, story.passage = [], []
        play.say(f"{play.state.names[REFEREE]} takes the story another way.", rule=_RULE)
        play.cancel(Page)
        play.then(self.page.at("arriving", scene))
