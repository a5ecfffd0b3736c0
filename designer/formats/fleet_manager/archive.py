"""Open one of FleetManager's files, and find its designs, fleets and factions."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from designer.files.parsing import parse
from designer.files.source import decode
from designer.files.tree import Map, as_list, tree_at
from designer.files.zips import unzip_files
from designer.findings import Finding, HullboxError, Place, input_error
from designer.formats.fleet_manager.json_object import JsonObject, left_out_warning
from designer.text.words import quoted

_NEWEST_SCHEMA = 2
_ZIP_SIGNATURE = b"PK\3\4"


@dataclass
class Archive:
    """The contents of a file, before they are converted."""

    roots: list[JsonObject] = field(default_factory=list)  # to report their unread keys from
    designs: list[JsonObject] = field(default_factory=list)
    fleets: list[JsonObject] = field(default_factory=list)
    factions: dict[str, str] = field(default_factory=dict)  # the names of a player's own, by id
    warnings: list[Finding] = field(default_factory=list)
    is_collection: bool = False  # a backup or a campaign, and not one design or one fleet

    def add(self, node: Map) -> None:
        """Add a design, a fleet, or an envelope that wraps several."""
        root = JsonObject(node, "this file")
        require_known_version(root)
        if _is_bare(node, "tmf"):
            designs, fleets = [root], []
        elif _is_bare(node, "ships"):
            designs, fleets = [], [root]
        else:
            root.skip("kind")
            designs = [*root.children("design"), *root.children("designs")]
            fleets = [*root.children("fleet"), *root.children("fleets")]
            for faction in root.children("factions"):
                faction.skip("race")  # which each design says for itself
                self.factions[faction.text("id")] = faction.text("name")
        for member in (*designs, *fleets):
            member.label = label_of(member)
        self.roots.append(root)
        self.designs += designs
        self.fleets += fleets
        self.is_collection |= "campaign" in node

    def faction_of(self, member: JsonObject) -> str:
        """Return the name of the faction that a design or a fleet belongs to, if it has one."""
        id_or_name = member.text("faction")
        return self.factions.get(id_or_name, id_or_name)


def open_archive(data: bytes, file: str) -> Archive | None:
    """Return a file's contents, or None if it is in another format."""
    if data.startswith(_ZIP_SIGNATURE):
        return _open_backup(data, file)
    if b"schema_version" not in data and b'"tmf"' not in data:
        return None
    try:
        root = _parse_members(data, Place(file))
    except HullboxError:
        return None
    archive = Archive()
    archive.add(root)
    return archive


def require_known_version(member: JsonObject) -> None:
    """Raise HullboxError for a later version, which may mean something else by the same keys."""
    version = member.number("schema_version")
    if version > _NEWEST_SCHEMA:
        message = (
            f"this is version {version} of FleetManager's files, and Hullbox reads up to "
            f"{_NEWEST_SCHEMA}. Upgrade Hullbox."
        )
        raise input_error("bad-value", message, member.place_of("schema_version"))


def label_of(member: JsonObject) -> str:
    """Return what messages call a design, a fleet or a ship, even if it is faulty."""
    for key in ("name", "table_id", "id"):
        if isinstance(member.peek(key), str):
            return quoted(member.peek(key))
    return "one with no name"


def _open_backup(data: bytes, file: str) -> Archive | None:
    archive = Archive(is_collection=True)
    faults: list[Finding] = []
    for name, contents in unzip_files(file, data):
        path = PurePosixPath(name)
        place = Place(f"{file}/{name}")
        try:
            if path.parent.name in ("designs", "fleets") and path.suffix == ".json":
                archive.add(_parse_members(contents, place))
            elif path.name == "factions.json":
                archive.add(_parse_factions(contents, place))
            elif path.parent.name == "campaigns":
                archive.warnings.append(
                    left_out_warning("the campaign's map, forces and log", place)
                )
            elif path.name != "settings.json":  # the tool's own look and paper
                archive.warnings.append(left_out_warning(quoted(name), place))
        except HullboxError as error:
            faults += error.findings
            archive.warnings.append(skipped_warning(error, quoted(name)))
    if archive.designs or archive.fleets:
        return archive
    if faults:
        raise HullboxError(faults)
    return None


def skipped_warning(error: HullboxError, what: str) -> Finding:
    """Return the warning for something faulty that is skipped while the rest is read."""
    fault = error.findings[0]
    return Finding("unused", f"{what} was left out: {fault.message}", fault.place, "warning")


def _parse_members(data: bytes, place: Place) -> Map:
    root = parse(decode(data, place.file).text, place.file)
    if not isinstance(root, Map) or not _has_members(root):
        raise input_error("bad-file", "it holds no design or fleet of FleetManager's.", place)
    return root


def _parse_factions(data: bytes, place: Place) -> Any:
    """Return the list of factions, wrapped in an envelope if it has none."""
    root = parse(decode(data, place.file).text, place.file)
    return root if isinstance(root, Map) else tree_at({"factions": root}, place)


def _is_bare(node: Map, telltale_key: str) -> bool:
    """Return whether this is a design or a fleet with no envelope, going by a key that it has."""
    return telltale_key in node and "ruleset" in node


def _has_members(root: Map) -> bool:
    for key, telltale_key in (("design", "tmf"), ("fleet", "ships")):
        if _is_bare(root, telltale_key):
            return True
        for member in (*as_list(root.get(key)), *as_list(root.get(f"{key}s"))):
            if isinstance(member, Map) and (telltale_key in member or "ruleset" in member):
                return True
    return False
