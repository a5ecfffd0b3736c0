"""One Starmada ship's attack on another, with its batteries or its fighters."""

from collections.abc import Iterator, Mapping

from designer.files.spelling import plural, quoted, slug, suggestion
from designer.findings import bad_argument
from designer.fleet.names import own_name
from designer.games.combat import (
    Engagement,
    Forecast,
    Mount,
    attrition,
    first_true,
    kill_chance,
    one_of_these,
)
from designer.games.starmada import gunnery
from designer.games.starmada.batteries import armament
from designer.games.starmada.construction import falling
from designer.games.starmada.gunnery import RatedAim, RatedTarget, Volley
from designer.games.starmada.losses import take_damage
from designer.games.starmada.model import (
    FACINGS,
    SECTORS,
    SLOW,
    Facings,
    GameRules,
    ShipDesign,
    System,
    Vessel,
    rule_of,
)
from designer.games.upkeep import FASTEST, Dial, waiting
from designer.rules.dice import NOTHING, Dice
from designer.rules.systems import name_and_number

_Engagement = Engagement[ShipDesign, GameRules, RatedAim]


def _flights(ship: Vessel) -> Mapping[str, list[int]]:
    """The boxes of the fighters that are left in each flight, by its key."""
    flights, size = {}, ship.rules.flight
    for key, spec, _ in ship.appraisal.systems:
        if rule_of(spec).kind == "flight":
            last, spent = (
                name_and_number(key)[1] * size,
                ship.damage.marks("spent", spec.name),
            )
            flights[key] = [box for box in range(last - size + 1, last + 1) if box not in spent]
    return flights


def _working(ship: Vessel) -> list[tuple[str, System]]:
    return [(s.spec.noun, rule_of(s.spec)) for s in ship.appraisal.systems if not ship.lost(s.key)]


def _bears(bank: str, arc: str | None) -> bool:
    """Dead ahead lies on the edge of A and B. Any other place is all of the arcs that name it."""
    covered = {sector for letter in bank for sector in SECTORS.get(letter, ())}
    if arc is None:
        return not covered.isdisjoint(SECTORS["G"])
    places = [set(SECTORS.get(letter, ())) for letter in arc.upper()]
    if not places or not (where := set.intersection(*places)):
        message = (
            f"the arc cannot be {quoted(arc)}. Name one of A to L, or two that overlap, as AG."
        )
        raise bad_argument("arc", message)
    return where <= covered


def _flight_aimed_at(engagement: _Engagement) -> str | None:
    if not engagement.at:
        return None
    ship = engagement.target.before
    flights = {key for key, boxes in _flights(ship).items() if boxes}
    key = own_name(engagement.at[0], flights, ship.appraisal)
    if key not in flights or engagement.at[1:]:
        raise bad_argument(
            "at", f"aim at one flight that has fighters. {suggestion(key, sorted(flights))}"
        )
    return key


def aims(engagement: _Engagement) -> list[str]:
    """The target's flights that have fighters left."""
    return [key for key, boxes in _flights(engagement.target.before).items() if boxes]


def dials(ship: Vessel) -> Iterator[Dial]:
    """Its speed, and the wait of each mount that cannot fire in two turns running."""
    yield Dial("speed", "Speed", FASTEST)
    for gun in armament(ship):
        if SLOW in map(slug, gun.weapon.traits):
            yield from (waiting(key, 1) for key, _ in gun.mounts)


def _target(engagement: _Engagement) -> RatedTarget:
    ship = engagement.target.before
    if flight := _flight_aimed_at(engagement):
        return engagement.aim_at(fighters=len(_flights(ship)[flight])).target
    if engagement.aim.target.fighters is not None:
        raise bad_argument("at", "a flight's strength is on its ship's record. Name the flight.")
    sides = {side: side for side in Facings.model_fields} | FACINGS
    rating = getattr(ship.design.shields, one_of_these("side", engagement.side or "front", sides))
    track, lost = ship.appraisal.survey.tracks["shields"], ship.damage.on("shields")
    shields = ship.status.figures["shields"]
    if len(set(dict(ship.design.shields).values())) > 1 and track.boxes:
        shields = (*falling(rating, track.boxes, ship.rules, ship.appraisal.scope), 0)[lost]
    modifier = sum(rule.to_be_hit for _, rule in _working(ship))
    return engagement.aim_at(shields=shields, modifier=modifier).target


