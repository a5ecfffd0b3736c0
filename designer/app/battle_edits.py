"""What can be done in a battle.

Each is played on the battle as it stands when the request arrives, and not as the page last saw
it. So two devices can act at the same moment, and neither undoes the other.
"""

from collections.abc import Callable

from designer import limits
from designer.app import attack
from designer.app.battle import fleet_in, fleet_paths, opened
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit import aftermath
from designer.edit.entries import OpenFleet
from designer.files.model import within
from designer.files.spelling import sentence, whole
from designer.findings import unreadable
from designer.fleet.battle import SUFFIX, Due
from designer.play import dues, turns
from designer.play.fight import Fight, muster, new_battle

Move = Callable[[Visit, Fight], Fight]


def _start(visit: Visit) -> None:
    names = visit.listed("fleets")
    record = new_battle({name: fleet_in(visit, visit.path(name)) for name in names})
    path = visit.listing.free_path(record.name, suffix=SUFFIX)
    visit.save_files(f"Began {record.name}", {path: record.encoded()})
    visit.go("battle", file=path.as_posix())


def _saving(move: Move) -> Callable[[Visit], None]:
    """An action that makes a move, and saves the battle as one step that can be undone."""

    def act(visit: Visit) -> None:
        before = _under_way(visit)
        record = move(visit, before).record
        new = record.log[len(before.record.log) :]
        visit.save_files(new[0].title if new else "Dice", {visit.file: record.encoded()})
        if new and move not in (_mark, _dial, _order, _parties):
            left = [line for each in new for line in each.lines if line.startswith("Left to you")]
            visit.tell(" ".join((f"{new[0].title}.", *left[:1])), visit.file)

    return act


def _under_way(visit: Visit) -> Fight:
    if (fight := opened(visit)).record.is_over:
        raise unreadable("over", "this battle is over. Undo its end to go on with it.")
    return fight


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
    fight = dues.begin(fight, attack.due_of(made, bool(visit.form.get("roll"))))
    visit.stay(**attack.afresh(visit))
    return fight


def _due(visit: Visit, fight: Fight) -> Due:
    """What the form answers, unless another device has answered it first."""
    for due in fight.record.due:
        if due.number == visit.whole("due") and visit.text("mark", due.mark) == due.mark:
            visit.stay(failed=None)
            return due
    raise unreadable("due", "that has just been answered. Look at what is asked now.")


def _dice(visit: Visit, fight: Fight) -> Fight:
    due, words = _due(visit, fight), visit.text("value").replace(",", " ").split()
    question = dues.question(fight, due)
    if len(words) == 1 and question and question.sides < 10:  # 5346 is four dice
        words = list(words[0])
    if not 0 < len(words) <= limits.DICE or not all(w.isdecimal() and len(w) < 4 for w in words):
        raise unreadable("bad-dice", "write each die as a number, such as 5 6 2.")
    return dues.answer(fight, due, list(map(int, words)))


def _checked(visit: Visit, fight: Fight) -> Fight:
    failed = visit.listed("failed")
    due = _due(visit, fight)
    if not ((question := dues.question(fight, due)) and question.checks):
        raise misunderstood()
    results = [f"{due.mark} {n}" in failed for n in range(len(question.checks))]
    return dues.answer(fight, due, results)


def _next_turn(visit: Visit, fight: Fight) -> Fight:
    if visit.whole("turn") != fight.record.turn:
        raise unreadable("due", "another device has just ended that turn.")
    return turns.next_turn(fight)


def _end(visit: Visit) -> None:
    """Write the fleets, and close the battle, as one step."""
    record = _under_way(visit).record
    paths = fleet_paths(visit, record)
    fight = muster(record, [fleet_in(visit, path) for path in paths])
    files = {}
    for side, (path, fleet) in enumerate(zip(paths, fight.fleets, strict=True)):
        own = OpenFleet(visit.workspace.open(path), fleet, visit.workspace)
        files[path] = aftermath.written(fight, side, own, "as_marked" not in visit.query).encoded()
    files[visit.file] = (
        fight.changed(is_over=True, due=[]).logged("The battle ended").record.encoded()
    )
    visit.save_files(f"Ended {record.name}", files)
    visit.tell("The fleets now have their damage and their kills.", visit.file)
    visit.go("battle", file=visit.query["file"])


_MOVES: dict[str, Move] = {
    "mark": _mark,
    "dial": _dial,
    "order": _order,
    "parties": _parties,
    "lose": _lose,
    "hit": _hit,
    "attack": _attack,
    "dice": _dice,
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
ACTIONS = {name: _saving(move) for name, move in _MOVES.items()}
