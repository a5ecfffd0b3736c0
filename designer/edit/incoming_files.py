"""Chooses paths for incoming files that overwrite nothing and capture no reference."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from designer.battle import file as battle_file
from designer.edit.operation import Operation
from designer.files.file_names import FileNames
from designer.reading.dependants import dependants_of
from designer.reading.free_paths import free_among, free_path, is_in_the_way, is_missing
from designer.text.words import plural
from designer.workspace.workspace import Workspace

Parcel = Mapping[Path, bytes]  # files that came together, and may refer to one another


def group_files(files: Iterable[tuple[Path, bytes]]) -> Sequence[Parcel]:
    """Group files that were sent at once into parcels. A repeated name starts a new parcel."""
    parcels: list[dict[Path, bytes]] = []
    for path, data in files:
        if not parcels or str(path).casefold() in (str(other).casefold() for other in parcels[-1]):
            parcels.append({})
        parcels[-1][path] = data
    return parcels


def choose_paths(
    parcel: Parcel, workspace: Workspace, spare: Collection[Path] = ()
) -> dict[Path, Path]:
    """Map each of a parcel's files to its destination. Only `spare` files may be replaced.

    They keep their paths if all can. If not, one alone gets another name, and several get a new
    folder, so that they still find one another.
    """
    if all(path in spare or _can_take(path, data, workspace) for path, data in parcel.items()):
        return {path: path for path in parcel}
    if len(parcel) > 1:
        top = free_path("added", Path(), workspace, suffix="")
        return {path: top / path for path in parcel}
    (path,) = parcel
    suffix = battle_file.SUFFIX if path.name.endswith(battle_file.SUFFIX) else path.suffix
    return {path: free_path(path.name.removesuffix(suffix), path.parent, workspace, suffix)}


def _can_take(path: Path, data: bytes, workspace: Workspace) -> bool:
    """Return whether a file can go at a path. It may fix a broken reference to the same file."""
    if is_in_the_way(path, data, workspace):
        return False
    if workspace.is_file(path):
        return True
    users = dependants_of(path, workspace)
    if users and workspace.last_saved_bytes(path) not in (None, data):
        return False
    return all(is_missing(path, user, workspace) for user in users)


def import_operation(
    files: Sequence[tuple[str, bytes]], folder: Path, workspace: Workspace
) -> Operation:
    """Save YAML files, each called after its name. One that is there already is left as it is."""
    names, store = FileNames(), workspace.store
    placed: dict[int, Path] = {}  # by its position in `files`
    while len(placed) < len(files):
        tried = {
            folder / f"{names.claim(name)}.yaml": position
            for position, (name, _) in enumerate(files)
            if position not in placed
        }
        free = free_among(list(tried), workspace)
        for path, position in tried.items():
            _, data = files[position]
            is_there = store.is_file(path) and store.current_bytes(store.real(path)) == data
            if is_there or path in free:
                placed[position] = path
    new = {placed[position]: data for position, (_, data) in enumerate(files)}
    return Operation(f"Imported {plural(len(new), 'file')}", files=new)
