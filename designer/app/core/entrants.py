"""The fleets and designs that can be a side, and how the address names each."""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import FileInfo, describe_file
from designer.app.core.samples import samples
from designer.files.shipped import FLEETS, sample_games
from designer.findings import HullboxError
from designer.reading.inputs import read
from designer.trials.sides import Entrant, entrant_in
from designer.workspace.workspace import Workspace

SIDE_KEYS = ("first", "second")  # in the address
# A sample's own path differs from one machine to the next, so the address has this in its place.
_SAMPLE = "sample:"
_KEY_LETTERS = 12
# With the same dice each time, a player who comes back finds the same answer.
USUAL_SEED = 1


def path_of(context: RequestContext, name: str) -> Path:
    """Return the file that the address names as a side."""
    if name.startswith(_SAMPLE):
        name = str(FLEETS / name.removeprefix(_SAMPLE))
    return context.checked_path(name)


def describe(context: RequestContext, name: str) -> FileInfo | None:
    """Return what is known of a side without reading it, or None if the name is no file's."""
    with suppress(HullboxError):
        info = describe_file(path_of(context, name), context.workspace, with_uses=False)
        return info._replace(file=name)
    return None


def is_sample(name: str) -> bool:
    """Return whether a side is one of the samples, and so has no screen of its own."""
    return name.startswith(_SAMPLE)


def workspace_for(context: RequestContext, names: list[str]) -> Workspace:
    """Return a new workspace. An entry is read under its event's rules, as on its own screen."""
    events = dict.fromkeys(map(context.index.event_containing, names))
    return Workspace(context.folder, [event for event in events if event])


def read_entrant(context: RequestContext, name: str, workspace: Workspace) -> Entrant:
    """Return a side's fleet or design. Raise HullboxError if it cannot be read."""
    path = path_of(context, name)
    reading = read([path], workspace)
    reading.require_readable()
    return entrant_in(reading, str(path))


def key_of(names: list[str], seed: int, workspace: Workspace) -> str:
    """Return a hash of every file that the sides were read from: fleets, classes and rules."""
    digest = sha256(repr((names, seed)).encode())
    for path in list(workspace.files_read):
        with suppress(HullboxError):  # such as a missing picture, which no battle needs
            digest.update(sha256(workspace.data(path)).digest())
    return digest.hexdigest()[:_KEY_LETTERS]


def enemies_for(context: RequestContext, game: str) -> dict[str, list[FileInfo]]:
    """Return all that can fight in a game, in groups."""
    index = context.index
    return {
        "Your fleets": index.files_outside_events("fleet", game),
        "Your ships": index.files_outside_events("design", game),
        "Sample fleets": list(samples_for(context, "fleet", game)),
        "Sample ships": list(samples_for(context, "design", game)),
    }


def samples_for(context: RequestContext, kind: str, game: str = "") -> Iterator[FileInfo]:
    """Yield the samples of a kind that can be a side, each named as the address names it."""
    if not _has_own_version(context, game):
        for info in samples(kind, game):
            yield info._replace(file=_SAMPLE + Path(info.file).relative_to(FLEETS).as_posix())


def _has_own_version(context: RequestContext, game: str) -> bool:
    """Return whether the player has changed a sample game, whose fleets then play other rules."""
    own = context.index.game_files().get(game)
    sample = sample_games().get(game)
    if not (own and sample):
        return False
    return context.workspace.data(Path(own.file)) != context.workspace.data(sample)


def show_choices(context: RequestContext) -> View:
    """Return the menu of one side: all that can fight in its game."""
    game = context.query.get("game", "")
    every_fleet = [*context.index.files_outside_events("fleet"), *samples_for(context, "fleet")]
    variables = {
        "side": SIDE_KEYS[context.query.get("side") == "second"],
        "groups": enemies_for(context, game),
        "other_games": [info for info in every_fleet if game not in ("", info.game)],
    }
    return View("parts/trial-choices.html", variables)
