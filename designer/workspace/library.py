"""The player's own shelf of classes: a file for each source, and ways to find a class in them."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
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
_NAMED = 8  # classes, in a message
_SHORT_NAME = re.compile(r"\(([^()]+)\)")


class LibraryClass(NamedTuple):
    """A class in the library. `design` has the keys of a file that stands alone."""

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
        return next(iter(_SHORT_NAME.findall(self.navy)), self.navy)

    @property
    def reference(self) -> str:
        """Words that find this class and no other."""
        return f"{self.source}: {self.short_navy} {self.name}"

    @property
    def identity(self) -> tuple[str, str, str]:
        """What it keeps from one version of its source to the next."""
        return self.game, slug(self.navy), slug(self.name)

    def matches(self, search: str) -> bool:
        """Whether every word of a search is found in what describes it."""
        text = _squashed(f"{self.name} {self.type} {self.navy} {self.source} {self.game}")
        return all(word in text for word in _words(search))


class AmbiguousError(HullboxError):
    """Some words fit several classes. `choices` has words for each."""

    def __init__(self, wanted: str, classes: Sequence[LibraryClass], place: Place) -> None:
        short = [f"{each.short_navy} {each.name}" for each in classes]
        is_enough = len(set(map(_squashed, short))) == len(short)
        self.wanted = wanted
        self.choices = short if is_enough else [each.reference for each in classes]
        more = [f"{len(classes) - _NAMED} more"] if len(classes) > _NAMED else []
        choices = join_words([*map(quoted, self.choices[:_NAMED]), *more])
        message = f"{quoted(wanted)} fits {len(classes)} classes. Say which: {choices}."
        super().__init__([Finding("ambiguous", message, place, unreadable=True)])


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", slug(text))


def _squashed(text: str) -> str:
    return "".join(_words(text))


def matching_classes(classes: Sequence[LibraryClass], wanted: str) -> list[LibraryClass]:
    """The classes that some words stand for: by name, by name and navy, or by navy and type."""
    words = [word for word in _words(wanted) if word != "class"] or _words(wanted)

    def rest(each: LibraryClass) -> set[str]:
        return set(words) - set(_words(f"{each.navy} {each.source}"))

    def is_named(each: LibraryClass) -> bool:
        name = set(_words(each.name))
        return name <= set(words) and rest(each) <= name | set(_words(each.type))

    tests = (
        lambda each: each.reference == wanted,
        lambda each: "".join(words) == _squashed(each.name),
        is_named,
        lambda each: "".join(words) == f"{_squashed(each.name)}s",
        lambda each: rest(each) == set(_words(each.type)),
        lambda each: {word.removesuffix("s") for word in rest(each)} <= set(_words(each.type)),
    )
    found = next(filter(None, (list(filter(test, classes)) for test in tests)), []) if words else []
    return _once_each(found)


def _once_each(classes: Iterable[LibraryClass]) -> list[LibraryClass]:
    """Without those that a second source has just as the first does."""
    by_content = {
        (e.navy, json.dumps(e.design, sort_keys=True)): e for e in reversed(list(classes))
    }
    return list(reversed(by_content.values()))


def only_match(
    classes: Sequence[LibraryClass], wanted: str, place: Place = NOWHERE
) -> LibraryClass | None:
    """The one class that some words stand for, if any does. Raises if several do."""
    if len(found := matching_classes(classes, wanted)) > 1:
        raise AmbiguousError(wanted, found, place)
    return next(iter(found), None)


class Library:
    """The sources in one folder of a store."""

    def __init__(self, store: Store, folder: Path) -> None:
        self._store, self._folder = store, folder

    @cached_property
    def sources(self) -> dict[str, list[LibraryClass]]:
        """The classes of each source, by its name."""
        return {name: self.source(name) for name in self.names()}

    def names(self) -> list[str]:
        """The names of the sources."""
        files = self._store.names_in(self._folder) if self._store.is_folder(self._folder) else ()
        return sorted(file.removesuffix(SUFFIX) for file in files if file.endswith(SUFFIX))

    def classes(self, game: str = "") -> list[LibraryClass]:
        """Every class, or those of one game."""
        return [each for held in self.sources.values() for each in held if game in ("", each.game)]

    def by_name(self, game: str, name: str, navy: str, place: Place) -> LibraryClass:
        """The class that another tool's file names. `navy` is what that tool calls its owner."""
        classes = self.classes(game)
        found = [
            e for e in classes if _squashed(e.name) in map(_squashed, (name, f"{navy} {name}"))
        ]
        found = _once_each([each for each in found if slug(navy) in _words(each.navy)] or found)
        if len(found) > 1:
            (finding,) = AmbiguousError(name, found, place).findings
            message = f"{finding.message.partition('Say')[0]}Remove a source from the library."
            raise input_error("ambiguous", message, place)
        if not found:
            message = (
                f"the file only names the published class {name}, which is not in your library. "
                "Add a file that has it to the library, and try again."
            )
            raise input_error("not-in-library", message, place)
        return found[0]

    def name_for(self, stem: str, classes: Sequence[LibraryClass]) -> str:
        """What to call a source: the name of an earlier version of it, or else a free one."""
        taken = self.names()
        for name in taken:
            if re.fullmatch(rf"{re.escape(stem)}(-\d+)?", name) and self._is_outdated(
                name, classes
            ):
                return name
        return FileNames(*taken).claim(stem)

    def _is_outdated(self, name: str, classes: Sequence[LibraryClass]) -> bool:
        """Whether most of a source's classes are among these. Many files are just `fleet.yaml`."""
        try:
            held = self.source(name)
        except HullboxError:  # it is damaged, and adding it again is the remedy
            return True
        new = {each.identity for each in classes}
        return 2 * sum(each.identity in new for each in held) > len(held)

    def find(self, wanted: str) -> str:
        """The name of the source that a player means."""
        stems = slug(wanted), slug(Path(wanted).stem)
        for name in self.names():
            if name in stems:
                return name
        advice = suggestion(wanted, self.names())
        message = f"the library has no source called {quoted(wanted)}. {advice}"
        raise input_error("unknown-source", message)

    def path_of(self, name: str) -> Path:
        """The file of a source."""
        return self._folder / f"{name}{SUFFIX}"

    def source(self, name: str) -> list[LibraryClass]:
        """The classes of one source."""
        path = self.path_of(name)
        return classes_in(self._store.read(path, limits.FILE_BYTES, None), name, Place(str(path)))


def encoded(classes: Sequence[LibraryClass]) -> bytes:
    """The bytes of a source's file."""
    held = [{k: v for k, v in each._asdict().items() if k != "source"} for each in classes]
    return json.dumps({"format": FORMAT, "kind": "library", "classes": held}, indent=1).encode()


def classes_in(data: bytes, source: str, place: Place) -> list[LibraryClass]:
    """The classes in one of the library's files."""
    try:
        held = json.loads(data)
        classes = [LibraryClass(**each, source=source) for each in held["classes"]]
        is_sound = held["format"] <= FORMAT and all(
            isinstance(each.design, dict) and all(isinstance(text, str) for text in each[:5])
            for each in classes
        )
    except (ValueError, TypeError, KeyError, RecursionError):
        is_sound = False
    if not is_sound:
        message = (
            f"the library's source {quoted(source)} is damaged, or from a later Hullbox. "
            "Remove it from the library, and add it again."
        )
        raise input_error("bad-library", message, place)
    return classes
