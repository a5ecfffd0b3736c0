"""Hits on a Delta Vector chart, and the game's procedures gathered together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Annotated

from designer.arithmetic import ceil_div
from designer.files.model import About, Flag, Line, Several
from designer.files.spelling import listed, plural
from designer.findings import bad_argument
from designer.games.combat import (
    Attack,
    Combat,
    Engagement,
    Firepower,
    Forecast,
    Hits,
    Mount,
    band_means,
    first_true,
    kill_chance,
)
from designer.games.delta_vector import weapons
from designer.games.delta_vector.condition import (
    chart_of_ship,
    owes_a_choice,
    share_working,
    status,
    waits_for_a_spare,
)
from designer.games.delta_vector.construction import HALVED
from designer.games.delta_vector.model import MODULAR, GameRules, ShipDesign, Vessel, rule_of
from designer.games.delta_vector.rows import weapon_rows
from designer.games.delta_vector.survival import survival
from designer.games.upkeep import FASTEST, Dial, Upkeep
from designer.games.wounds import Wounds
from designer.rules.chart import Chart, Row
from designer.rules.dice import Dice
from designer.rules.systems import Spec

_HIGHEST_HIT_DIE = 12
_Engagement = Engagement[ShipDesign, GameRules, weapons.Manner]
_Wounds = Wounds[ShipDesign, GameRules]
_Attack = Attack[GameRules, weapons.Manner]
_Ticks = tuple[int, ...]  # how many boxes of each row are ticked


class ChartRolls(Hits):
    """Rolls on a ship's chart."""

    pushed: Annotated[Flag, About("The ship has pushed its reactor, so a hit fills its row")] = (
        False
    )
    lose: Annotated[Several[Line], About("thrust or shields, if one of them must be halved")] = ()


def damage(wounds: _Wounds, hits: ChartRolls, dice: Dice) -> None:
    """Roll a row for each hit."""
    to_hit = (dice.roll("the to-hit roll", _HIGHEST_HIT_DIE) for _ in range(hits.points))
    _take_hits(wounds, hits, to_hit, dice)


def _row_of_hit_roll(chart: Chart, roll: int) -> Row:
    return chart.row((roll - 1) % chart.die + 1)


def _take_hits(wounds: _Wounds, hits: ChartRolls, to_hit: Iterator[int], dice: Dice) -> None:
    """A hit on a full row goes to the next that has room. Only some charts draw on `to_hit`."""
    ship = wounds.before
    chart = chart_of_ship(ship)
    for _ in range(hits.points):
        if ship.rules.by_hit_roll(ship.design.chart):
            roll = next(to_hit)
            rolled = _row_of_hit_roll(chart, roll)
        else:
            roll = sum(dice.rolls(chart.dice, "the location", chart.die))
            rolled = chart.row(roll)
        if not rolled.boxes:
            wounds.tell(f"rolled {roll}: superficial")
            continue
        index = chart.rows.index(rolled)
        row = next(r for r in chart.rows[index:] + chart.rows[:index] if wounds.left(r.system))
        cause = f"rolled {roll}: "
        if row is not rolled:
            cause += f"{rolled.system} is full, so "
        before = wounds.damage.on(row.system)
        wounds.mark(row.system, row.boxes if hits.pushed else 1, cause)
        _take_effect(wounds, row, before, dice)
        if wounds.damage.destroyed:
            return


def _take_effect(wounds: _Wounds, row: Row, before: int, dice: Dice) -> None:
    """Tell of the stage that the row has reached, and end the ship if that does."""
    reached = [stage for stage in row.stages if before < stage.at <= wounds.damage.on(row.system)]
    if reached:
        stage = reached[-1]
        waits = waits_for_a_spare(wounds.ship, row)
        proviso = ", once its spare has gone the same way" if waits else ""
        wounds.tell(f"{row.title}: {stage.effect}{proviso}")
        if stage.explodes:
            roll = dice.roll(f"the explosion of {row.system}")
            if roll >= stage.explodes:
                wounds.destroy(f"rolled {roll}, and it explodes")
                return
            wounds.tell(f"rolled {roll}: no explosion")
    if status(wounds.ship).destroyed:
        wounds.destroy("the chart says so")
    elif reached and owes_a_choice(wounds.ship) and not any(map(wounds.ship.lost, HALVED.values())):
        if choice := wounds.choose("what to halve", list(HALVED)):
            wounds.lose(
                HALVED[choice], f"its {choice} {'is' if choice == 'thrust' else 'are'} halved"
            )
        else:
            wounds.events.leave(
                f"Choose what to halve, and record {listed(HALVED.values())} as out."
            )


