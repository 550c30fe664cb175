"""From sheets to figures on the table, and back."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Entries, Play, SeatId
from longtable.games.anglerre.content import CONTENT, FIGURES, budget
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.content.shapes import (
    Ally,
    AspectSheet,
    Destiny,
    Encounter,
    Foe,
    Hero,
    Sheet,
    Taken,
)
from longtable.games.anglerre.rules.basics import sheet, stunts, zones
from longtable.games.anglerre.rules.creatures import bodies
from longtable.games.anglerre.rules.items import snares
from longtable.games.anglerre.rules.magic import durations, limits
from longtable.games.anglerre.state import Aspect, Figure, Gear, Held, Repertoire, Scene, State, Zone
from longtable.kit import lower_first
from longtable.kit.referee import REFEREE

_SHARED_ASPECTS = 2


def aspect_of(written: AspectSheet) -> Aspect:
    is_secret = written.secret or written.kind in ("minor weakness", "major weakness", "weak spot")
    return Aspect(
        text=written.text,
        kind=written.kind,
        known=[] if is_secret else None,
        helps=list(written.helps),
        hinders=list(written.hinders),
        trouble=written.trouble,
        is_compulsion=written.compulsion,
    )


def give(figure: Figure, item: Item) -> Gear:
    """It is ready at once if there is a hand or a back free for it."""
    ready = [gear.item for gear in figure.gear if gear.is_ready]
    if item.is_weapon:
        is_free = not any(each.is_weapon or (item.two_handed and each.kind == "shield") for each in ready)
    else:
        is_free = not any(
            each.kind == item.kind != "goods" or (item.kind == "shield" and each.two_handed) for each in ready
        )
    gear = Gear(item=item, is_ready=is_free and item.kind not in ("mount", "building", "service"))
    figure.gear = [*(each for each in figure.gear if each.id != item.name), gear]
    return gear


def set_skills(figure: Figure, skills: dict[str, int], entries: Entries) -> None:
    figure.skills = dict(sorted(skills.items(), key=lambda each: -each[1]))
    known = entries.of("skill")
    powers = [*figure.powers, *(each.choice for each in stunts.knacks(figure, "as a power"))]
    figure.powers = [name for name in skills if name in powers or (name in known and known[name].power)]
    kinds = figure.naturals | {name: known[name].counts_as for name in skills if name in known}
    figure.naturals = {name: kinds[name] for name in figure.skills if kinds.get(name)}
    for track in figure.stress:
        figure.stress[track] = min(figure.stress[track], sheet.boxes(figure, track))


def _held(taken: Sequence[Taken], entries: Entries) -> Repertoire:
    return Repertoire(Held(entries.of("stunt")[each.stunt], each.choice) for each in taken)


def _figure(state: State, written: Sheet, entries: Entries) -> Figure:
    figure = Figure(
        called=written.name,
        about=written.about,
        aspects=[aspect_of(each) for each in written.aspects],
        stunts=_held(written.stunts, entries),
        race=entries.of("race").get(written.race),
        scale=written.scale,
        natures=list(written.natures),
        allies=list(written.allies),
        zone=state.zones[0].id,
    )
    set_skills(figure, dict(written.skills), entries)
    figure.tradition = entries.of("tradition").get(written.tradition)
    for limitation in written.limitations:
        limits.impose(figure, limitation)
    for name in written.gear:
        give(figure, entries.of("item")[name])
    _adopt(state, written, entries)
    return figure


def _adopt(state: State, written: Sheet, entries: Entries) -> None:
    """The table keeps whatever a sheet brought from a library and may need again."""
    known = sheet.catalogue(state)
    skills = [*written.skills, *(name for ally in written.allies for name in ally.skills)]
    borrowed = [taken.stunt for ally in written.allies for taken in ally.stunts]
    sheet.keep_advances(state, entries)
    state.custom_skills += [
        entries.of("skill")[name] for name in dict.fromkeys(skills) if name not in known.of("skill")
    ]
    state.custom_stunts += [
        entries.of("stunt")[name] for name in dict.fromkeys(borrowed) if name not in known.of("stunt")
    ]


def add_hero(state: State, hero: Hero, entries: Entries, seat: SeatId) -> Figure:
    figure = _figure(state, hero, entries)
    figure.is_hero, figure.seat, figure.fate = True, seat, max(budget.refresh(hero), 0)
    figure.destiny = hero.destiny or Destiny()
    figure.level, figure.occupation, figure.waived = hero.level, hero.occupation, hero.waived
    figure.earned, figure.adventures, figure.extra_refresh = hero.earned, hero.adventures, hero.extra_refresh
    state.enter(figure)
    add_allies(state, figure, entries)
    return figure


def add_party(state: State, names: Sequence[str], entries: Entries) -> None:
    """Ready heroes make up the number, so that nobody who is here goes without."""
    spare = [name for name in CONTENT.built_in.of("hero") if name not in names]
    wanted = sum(seat not in state.empty for seat in state.players) - len(names)
    for name in [*names, *spare[: max(wanted, 0)]]:
        add_hero(state, entries.of("hero")[name], entries, state.idlest_player())


def add_foes(
    state: State, foe: Foe, entries: Entries, number: int, zone: str, *, unseen: bool = False
) -> list[Figure]:
    """One of some minions is their usual group. A swarm is one creature, whatever its sheet calls it."""
    added = []
    does = [effect.does for taken in foe.stunts for effect in entries.of("stunt")[taken.stunt].effects]
    if foe.tier == "minions" and "swarm" in does:
        skills = dict.fromkeys(FIGURES.scope_skills[foe.scope], foe.quality)
        foe, number = structs.replace(foe, tier="extra", skills=foe.skills or skills), 1
    for _ in range(1 if foe.tier == "minions" else number):
        figure = _figure(state, foe, entries)
        figure.tier, figure.fate, figure.grit, figure.zone, figure.unseen = (
            foe.tier,
            foe.fate,
            foe.grit,
            zone,
            unseen,
        )
        given: dict[Track, int | None] = {"Physical": foe.physical, "Composure": foe.composure}
        figure.boxes = {track: boxes for track, boxes in given.items() if boxes is not None}
        figure.consequences = foe.consequences
        if foe.tier == "minions":
            figure.number = figure.mustered = number if number > 1 else foe.number
            figure.scopes, figure.boxes, figure.fate = [foe.scope], {}, 0
        if foe.tier in ("minions", "thing"):
            figure.quality, figure.consequences = foe.quality, 0
        if foe.tier == "thing":
            figure.boxes["Composure"] = 0
        bodies.shape(figure, foe)
        state.enter(figure)
        bodies.add_parts(state, figure)
        add_allies(state, figure, entries)
        added.append(figure)
    return added


def is_called_up(ally: Ally, entries: Entries) -> bool:
    """Whether it stays away until its patron sends for it."""
    effect = budget.ally_effect(ally, entries)
    return bool(budget.company(ally, entries).taken["summons"] or (effect and (effect.per or effect.cost)))


def add_allies(state: State, patron: Figure, entries: Entries) -> None:
    for ally in patron.allies:
        if not (is_called_up(ally, entries) or patron.unseen) and state.has_room():
            add_ally(state, patron, ally, entries)


def add_ally(state: State, patron: Figure, ally: Ally, entries: Entries) -> Figure:
    made, effect = budget.company(ally, entries), budget.ally_effect(ally, entries)
    is_group = made.number > 1
    figure = Figure(
        called=ally.name,
        about=ally.about,
        tier="minions" if is_group else "companion",
        is_hero=patron.is_hero,
        seat=patron.seat,
        by_bot=patron.by_bot,
        patron=patron.id,
        zone=patron.zone,
        quality=made.quality,
        number=made.number,
        mustered=made.number,
        scopes=list(ally.scopes) or ["physical"],
        consequences=0 if is_group else 1 + made.taken["consequence"],
        is_independent=bool(made.taken["independence"]),
        is_summoned=is_called_up(ally, entries),
        stunts=_held(ally.stunts, entries),
        aspects=[Aspect(text=text) for text in ally.aspects],
    )
    usual = [name for name in FIGURES.companion_skills[figure.scopes[0]] if name not in ally.skills]
    skills = dict(zip([*ally.skills, *usual], made.ratings, strict=False))
    if effect and effect.use == "Resources" and (richer := stunts.amount(patron, "rich ally")):
        skills["Resources"] = made.quality + richer
    set_skills(figure, skills, entries)
    if figure.is_independent:
        lent = [
            each
            for each in patron.aspects
            if each.is_lasting and each.known is None and each.text not in ally.aspects
        ]
        figure.aspects += [Aspect(text=each.text, helps=each.helps) for each in lent[:_SHARED_ASPECTS]]
    if is_group or not any(each.tier == "companion" for each in state.attached(patron)):
        figure.attached_to = patron.id
    state.enter(figure)
    return figure


def as_hero(figure: Figure) -> Hero:
    """Its sheet, as a library would hold it. The basic pack and devices take no picks, and are left out."""
    return Hero(
        name=figure.called,
        about=figure.about,
        skills=dict(figure.skills),
        aspects=[
            AspectSheet(
                text=each.text,
                kind=each.kind,  # type: ignore[arg-type]
                secret=each.known is not None,
                helps=each.helps,
                trouble=each.trouble,
                compulsion=each.is_compulsion,
            )
            for each in figure.aspects
            if each.is_lasting and not each.is_false
        ],
        stunts=[Taken(stunt=held.stunt.name, choice=held.choice) for held in figure.taken],
        gear=[
            gear.id
            for gear in figure.gear
            if gear.id in CONTENT.built_in.of("item") and gear.id not in FIGURES.pack
        ],
        allies=list(figure.allies),
        race=figure.race.name if figure.race else "",
        scale=figure.scale,
        natures=list(figure.natures),
        limitations=list(figure.limitations),
        tradition=figure.tradition.name if figure.tradition else "",
        level=figure.level,
        occupation=figure.occupation,
        earned=figure.earned,
        adventures=figure.adventures,
        extra_refresh=figure.extra_refresh,
        destiny=None if figure.destiny == Destiny() else figure.destiny,
        waived=figure.waived,
    )


def room_for(foe: Foe, number: int) -> int:
    return 1 if foe.tier == "minions" else number * (len(foe.parts) if bodies.has_parts(foe) else 1)


def figures_in(encounter: Encounter, entries: Entries) -> int:
    foes = sum(room_for(entries.of("foe")[band.foe], band.count) for band in encounter.foes)
    return foes + len(encounter.traps)


def set_out(state: State, encounter: Encounter, entries: Entries) -> None:
    """The last scene's foes and map make way for it."""
    state.figures = [each for each in state.heroes if not each.trap]
    durations.leave_the_map(state)
    state.scene = Scene(
        label=encounter.name,
        about=encounter.about,
        aspects=[aspect_of(each) for each in encounter.aspects],
        kind=encounter.conflict,
        won=encounter.won,
        lost=encounter.lost,
    )
    state.zones = [
        Zone(
            label=each.name,
            column=each.column,
            row=each.row,
            cover=each.cover,
            hazard=each.hazard,
            aspects=[aspect_of(aspect) for aspect in each.aspects],
        )
        for each in encounter.zones
    ] or [Zone(label="Here")]
    ids = {zone.label: zone.id for zone in state.zones}
    state.borders = {
        zones.between(ids[each.between], ids[each.other]): each.value for each in encounter.borders
    }
    for hero in state.heroes:
        hero.zone = state.zones[0].id
    for band in encounter.foes:
        zone = ids.get(band.zone, state.zones[-1].id)
        add_foes(state, entries.of("foe")[band.foe], entries, band.count, zone, unseen=band.unseen)
    for placed in encounter.traps:
        snares.lay(state, entries.of("trap")[placed.trap], ids.get(placed.zone, state.zones[-1].id))
    state.ahead = [name for name in state.ahead if name != encounter.name]


def button(state: State, who: str, words: str) -> str:
    """In free play it names its figure, if the same seat could do that with another."""
    if state.is_fighting:
        return words
    figure = state.figure(who)
    others = [
        each
        for each in state.present
        if each.runner == figure.runner
        and each is not figure
        and (each.tier in ("named", "extra") or each.is_independent)
    ]
    return f"{figure.label}: {lower_first(words)}" if others else words


def describe(play: Play[State]) -> None:
    scene = play.state.scene
    play.heading(scene.label, rule="LOA-093")
    play.quote(REFEREE, scene.about, rule="LOA-093")
