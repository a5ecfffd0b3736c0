"""Resolves what a player calls a track, a system or a store to its name in a damage record."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterator, Sequence

from designer.fleet.damage import Account
from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal
from designer.text.spelling import slug

_NUMBERED = re.compile(r"(.*?)[\s-]*#[\s-]*([0-9]{1,6})")


def resolve_name(text: str, known: Container[str], design: Appraisal) -> str:
    """Return the known name that this text stands for, or else the text as a slug.

    It may be written as the card prints it, as a design would list it, or by an alias.
    """
    stem, number = _split_number(text)
    literal = slug(stem) + number
    if literal in known:
        return literal
    key = _key_by_description(stem, number, design)
    if key is not None:
        return key if key in known else literal
    for name in _possible_names(stem, design):
        if name + number in known:
            return name + number
    return literal


def matching_keys(text: str, keys: Collection[str], ship: Ship) -> list[str]:
    """Return the keys that a player's words pick out: one system, all of a kind, or some of it."""
    design = ship.appraisal
    count = 0
    counted = re.fullmatch(r"\s*([0-9]{1,4})\s*[x×]\s*(.+)", text)
    if counted:
        count, text = int(counted[1]), counted[2]
    if _split_number(text)[0] != text:
        name = resolve_name(text, keys, design)
        return [name] if name in keys else []
    entry = design.book.systems.read_or_none(text) or design.book.loadout.read_or_none(text)
    entry_count, spec = entry or (1, None)
    if spec and (spec.written_arcs or spec.chosen):
        matches = [key for key in keys if key in ship.specs and ship.specs[key].same_as(spec)]
    else:
        matches = _keys_by_stable_name(text, keys, design) or _keys_by_kind(text, keys, ship)
    if not count and entry_count > 1:
        count = entry_count
    if count > len(matches):
        return []
    return matches[:count] if count else matches


def _keys_by_stable_name(text: str, keys: Collection[str], design: Appraisal) -> list[str]:
    """Return the keys that have this stable name, where it says more than the key does."""
    matches = []
    for key in keys:
        name, _ = _split_number(stable_name(key, design))
        if slug(text) == slug(name) and slug(text) != _stem(key):
            matches.append(key)
    return matches


def _keys_by_kind(text: str, keys: Collection[str], ship: Ship) -> list[str]:
    """Return the keys of the systems with this name: those of every size, if it gives none."""
    kind = ship.appraisal.book.systems.kind_called(text)
    if kind and not re.search("[0-9]", text):
        matches = [key for key in keys if key in ship.specs and ship.specs[key].kind == kind]
        if matches:
            return matches
    stem = resolve_name(text, set(map(_stem, keys)), ship.appraisal)
    return [key for key in keys if _stem(key) == stem]


def _stem(key: str) -> str:
    return key.partition("#")[0]


def names_one_mount(text: str, design: Appraisal) -> bool:
    """Return whether the text picks out a system by number, arcs or options, and not just kind."""
    stem, _ = _split_number(text)
    return stem != text or _key_by_description(stem, "", design) is not None


def stable_name(key: str, design: Appraisal) -> str:
    """Return a name, such as `beam-2 F FS AS`, that stays valid as other systems come and go."""
    return design.stable_names.get(key, key)


def box_names(account: Account, ship: Ship) -> Sequence[str | int]:
    """Return a name for each box of an account, or () if its boxes are all alike.

    Craft and rounds go by their type and number in it, but for standard ones that come first.
    """
    design = ship.appraisal
    if account.section == "track":
        return design.survey.tracks[account.name].names
    if account.section == "out":
        return ()
    keys = [key for key, (store, _) in design.survey.one_shots.items() if store == account.name]
    if any(key in design.stable_names for key in keys):
        return [stable_name(key, design) for key in keys]
    kinds = ship.box_kinds.get(account.name, ())
    seen: Counter[str] = Counter()
    names: list[str | int] = []
    for number, kind in enumerate(kinds, start=1):
        seen[kind] += 1
        is_leading_standard = not kind and seen[kind] == number
        names.append(number if is_leading_standard else f"{type_name(kind)} {seen[kind]}")
    return names if any(kinds) else ()


