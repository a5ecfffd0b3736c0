"""What `damage` and `fire` share: a game's procedures, its options, and the account of its dice."""

from collections.abc import Mapping

from designer.files.spelling import plural
from designer.findings import Finding, unreadable
from designer.fleet.combat import Combat, faces
from designer.games.game import Game
from designer.jobs.screen import Say
from designer.rules.dice import Dice


def combat_of(game: Game, options: Mapping[str, object] | None = None) -> Combat:
    """The game's procedures, if it has a use for each option that is given."""
    if game.combat is None:
        raise unreadable("no-combat", f"{game.title} has no combat rules here. Use damage --set.")
    for option, value in (options or {}).items():
        if value and option not in game.combat.choices:
            raise unreadable("bad-option", f"{game.title} has no use for --{option}. Leave it out.")
    return game.combat


def account(dice: Dice) -> tuple[list[Say], list[Finding]]:
    """The seed of dice that Hullbox rolled, or a warning of a player's spare dice."""
    if dice.given is None:
        return [Say(f"Rolled with seed {dice.seed}.", "faint")] * bool(dice.used), []
    message = f"{plural(len(dice.spare), 'die was', 'dice were')} spare: {faces(dice.spare)}."
    return [], [Finding("spare-dice", message, severity="warning")] * bool(dice.spare)
