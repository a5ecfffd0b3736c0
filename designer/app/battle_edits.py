"""What can be done in a battle.

Each is played on the battle as it stands when the request arrives, and not as the page last saw
it. So two devices can act at the same moment, and neither undoes the other.
"""

from collections.abc import Callable
from pathlib import Path

from designer import limits
from designer.app import attack, staleness
from designer.app.battle import opened
from designer.app.fleet import by_handle
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit import battles
from designer.files.model import within
from designer.files.spelling import sentence, whole
from designer.findings import unreadable
from designer.fleet.battle import SUFFIX, Due
from designer.fleet.ship import Ship
from designer.play import dues, turns
from designer.play.fight import Fight, side_of

Move = Callable[[Visit, Fight], Fight]


def _start(visit: Visit) -> None:
    fleets = [visit.path(name) for name in visit.listed("fleets")]
    record = battles.record_for(fleets, Path(), visit.workspace)
    path = visit.free_path(record.name, suffix=SUFFIX)
    visit.perform(battles.begin(record, path, visit.workspace))
    visit.go("battle", file=path.as_posix())


def _saving(move: Move) -> Callable[[Visit], None]:
    """An action that makes a move, and saves the battle as one step that can be undone."""

    def act(visit: Visit) -> None:
        battle = opened(visit)
        after = move(visit, battle.under_way())
        new = after.record.log[len(battle.fight.record.log) :]
        visit.perform(battle.operation(after))
        if new and move not in (_mark, _dial, _order, _parties):
            left = [line for each in new for line in each.lines if line.startswith("Left to you")]
            visit.tell(" ".join((f"{new[0].title}.", *left[:1])), can_undo=True)

    return act


def _amount(visit: Visit, what: str, now: int = 0, name: str = "value") -> int:
    if "by" in visit.form:
        return now + visit.whole("by")
    try:
        return within(whole(visit.text(name).strip()), 0, limits.BOXES)
    except ValueError as error:
        raise unreadable("bad-value", sentence(f"{what} {error}")) from None


def _mark(visit: Visit, fight: Fight) -> Fight:
    return turns.mark(fight, visit.text("ship"), visit.text("box"), bool(visit.form.get("on")))


def _dial(visit: Visit, fight: Fight) -> Fight:
    key, name = visit.text("ship"), visit.text("dial")
    for dial, now in fight.dials(key).items():
        if dial.key == name:
            value = _amount(visit, dial.title.lower(), now)
            is_past_its_end = "by" in visit.form and not dial.low <= value <= dial.high
            return fight if is_past_its_end else turns.set_dial(fight, key, name, value)
    raise misunderstood()


def _order(visit: Visit, fight: Fight) -> Fight:
    order = " ".join(visit.text("value").split())
    if len(order) > limits.NAME_LETTERS:
        raise unreadable("too-large", f"an order may have {limits.NAME_LETTERS} letters at most.")
    return turns.set_order(fight, visit.text("ship"), order)


def _parties(visit: Visit, fight: Fight) -> Fight:
    key, system = visit.text("ship"), visit.text("system")
    count = _amount(visit, "the parties", fight.standing(key).parties.get(system, 0))
    return fight if count < 0 else turns.set_parties(fight, key, system, count)


def _lose(visit: Visit, fight: Fight) -> Fight:
    return turns.set_lost(fight, visit.text("ship"), visit.text("value") == "yes")


def _hit(visit: Visit, fight: Fight) -> Fight:
    given = {
        name.removeprefix("given-"): value
        for name in visit.form
        if name.startswith("given-") and (value := visit.text(name).strip())
    }
    due = Due(
        what="hit",
        ship=visit.text("ship"),
        points=_amount(visit, "the damage", name="points"),
        given=given,
    )
    return dues.begin(fight, due)


def _attack(visit: Visit, fight: Fight) -> Fight:
    made = attack.plan(visit, fight, visit.text("ship"))
    if made.action.target != visit.text("target"):
        raise unreadable("bad-target", "that target has just been destroyed. Choose another.")
    fight = dues.begin(fight, dues.attack_due(made, bool(visit.form.get("roll"))))
    visit.stay(**attack.afresh(visit))
    return fight


def _due(visit: Visit, fight: Fight) -> Due:
    """What the form answers, unless another device has answered it first."""
    for due in fight.record.due:
        if due.number == visit.whole("due"):
            # Dice are tapped faster than they are answered, so its own may have moved it on.
            is_next_die = visit.text("do") == "dice" and staleness.is_current(visit)
            if is_next_die or visit.text("mark", due.mark) == due.mark:
                return due
    message = "that has been answered already, so this answer was not used."
    raise unreadable("due", message)


def _dice(visit: Visit, fight: Fight) -> Fight:
    due, words = _due(visit, fight), visit.text("value").replace(",", " ").split()
    question = dues.question(fight, due)
    if len(words) == 1 and question and question.sides < 10:  # 5346 is four dice
        words = list(words[0])
    if not 0 < len(words) <= limits.DICE or not all(w.isdecimal() and len(w) < 4 for w in words):
        raise unreadable("bad-dice", "write each die as a number, such as 5 6 2.")
    return dues.answer(fight, due, list(map(int, words)))


def _checks(fight: Fight, due: Due) -> range:
    question = dues.question(fight, due)
    if not (question and question.checks):
        raise misunderstood()
    return range(len(question.checks))


def _tick(visit: Visit, fight: Fight) -> Fight:
    due, check = _due(visit, fight), visit.whole("check")
    if check not in _checks(fight, due):
        raise misunderstood()
    return dues.tick(fight, due, check, has_failed=bool(visit.form.get("on")))


def _checked(visit: Visit, fight: Fight) -> Fight:
    due = _due(visit, fight)
    return dues.answer(fight, due, [check in due.ticked for check in _checks(fight, due)])


def _next_turn(visit: Visit, fight: Fight) -> Fight:
    if visit.whole("turn") != fight.record.turn:
        raise unreadable("due", "that turn has been ended already.")
    return turns.next_turn(fight)


def _end(visit: Visit) -> None:
    """Write the fleets, and close the battle, as one step."""
    visit.perform(battles.end(opened(visit), with_repairs="as_marked" not in visit.query))
    visit.tell("The fleets now have their damage and their kills.", can_undo=True)
    visit.go("battle", file=visit.query["file"])


def _identify(visit: Visit) -> None:
    """Say which ship a missing one now is, or that it is gone."""
    battle, key = opened(visit), visit.text("key")
    if key not in battle.fight.doubts:
        raise misunderstood()
    ship = by_handle(battle.fight.fleets[side_of(key)]).get(visit.text("ship"))
    if visit.text("ship") and ship not in battle.fight.doubts[key]:
        raise misunderstood()
    visit.perform(battles.identify(battle, key, ship if isinstance(ship, Ship) else None))


_MOVES: dict[str, Move] = {
    "mark": _mark,
    "dial": _dial,
    "order": _order,
    "parties": _parties,
    "lose": _lose,
    "hit": _hit,
    "attack": _attack,
    "dice": _dice,
    "tick": _tick,
    "checked": _checked,
    "choose": lambda visit, fight: dues.answer(
        fight, _due(visit, fight), lose=[visit.text("value")]
    ),
    "roll": lambda visit, fight: dues.answer(fight, _due(visit, fight), roll_the_rest=True),
    "call-off": lambda visit, fight: dues.call_off(fight, _due(visit, fight)),
    "next-turn": _next_turn,
}
STARTING = {"new-battle": _start}
ENDING = {"end": _end}
ACTIONS = {name: _saving(move) for name, move in _MOVES.items()} | {"identify": _identify}
