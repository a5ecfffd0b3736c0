"""What can be done in a battle.

Each is played on the battle as it stands when the request arrives, and not as the page last saw
it. So two devices can act at the same moment, and neither undoes the other.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from designer import limits
from designer.app import attack, staleness
from designer.app.battle import opened
from designer.app.fleet import by_handle
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.battle import actions, pending
from designer.battle.actions import Action, PendingAction
from designer.battle.file import SUFFIX
from designer.battle.orders import read_damage
from designer.battle.state import Battle, side_of
from designer.dice.roller import Dice
from designer.edit import battles
from designer.files.model import within
from designer.files.spelling import sentence, whole
from designer.findings import unreadable
from designer.fleet.ship import Ship

# Reads a request into an action of the battle, or into None if there is nothing to do.
_Reader = Callable[[Visit, Battle], Action | None]

# The screen itself shows what these do, so they get no notice.
_QUIET = (actions.MarkBox, actions.SetDial, actions.WriteOrder, actions.SendParties)


def _start(visit: Visit) -> None:
    fleets = [visit.path(name) for name in visit.listed("fleets")]
    record = battles.between(fleets, Path(), visit.workspace).file
    path = visit.free_path(record.name, suffix=SUFFIX)
    visit.perform(battles.begin(record, path, visit.workspace))
    visit.go("battle", file=path.as_posix())


def _play(read_action: _Reader, visit: Visit) -> None:
    """Play the request's action, and save the battle as one step that can be undone."""
    battle = opened(visit)
    before = battle.under_way()
    action = read_action(visit, before.state)
    if action is None:
        return
    after, _ = before.play(action, Dice(), ask="choices" if visit.form.get("roll") else "dice")
    visit.perform(battle.operation(after))
    if isinstance(action, actions.AttackOrder):
        visit.stay(**attack.reset_query(visit))
    entries = after.file.log[len(before.file.log) :]
    if entries and not isinstance(action, _QUIET):
        reminders = []
        for entry in entries:
            reminders += [entry.lines[index] for index in entry.reminders]
        visit.tell(" ".join([f"{entries[0].title}.", *reminders[:1]]), can_undo=True)


def _amount(visit: Visit, what: str, now: int = 0, field: str = "value") -> int:
    """Return the number that was typed, or `now` as a stepper has moved it."""
    if "by" in visit.form:
        return now + visit.whole("by")
    try:
        return within(whole(visit.text(field).strip()), 0, limits.BOXES)
    except ValueError as error:
        raise unreadable("bad-value", sentence(f"{what} {error}")) from None


def _mark(visit: Visit, battle: Battle) -> Action:
    return actions.MarkBox(visit.text("ship"), visit.text("box"), bool(visit.form.get("on")))


def _dial(visit: Visit, battle: Battle) -> Action | None:
    key = visit.text("ship")
    state = battle.state(key)
    for dial in state.all_dials():
        if dial.key == visit.text("dial"):
            value = _amount(visit, dial.title.lower(), now=state.reading(dial))
            is_past_its_end = "by" in visit.form and dial.clamp(value) != value
            return None if is_past_its_end else actions.SetDial(key, dial.key, value)
    raise misunderstood()


def _order(visit: Visit, battle: Battle) -> Action:
    order = " ".join(visit.text("value").split())
    if len(order) > limits.NAME_LETTERS:
        raise unreadable("too-large", f"an order may have {limits.NAME_LETTERS} letters at most.")
    return actions.WriteOrder(visit.text("ship"), order)


def _parties(visit: Visit, battle: Battle) -> Action | None:
    key, system = visit.text("ship"), visit.text("system")
    count = _amount(visit, "the parties", now=battle.state(key).parties.get(system, 0))
    return None if count < 0 else actions.SendParties(key, system, count)


def _lose(visit: Visit, battle: Battle) -> Action:
    return actions.SetLost(visit.text("ship"), is_lost=visit.text("value") == "yes")


def _hit(visit: Visit, battle: Battle) -> Action:
    options = {}
    for name in visit.form:
        if name.startswith("given-") and visit.text(name).strip():
            options[name.removeprefix("given-")] = visit.text(name).strip()
    points = _amount(visit, "the damage", field="points")
    return read_damage(battle, visit.text("ship"), points, options)


