"""Parses command-line arguments into the values that the engine takes."""

import re
from collections.abc import Callable, Mapping, Sequence

from designer.files.parsing import parse
from designer.files.tree import plain
from designer.findings import input_error
from designer.rules.catalogue import Catalogue
from designer.rules.keys import Key, find
from designer.text.parsing import FLAGS
from designer.text.spelling import slug
from designer.text.words import quoted

_VERBATIM_KINDS = ("text", "prose", "colour")
_COUNT_ALONE = re.compile(r"\d+\s*[x×]|[x×]\d+", re.IGNORECASE)


def parse_setting(text: str, keys: Sequence[Key]) -> tuple[list[str | int], object]:
    """Parse `a.b=4` into a path, and a value of its key's kind. An empty value is None."""
    name, equals, value = text.partition("=")
    if not equals or not all(map(slug, name.split("."))):
        raise input_error("bad-option", f"{quoted(text)} is not a setting. Write KEY=VALUE.")
    path: list[str | int] = []
    for step in map(slug, name.split(".")):
        parent = find(keys, path)
        is_index = parent and parent.kind == "list" and step.isdecimal() and len(step) < 6
        path.append(int(step) if is_index else step)
    key = find(keys, path) or Key("", ("any",))
    return path, _parse_by_kind(value.strip(), key)


def _parse_by_kind(text: str, key: Key) -> object:
    if not text:
        return None
    if key.kind in _VERBATIM_KINDS:
        return text
    if text[0] in "[{":
        return plain(parse(re.sub(r"\]\s*\[", ", ", text), ""))
    if key.kind == "list" and text == "none":
        return []
    if key.kind == "list" or ("list" in key.kinds and "," in text):
        return split_items([text])
    if key.kind in ("flag", "any") and not text.isdecimal():
        return FLAGS.get(text.lower(), text)
    return text


def system_entries(
    words: Sequence[str], catalogue: Catalogue, is_assembly: Callable[[str], bool]
) -> list[str]:
    """Join arguments into system entries. Unquoted, one entry arrives as several words."""
    entries: list[str] = []
    for position, word in enumerate(words, start=1):
        is_prefix = _COUNT_ALONE.fullmatch(word) and word[0].isdigit() and position < len(words)
        if not entries:
            is_new = True
        elif is_assembly(entries[-1]):
            is_new = is_assembly(word) or catalogue.read_or_none(word) is not None
        else:
            is_new = bool(is_prefix) or not _continues_entry(entries[-1], word, catalogue)
        if is_new:
            entries.append(word)
        else:
            entries[-1] += f" {word}"
    return entries


def weapon_entries(words: Sequence[str], catalogue: Catalogue) -> list[str]:
    """Join arguments into weapon entries. One that names no weapon continues the last."""
    entries: list[str] = []
    for word in words:
        before_options = word.partition("=")[0].rpartition(" ")[0] if "=" in word else word
        starts_entry = catalogue.read_or_none(before_options) or _COUNT_ALONE.fullmatch(word)
        if entries and (_COUNT_ALONE.fullmatch(entries[-1]) or not starts_entry):
            entries[-1] += f" {word}"
        else:
            entries.append(word)
    return entries


def parse_parties(texts: Sequence[str]) -> dict[str, int]:
    """Parse each `drive=2` into a system and its number of repair parties, by default one."""
    parties = {}
    for text in texts:
        if re.search(r"=\s*[0-9]{1,3}$", text):
            name, _, count = text.rpartition("=")
            parties[name] = int(count)
        else:
            parties[text] = 1
    return parties


def split_items(texts: Sequence[str]) -> list[str]:
    """Split comma-separated lists into one list. A comma inside brackets belongs to its item."""
    parts = []
    for text in texts:
        parts += re.findall(r"(?:\([^)]*\)|[^,])+", text)
    return [part.strip() for part in parts if part.strip()]


def _continues_entry(entry: str, word: str, catalogue: Catalogue) -> bool:
    if _COUNT_ALONE.fullmatch(entry):
        return True
    alone = catalogue.read_or_none(word)
    if alone and alone[1].kind in slug(word):
        return False  # a system's own name starts an entry, where an alias might be an option
    return "=" in word or catalogue.read_or_none(f"{entry} {word}") is not None


def _parse_target(text: str, keys: Sequence[Key]) -> dict[str, object]:
    """Parse `Name` or `Name:a=1,b=8` into keys and values. A plural key may drop its s."""
    name, details = text, ""
    if ":" in text and "=" in text:
        name, _, details = text.rpartition(":")
    if not name.strip() or "=" in name:
        raise input_error("bad-target", f'{quoted(text)} needs a name first, as in "Red:hull=8".')
    figures: dict[str, object] = {"name": name.strip()}
    for part in filter(str.strip, re.split("[,;]", details)):
        key, _, value = part.partition("=")
        key = slug(key)
        if find(keys, [f"{key}s"]):
            key += "s"
        figures[key] = value.strip()
    return figures


def parse_aim(
    target: str, near: Sequence[str], options: Mapping[str, object], keys: Sequence[Key]
) -> dict[str, object]:
    """Return an attack's choices. Any of them may be written among the target's figures."""
    target_keys = next(key.parts for key in keys if key.name == "target")
    figures = _parse_target(target, target_keys)
    choices = {name: value for name, value in options.items() if value}
    misplaced = [name for name in figures if name != "target" and find(keys, [name])]
    choices |= {name: figures.pop(name) for name in misplaced}
    if near:
        choices["near"] = [_parse_target(text, target_keys) for text in near]
    return choices | {"target": figures}
