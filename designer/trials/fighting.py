"""One whole battle, from set-up to its result."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from designer.battle.actions import AttackOrder, EndFire, NextTurn, SendParties, SetLost
from designer.combat.rules import combat_of
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.rules import formula_budget
from designer.trials import craft, defences, helm, setting_up
from designer.trials.captains import Captain
from designer.trials.markers import Marker, marker_strikes, place_markers
from designer.trials.pieces import Piece
from designer.trials.replay import Recorder, Standing
from designer.trials.setting_up import Roster
from designer.trials.strikes import Bids
from designer.trials.table import Table

SIDES = (0, 1)
BREAKING_POINT = 0.5  # of its points, at whose loss a side breaks off


class Fate(NamedTuple):
    """What came of one ship."""

    name: str
    is_alive: bool
    harm_done: float  # in points of the enemy's price


class Outcome(NamedTuple):
    """What came of one battle."""

    result: float  # for the first side: 1 for a win, 0.5 for a draw and 0 for a loss
    margin: float  # the share of its points that the second side lost, less the first's
    turns: int
    points: tuple[float, float]  # that each side began with
    fates: Sequence[Fate]
    refusals: Sequence[str]  # of attacks that a captain wrongly thought could be made

    @property
    def merit(self) -> float:
        """How well the first side did. Its margin tells apart two wins, or two defeats."""
        return self.margin + self.result / 4


def fight(
    rosters: Sequence[Roster],
    captains: Sequence[Captain],
    size: complex,
    seed: str,
    number: int,
    recorder: Recorder,
) -> Outcome:
    """Fight the battle that has this number. An odd one is the one before, with ends changed."""
    ship = rosters[0][0][0]
    rules = combat_of(ship.game).table
    starts = setting_up.deployments(random.Random(f"{seed} {number // 2}"), number % 2 == 1)
    chance = random.Random(f"{seed} {number} battle")
    battle, pieces = setting_up.deploy(rules, size, rosters, starts, chance)
    table = Table(rules, size, battle, Dice(seed=chance.getrandbits(48)), chance, pieces, recorder)
    timings = {state.turn_rules.is_simultaneous(state.ship) for state in battle.states.values()}
    table.has_mixed_timing = len(timings) > 1
    craft.launch_groups(table)
    last_turn = ship.rules.movement.turns
    turn = 0
    while turn < last_turn and not _is_over(table):
        turn += 1
        with formula_budget.fresh_allowance():
            _play_turn(table, captains, is_last_turn=turn == last_turn)
    return _outcome(table, turn)


def _play_turn(table: Table, captains: Sequence[Captain], is_last_turn: bool) -> None:
    rules = table.rules
    for phase in range(rules.phases):
        if not (table.alive(0) and table.alive(1)):
            break
        first = table.chance.choice(SIDES)  # has the initiative
        sides = (first, 1 - first)
        for piece in table.pieces.values():
            if piece.is_alive and rules.has_upkeep:
                _keep_up(table, piece, phase)
            table.rearm(piece)
        expected = [helm.forecasts(table, side) for side in SIDES]
        markers = _launch(table, sides[::-1], expected)
        _move_ships(table, captains, expected, phase)
        _strike(table, sides, markers)
        is_last_phase = phase == rules.phases - 1
        _fire(table, captains, sides, is_last_turn and is_last_phase, is_last_phase)
    _end_turn(table)


def _keep_up(table: Table, piece: Piece, phase: int) -> None:
    wounds = Wounds(piece.ship)
    wounds.dials = table.state(piece).dials
    table.set_dials(piece, table.rules.upkeep(wounds, phase, table.dice))
    if wounds.damage is not piece.ship.damage:
        table.set_record(piece, wounds.damage)


def _launch(
    table: Table, sides: Sequence[int], expected: Sequence[Sequence[helm.Forecast]]
) -> list[Marker]:
    markers = []
    for side in sides:
        bids = Bids()
        markers += place_markers(table, side, expected[1 - side], expected[side], bids)
        craft.fly_groups(table, side, expected[1 - side], bids)
    return markers


def _move_ships(
    table: Table,
    captains: Sequence[Captain],
    expected: Sequence[Sequence[helm.Forecast]],
    phase: int,
) -> None:
    """All moves are chosen before any is made."""
    moves = {}
    for side, captain in enumerate(captains):
        enemies = expected[1 - side]
        fleet_range = helm.fleet_range(expected[side], enemies)
        for piece, _, _ in expected[side]:
            dials = table.state(piece).dials
            handling = table.rules.handling(piece.ship, dials, piece.motion, phase)
            if table.battle.turn == 1 and any(g.role.first_move for g in piece.armament.groups):
                moves[piece] = handling.moves[0]  # a ship holds its course while it launches
            else:
                moves[piece] = captain.steer(table, piece, handling, enemies, fleet_range)
    for piece, move in moves.items():
        table.recorder.move(piece.key, piece.motion, move)
        piece.motion = piece.motion.after(move)
        speed_dials = combat_of(piece.ship.game).weapons.target_dials
        table.set_dials(piece, dict.fromkeys(speed_dials, move.speed))
        if table.rules.has_fatal_edge and not table.holds(piece.motion.position):
            table.play(SetLost(piece.key))


def _strike(table: Table, sides: Sequence[int], markers: Sequence[Marker]) -> None:
    if not (markers or table.groups):
        return
    found = marker_strikes(table, markers)
    for side in sides:
        craft.dogfights(table, side)
    for side in sides:
        found += craft.group_strikes(table, side)
    defences.play_strikes(table, found)
    craft.retire_groups(table)
    for group in table.groups:
        strength = table.rules.craft_left(group.carrier.ship, group.weapon.key)
        if strength:
            table.recorder.token(group.carrier.key, group.position, strength)
    table.groups = [group for group in table.groups if not group.is_spent]


def _fire(
    table: Table,
    captains: Sequence[Captain],
    sides: Sequence[int],
    is_last_chance: bool,
    is_last_phase: bool,
) -> None:
    """The sides take turns to fire a ship, each beginning with its strongest."""
    queues = []
    for side in sides:
        for piece in table.alive(side):
            table.rearm(piece)
        queues.append(sorted(table.alive(side), key=lambda piece: piece.armament.peak))
    while any(queues):
        for queue in queues:
            # A side passes over any ship that has nothing to fire at.
            while queue:
                piece = queue.pop()
                if _fire_ship(table, captains[piece.side], piece, is_last_chance, is_last_phase):
                    break


def _fire_ship(
    table: Table, captain: Captain, piece: Piece, is_last_chance: bool, is_last_phase: bool
) -> bool:
    if not _is_in_the_fight(table, piece):
        return False
    table.rearm(piece)
    plan = captain.plan_fire(table, piece, is_last_chance or not piece.is_alive, is_last_phase)
    for target, guns in plan.items():
        # A hit that went on to other ships may have destroyed either, since the plan was made.
        if not (target.is_alive and _is_in_the_fight(table, piece)):
            continue
        position = target.motion.position
        distance, degrees, _ = table.sight(piece, position)
        widest = max(guns, key=lambda gun: gun.role.blast_radius)
        near = table.near(piece, target, position, widest) if widest.role.blast_radius else []
        order = AttackOrder(
            ship=piece.key,
            target=target.key,
            range=distance,
            arc=table.rules.arc_at(piece.ship, degrees),
            side=table.side_struck(target, piece.motion.position),
            weapons=table.firings(piece, guns),
            near=[each.key for each in near],
        )
        table.attack(order, piece.motion.position)
    if plan and table.has_mixed_timing:
        table.play(EndFire())
    return bool(plan)


def _is_in_the_fight(table: Table, piece: Piece) -> bool:
    """Where fire is simultaneous, a ship that has just been destroyed still fires."""
    return piece.is_alive or table.state(piece).before_fire is not None


def _end_turn(table: Table) -> None:
    table.play(EndFire())
    for piece in table.pieces.values():
        if piece.is_alive and piece.ship.damage is not piece.profile.ship.damage:
            broken = table.state(piece).repairable()
            plan = table.rules.repair_plan(piece.ship, broken) if broken else {}
            for system, count in plan.items():
                table.play(SendParties(piece.key, system, count))
    table.play(NextTurn())
    pieces = table.pieces.items()
    table.recorder.end_turn((key, Standing(p.ship, p.motion, p.is_alive)) for key, p in pieces)


def _points(table: Table, side: int) -> float:
    return sum(piece.profile.price for piece in table.pieces.values() if piece.side == side)


def _has_broken(table: Table, side: int) -> bool:
    left = sum(piece.profile.price for piece in table.alive(side))
    return left <= (1 - BREAKING_POINT) * _points(table, side)


def _is_over(table: Table) -> bool:
    return any(_has_broken(table, side) for side in SIDES)


def _outcome(table: Table, turns: int) -> Outcome:
    """A side that breaks off has lost. Otherwise the higher score wins, and then the more harm."""
    points = _points(table, 0), _points(table, 1)
    scores = [float(table.battle.score(side)) for side in SIDES]
    harm = [sum(p.harm_done for p in table.pieces.values() if p.side == side) for side in SIDES]
    ranks = [(not _has_broken(table, side), scores[side], round(harm[side])) for side in SIDES]
    result = 0.5 if ranks[0] == ranks[1] else float(ranks[0] > ranks[1])
    fates = [Fate(p.ship.name, p.is_alive, p.harm_done) for p in table.pieces.values()]
    margin = scores[0] / points[1] - scores[1] / points[0]
    return Outcome(result, margin, turns, points, fates, table.refusals)
