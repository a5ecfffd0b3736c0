"""Hints for a system's entry that cannot be parsed. A fix is offered only if it parses."""

import re
from collections.abc import Iterator, Sequence

from designer.files import fixes
from designer.files.tree import Map, as_list
from designer.findings import Argument, Fix, HullboxError, Place, input_error
from designer.rules.entry_parser import EntryParser
from designer.rules.layers import FOLDERS, Role, shipped_layer
from designer.rules.model import option_choices
from designer.rules.vocabulary import fold_name
from designer.text.spelling import slug
from designer.text.suggestions import nearest, suggestion
from designer.text.words import quoted

_MAX_TYPO_WORDS = 4
_MAX_ABBREVIATION = 4  # letters: in a name this short, a typo makes another abbreviation


def unknown_system_error(
    parser: EntryParser, count: int, words: Sequence[str], place: Place
) -> HullboxError:
    """Return the error for an entry that names no system."""
    is_arcs = parser.compass.read
    if words and all(map(is_arcs, words)):
        message = (
            f"{quoted(' '.join(words))} is an arc on its own. YAML splits at a comma inside "
            "[ ]: put quotes round the whole system, or spaces between its arcs."
        )
        return input_error("unknown-system", message, place)
    typed = " ".join(word for word in words if "=" not in word and not is_arcs(word))
    source = _find_shipped_file(parser, typed)
    if source:
        return _needs_file_error(typed, *source, place)
    message = f"no system called {quoted(typed)}."
    guesses = list(_guesses(parser, words))
    prefix = f"{count}x " if count > 1 else ""
    for name, length in guesses:
        entry = prefix + " ".join([name, *words[length:]])
        if parser.read_or_none(entry):
            message = f'no system called {quoted(" ".join(words[:length]))}. Did you mean "{name}"?'
            return input_error("unknown-system", message, place, fix=fixes.set_to(place, entry))
    if guesses:
        name = guesses[0][0]
        if not parser.read_or_none(name):
            name = next(parser.examples(parser.vocabulary.kind_of(name)))
        return input_error("unknown-system", f'{message} Did you mean "{name}"?', place)
    return input_error("unknown-system", f"{message} {suggestion('', parser.kinds)}", place)


def fix_misspelt_option(parser: EntryParser, text: str, place: Place) -> Fix | None:
    """Return a fix for the entry, if correcting the spelling of one option makes it parse."""
    restated = parser.vocabulary.restated(text)
    if restated is None:
        return None
    kind = parser.vocabulary.kind_of(re.sub(r"^[0-9]+x ", "", restated.entry))
    options = parser.rules.options_of(parser.kinds[kind])
    known = [*options, *option_choices(options)]
    for word in re.finditer(r"[^\s,/()=]{3,}", text):
        near = nearest(word[0], known)
        if word.start() and near:
            entry = text[: word.start()] + near + text[word.end() :]
            if parser.read_or_none(entry):
                return fixes.set_to(place, entry)
    return None


def _guesses(parser: EntryParser, words: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Yield each entry that the first words may be a typo for, and how many words it replaces."""
    vocabulary = parser.vocabulary
    for length in range(min(len(words), _MAX_TYPO_WORDS), 0, -1):
        last = words[length - 1]
        if "=" in last or (length > 1 and parser.compass.read(last)):
            continue
        typed = slug(" ".join(words[:length]))
        stem = re.sub(r"-?[0-9]+$", "", typed)
        # A different number means a different gun, and a short name is near to too many things.
        names = [n for n in vocabulary.spellings if _numbers(n) <= _numbers(typed) and len(n) > 2]
        near = nearest(
            stem, [n for n in names if len(stem) > _MAX_ABBREVIATION or n in parser.kinds]
        )
        if near is None or (length > 1 and len(fold_name(stem)) > len(fold_name(near)) + 2):
            continue
        entry = vocabulary.spellings[near]
        if entry in parser.kinds and parser.kinds[entry].sizes:
            size = typed.removeprefix(stem).lstrip("-")
            yield (f"{entry}-{size}" if size else entry), length
        elif _numbers(typed) <= _numbers(near) | _numbers(entry):
            yield entry, length


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"[0-9]+", text))


def _find_shipped_file(parser: EntryParser, typed: str) -> tuple[Role, str] | None:
    """Return the role and name of a faction, edition or pack that has the system, or None."""
    wanted = {fold_name(typed), fold_name(typed).rstrip("0123456789")}
    section = "systems" if parser.kinds is parser.rules.systems else "loadout"
    for role in FOLDERS:
        for name, path in parser.game.shipped(role).items():
            node = shipped_layer(path).node
            if wanted & set(map(fold_name, _extra_names(node, section, parser))):
                return role, name
    return None


def _extra_names(rules: Map, section: str, parser: EntryParser) -> Iterator[str]:
    """Yield the names and aliases of the systems that a rules file has and the parser lacks."""
    for kind, rule in (rules.get(section) or {}).items():
        if kind not in parser.kinds:
            yield from (kind, *as_list(rule.get("name")), *as_list(rule.get("aliases")))
    if section == "systems":
        carried = (*parser.rules.loadout, *(rules.get("loadout") or ()))
        for alias, entry in (rules.get("aliases") or {}).items():
            if entry.split()[0] not in carried and not parser.vocabulary.entry_for(alias):
                yield alias


def _needs_file_error(typed: str, role: Role, name: str, place: Place) -> HullboxError:
    """Return the error for a system that only another of the game's rules files has."""
    message = f"no system called {quoted(typed)}. It comes with the {role} {name}"
    if not place.file:
        return input_error("unknown-system", f"{message}.", argument=Argument("rules", name))
    key = "rules" if role == "rule pack" else role
    line = f"rules: [{name}]" if role == "rule pack" else f"{role}: {name}"
    fix = None
    if "systems" in place.key:
        path = (*place.key[: place.key.index("systems")], key)
        fix = Fix(f"Use the {role} {name}", "append" if key == "rules" else "set", path, name)
    return input_error("unknown-system", f'{message}: add "{line}".', place, fix=fix)
