"""Puts a battle's file and its fleets together: which ship is which, and how each now stands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from designer import limits
from designer.battle.file import FORMAT, BattleFile, RosterEntry, SavedShip
from designer.battle.loaded import LoadedBattle
from designer.battle.migration import from_format_1
from designer.battle.saved_actions import load_pending
from designer.battle.state import Battle, ShipState, free_key, side_of
from designer.findings import Finding, errors_among, input_error
from designer.fleet import damage_records
from designer.fleet.fleet import Fleet
from designer.fleet.identity import ShipIdentity, find_again, sisters_fingerprints
from designer.fleet.merging import with_changes
from designer.fleet.ship import Ship
from designer.text.words import join_words

WHICH_SHIP = "which-ship"  # the rule of the question that a hand edit has left open


def new_battle(fleets: Mapping[str, Fleet]) -> LoadedBattle:
    """Return a battle between fleets of one game, each given under the path of its file."""
    if not 2 <= len(fleets) <= limits.SIDES:
        message = f"a battle needs from 2 to {limits.SIDES} fleets, and this has {len(fleets)}."
        raise input_error("bad-battle", message)
    game = next(iter(fleets.values())).game
    strangers = [fleet.name for fleet in fleets.values() if fleet.game.name != game.name]
    if strangers:
        message = f"{join_words(strangers, 'and')} cannot fight in a {game.title} battle."
        raise input_error("wrong-game", f"{message} Choose fleets of one game.")
    for fleet in fleets.values():
        if not fleet.fielded_ships:
            raise input_error("bad-battle", fleet.why_none_is_fielded)
    name = " v ".join(fleet.name for fleet in fleets.values())
    file = BattleFile(format=FORMAT, kind="battle", game=game.name, name=name, fleets=list(fleets))
    return load_battle(file, list(fleets.values()))


def load_battle(file: BattleFile, fleets: Sequence[Fleet]) -> LoadedBattle:
    """Return the battle as it stands, with the ships that take part in it."""
    if file.format == 1:
        file = from_format_1(file, fleets)
    fleet_ships: dict[str, Ship] = {}
    doubts: dict[str, list[Ship]] = {}
    roster = dict(file.roster)
    for side, fleet in enumerate(fleets):
        own_ships, own_doubts = _identify(file, side, fleet)
        fleet_ships |= own_ships
        doubts |= own_doubts
        roster |= _roster_entries(own_ships, fleet)
    file = file.model_copy(update={"roster": roster})
    findings = list(_missing_ships(file, fleet_ships, doubts))
    states = {}
    for key, ship in fleet_ships.items():
        if _takes_part(file, key, ship):
            states[key], faults = _ship_state(key, ship, file.saved_ship(key))
            findings += faults
    state = Battle(
        states,
        turn=file.turn,
        pending=tuple(load_pending(saved, fleets[0], file.turn) for saved in file.due),
        steps_logged=len(file.log),
        absent_names={key: entry.name for key, entry in roster.items() if key not in states},
    )
    return LoadedBattle(
        file=file,
        state=state,
        fleets=fleets,
        fleet_ships=fleet_ships,
        doubts=doubts,
        findings=findings,
    )


def _roster_entries(ships: Mapping[str, Ship], fleet: Fleet) -> dict[str, RosterEntry]:
    by_index = sisters_fingerprints(fleet)
    fingerprints = {ship: by_index.get(index, "") for index, ship in enumerate(fleet.roster)}
    return {key: RosterEntry.of(ship, fingerprints[ship]) for key, ship in ships.items()}


def _takes_part(file: BattleFile, key: str, ship: Ship) -> bool:
    """A ship that has fought stays to the end, even if its fleet has since put it in reserve."""
    if ship.is_fielded or file.has_changed(key):
        return True
    return not ship.destroyed and bool(key in file.ships or file.at_stake(key))


def _ship_state(key: str, ship: Ship, saved: SavedShip) -> tuple[ShipState, list[Finding]]:
    fought, faults = (ship, []) if saved.damage is None else _with_battle_damage(ship, saved)
    before_fire = None
    if saved.before_fire is not None:
        before_fire, _ = damage_records.read_plain(saved.before_fire, ship)
    state = ShipState(
        fought,
        side=side_of(key),
        start=ship.damage,
        killer=saved.killer,
        dials=saved.dials,
        ruined=saved.ruined,
        last_order=saved.last_order,
        deferred=saved.deferred,
        before_fire=before_fire,
        order=saved.order,
        order_fault=saved.order_fault,
        fired=saved.fired,
        parties=saved.parties,
    )
    return state, faults


def _with_battle_damage(ship: Ship, saved: SavedShip) -> tuple[Ship, list[Finding]]:
    """Return a ship with the battle's changes, and whatever of those no longer fits its class."""
    before, earlier_faults = damage_records.read_plain(saved.start, ship)
    after, faults = damage_records.read_plain(saved.damage, ship)
    is_wreck = ship.with_damage(after).destroyed
    if saved.is_wreck and not is_wreck:  # its class has been made larger by hand
        after = replace(after, destroyed=True)
    changed = f"the class of {ship.name} has been changed by hand"
    advice = "Change the class back, or mark the ship's boxes again."
    if errors_among(faults) or (is_wreck and saved.is_wreck is False):
        message = f"{changed}, and is too small for its damage in this battle. {advice}"
        faults = [Finding("over-damage", message, ship.place)]
    elif len(faults) > len(earlier_faults):
        message = f"{changed}, and no longer has something that it lost in this battle. {advice}"
        faults = [Finding(damage_records.GONE, message, ship.place)]
    return with_changes(ship, before, after), faults


def _identify(
    file: BattleFile, side: int, fleet: Fleet
) -> tuple[dict[str, Ship], dict[str, list[Ship]]]:
    """Return one fleet's ships by their keys; and for each key in doubt, the ships it may be."""
    roster = {key: entry for key, entry in file.roster.items() if side_of(key) == side}
    sought = {key: entry.identity for key, entry in roster.items() if not entry.has_left}
    if file.is_over:  # its end has written to the entries that the fingerprints were taken of
        sought = {key: ship._replace(fingerprint="") for key, ship in sought.items()}
    found, candidates = find_again(sought, fleet)
    doubts = {}
    in_doubt: set[int] = set()
    for key, indexes in candidates.items():
        if file.at_stake(key):  # otherwise nothing hangs on which it is
            doubts[key] = [fleet.ships[index] for index in indexes]
            in_doubt.update(indexes)
    key_at = {index: key for key, index in found.items()}
    taken = set(roster)
    ships = {}
    for index, ship in enumerate(fleet.ships):
        if index not in in_doubt:
            key = key_at.get(index) or free_key(side, ship.name, taken)
            taken.add(key)
            ships[key] = ship
    return ships, doubts


def _missing_ships(
    file: BattleFile, found: Mapping[str, Ship], doubts: Mapping[str, Sequence[Ship]]
) -> Iterator[Finding]:
    for key, entry in file.roster.items():
        if key in found:
            continue
        stake = file.at_stake(key)
        if key in doubts:
            choices = join_words(str(ShipIdentity.of(each)) for each in doubts[key])
            message = (
                f"the fleet of {entry.identity} has been edited by hand, and that ship may now be "
                f"{choices}, or gone. Say which, so that the right ship gets its {stake}."
            )
            yield Finding(WHICH_SHIP, message)
        elif stake:
            message = f"{entry.name} has left its fleet, so its {stake} here will not be written."
            yield Finding(damage_records.GONE, message, severity="warning")
