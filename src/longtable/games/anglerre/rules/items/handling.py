"""What a figure can do about items and traps just now."""

from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.items import artifacts, devices, snares, traps, wielding, workshop
from longtable.games.anglerre.state import Figure, State


def _open(kinds: dict[type[Act], object]) -> list[type[Act]]:
    return [kind for kind, is_open in kinds.items() if is_open]


def in_a_turn(state: State, figure: Figure) -> list[type[Act]]:
    """All of these are open between conflicts too."""
    if figure.tier == "minions":
        return []
    has_stunts = [
        held
        for held in figure.stunts
        for effect in held.stunt.effects
        if effect.kind == "device" or effect.mode == "magical"
    ]
    return _open(
        {
            traps.Tackle: traps.at_hand(state, figure),
            wielding.UseItem: wielding.tricks(state, figure),
            wielding.Master: wielding.unmastered(state, figure),
            wielding.Recover: wielding.may_recover(state, figure),
            devices.Discover: devices.with_blanks(figure),
            devices.DesignDevice: has_stunts and devices.to_hand(state, figure),
            devices.DesignStored: has_stunts and devices.to_hand(state, figure, stored=True),
            wielding.WonderfulToy: has_stunts and wielding.toys(state, figure),
            wielding.Lend: figure.is_hero and wielding.lendable(figure) and wielding.borrowers(state, figure),
            workshop.Examine: figure.is_hero and workshop.has_in_reach(state, figure),
        }
    )


def in_free_play(state: State, figure: Figure) -> list[type[Act]]:
    is_a_hero = figure in state.party
    has_an_open_aspect = any(each.known is None for each in building.own_aspects(figure))
    return in_a_turn(state, figure) + _open(
        {
            traps.Walk: (figure.is_hero or snares.armed(state)) and traps.can_walk(state, figure),
            workshop.StorePower: workshop.storing_forms(figure),
            workshop.BuildItem: is_a_hero,
            workshop.Commission: is_a_hero,
            workshop.BuyStored: is_a_hero,
            traps.BuyTrap: is_a_hero,
            artifacts.Shelve: artifacts.may_shelve(figure),
            artifacts.Imbue: is_a_hero and artifacts.vessels(figure) and artifacts.imbuable(figure),
            artifacts.NameGuardian: figure.allies
            and has_an_open_aspect
            and artifacts.magical_allies(state, figure),
            artifacts.ChooseBearer: is_a_hero and figure.allies and artifacts.bearers(state, figure),
        }
    )
