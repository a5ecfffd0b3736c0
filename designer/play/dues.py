"""Actions in a battle that wait for dice or a choice, and what they do once they have them all."""

from collections.abc import Iterable, Sequence

from designer.files.spelling import listed, number, plural, shown
from designer.findings import Finding, bad_argument, unreadable
from designer.fleet.battle import Due
from designer.games.wounds import UPKEEP, Event
from designer.play.actions import Action, Assault, EndTurn, Hit, Marked
from designer.play.fight import Fight
from designer.play.step import Question, Result, apply, resolve
from designer.play.table_dice import TableDice
from designer.play.targeting import Plan, require_ready, require_unused, with_weapons_used
from designer.rules.dice import Dice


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
    _require_free(fight, due)
    number = max([len(fight.record.log), *(each.number for each in fight.record.due)]) + 1
    return _advanced(fight, due.model_copy(update={"number": number, "turn": fight.record.turn}))


def play_through(fight: Fight, due: Due, dice: Dice) -> tuple[Fight, Result]:
    """Play an action to its end with these dice. Each choice has its usual answer."""
    _require_free(fight, due)
    ships = {key: fight.ship(key) for key in ships_in(due)}
    result = resolve(ships, _action(fight, due), dice)
    for key, weapons in result.used.items():
        if due.what == "attack" and key != due.ship:
            require_unused(fight, key, weapons, "")
    return _concluded(fight, due, result, dice.used), result


def play_all(fight: Fight, dice: Dice) -> Fight:
    """Play all that is due with these dice, after any that the players have given already."""
    while fight.record.due:
        due = fight.record.due[0]
        asked = question(fight, due)
        if asked is None:
            fight = answer(fight, due)
        elif asked.options:
            fight = answer(fight, due, lose=asked.options[:1])
        elif due.ticked:
            checks = range(len(asked.checks))
            results = [n in due.ticked or dice.roll(asked.purpose, asked.sides) for n in checks]
            fight = answer(fight, due, results)
        else:
            fight = answer(fight, due, [dice.roll(asked.purpose, asked.sides)])
    return fight


def _require_free(fight: Fight, due: Due) -> None:
    """Raise unless its ships have no dice to roll first, and its weapons can fire."""
    if due.what in ("attack", "hit"):
        waiting = {key for each in fight.record.due for key in ships_in(each)}
        if key := next((key for key in ships_in(due) if key in waiting), None):
            message = (
                f"{fight.ship(key).name} has dice to roll first. Settle those, or call them off."
            )
            raise unreadable("due", message)
    if isinstance(action := _action(fight, due), Assault):
        require_ready(fight, action)


def attack_due(plan: Plan, is_rolled_for: bool = False) -> Due:
    """An attack as the battle's record holds it."""
    action = plan.action
    return Due(
        what="attack",
        ship=action.firer,
        target=action.target,
        range=shown(action.range),
        arc=action.arc,
        side=action.side,
        weapons=list(action.weapons),
        at=list(action.at),
        near=list(action.near),
        defenders=None if action.defenders is None else list(action.defenders),
        is_apart=plan.is_apart,
        given=dict(action.given),
        lose=list(action.lose),
        is_rolled_for=is_rolled_for,
    )


def tick(fight: Fight, due: Due, check: int, has_failed: bool) -> Fight:
    """Note that one of the checks being asked for has failed, or take that back."""
    ticked = {*due.ticked, check} if has_failed else set(due.ticked) - {check}
    changed = due.model_copy(update={"ticked": sorted(ticked)})
    return fight.changed(due=[changed if each is due else each for each in fight.record.due])


def answer(
    fight: Fight,
    due: Due,
    dice: Sequence[bool | int] = (),
    lose: Sequence[str] = (),
    roll_the_rest: bool = False,
) -> Fight:
    """Give it more dice or a choice; or have all its dice rolled from here on."""
    changes = {"dice": [*due.dice, *dice], "lose": [*due.lose, *lose], "ticked": []}
    rolled = {"is_rolled_for": due.is_rolled_for or roll_the_rest}
    return _advanced(fight, due.model_copy(update=changes | rolled))


def without(fight: Fight, due: Due) -> Fight:
    """The battle with this no longer due."""
    return fight.changed(due=[each for each in fight.record.due if each.number != due.number])


def call_off(fight: Fight, due: Due) -> Fight:
    """Let it go unanswered. Boxes that were marked by hand stay marked."""
    return without(fight, due).logged(f"Called off: {heading(fight, due)}", turn=due.turn)


def heading(fight: Fight, due: Due) -> str:
    """What it is, while it is still to be settled."""
    name, target = fight.record.name_of(due.ship), fight.record.name_of(due.target)
    return {
        "attack": f"{name} attacks {target}",
        "hit": f"{name} takes {plural(due.points, 'point')}",
        "marks": f"The check on {name}",
        "repairs": f"Repairs on {name}",
    }[due.what]


def loose_ends(fight: Fight) -> list[Finding]:
    """What the players should know before the battle is ended."""
    waiting = (
        f"there are still dice to roll: {heading(fight, due)}. Only what is marked counts."
        for due in fight.record.due
    )
    return [*fight.findings, *(Finding("due", text, severity="warning") for text in waiting)]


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
    return _concluded(fight, due, outcome, dice.used, dice.unused)


def _concluded(
    fight: Fight, due: Due, outcome: Result, dice: Sequence[int], spare: Sequence[int] = ()
) -> Fight:
    after = without(fight, due).with_ships(outcome.ships, due.is_apart)
    lines = account(outcome.events)
    for key, used in outcome.used.items():
        after = with_weapons_used(after, key, used, due.target if key == due.ship else "")
        if due.what == "attack" and key != due.ship and outcome.ships[key].destroyed:
            after = after.with_standing(key, killer=due.ship)
    if spare:
        lines.append(f"Spare dice, which were not used: {' '.join(map(str, spare))}.")
    if not (lines or outcome.events):
        return after
    return after.logged(_title(fight, due, outcome), lines, dice, due.turn)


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
