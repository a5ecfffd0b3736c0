"""What follows in a battle when a step changes its fleets: each change stays with its own ship."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from designer.edit.battles import OpenBattle, open_battle
from designer.findings import Finding, HullboxError, Place
from designer.fleet import records
from designer.fleet.battle import Battle, Enlisted, Standing
from designer.fleet.fleet import Fleet
from designer.fleet.identity import ShipIdentity, pair_after_edit
from designer.fleet.merging import with_changes
from designer.fleet.ship import Ship
from designer.play.fight import Fight, record_of, side_of
from designer.play.mustering import muster
from designer.play.refitting import carried_over, is_rebuilt
from designer.play.renaming import renamed_mounts
from designer.saving.proposal import Proposal


def refusal(battle: Battle, path: Path, reason: str) -> HullboxError:
    """The error for a step that would spoil a battle."""
    message = (
        f"the battle {battle.name} is under way, and {reason}. "
        "End that battle first, or throw it away. Nothing was changed."
    )
    return HullboxError([Finding("in-battle", message, Place(str(path)))])


def under_way(proposal: Proposal, fleets: Iterable[Path]) -> list[OpenBattle]:
    """The battles of these fleets that are not over, as they stood before the step.

    One that does not open cannot be followed. So this raises if the step is to its damaged ships.
    """
    found, read_fleet = [], partial(_fleet_before, proposal)
    for battle in proposal.dependants(fleets, "battle"):
        if proposal.has(battle.path):
            continue
        try:
            opened = open_battle(battle.path, proposal.before.aside(), read_fleet)
        except HullboxError:
            _require_left_alone(proposal, battle.path)
        else:
            found += [] if opened.fight.record.is_over else [opened]
    return found


def _fleet_before(proposal: Proposal, path: Path) -> Fleet:
    fleet = proposal.fleet_before(path)
    if fleet is None or not fleet.complete:
        raise HullboxError([])
    return fleet


def _require_left_alone(proposal: Proposal, path: Path) -> None:
    """Raise if the step renames or takes out a ship that has damage in this battle."""
    record = None
    with suppress(HullboxError):  # its own file is spoilt, and holds nothing to keep
        record = proposal.battle_before(path)
    if record is None or record.is_over:
        return
    for side, reference in enumerate(record.fleets):
        file = proposal.before.beside(Place(str(path)), reference)
        before, after = proposal.fleet_before(file), proposal.fleet_after(file)
        if not (before and after and proposal.real(file) in proposal.documents):
            continue
        kept = {(ship.name, ship.id) for ship in after.roster}
        gone = {ship.name for ship in before.roster if (ship.name, ship.id) not in kept}
        for key in record.ships:
            name = record.name_of(key)
            if side_of(key) == side and record.has_changed(key) and name in gone:
                reason = f"cannot follow {name} while one of its fleets does not open"
                raise refusal(record, path, reason)


def will_open(proposal: Proposal, battle: OpenBattle) -> bool:
    """Whether all its fleets will still be fit to fight after the step."""
    fleets = (proposal.fleet_after(path) for path in battle.fleet_paths)
    return all(fleet is not None and fleet.complete for fleet in fleets)


def fleets_after(proposal: Proposal, battle: OpenBattle) -> list[Fleet]:
    """Its fleets after the step. Raises unless it will open."""
    if not will_open(proposal, battle):
        reason = "would be left without one of its fleets or classes"
        raise refusal(battle.fight.record, battle.path, reason)
    return list(filter(None, map(proposal.fleet_after, battle.fleet_paths)))


def paired(fight: Fight, fleets: list[Fleet]) -> dict[str, Ship | None]:
    """What each ship of a battle has become, or None if it has left its fleet."""
    became: dict[Ship, Ship] = {}
    for before, after in zip(fight.fleets, fleets, strict=True):
        for old, new in pair_after_edit(before.ships, after.ships).items():
            became[before.ships[old]] = after.ships[new]
    return {key: became.get(ship) for key, ship in fight.enlisted.items()}


def misfits(proposal: Proposal, battle: OpenBattle) -> Iterator[tuple[Path, int]]:
    """The fleet and index of each ship whose changes in the battle may not fit its new class."""
    fight = battle.fight
    if will_open(proposal, battle):
        became = paired(fight, fleets_after(proposal, battle))
        keys = [key for key, new in became.items() if new and _carried(fight, key, new) is None]
    else:  # a class is half typed, and nobody can tell what it will be
        keys = list(filter(fight.record.has_changed, fight.enlisted))
    for key in keys:
        side = side_of(key)
        yield battle.fleet_paths[side], fight.fleets[side].ships.index(fight.enlisted[key])


def follow(proposal: Proposal, battle: OpenBattle) -> None:
    """Bring a battle's roster up to the step. Raises if any of its changes would be lost."""
    fight, fleets = battle.fight, fleets_after(proposal, battle)
    roster, standings = dict(fight.record.roster), dict(fight.record.ships)
    became = paired(fight, fleets)
    for key, known in fight.record.roster.items():
        new = became.get(key)
        if new:
            _require_told_apart(battle, key, new, fleets[side_of(key)])
            roster[key] = Enlisted.of(new)
            if key in standings:
                standings[key] = _standing_after(battle, key, new)
        elif key not in fight.doubts:
            roster[key] = known.model_copy(update={"has_left": True})
            if key in became and fight.record.has_changed(key):
                _let_leave(proposal, battle, key)
    followed = fight.record.model_copy(update={"roster": roster, "ships": standings})
    with_newcomers = muster(followed, fleets).record
    if with_newcomers != proposal.battle_before(battle.path):
        proposal.put_file(battle.path, with_newcomers.encoded())


