"""A new file takes over nobody's reference, and a deleted one strands nobody without a word."""

from collections.abc import Collection, Sequence
from pathlib import Path

from designer.findings import Finding, HullboxError, Place, input_error
from designer.reading.dependants import Dependant, events_near, users_of_word
from designer.reading.free_paths import is_missing
from designer.reading.inputs import rules_in
from designer.reading.stock import on_offer
from designer.saving.planned_step import PlannedStep
from designer.text.words import join_words
from designer.workspace.games import game_node, is_game_file
from designer.workspace.workspace import Workspace

STRANDED = "stranded"


def check_new_files(proposal: PlannedStep, restored: Collection[Path]) -> None:
    """Raise if a new file would be taken for a class, a fleet or a game that some other names."""
    for path in proposal.created():
        users = _outside_step(proposal, proposal.dependants([path]))
        if path in restored:  # only those that were missing it may have it
            users = [each for each in users if not is_missing(path, each, proposal.before)]
        users += _users_of_another_game(proposal, path)
        if users:
            message = (
                f"{_all_of(users)} would take this for something else of that name, which is "
                "already in use there. Choose another name. Nothing was changed."
            )
            raise input_error("name-in-use", message, Place(str(path)))


def _users_of_another_game(proposal: PlannedStep, path: Path) -> list[Dependant]:
    node = proposal.tree_after(path)
    if node is None or not is_game_file(node):
        return []

    def game_file(user: Dependant, workspace: Workspace) -> object:
        found = game_node(user.node["game"], workspace.aside())
        return found and found.place.file

    users = _outside_step(proposal, users_of_word(node, path, proposal.before))
    after = proposal.before.with_files({path: proposal.after.data(path)})
    return [each for each in users if game_file(each, proposal.before) != game_file(each, after)]


def check_deleted_files(proposal: PlannedStep) -> None:
    """Raise if an event would no longer open, and warn of all else that depends on what goes."""
    for path in proposal.deleted():
        users = _outside_step(proposal, proposal.dependants([path]))
        node = proposal.tree_before(path)
        if node is not None and is_game_file(node):
            users += _outside_step(proposal, users_of_word(node, path, proposal.before))
        users += [
            each for each in _events_that_lose(proposal, path) if each.path not in _paths(users)
        ]
        if users:
            verb = "uses" if len(users) == 1 else "use"
            message = f"{_all_of(users)} still {verb} {path.name}. Undo brings it back."
            proposal.findings.append(Finding(STRANDED, message, severity="warning"))


def _events_that_lose(proposal: PlannedStep, path: Path) -> list[Dependant]:
    """The events that will have fewer classes to offer. Raises if one will not open at all."""
    events = {each.path: each for each in events_near(path, proposal.before)}
    events |= {each.path: each for each in proposal.dependants([path], "event")}
    losing = []
    for event in _outside_step(proposal, list(events.values())):
        before, after = (_classes_of(event, each) for each in (proposal.before, proposal.after))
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
    workspace = workspace.aside()
    workspace.imposed = []
    try:
        return [str(each["name"]) for each in on_offer(rules_in(event.path, workspace), workspace)]
    except HullboxError:
        return None


def _outside_step(proposal: PlannedStep, users: Sequence[Dependant]) -> list[Dependant]:
    return [each for each in users if not proposal.has(each.path)]


def _paths(users: Sequence[Dependant]) -> list[Path]:
    return [each.path for each in users]


def _all_of(users: Sequence[Dependant]) -> str:
    return join_words(users, "and")
