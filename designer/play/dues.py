"""Actions in a battle that wait for dice or a choice, and what they do once they have them all."""

from collections.abc import Iterable, Sequence

from designer.files.spelling import listed, number, plural
from designer.findings import bad_argument, unreadable
from designer.fleet.battle import Due
from designer.games.wounds import UPKEEP, Event
from designer.play.actions import Action, Assault, EndTurn, Hit, Marked
from designer.play.fight import Fight
from designer.play.step import Question, Result, apply
from designer.play.table_dice import TableDice
from designer.play.targeting import require_ready, with_weapons_used


def _action(fight: Fight, due: Due) -> Action:
    match due.what:
        case "hit":
            return Hit(due.ship, due.points, due.given, due.lose)
        case "marks":
            return Marked(due.ship, due.track, range(due.first, due.last + 1), due.lose)
        case "repairs":
            return EndTurn(due.ship, due.parties)
    try:
        distance = number(due.range)
    except ValueError as error:
        raise bad_argument("range", f"the range {error}.") from None
    parts = due.model_dump(include={"arc", "side", "weapons", "at", "near", "defenders", "given"})
    parts |= {"earlier": fight.earlier(*ships_in(due))}
    return Assault(firer=due.ship, target=due.target, range=distance, lose=due.lose, **parts)


def ships_in(due: Due) -> list[str]:
    """The keys of the ships that it concerns."""
    return list(filter(None, (due.ship, due.target, *due.near)))


def question(fight: Fight, due: Due) -> Question | None:
    """What it now asks. It may need nothing more, if its ships have changed since it was asked."""
    outcome, _ = _played(fight, due.model_copy(update={"is_rolled_for": False}))
    return outcome if isinstance(outcome, Question) else None


def begin(fight: Fight, due: Due) -> Fight:
    """Play an action as far as it goes. If it needs an answer, it becomes due."""
    if due.what in ("attack", "hit"):
        waiting = {key for each in fight.record.due for key in ships_in(each)}
        if key := next((key for key in ships_in(due) if key in waiting), None):
            message = (
                f"{fight.ship(key).name} has dice to roll first. Settle those, or call them off."
            )
            raise unreadable("due", message)
    if isinstance(action := _action(fight, due), Assault):
        require_ready(fight, action)
    number = max([len(fight.record.log), *(each.number for each in fight.record.due)]) + 1
    return _advanced(fight, due.model_copy(update={"number": number}))


def answer(
    fight: Fight,
    due: Due,
    dice: Sequence[bool | int] = (),
    lose: Sequence[str] = (),
    roll_the_rest: bool = False,
) -> Fight:
    """Give it more dice or a choice; or have all its dice rolled from here on."""
    changes = {"dice": [*due.dice, *dice], "lose": [*due.lose, *lose]}
    rolled = {"is_rolled_for": due.is_rolled_for or roll_the_rest}
    return _advanced(fight, due.model_copy(update=changes | rolled))


def without(fight: Fight, due: Due) -> Fight:
    """The battle with this no longer due."""
    return fight.changed(due=[each for each in fight.record.due if each.number != due.number])


def call_off(fight: Fight, due: Due) -> Fight:
    """Let it go unanswered. Boxes that were marked by hand stay marked."""
    return without(fight, due).logged(f"Called off: {heading(fight, due)}")


def heading(fight: Fight, due: Due) -> str:
    """What it is, while it is still to be settled."""
    name, target = (
        fight.ships[key].name if key in fight.ships else key for key in (due.ship, due.target)
    )
    return {
        "attack": f"{name} attacks {target}",
        "hit": f"{name} takes {plural(due.points, 'point')}",
        "marks": f"The check on {name}",
        "repairs": f"Repairs on {name}",
    }[due.what]


def account(events: Iterable[Event]) -> list[str]:
    """What happened, less the reminders of what the battle keeps for the players."""
    return [event.text for event in events if event.name != UPKEEP]


def _played(fight: Fight, due: Due) -> tuple[Result | Question, TableDice]:
    dice = TableDice(due.dice, due.is_rolled_for)
    return apply({key: fight.ship(key) for key in ships_in(due)}, _action(fight, due), dice), dice


def _advanced(fight: Fight, due: Due) -> Fight:
    outcome, dice = _played(fight, due)
    if isinstance(outcome, Question):
        waiting = {each.number: each for each in fight.record.due}
        waiting[due.number] = due.model_copy(update={"dice": dice.answers})
        return fight.changed(due=list(waiting.values()))
    after, lines = (
        without(fight, due).with_ships(outcome.ships, due.is_apart),
        account(outcome.events),
    )
    for key, used in outcome.used.items():
        after = with_weapons_used(after, key, used, due.target if key == due.ship else "")
        if due.what == "attack" and key != due.ship and outcome.ships[key].destroyed:
            after = after.with_standing(key, killer=due.ship)
    if dice.unused:
        lines.append(f"Spare dice, which were not used: {' '.join(map(str, dice.unused))}.")
    if not (lines or outcome.events):
        return after
    return after.logged(_title(fight, due, outcome), lines, dice.used)


def _title(fight: Fight, due: Due, result: Result) -> str:
    name = fight.ship(due.ship).name
    if due.what == "attack":
        target = result.ships[due.target]
        hits = [each for each in result.events if each.kind == "hit" and each.ship == target.title]
        points = sum(each.amount for each in hits)
        if target.destroyed:
            return f"{name} destroyed {target.name}"
        if due.at:
            return f"{name} fired on the {due.at[0]} of {target.name}"
        if points:
            return f"{name} hit {target.name} for {points}"
        is_hurt = not target.damage.same_as(fight.ship(due.target).damage)
        return f"{name} {'attacked' if is_hurt else 'did nothing to'} {target.name}"
    if result.ships[due.ship].destroyed:
        return f"{name} was destroyed"
    if due.what == "hit":
        return f"{name} took {plural(due.points, 'point')}"
    lost = [e.name for e in result.events if e.kind in ("lost", "marked") and e.name != due.track]
    return f"{name} lost {listed(lost, 'and')}" if 0 < len(lost) < 5 else heading(fight, due)
