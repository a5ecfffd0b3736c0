"""The designs, fleets and factions that one of FleetManager's files holds, as yet unread."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from designer.files.parsing import parse
from designer.files.source import decode
from designer.files.spelling import quoted
from designer.files.tree import Map, as_list, tree_at
from designer.files.zips import unzipped
from designer.findings import Finding, HullboxError, Place, unreadable
from designer.games.full_thrust.fleet_manager.values import Fields, left_out

_NEWEST = 2  # of its versions of the files
_ZIP_SIGNATURE = b"PK\3\4"


@dataclass
class Archive:
    """`roots` hold every object of the file, so what they have not given up is unread."""

    roots: list[Fields] = field(default_factory=list)
    designs: list[Fields] = field(default_factory=list)
    fleets: list[Fields] = field(default_factory=list)
    factions: dict[str, str] = field(default_factory=dict)  # the names of a player's own, by id
    remarks: list[Finding] = field(default_factory=list)
    is_collection: bool = False  # a backup or a campaign, and not one design or one fleet

    def add(self, node: Map) -> None:
        """Take a design, a fleet, or an envelope with several."""
        root = Fields(node, "this file")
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
            member.noun = name_of(member)
        self.roots.append(root)
        self.designs += designs
        self.fleets += fleets
        self.is_collection |= "campaign" in node

    def faction_of(self, member: Fields) -> str:
        """The name of the navy that a design or a fleet belongs to, if it has one."""
        label = member.text("faction")
        return self.factions.get(label, label)


def open_archive(data: bytes, file: str) -> Archive | None:
    """What a file holds, or None if it is in another format."""
    if data.startswith(_ZIP_SIGNATURE):
        return _open_backup(data, file)
    if b"schema_version" not in data and b'"tmf"' not in data:
        return None
    try:
        root = parse(decode(data, file).text, file)
    except HullboxError:
        return None
    if not isinstance(root, Map) or not _has_members(root):
        return None
    archive = Archive()
    archive.add(root)
    return archive


def require_known_version(member: Fields) -> None:
    """A later version may mean something else by the same keys."""
    version = member.number("schema_version")
    if version > _NEWEST:
        message = (
            f"this is version {version} of FleetManager's files, and Hullbox reads up to "
            f"{_NEWEST}. Upgrade Hullbox."
        )
        raise unreadable("bad-value", message, member.place_of("schema_version"))


def name_of(member: Fields) -> str:
    """What messages call a design, a fleet or a ship, even if it is faulty."""
    for key in ("name", "table_id", "id"):
        if isinstance(name := member.peek(key), str):
            return quoted(name)
    return "one with no name"


def _open_backup(data: bytes, file: str) -> Archive | None:
    archive = Archive(is_collection=True)
    faults: list[Finding] = []
    for name, held in unzipped(file, data):
        path = PurePosixPath(name)
        place = Place(f"{file}/{name}")
        try:
            if path.parent.name in ("designs", "fleets") and path.suffix == ".json":
                archive.add(_parsed(held, place))
            elif path.name == "factions.json":
                archive.add(_factions(held, place))
            elif path.parent.name == "campaigns":
                archive.remarks.append(left_out("the campaign's map, forces and log", place))
            elif path.name != "settings.json":  # the tool's own look and paper
                archive.remarks.append(left_out(quoted(name), place))
        except HullboxError as error:
            faults += error.findings
            archive.remarks.append(left_out_for(error, quoted(name)))
    if archive.designs or archive.fleets:
        return archive
    if faults:
        raise HullboxError(faults)
    return None


def left_out_for(error: HullboxError, what: str) -> Finding:
    """The warning for something that a fault keeps out, while the rest of its file is read."""
    fault = error.findings[0]
    return Finding("unused", f"{what} was left out: {fault.message}", fault.place, "warning")


def _parsed(data: bytes, place: Place) -> Map:
    root = parse(decode(data, place.file).text, place.file)
    if not isinstance(root, Map) or not _has_members(root):
        raise unreadable("bad-file", "it holds no design or fleet of FleetManager's.", place)
    return root


def _factions(data: bytes, place: Place) -> Map:
    """The list of factions as an envelope, if it is not one."""
    root = parse(decode(data, place.file).text, place.file)
    if isinstance(root, Map):
        return root
    envelope: Map = tree_at({"factions": root}, place)
    return envelope


def _is_bare(node: Map, mark: str) -> bool:
    """One that has no envelope is known by a key."""
    return mark in node and "ruleset" in node


def _has_members(root: Map) -> bool:
    for noun, mark in (("design", "tmf"), ("fleet", "ships")):
        if _is_bare(root, mark):
            return True
        for member in (*as_list(root.get(noun)), *as_list(root.get(f"{noun}s"))):
            if isinstance(member, Map) and (mark in member or "ruleset" in member):
                return True
    return False