def _require_told_apart(battle: OpenBattle, key: str, ship: Ship, fleet: Fleet) -> None:
    old, label = battle.fight.enlisted[key], (ship.name, ship.id)
    if label != (old.name, old.id) and sum((s.name, s.id) == label for s in fleet.ships) > 1:
        reason = f"could not tell apart two ships called {ShipIdentity.of(ship)}"
        raise refusal(battle.fight.record, battle.path, reason)


def _standing_after(battle: OpenBattle, key: str, ship: Ship) -> Standing:
    standing = _carried(battle.fight, key, ship)
    if standing is None:
        reason = f"after that refit {ship.name} could not carry the damage that it has there"
        raise refusal(battle.fight.record, battle.path, reason)
    return standing


def _let_leave(proposal: Proposal, battle: OpenBattle, key: str) -> None:
    """A ship may be struck off with its damage, but may not escape that by changing fleets."""
    record, ship = battle.fight.record, battle.fight.enlisted[key]
    if key in battle.fight.losses():
        reason = f"the loss of {ship.name} counts in its score"
        raise refusal(record, battle.path, reason)
    for path in proposal.edited("fleet"):
        before, after = proposal.fleet_before(path), proposal.fleet_after(path)
        if before and after and len(after.roster) > len(before.roster):
            raise refusal(
                record, battle.path, f"{ship.name} would lose the damage that it has there"
            )
    message = f"the damage of {ship.name} in {record.name} will now not be written."
    proposal.findings.append(Finding(records.GONE, message, severity="warning"))


def _carried(fight: Fight, key: str, new: Ship) -> Standing | None:
    """A ship's standing under its new class, or None if that has no room for all its changes."""
    old, standing = fight.enlisted[key], fight.standing(key)
    if not is_rebuilt(old, new):
        return _with_repairs_settled(fight, key, new)
    renamed = renamed_mounts(old.appraisal, new.appraisal)
    fired = {renamed.get(weapon, weapon): target for weapon, target in standing.fired.items()}
    if standing.damage is None:
        return standing.model_copy(update={"fired": fired})
    try:
        start, _ = carried_over(old, new)
        fought, _ = carried_over(fight.ships[key], new)
        before_fire, _ = record_of(standing.before_fire, old)
        earlier, _ = carried_over(replace(old, damage=before_fire), new)
    except HullboxError:  # it would be destroyed
        return None
    if fought.total() - start.total() < fight.ships[key].damage.total() - old.damage.total():
        return None
    carried = {"start": start, "damage": fought}
    if standing.before_fire is not None:
        carried["before_fire"] = earlier
    written = {name: records.written(replace(new, damage=each)) for name, each in carried.items()}
    return standing.model_copy(update={"fired": fired, **written})


def _with_repairs_settled(fight: Fight, key: str, new: Ship) -> Standing:
    """A box that both the battle and the fleet have mended is mended once.

    So the battle starts afresh from the fleet's new record. Otherwise its repair would still be
    waiting, and would clear the next mark that the fleet had there.
    """
    standing, old = fight.standing(key), fight.enlisted[key]
    if standing.damage is None or old.damage.same_as(new.damage):
        return standing
    (start, _), (fought, faults) = (
        record_of(each, new) for each in (standing.start, standing.damage)
    )
    has_mended = any(marks - fought.marks(*each) for each, marks in start.all_marks().items())
    if faults or not has_mended:
        return standing
    now = with_changes(new, start, fought)
    return standing.model_copy(
        update={
            "start": records.written(new),
            "damage": records.written(now),
            "is_wreck": now.destroyed,
        }
    )
