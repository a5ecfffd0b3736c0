"""The player's library of ship classes: one file for each source, and searches by name."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from designer import limits
from designer.files.file_names import FileNames
from designer.files.model import FORMAT
from designer.findings import NOWHERE, Finding, HullboxError, Place, input_error
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import join_words, quoted
from designer.workspace.store import Store

SUFFIX = ".library.json"
_MAX_CHOICES_SHOWN = 8  # in one message
_SHORT_NAME = re.compile(r"\(([^()]+)\)")


class LibraryClass(NamedTuple):
    """A class in the library. `design` is the data of a self-contained design file."""

    name: str
    type: str
    navy: str
    game: str
    cost: str
    design: dict[str, Any]
    source: str = ""

    @property
    def short_navy(self) -> str:
        """The navy's initials, if its name gives them in brackets."""
        match = _SHORT_NAME.search(self.navy)
        return match[1] if match else self.navy

    @property
    def reference(self) -> str:
        """A search text that finds this class and no other."""
        return f"{self.source}: {self.short_navy} {self.name}"

    @property
    def identity(self) -> tuple[str, str, str]:
        """A key that stays the same from one version of its source to the next."""
        return self.game, slug(self.navy), slug(self.name)

    def matches(self, search: str) -> bool:
        """Return whether every word of a search is in its name, type, navy, source or game."""
        text = _search_key(f"{self.name} {self.type} {self.navy} {self.source} {self.game}")
        return all(word in text for word in _words(search))


class AmbiguousError(HullboxError):
    """A search text fits several classes. `choices` has a text that finds each one."""

    def __init__(self, wanted: str, classes: Sequence[LibraryClass], place: Place) -> None:
        self.wanted = wanted
        self.choices = [f"{entry.short_navy} {entry.name}" for entry in classes]
        if len(set(map(_search_key, self.choices))) < len(classes):
            self.choices = [entry.reference for entry in classes]
        shown = [quoted(choice) for choice in self.choices[:_MAX_CHOICES_SHOWN]]
        if len(classes) > _MAX_CHOICES_SHOWN:
            shown.append(f"{len(classes) - _MAX_CHOICES_SHOWN} more")
        message = f"{quoted(wanted)} fits {len(classes)} classes. Say which: {join_words(shown)}."
        super().__init__([Finding("ambiguous", message, place, unreadable=True)])


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", slug(text))


def _search_key(text: str) -> str:
    return "".join(_words(text))


def matching_classes(classes: Sequence[LibraryClass], wanted: str) -> list[LibraryClass]:
    """Return the classes that a text finds: by name, by name and navy, or by navy and type."""
    words = [word for word in _words(wanted) if word != "class"] or _words(wanted)
    if not words:
        return []
    key = "".join(words)

    def other_words(entry: LibraryClass) -> set[str]:
        """Return the wanted words that are not in the class's navy or source."""
        return set(words) - set(_words(f"{entry.navy} {entry.source}"))

    def matches_name_words(entry: LibraryClass) -> bool:
        name = set(_words(entry.name))
        return name <= set(words) and other_words(entry) <= name | set(_words(entry.type))

    def matches_part_of_type(entry: LibraryClass) -> bool:
        singulars = {word.removesuffix("s") for word in other_words(entry)}
        return singulars <= set(_words(entry.type))

    tests_strictest_first = (
        lambda entry: entry.reference == wanted,
        lambda entry: key == _search_key(entry.name),
        matches_name_words,
        lambda entry: key == f"{_search_key(entry.name)}s",
        lambda entry: other_words(entry) == set(_words(entry.type)),
        matches_part_of_type,
    )
    for test in tests_strictest_first:
        matches = list(filter(test, classes))
        if matches:
            return _without_duplicates(matches)
    return []


def _without_duplicates(classes: Sequence[LibraryClass]) -> list[LibraryClass]:
    """Keep only the first of any classes that have the same navy and design."""
    by_content = {
        (entry.navy, json.dumps(entry.design, sort_keys=True)): entry for entry in reversed(classes)
    }
    return list(reversed(by_content.values()))


def only_match(
    classes: Sequence[LibraryClass], wanted: str, place: Place = NOWHERE
) -> LibraryClass | None:
    """Return the one class that a text finds, or None. Raises AmbiguousError for several."""
    matches = matching_classes(classes, wanted)
    if len(matches) > 1:
        raise AmbiguousError(wanted, matches, place)
    return matches[0] if matches else None