def follow(wounds: _Wounds, track: str, boxes: range, dice: Dice) -> None:
    """The stage that these boxes of a row reach takes effect."""
    if row := next((r for r in chart_of_ship(wounds.before).rows if r.system == track), None):
        _take_effect(wounds, row, boxes.start - 1, dice)


def firepower(ship: Vessel) -> list[Firepower]:
    """Each weapon whose row of the chart still lets it fire."""
    aim = weapons.Manner.model_construct(resolution=ship.design.resolution)
    found = []
    for key, spec, _ in ship.appraisal.systems:
        weapon = weapons.gun(spec, ship.rules)
        if weapon and _share_working(ship, key, spec):
            mean = band_means(weapons.forecast, Attack(spec, 1, 0, ship.rules, aim))
            found.append(Firepower((), mean, weapon.range + weapon.radius))
    return found


def _share_working(ship: Vessel, key: str, spec: Spec) -> Fraction:
    """How much of its fire a weapon has left, by the row of the chart that governs it."""
    if ship.design.chart == MODULAR:
        return share_working(ship, key)
    rows = [row.system for row in chart_of_ship(ship).rows]
    titles = weapon_rows(ship).get(spec, "").split(", ")
    own = [row.system for row in chart_of_ship(ship).rows if row.title in titles]
    return min(
        (share_working(ship, row) for row in own or set(rows) & {"weapons"}), default=Fraction(1)
    )


def _halved(engagement: _Engagement) -> list[list[str]]:
    """The weapons in range that have half their fire, by the row that says so."""
    ship, rows = engagement.firer.before, defaultdict(list)
    for key, spec, _ in ship.appraisal.systems:
        weapon = weapons.gun(spec, ship.rules)
        in_range = weapon and engagement.range <= weapon.range + weapon.radius
        if in_range and 0 < _share_working(ship, key, spec) < 1:
            row = spec.name if ship.design.chart == MODULAR else weapon_rows(ship).get(spec)
            rows[row].append(key)
    return list(rows.values())


def arsenal(engagement: _Engagement) -> list[Mount]:
    """Every weapon. Where a row allows half its fire, only half of its weapons may fire."""
    ship, found, held = engagement.firer.ship, [], set()
    wanted = engagement.fired
    for row in _halved(engagement):
        named = [key for key in row if key in wanted]
        held.update(named[ceil_div(len(row), 2) :] if wanted else row[1::2])
    for key, spec, _ in ship.appraisal.systems:
        if weapon := weapons.gun(spec, ship.rules):
            troubles = {
                "is knocked out": not _share_working(ship, key, spec),
                "is out of range": engagement.range > weapon.range + weapon.radius,
                "is held, as its row has half fire": key in held,
            }
            found.append(Mount(key, first_true(troubles)))
    return found


def _attacks(engagement: _Engagement) -> Iterator[_Attack]:
    ship, target = engagement.firer.before, engagement.target.before
    if engagement.aim.swarm and ship.rules.sizes[ship.design.size] > ship.rules.swarm_up_to:
        message = f"a {ship.design.size} is too large to join a swarm. Leave it out."
        raise bad_argument("swarm", message)
    specs = {system.key: system.spec for system in ship.appraisal.systems}
    figures = {key: target.status.figures[key] for key in ("evasion", "shields")}
    for keys in engagement.by_kind(lambda key: (specs[key].name, specs[key].options["weight"])):
        spec = specs[keys[0]]
        defence = getattr(target.design.defence, str(rule_of(spec).family))
        aim = engagement.aim_at(**figures, defence=defence)
        if "resolution" not in engagement.aim.model_fields_set:
            aim = aim.model_copy(update={"resolution": ship.design.resolution})
        yield Attack(spec, len(keys), engagement.range, ship.rules, aim)


