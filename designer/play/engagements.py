"""An attack as a player declares it, checked against the two ships: what fires, or why not."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from designer.files.spelling import listed, quoted, suggestion
from designer.findings import Argument, Finding, HullboxError, bad_argument, unreadable
from designer.fleet.names import matching
from designer.fleet.ship import Ship
from designer.games.combat import AS_USUAL, Engagement, Firing, Mount
from designer.games.wounds import Events, Wounds
from designer.play.actions import Assault
from designer.play.attacks import in_reach, require_declared, with_firing
from designer.play.choices import combat_of, read_choices


def set_up(wounds: Mapping[str, Wounds], action: Assault) -> Engagement:
    """The engagement, with nothing yet firing in it."""
    firer, target = wounds[action.firer], wounds[action.target]
    game = firer.before.game
    if len(wounds) < 2 + len(action.near):
        raise unreadable("bad-target", "a ship is named twice in this attack. Name each once.")
    if target.before.game.name != game.name:
        message = f"{target.before.title} is not a {game.title} ship. Both must be of one game."
        raise unreadable("wrong-game", message, target.before.place)
    optional = ("arc", "side", "at", "near", "defenders")
    require_declared(game, [key for key in optional if getattr(action, key)])
    return Engagement(
        firer=firer,
        target=target,
        range=in_reach(action.range),
        aim=read_choices(game, combat_of(game).aim, action.given),
        arc=action.arc,
        side=action.side,
        at=action.at,
        near=[wounds[key] for key in action.near],
        defenders=action.defenders,
    )


def declared(wounds: Mapping[str, Wounds], action: Assault) -> Engagement:
    """The engagement, with whatever fires in it. Each weapon that is held gets an event."""
    engagement, firer = set_up(wounds, action), wounds[action.firer]
    arsenal = combat_of(firer.before.game).arsenal
    mounts = arsenal(engagement)
    wanted = [_named(text, mounts, engagement) for text in action.weapons]
    if wanted:
        engagement = replace(engagement, fired={k: v for each in wanted for k, v in each.items()})
        mounts = [mount for mount in arsenal(engagement) if mount.key in engagement.fired]
    else:
        mounts = [mount for mount in mounts if mount.by_default]
    ready = [mount.key for mount in mounts if not mount.trouble]
    for keys in map(list, wanted) if wanted else [[mount.key for mount in mounts]]:
        if not set(keys) & set(ready):
            raise _cannot_fire(engagement, [mount for mount in mounts if mount.key in keys])
    engagement.events.extend(held_events(firer.before, mounts))
    return replace(engagement, fired={key: engagement.fired.get(key, AS_USUAL) for key in ready})


def _named(text: str, mounts: Sequence[Mount], engagement: Engagement) -> dict[str, Firing]:
    """A count takes so many of those that can fire."""
    ship = engagement.firer.before
    entry, firing = with_firing(text, ship.game)
    keys = matching(entry, [m.key for m in sorted(mounts, key=lambda m: bool(m.trouble))], ship)
    if not keys:
        advice = suggestion(entry, [mount.key for mount in mounts])
        raise bad_argument("with", f"{ship.title} has no {quoted(entry)} to attack with. {advice}")
    return dict.fromkeys(keys, firing)


def held_events(ship: Ship, mounts: Sequence[Mount]) -> Events:
    """An event for each reason that holds some of these weapons."""
    events = Events()
    for phrase, keys in _by_trouble(mounts).items():
        events.tell(phrase, "held", ship.title, keys[0], len(keys))
    return events


def _by_trouble(mounts: Sequence[Mount]) -> dict[str, list[str]]:
    """The keys of the weapons that cannot fire, under a phrase for each reason."""
    held: dict[str, list[str]] = {}
    for mount in mounts:
        if mount.trouble:
            held.setdefault(mount.trouble, []).append(mount.key)
    return {
        f"{keys[0]} {trouble}" + (f" (also {listed(keys[1:], 'and')})" if keys[1:] else ""): keys
        for trouble, keys in held.items()
    }


def why_no_attack(firer: str, mounts: Sequence[Mount]) -> str:
    """The message for an attack in which none of these weapons can fire."""
    why = "; ".join(_by_trouble(mounts)) or "it has no weapon that fires unless it is named"
    return f"{firer} cannot make this attack: {why}."


def _cannot_fire(engagement: Engagement, mounts: Sequence[Mount]) -> HullboxError:
    ship = engagement.firer.before
    argument = None if mounts else Argument("with")
    message = why_no_attack(ship.title, mounts)
    return HullboxError([Finding("cannot-fire", message, ship.place, argument=argument)])