def _attack(visit: Visit, battle: Battle) -> Action:
    order = attack.plan(visit, battle, visit.text("ship")).order
    if order.target != visit.text("target"):
        raise unreadable("bad-target", "that target has just been destroyed. Choose another.")
    return order


def _answered(visit: Visit, battle: Battle) -> PendingAction:
    """Return the action that the form answers, unless another device has answered it first."""
    waiting = pending.numbered(battle, visit.whole("due"))
    # Dice are tapped faster than they are answered, so this page's own may have moved it on.
    is_next_die = visit.text("do") == "dice" and staleness.is_current(visit)
    if not is_next_die and visit.text("mark", waiting.stamp) != waiting.stamp:
        raise pending.already_answered()
    return waiting


def _dice(visit: Visit, battle: Battle) -> Action:
    waiting = _answered(visit, battle)
    words = visit.text("value").replace(",", " ").split()
    question = pending.question(battle, waiting)
    if len(words) == 1 and question and question.sides < 10:  # 5346 is four dice
        words = list(words[0])
    are_dice = all(word.isdecimal() and len(word) < 4 for word in words)
    if not (are_dice and 0 < len(words) <= limits.DICE):
        raise unreadable("bad-dice", "write each die as a number, such as 5 6 2.")
    return actions.Answer(waiting.number, dice=list(map(int, words)))


def _check_indexes(battle: Battle, waiting: PendingAction) -> range:
    question = pending.question(battle, waiting)
    if not (question and question.checks):
        raise misunderstood()
    return range(len(question.checks))


def _tick(visit: Visit, battle: Battle) -> Action:
    waiting = _answered(visit, battle)
    check = visit.whole("check")
    if check not in _check_indexes(battle, waiting):
        raise misunderstood()
    return actions.TickCheck(waiting.number, check, has_failed=bool(visit.form.get("on")))


def _checked(visit: Visit, battle: Battle) -> Action:
    waiting = _answered(visit, battle)
    failures = [check in waiting.ticked for check in _check_indexes(battle, waiting)]
    return actions.Answer(waiting.number, dice=failures)


def _choose(visit: Visit, battle: Battle) -> Action:
    return actions.Answer(_answered(visit, battle).number, lose=[visit.text("value")])


def _roll(visit: Visit, battle: Battle) -> Action:
    return actions.Answer(_answered(visit, battle).number, roll_the_rest=True)


def _call_off(visit: Visit, battle: Battle) -> Action:
    return actions.CallOff(_answered(visit, battle).number)


def _next_turn(visit: Visit, battle: Battle) -> Action:
    if visit.whole("turn") != battle.turn:
        raise unreadable("due", "that turn has been ended already.")
    return actions.NextTurn()


def _end(visit: Visit) -> None:
    """Write the fleets, and close the battle, as one step."""
    visit.perform(battles.end(opened(visit), with_repairs="as_marked" not in visit.query))
    visit.tell("The fleets now have their damage and their kills.", can_undo=True)
    visit.go("battle", file=visit.query["file"])


def _identify(visit: Visit) -> None:
    """Say which ship a missing one now is, or that it is gone."""
    battle, key = opened(visit), visit.text("key")
    if key not in battle.loaded.doubts:
        raise misunderstood()
    ship = by_handle(battle.loaded.fleets[side_of(key)]).get(visit.text("ship"))
    if visit.text("ship") and ship not in battle.loaded.doubts[key]:
        raise misunderstood()
    visit.perform(battles.identify(battle, key, ship if isinstance(ship, Ship) else None))


_READERS: dict[str, _Reader] = {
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
    "choose": _choose,
    "roll": _roll,
    "call-off": _call_off,
    "next-turn": _next_turn,
}
STARTING = {"new-battle": _start}
ENDING = {"end": _end}
ACTIONS: dict[str, Callable[[Visit], None]] = {
    "identify": _identify,
    **{name: partial(_play, reader) for name, reader in _READERS.items()},
}
