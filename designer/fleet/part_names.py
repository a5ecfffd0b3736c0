"""What a player calls a track, a system or a store, as the name that a ship's record gives it."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterator, Sequence

from designer.fleet.damage import Account
from designer.fleet.ship import Ship
from designer.rules.appraisal import Appraisal
from designer.text.spelling import slug

_NUMBERED = re.compile(r"(.*?)[\s-]*#[\s-]*([0-9]{1,6})")


def resolve_name(text: str, known: Container[str], design: Appraisal) -> str:
    """The known name that this text stands for; or else the text, in its one spelling.

    It may be written as the card prints it, as a design would list it, or by an alias.
    """
    stem, number = _parted(text)
    if slug(stem) + number in known:
        return slug(stem) + number
    if (key := _described(stem, number, design)) is not None:
        return key if key in known else slug(stem) + number
    names = (name + number for name in _meanings(stem, design))
    return next((name for name in names if name in known), slug(stem) + number)


def matching_keys(text: str, keys: Collection[str], ship: Ship) -> list[str]:
    """The keys that a player's words pick out: one system, all of a kind, or so many of those."""
    design = ship.appraisal
    count, rest = 0, text
    if counted := re.fullmatch(r"\s*([0-9]{1,4})\s*[x×]\s*(.+)", text):
        count, rest = int(counted[1]), counted[2]
    specs = {key: spec for key, spec, _ in (*design.systems, *ship.loadout)}
    entry = design.book.systems.read_or_none(rest) or design.book.loadout.read_or_none(rest)
    alike = {key: _parted(stable_name(key, design))[0] for key in keys}
    if _parted(rest)[0] != rest:
        name = resolve_name(rest, keys, design)
        return [name] if name in keys else []
    if entry and (entry[1].written_arcs or entry[1].chosen):
        found = [key for key in keys if key in specs and specs[key].same_as(entry[1])]
    elif not (
        found := [key for key in keys if slug(alike[key]) == slug(rest) != key.partition("#")[0]]
    ):
        stems = {key.partition("#")[0] for key in keys}
        stem, kind = resolve_name(rest, stems, design), design.book.systems.kind_called(rest)
        found = [key for key in keys if key.partition("#")[0] == stem]
        if kind and not re.search("[0-9]", rest):
            found = [key for key in keys if key in specs and specs[key].kind == kind] or found
    count = count or (entry[0] if entry and entry[0] > 1 else 0)
    return found[:count] if 0 < count <= len(found) else [] if count else found


def names_one_mount(text: str, design: Appraisal) -> bool:
    """Whether the text picks out a system by its number, arcs or options, and not just its kind."""
    stem, _ = _parted(text)
    return stem != text or _described(stem, "", design) is not None


def stable_name(key: str, design: Appraisal) -> str:
    """A name that goes on meaning this system when others come and go: `beam-2 F FS AS`."""
    return design.lasting_names.get(key, key)


def box_names(account: Account, ship: Ship) -> Sequence[str | int]:
    """What to call each box of an account, if they stand for different things.

    Craft and rounds go by their type and number in it, but for standard ones that come first.
    """
    design = ship.appraisal
    if account.section == "track":
        return design.survey.tracks[account.name].names
    if account.section == "out":
        return ()
    keys = [key for key, (store, _) in design.survey.one_shots.items() if store == account.name]
    if any(key in design.lasting_names for key in keys):
        return [stable_name(key, design) for key in keys]
    kinds, seen, names = ship.box_kinds.get(account.name, ()), Counter[str](), list[str | int]()
    for number, kind in enumerate(kinds, start=1):
        seen[kind] += 1
        leads = not kind and seen[kind] == number
        names.append(number if leads else f"{type_name(kind)} {seen[kind]}")
    return names if any(kinds) else ()


def type_name(kind: str) -> str:
    """What players call one of a ship's `box_kinds`, such as `torpedo`."""
    return kind.replace("type=", "") or "standard"


def boxes_called(text: str, ship: Ship) -> tuple[Account, list[int]] | None:
    """The boxes of a post, such as `helmsman`, or of one type of craft or round."""
    for name, track in ship.appraisal.survey.tracks.items():
        if numbers := [
            n for n, each in enumerate(track.names, start=1) if slug(each) == slug(text)
        ]:
            return Account("track", name), numbers
    entry = ship.appraisal.book.loadout.read_or_none(text.replace("-", " "))
    is_of_a_type = entry and (entry[1].chosen or "standard" in slug(text).split("-"))
    if not entry or not is_of_a_type or slug(text) in ship.stores:
        return None
    kinds = enumerate(ship.box_kinds.get(entry[1].kind, ()), start=1)
    return Account("spent", entry[1].kind), [
        n for n, kind in kinds if kind == " ".join(entry[1].chosen)
    ]


def could_be_fitted(text: str, design: Appraisal) -> bool:
    """Whether this names something that the rules have, and so is no slip of the keyboard."""
    stem, number = _parted(text.partition(" box ")[0])
    if design.book.systems.read_or_none(stem) or design.book.loadout.kind_called(stem):
        return True
    kinds = {key.partition("#")[0] for key in design.survey.outs}
    return bool(design.game.is_mount(stem) or (number and slug(stem) in kinds))


def _parted(text: str) -> tuple[str, str]:
    """`pds` and `#2`. The first of a kind has no number."""
    if numbered := _NUMBERED.fullmatch(text.strip()):
        return numbered[1], "" if int(numbered[2]) == 1 else f"#{int(numbered[2])}"
    return text, ""


def _described(stem: str, number: str, design: Appraisal) -> str | None:
    """The key of the system with just these arcs and options; "" if none is aboard.

    It is None if the text gives no arcs or options.
    """
    keys = {slug(name): key for key, name in design.lasting_names.items()}
    entry = design.book.systems.read_or_none(stem)
    if entry and (entry[1].written_arcs or entry[1].chosen):
        return keys.get(slug(f"{entry[1]}{number}"), "")
    # The ledger writes a bank of mounts in brackets, with its count.
    found = keys.get(slug(re.sub(r"\([0-9]*([^()]*?)[0-9]?\)$", r"\1", stem.strip()) + number))
    choices = entry[1].options.values() if entry else ()
    names_a_usual_option = any(
        isinstance(word, str) and word in slug(stem).split("-") for word in choices
    )
    return "" if found is None and names_a_usual_option and keys else found


def _meanings(text: str, design: Appraisal) -> Iterator[str]:
    word = _bare(text)
    survey = design.survey
    printed = {row.title: row.system for row in survey.chart.rows} if survey.chart else {}
    for table in (survey.printed_names, printed, design.rules.damage_aliases):
        yield from (str(name) for other, name in table.items() if _bare(other) == word)
    for catalogue in (design.book.systems, design.book.loadout):
        if entry := catalogue.read_or_none(text):
            if entry[0] == 1 and not entry[1].chosen:
                yield entry[1].name
        elif kind := catalogue.kind_called(text):
            # With no size, it is the only size of that kind aboard.
            names = {each.spec.name for each in design.systems if each.spec.kind == kind}
            yield names.pop() if len(names) == 1 else kind
    yield from (word.removesuffix("s"), f"{word}s")


def _bare(text: str) -> str:
    """Without the marks that a card puts after a name."""
    return slug(text.replace("*", " ").replace(",", " "))