class Library:
    """The sources in one folder of a store."""

    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder

    @cached_property
    def sources(self) -> dict[str, list[LibraryClass]]:
        """The classes of each source, by its name."""
        return {name: self.source(name) for name in self.names()}

    def names(self) -> list[str]:
        """Return the names of the sources."""
        files = self._store.names_in(self._folder) if self._store.is_folder(self._folder) else ()
        return sorted(file.removesuffix(SUFFIX) for file in files if file.endswith(SUFFIX))

    def classes(self, game: str = "") -> list[LibraryClass]:
        """Return every class, or only those of one game."""
        classes = chain.from_iterable(self.sources.values())
        return [entry for entry in classes if not game or entry.game == game]

    def by_name(self, game: str, name: str, navy: str, place: Place) -> LibraryClass:
        """Return the class that another tool's file names. `navy` is as that tool spells it."""
        keys = _search_key(name), _search_key(f"{navy} {name}")
        same_name = [entry for entry in self.classes(game) if _search_key(entry.name) in keys]
        same_navy = [entry for entry in same_name if slug(navy) in _words(entry.navy)]
        matches = _without_duplicates(same_navy or same_name)
        if len(matches) > 1:
            message = (
                f"{quoted(name)} fits {len(matches)} classes. Remove a source from the library."
            )
            raise input_error("ambiguous", message, place)
        if not matches:
            message = (
                f"the file only names the published class {name}, which is not in your library. "
                "Add a file that has it to the library, and try again."
            )
            raise input_error("not-in-library", message, place)
        return matches[0]

    def name_for(self, stem: str, classes: Sequence[LibraryClass]) -> str:
        """Return the name for a new source: that of its earlier version, or else an unused one."""
        taken = self.names()
        for name in taken:
            has_stem = re.fullmatch(rf"{re.escape(stem)}(-\d+)?", name)
            if has_stem and self._is_earlier_version(name, classes):
                return name
        return FileNames(*taken).claim(stem)

    def _is_earlier_version(self, name: str, classes: Sequence[LibraryClass]) -> bool:
        """Return whether most of a source's classes are among these.

        Its name is not enough, since many unrelated files are called `fleet.yaml`.
        """
        try:
            stored = self.source(name)
        except HullboxError:  # it is damaged, and adding it again is the remedy
            return True
        identities = {entry.identity for entry in classes}
        return 2 * sum(entry.identity in identities for entry in stored) > len(stored)

    def find(self, wanted: str) -> str:
        """Return the name of the source that a player means, or raise."""
        stems = slug(wanted), slug(Path(wanted).stem)
        for name in self.names():
            if name in stems:
                return name
        advice = suggestion(wanted, self.names())
        message = f"the library has no source called {quoted(wanted)}. {advice}"
        raise input_error("unknown-source", message)

    def path_of(self, name: str) -> Path:
        """Return the path of a source's file."""
        return self._folder / f"{name}{SUFFIX}"

    def source(self, name: str) -> list[LibraryClass]:
        """Read the classes of one source."""
        path = self.path_of(name)
        return parse_source(self._store.read(path, limits.FILE_BYTES, None), name, Place(str(path)))


def encode_source(classes: Sequence[LibraryClass]) -> bytes:
    """Return the bytes of a source's file."""
    records = [entry._asdict() for entry in classes]
    for record in records:
        del record["source"]  # the file's name gives it
    document = {"format": FORMAT, "kind": "library", "classes": records}
    return json.dumps(document, indent=1).encode()


def parse_source(data: bytes, source: str, place: Place) -> list[LibraryClass]:
    """Parse the bytes of a source's file. Raises if it is damaged or too new."""
    try:
        document = json.loads(data)
        classes = [LibraryClass(**record, source=source) for record in document["classes"]]
        is_valid = document["format"] <= FORMAT and all(map(_has_right_types, classes))
    except (ValueError, TypeError, KeyError, RecursionError):
        is_valid = False
    if not is_valid:
        message = (
            f"the library's source {quoted(source)} is damaged, or from a later Hullbox. "
            "Remove it from the library, and add it again."
        )
        raise input_error("bad-library", message, place)
    return classes


def _has_right_types(entry: LibraryClass) -> bool:
    texts = entry.name, entry.type, entry.navy, entry.game, entry.cost
    return isinstance(entry.design, dict) and all(isinstance(text, str) for text in texts)
