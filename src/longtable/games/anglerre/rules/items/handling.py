"""What a figure can do about items and traps just now."""

from longtable.games.anglerre.rules.basics.acts import Act, those_open
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.items import artifacts, devices, snares, traps, wielding, workshop
from longtable.games.anglerre.state import Figure, State


def in_a_turn(state: State, figure: Figure) -> list[type[Act]]:
    """All of these are open between conflicts too."""
    if figure.tier == "minions":
        return []
    is_special, has_stunts = _has_a_special_item(figure), _has_a_device_stunt(figure)
    kinds: dict[type[Act], object] = {
        traps.Tackle: traps.at_hand(state, figure),
        wielding.UseItem: is_special and wielding.tricks(state, figure),
        wielding.Master: is_special and wielding.unmastered(state, figure),
        wielding.Recover: state.lost and wielding.may_recover(state, figure),
        devices.Discover: is_special and devices.with_blanks(figure),
        devices.DesignDevice: has_stunts and devices.to_hand(state, figure),
        devices.DesignStored: has_stunts and devices.to_hand(state, figure, stored=True),
        wielding.WonderfulToy: has_stunts and wielding.toys(state, figure),
        wielding.Lend: figure.is_hero and wielding.borrowers(state, figure) and wielding.lendable(figure),
        workshop.Examine: figure.is_hero and workshop.has_in_reach(state, figure),
    }
    return those_open(kinds)


def _has_a_special_item(figure: Figure) -> bool:
    for gear in figure.gear:
        if gear.item.improvements or gear.balks:
            return True
    return False


def _has_a_device_stunt(figure: Figure) -> bool:
    for trait in figure.stunts.by_sort.get("any", ()):
        if trait.effect.kind == "device" or trait.effect.mode == "magical":
            return True
    return False


def in_free_play(state: State, figure: Figure) -> list[type[Act]]:
    is_a_hero = figure.is_of_the_party
    return in_a_turn(state, figure) + those_open(
        {
            traps.Walk: (figure.is_hero or snares.armed(state)) and traps.can_walk(state, figure),
            workshop.StorePower: figure.powers and workshop.storing_forms(figure),
            workshop.BuildItem: is_a_hero,
            workshop.Commission: is_a_hero,
            workshop.BuyStored: is_a_hero,
            traps.BuyTrap: is_a_hero,
            artifacts.Shelve: artifacts.may_shelve(figure),
            artifacts.Imbue: is_a_hero and artifacts.vessels(figure) and artifacts.imbuable(figure),
            artifacts.NameGuardian: figure.allies
            and artifacts.magical_allies(state, figure)
            and any(each.known is None for each in building.own_aspects(figure)),
            artifacts.ChooseBearer: is_a_hero and figure.allies and artifacts.bearers(state, figure),
        }
    )