def type_name(kind: str) -> str:
    """Return what players call one of a ship's `box_kinds`, such as `torpedo`."""
    return kind.replace("type=", "") or "standard"


def boxes_called(text: str, ship: Ship) -> tuple[Account, list[int]] | None:
    """Return the boxes of a crew post, such as `helmsman`, or of one type of craft or round."""
    wanted = slug(text)
    for name, track in ship.appraisal.survey.tracks.items():
        numbers = [n for n, label in enumerate(track.names, start=1) if slug(label) == wanted]
        if numbers:
            return Account("track", name), numbers
    entry = ship.appraisal.book.loadout.read_or_none(text.replace("-", " "))
    if not entry or wanted in ship.stores:
        return None
    _, spec = entry
    if not spec.chosen and "standard" not in wanted.split("-"):
        return None
    kinds = enumerate(ship.box_kinds.get(spec.kind, ()), start=1)
    return Account("spent", spec.kind), [n for n, kind in kinds if kind == " ".join(spec.chosen)]


def exists_in_rules(text: str, design: Appraisal) -> bool:
    """Return whether this names something that the rules have, and so is not a typo."""
    stem, number = _split_number(text.partition(" box ")[0])
    if design.book.systems.read_or_none(stem) or design.book.loadout.kind_called(stem):
        return True
    kinds = set(map(_stem, design.survey.outs))
    return bool(design.game.is_mount(stem) or (number and slug(stem) in kinds))


def _split_number(text: str) -> tuple[str, str]:
    """Split `pds #2` into `pds` and `#2`. The first of a kind has "" for its number."""
    match = _NUMBERED.fullmatch(text.strip())
    if not match:
        return text, ""
    number = int(match[2])
    return match[1], "" if number == 1 else f"#{number}"


def _key_by_description(stem: str, number: str, design: Appraisal) -> str | None:
    """Return the key of the system with just these arcs and options, or "" if none is aboard.

    Return None if the text gives no arcs or options.
    """
    keys = {slug(name): key for key, name in design.stable_names.items()}
    entry = design.book.systems.read_or_none(stem)
    if entry and (entry[1].written_arcs or entry[1].chosen):
        return keys.get(slug(f"{entry[1]}{number}"), "")
    # The ledger writes a bank of mounts in brackets, with its count.
    unbracketed = re.sub(r"\([0-9]*([^()]*?)[0-9]?\)$", r"\1", stem.strip())
    key = keys.get(slug(unbracketed + number))
    choices = entry[1].options.values() if entry else ()
    names_default_option = any(
        isinstance(word, str) and word in slug(stem).split("-") for word in choices
    )
    return "" if key is None and names_default_option and keys else key


def _possible_names(text: str, design: Appraisal) -> Iterator[str]:
    """Yield the names that the text may stand for, the likeliest first."""
    word = _strip_marks(text)
    survey = design.survey
    printed = {row.title: row.system for row in survey.chart.rows} if survey.chart else {}
    for table in (survey.printed_names, printed, design.rules.damage_aliases):
        yield from (str(name) for other, name in table.items() if _strip_marks(other) == word)
    for catalogue in (design.book.systems, design.book.loadout):
        entry = catalogue.read_or_none(text)
        if entry:
            count, spec = entry
            if count == 1 and not spec.chosen:
                yield spec.name
            continue
        kind = catalogue.kind_called(text)
        if kind:
            # With no size, it is the only size of that kind aboard.
            names = {system.spec.name for system in design.systems if system.spec.kind == kind}
            yield names.pop() if len(names) == 1 else kind
    yield from (word.removesuffix("s"), f"{word}s")


def _strip_marks(text: str) -> str:
    """Return the text as a slug, without the marks that a card puts after a name."""
    return slug(text.replace("*", " ").replace(",", " "))
