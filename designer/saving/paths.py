"""Checks that a new file captures no reference, and warns when a deleted one is still used."""

from collections.abc import Collection, Sequence
from pathlib import Path

from designer.findings import Finding, HullboxError, Place, input_error
from designer.reading.dependants import Dependant, events_near, users_of_game_name
from designer.reading.free_paths import is_missing
from designer.reading.inputs import rules_in
from designer.reading.stock import offered_designs
from designer.saving.planned_step import PlannedStep
from designer.text.words import join_words
from designer.workspace.games import game_node, is_game_file
from designer.workspace.workspace import Workspace

STRANDED = "stranded"


def check_new_files(plan: PlannedStep, restored: Collection[Path]) -> None:
    """Raise if an existing reference to a class, fleet or game would now find a new file."""
    plan.dependants(plan.created())  # one search for them all, which the plan remembers
    for path in plan.created():
        users = _outside_step(plan, plan.dependants([path]))
        if path in restored:  # it may satisfy broken references, but not capture working ones
            users = [user for user in users if not is_missing(path, user, plan.before)]
        users += _users_of_another_game(plan, path)
        if users:
            message = (
                f"{join_words(users, 'and')} would take this for something else of that name, "
                "which is already in use there. Choose another name. Nothing was changed."
            )
            raise input_error("name-in-use", message, Place(str(path)))


def _users_of_another_game(plan: PlannedStep, path: Path) -> list[Dependant]:
    """Return the files whose `game` would find this new game file, instead of their own."""
    node = plan.tree_after(path)
    if node is None or not is_game_file(node):
        return []

    def game_file(user: Dependant, workspace: Workspace) -> object:
        game = game_node(user.node["game"], workspace.scratch_copy())
        return game and game.place.file

    users = _outside_step(plan, users_of_game_name(node, path, plan.before))
    after = plan.before.with_files({path: plan.after.data(path)})
    return [user for user in users if game_file(user, plan.before) != game_file(user, after)]


def check_deleted_files(plan: PlannedStep) -> None:
    """Raise if a deletion would break an event, and warn about any other file that uses it."""
    for path in plan.deleted():
        users = _outside_step(plan, plan.dependants([path]))
        node = plan.tree_before(path)
        if node is not None and is_game_file(node):
            users += _outside_step(plan, users_of_game_name(node, path, plan.before))
        user_paths = {user.path for user in users}
        for event in _events_that_lose(plan, path):
            if event.path not in user_paths:
                users.append(event)
        if users:
            verb = "uses" if len(users) == 1 else "use"
            message = f"{join_words(users, 'and')} still {verb} {path.name}. Undo brings it back."
            plan.findings.append(Finding(STRANDED, message, severity="warning"))


def _events_that_lose(plan: PlannedStep, path: Path) -> list[Dependant]:
    """Return the events that will offer fewer classes. Raises if one will not open at all."""
    events = {event.path: event for event in events_near(path, plan.before)}
    events |= {event.path: event for event in plan.dependants([path], "event")}
    losing = []
    for event in _outside_step(plan, list(events.values())):
        before = _classes_of(event, plan.before)
        after = _classes_of(event, plan.after)
        if before is not None and after is None:
            message = (
                f"{event} depends on this, and would no longer open. "
                "Give it other classes or rules first, or delete it. Nothing was changed."
            )
            raise HullboxError([Finding(STRANDED, message, Place(str(event.path)))])
        if before != after:
            losing.append(event)
    return losing


def _classes_of(event: Dependant, workspace: Workspace) -> list[str] | None:
    """Return the names of the classes that an event offers, or None if it cannot be read."""
    workspace = workspace.scratch_copy()
    workspace.extra_rules = []
    try:
        return [
            str(node["name"])
            for node in offered_designs(rules_in(event.path, workspace), workspace)
        ]
    except HullboxError:
        return None


def _outside_step(plan: PlannedStep, users: Sequence[Dependant]) -> list[Dependant]:
    return [user for user in users if not plan.has(user.path)]
