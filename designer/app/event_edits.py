"""What can be done on the organiser's screen."""

from designer.app import key_edits
from designer.app.event import entries
from designer.app.listing import entries_of, listed
from designer.app.messages import misunderstood
from designer.app.visit import Visit
from designer.edit.renumbering import renumbered, renumbering


def _withdraw(visit: Visit) -> None:
    path = visit.path(visit.text("entry"))
    if not path.is_relative_to(entries_of(visit.file)) or ".." in path.parts:
        raise misunderstood()
    if not visit.workspace.is_file(path):
        raise misunderstood()
    title = f"Withdrew {listed(path, visit.workspace).name}"
    visit.save_files(title, {path: None})
    visit.tell(f"{title}.", can_undo=True)


def _renumber(visit: Visit) -> None:
    operation = renumbering(renumbered(entries(visit, visit.file)))
    visit.perform(operation)
    visit.tell(f"{operation.title.rstrip('.')}.", can_undo=True)


def _grant(visit: Visit) -> None:
    document = visit.workspace.open(visit.file)
    grant = {"design": visit.text("value"), "count": 1}
    visit.save("Granted a ship", document.append(["grant"], [grant]))


ACTIONS = key_edits.ACTIONS | {"withdraw": _withdraw, "renumber": _renumber, "grant": _grant}
