"""Words from the command line, as the values that the engine takes."""

import re
from collections.abc import Callable, Mapping, Sequence

from designer.files.parsing import parse
from designer.files.tree import plain
from designer.findings import input_error
from designer.rules.catalogue import Catalogue
from designer.text.parsing import FLAGS
from designer.text.spelling import slug
from designer.text.words import quoted
from designer.views.keys import Key, find

_TAKEN_AS_TYPED = ("text", "prose", "colour")
_COUNT_ALONE = re.compile(r"\d+\s*[x×]|[x×]\d+", re.IGNORECASE)


def setting(text: str, keys: Sequence[Key]) -> tuple[list[str | int], object]:
    """`a.b=4` as a path and a value of the kind that its key takes. An empty value is None."""
    name, equals, value = text.partition("=")
    if not equals or not all(map(slug, name.split("."))):
        raise input_error("bad-option", f"{quoted(text)} is not a setting. Write KEY=VALUE.")
    path: list[str | int] = []
    for step in map(slug, name.split(".")):
        holder = find(keys, path)
        is_index = holder and holder.kind == "list" and step.isdecimal() and len(step) < 6
        path.append(int(step) if is_index else step)
    return path, _value(value.strip(), find(keys, path) or Key("", ("any",)))


def _value(text: str, key: Key) -> object:
    if not text:
        return None
    if key.kind in _TAKEN_AS_TYPED:
        return text
    if text[0] in "[{":
        return plain(parse(re.sub(r"\]\s*\[", ", ", text), ""))
    if key.kind == "list" and text == "none":
        return []
    if key.kind == "list" or ("list" in key.kinds and "," in text):
        return items([text])
    if key.kind in ("flag", "any") and not text.isdecimal():
        return FLAGS.get(text.lower(), text)
    return text


def system_entries(
    words: Sequence[str], catalogue: Catalogue, is_assembly: Callable[[str], bool]
) -> list[str]:
    """Arguments as entries. Without quotes, a count, arcs and options arrive as separate words."""
    entries: list[str] = []
    for position, word in enumerate(words, start=1):
        counts_the_next = (
            _COUNT_ALONE.fullmatch(word) and word[0].isdigit() and position < len(words)
        )
        if entries and is_assembly(entries[-1]):
            is_new = is_assembly(word) or catalogue.read_or_none(word) is not None
            entries[-1:] = [entries[-1], word] if is_new else [f"{entries[-1]} {word}"]
        elif entries and not counts_the_next and _continues(entries[-1], word, catalogue):
            entries[-1] += f" {word}"
        else:
            entries.append(word)
    return entries


def weapon_entries(words: Sequence[str], armoury: Catalogue) -> list[str]:
    """Arguments as weapons. One that names no weapon is more of the one before it."""
    entries: list[str] = []
    for word in words:
        starts = armoury.read_or_none(
            word.partition("=")[0].rpartition(" ")[0] if "=" in word else word
        )
        starts_a_count = _COUNT_ALONE.fullmatch(word)
        if entries and (_COUNT_ALONE.fullmatch(entries[-1]) or not (starts or starts_a_count)):
            entries[-1] += f" {word}"
        else:
            entries.append(word)
    return entries


def parties(texts: Sequence[str]) -> dict[str, int]:
    """`drive=2` as a system and the parties that work on it. With no number, there is one."""
    jobs = {}
    for text in texts:
        name, _, count = (
            text.rpartition("=") if re.search(r"=\s*[0-9]{1,3}$", text) else (text, "", "1")
        )
        jobs[name] = int(count)
    return jobs


def items(texts: Sequence[str]) -> list[str]:
    """The parts of some lists. A comma inside brackets belongs to its item."""
    return [
        part.strip()
        for text in texts
        for part in re.findall(r"(?:\([^)]*\)|[^,])+", text)
        if part.strip()
    ]


def _continues(entry: str, word: str, catalogue: Catalogue) -> bool:
    if _COUNT_ALONE.fullmatch(entry):
        return True
    if (alone := catalogue.read_or_none(word)) and alone[1].kind in slug(word):
        return False  # a system's own name starts an entry, where an alias might be an option
    return "=" in word or catalogue.read_or_none(f"{entry} {word}") is not None


def ship_under_fire(text: str, keys: Sequence[Key]) -> dict[str, object]:
    """`Name`, or `Name:a=1,b=8`, as keys and values. A plural key may drop its s."""
    name, _, details = text.rpartition(":") if ":" in text and "=" in text else (text, "", "")
    if not name.strip() or "=" in name:
        raise input_error("bad-target", f'{quoted(text)} needs a name first, as in "Red:hull=8".')
    figures: dict[str, object] = {"name": name.strip()}
    for part in filter(str.strip, re.split("[,;]", details)):
        key, _, value = part.partition("=")
        key = slug(key)
        figures[f"{key}s" if find(keys, [f"{key}s"]) else key] = value.strip()
    return figures


def aim(
    target: str, near: Sequence[str], options: Mapping[str, object], keys: Sequence[Key]
) -> dict[str, object]:
    """The choices of an attack. Any of them may be written among the target's figures."""
    target_keys = next(key.parts for key in keys if key.name == "target")
    figures = ship_under_fire(target, target_keys)
    choices = {name: value for name, value in options.items() if value}
    shared = [name for name in figures if name != "target" and find(keys, [name])]
    choices |= {name: figures.pop(name) for name in shared}
    if near:
        choices["near"] = [ship_under_fire(each, target_keys) for each in near]
    return choices | {"target": figures}
