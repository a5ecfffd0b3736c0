"""What to tell a player whose entry for a system cannot be read. Each hint has been tried."""

import re
from collections.abc import Iterator, Sequence

from designer.files import fixes
from designer.files.tree import Map, as_list
from designer.findings import Argument, Fix, HullboxError, Place, input_error
from designer.rules.entry_parser import EntryParser
from designer.rules.layers import FOLDERS, Role, shipped_layer
from designer.rules.vocabulary import folded
from designer.text.spelling import slug
from designer.text.suggestions import nearest, suggestion
from designer.text.words import quoted

_LONGEST_SLIP = 4  # words
_INITIALS = 4  # letters, up to which one more or less makes another abbreviation


def unknown_system(
    catalogue: EntryParser, count: int, words: Sequence[str], place: Place
) -> HullboxError:
    """The error for an entry that names no system."""
    is_arcs = catalogue.compass.read
    if words and all(map(is_arcs, words)):
        message = (
            f"{quoted(' '.join(words))} is an arc on its own. YAML splits at a comma inside "
            "[ ]: put quotes round the whole system, or spaces between its arcs."
        )
        return input_error("unknown-system", message, place)
    typed = " ".join(word for word in words if "=" not in word and not is_arcs(word))
    if source := _shipped_with(catalogue, typed):
        return _needs_file(typed, *source, place)
    message = f"no system called {quoted(typed)}."
    guesses = list(_guesses(catalogue, words))
    for name, length in guesses:
        entry = " ".join([*([f"{count}x"] if count > 1 else []), name, *words[length:]])
        if catalogue.read_or_none(entry):
            message = f'no system called {quoted(" ".join(words[:length]))}. Did you mean "{name}"?'
            return input_error("unknown-system", message, place, fix=fixes.set_to(place, entry))
    if guesses:
        name = guesses[0][0]
        if not catalogue.read_or_none(name):
            name = next(catalogue.examples(catalogue.vocabulary.kind_of(name)))
        return input_error("unknown-system", f'{message} Did you mean "{name}"?', place)
    return input_error("unknown-system", f"{message} {suggestion('', catalogue.kinds)}", place)


def respelt_option(catalogue: EntryParser, text: str, place: Place) -> Fix | None:
    """The fix for an entry that can be read once a slip in one of its options is mended."""
    if (restated := catalogue.vocabulary.restated(text)) is None:
        return None
    kind = catalogue.vocabulary.kind_of(re.sub(r"^[0-9]+x ", "", restated.entry))
    options = catalogue.rules.options_of(catalogue.kinds[kind])
    known = [*options, *(word for option in options.values() for word in option.choices)]
    for word in re.finditer(r"[^\s,/()=]{3,}", text):
        if word.start() and (near := nearest(word[0], known)):
            entry = text[: word.start()] + near + text[word.end() :]
            if catalogue.read_or_none(entry):
                return fixes.set_to(place, entry)
    return None


def _guesses(catalogue: EntryParser, words: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Entries that the first few words may be a slip for, each with how many words that is."""
    vocabulary = catalogue.vocabulary
    for length in range(min(len(words), _LONGEST_SLIP), 0, -1):
        last = words[length - 1]
        if "=" in last or (length > 1 and catalogue.compass.read(last)):
            continue
        typed = slug(" ".join(words[:length]))
        stem = re.sub(r"-?[0-9]+$", "", typed)
        # A slip in a number is another gun, and a short name is near to too many things.
        names = [n for n in vocabulary.spellings if _numbers(n) <= _numbers(typed) and len(n) > 2]
        near = nearest(stem, [n for n in names if len(stem) > _INITIALS or n in catalogue.kinds])
        if near is None or (length > 1 and len(folded(stem)) > len(folded(near)) + 2):
            continue
        entry = vocabulary.spellings[near]
        if entry in catalogue.kinds and catalogue.kinds[entry].sizes:
            size = typed.removeprefix(stem).lstrip("-")
            yield (f"{entry}-{size}" if size else entry), length
        elif _numbers(typed) <= _numbers(near) | _numbers(entry):
            yield entry, length


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"[0-9]+", text))


def _shipped_with(catalogue: EntryParser, typed: str) -> tuple[Role, str] | None:
    """The faction, edition or pack that would bring in a system."""
    wanted = {folded(typed), folded(typed).rstrip("0123456789")}
    section = "systems" if catalogue.kinds is catalogue.rules.systems else "loadout"
    for role in FOLDERS:
        for name, path in catalogue.game.shipped(role).items():
            node = shipped_layer(path).node
            if wanted & set(map(folded, _names_in(node, section, catalogue))):
                return role, name
    return None


def _names_in(rules: Map, section: str, catalogue: EntryParser) -> Iterator[str]:
    """What a rules file calls the systems that it has and the catalogue lacks."""
    for kind, rule in (rules.get(section) or {}).items():
        if kind not in catalogue.kinds:
            yield from (kind, *as_list(rule.get("name")), *as_list(rule.get("aliases")))
    if section == "systems":
        carried = (*catalogue.rules.loadout, *(rules.get("loadout") or ()))
        for alias, entry in (rules.get("aliases") or {}).items():
            if entry.split()[0] not in carried and not catalogue.vocabulary.entry_for(alias):
                yield alias


def _needs_file(typed: str, role: Role, name: str, place: Place) -> HullboxError:
    """The error for a system that only another of the game's rules files has."""
    message = f"no system called {quoted(typed)}. It comes with the {role} {name}"
    if not place.file:
        return input_error("unknown-system", f"{message}.", argument=Argument("rules", name))
    key, line = ("rules", f"rules: [{name}]") if role == "rule pack" else (role, f"{role}: {name}")
    fix = None
    if "systems" in place.key:
        path = (*place.key[: place.key.index("systems")], key)
        fix = Fix(f"Use the {role} {name}", "append" if key == "rules" else "set", path, name)
    return input_error("unknown-system", f'{message}: add "{line}".', place, fix=fix)