def arsenal(engagement: _Engagement) -> list[Mount]:
    """Every mount, and every flight. A flight attacks only if it is named."""
    ship, target, found = engagement.firer.before, _target(engagement), []
    for gun in armament(ship):
        reaches = gunnery.volley(gun.weapon, 1, engagement.range, target, ship.rules).dice
        for key, bank in gun.mounts:
            troubles = {
                "is out": ship.lost(key),
                "is used up": ship.used_up(key),
                "does not bear": not _bears(bank.arcs, engagement.arc),
                "cannot fire at this range": not reaches,
            }
            found.append(Mount(key, first_true(troubles)))
    for key, boxes in _flights(ship).items():
        too_far = engagement.range > (ship.rules.fighter.range or 0)
        troubles = {"has no fighters left": not boxes, "is not beside the target": too_far}
        found.append(Mount(key, first_true(troubles), by_default=False, is_apart=True))
    return found


def _volleys(engagement: _Engagement) -> Iterator[tuple[list[str], Volley]]:
    ship, target = engagement.firer.before, _target(engagement)
    flights, guns = _flights(ship), armament(ship)
    battery = {key: index for index, gun in enumerate(guns) for key, _ in gun.mounts}
    for keys in engagement.by_kind(lambda key: battery.get(key, key)):
        if keys[0] in flights:
            weapon, count = ship.rules.fighter, len(flights[keys[0]])
        else:
            gun = guns[battery[keys[0]]]
            weapon = gun.weapon.model_copy(update={"name": gun.name})
            count = sum(bank.barrels for key, bank in gun.mounts if key in keys)
        yield keys, gunnery.volley(weapon, count, engagement.range, target, ship.rules)


def _left_to_players(engagement: _Engagement) -> list[str]:
    ships = engagement.firer.before, engagement.target.before
    return [
        f"{s.title} has {name}. {rule.left}"
        for s in ships
        for name, rule in _working(s)
        if rule.left
    ]


def engage(engagement: _Engagement, dice: Dice) -> None:
    """Roll each battery, and then a location for each point of damage."""
    firer, target, flight = engagement.firer, engagement.target, _flight_aimed_at(engagement)
    has_flak = not flight and any(rule.downs_fighters for _, rule in _working(target.before))
    own_flights, points = _flights(firer.before), []
    for keys, volley in _volleys(engagement):
        damage, rolls = gunnery.roll(volley, dice, engagement.events)
        points += [volley.has("spares_hull")] * damage
        for key in keys:
            firer.use_up(key)
            if key in own_flights and has_flak and (lost := rolls.count(1)):
                text = f"anti-fighter batteries shoot down {plural(lost, 'fighter')}"
                firer.spend(key.partition("#")[0], own_flights[key][:lost], text)
    for text in _left_to_players(engagement):
        engagement.events.leave(text)
    if flight:
        killed = _flights(target.before)[flight][: len(points)]
        target.tell(f"{flight} loses {plural(len(killed), 'fighter')}", "hit", flight, len(killed))
        target.spend(flight.partition("#")[0], killed, f"{target.before.title} records the loss")
    else:
        target.tell(f"{target.before.title} takes {len(points)} damage", "hit", amount=len(points))
        take_damage(target, points, dice)


def prospect(engagement: _Engagement) -> Forecast:
    """The exact odds of that attack."""
    volleys, target = [volley for _, volley in _volleys(engagement)], _target(engagement)
    odds = gunnery.forecast_of(volleys, target)
    odds = odds._replace(note=" ".join(filter(None, (odds.note, *_left_to_players(engagement)))))
    if target.fighters is not None:
        return odds._replace(destroyed=odds.damage.chance(target.fighters.__eq__))
    deadly = sum((gunnery.odds(each) for each in volleys if not each.has("spares_hull")), NOTHING)
    alive = attrition(engagement.target.ship, until=max(deadly.weights))
    return odds._replace(destroyed=kill_chance(deadly, alive))