def engage(engagement: _Engagement, dice: Dice) -> None:
    """Roll each weapon, and then all their hits on the target's chart."""
    target = engagement.target
    to_hit = weapons.roll_hits(list(_attacks(engagement)), dice, engagement.events)
    points = len(to_hit)
    if any(2 * len(engagement.fired.keys() & row) > len(row) for row in _halved(engagement)):
        engagement.events.leave("Half fire is not defined for an odd weapon, so it fired in full.")
    target.tell(f"{target.before.title} takes {plural(points, 'chart roll')}", "hit", amount=points)
    hits = ChartRolls.model_construct(points=points)
    if len(dice.spare) >= points:  # the player has given a die for each hit
        damage(target, hits, dice)
    else:
        _take_hits(target, hits, iter(to_hit), dice)


def prospect(engagement: _Engagement) -> Forecast:
    """The exact odds of that attack."""
    attacks, ship = list(_attacks(engagement)), engagement.target.ship
    odds = weapons.forecast(attacks)
    if ship.rules.by_hit_roll(ship.design.chart):
        return odds._replace(destroyed=1 - _lives_by_hit_roll(ship, attacks))
    alive = survival(ship, until=max(odds.damage.weights))
    return odds._replace(destroyed=kill_chance(odds.damage, alive))


def _lives_by_hit_roll(ship: Vessel, attacks: Sequence[_Attack]) -> Fraction:
    """The chance of living where all the hits of a shot fall on the row of its to-hit roll."""
    chart = chart_of_ship(ship)
    rows = chart.rows

    @cache
    def after(ticks: _Ticks, first: int, hits: int) -> tuple[_Ticks, Fraction]:
        """The chart after so many hits on one row, and the chance of living through them."""
        if not hits or not rows[first].boxes:
            return ticks, Fraction(1)
        index = next(
            i for i in (*range(first, len(rows)), *range(first)) if ticks[i] < rows[i].boxes
        )
        ticks = (*ticks[:index], ticks[index] + 1, *ticks[index + 1 :])
        record = ship.damage
        for row, count in zip(rows, ticks, strict=True):
            record = record.with_marks("track", row.system, range(1, count + 1))
        if status(replace(ship, damage=record)).destroyed:
            return ticks, Fraction(0)
        explodes = next((s.explodes for s in rows[index].stages[::-1] if s.at == ticks[index]), 0)
        ticks, lives = after(ticks, first, hits - 1)
        return ticks, lives * (Fraction(explodes - 1, 6) if explodes else 1)

    states = {tuple(ship.damage.on(row.system) for row in rows): Fraction(1)}
    for shot in weapons.by_hit_roll(attacks):
        following: dict[_Ticks, Fraction] = defaultdict(Fraction)
        for ticks, chance in states.items():
            for (roll, hits), share in shot.items():
                end, lives = after(ticks, rows.index(_row_of_hit_roll(chart, roll)), hits)
                if lives:
                    following[end] += chance * share * lives
        states = following
    return sum(states.values(), Fraction(0))


COMBAT = Combat(
    hits=ChartRolls,
    aim=weapons.Manner,
    damage=damage,
    fire=weapons.fire,
    forecast=weapons.forecast,
    arsenal=arsenal,
    engage=engage,
    prospect=prospect,
    firepower=firepower,
    survival=survival,
    follow=follow,
    upkeep=Upkeep[ShipDesign, GameRules](
        dials=lambda _: [Dial("speed", "Speed", FASTEST)],
        vitals=lambda ship: ship.appraisal.survey.tracks,
    ),
    asks=("swarm", "pushed"),
    range_step=6,
    assumes=(
        "Damage is chart rolls, "
        "on a still target with the evasion and defence of the rules' yardstick."
    ),
)
