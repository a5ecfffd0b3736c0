"""The tables of how weapons fire, for cards and the reference page."""

from collections.abc import Iterator, Sequence

from designer.arithmetic import Number
from designer.games.full_thrust.model import GameRules, Vessel
from designer.games.full_thrust.weapons.model import Fire
from designer.games.full_thrust.weapons.profiles import Profile, profiles
from designer.layout.look import Block
from designer.layout.table import Table, evenly
from designer.layout.text import Paragraph
from designer.rules.systems import Spec
from designer.text.words import format_value

_BANDS_ACROSS = 6


def fire_tables(ships: Sequence[Vessel], remark: str = "") -> list[Block]:
    """Dice by range for the weapons aboard, what those dice score, and then any remark."""
    specs = dict.fromkeys(system.spec for ship in ships for system in ship.appraisal.systems)
    groups: dict[tuple[str, Number], list[tuple[Spec, Profile]]] = {}
    for spec in sorted(specs, key=lambda spec: (spec.kind, -spec.size)):
        for profile in profiles(spec):
            if profile.fire.listed:
                key = _heading(profile.fire), profile.band
                groups.setdefault(key, []).append((spec, profile))
    rules, screens_shown = ships[0].rules, False
    tables: list[Block] = []
    scored: list[tuple[Spec, Fire]] = []
    for (heading, band), group in sorted(groups.items(), key=_dice_first):
        rows = dict.fromkeys((_name(spec, profile.fire), profile.cells) for spec, profile in group)
        tables += _tables(heading, band, list(rows))
        if not screens_shown and any(_screened(profile.fire) for _, profile in group):
            tables.append(_scores(rules))
            screens_shown = True
        scored += [
            (spec, profile.fire)
            for spec, profile in group
            if not profile.fire.to_hit or profile.fire.then_dice
        ]
    if unscreened := [(spec, fire) for spec, fire in scored if not _screened(fire)]:
        tables.append(_own_scores(unscreened, rules, screens_shown))
    listed = [(spec, profile.fire) for group in groups.values() for spec, profile in group]
    remark = f"{_rerolls(listed, rules)} {remark}".strip()
    return [*tables, Paragraph(remark)] if remark else tables


def _rerolls(weapons: Sequence[tuple[Spec, Fire]], rules: GameRules) -> str:
    """The rule for a 6. It names the weapons that it is true of, unless that is all of them."""
    rerolling = [(spec, fire) for spec, fire in weapons if fire.six == "reroll"]
    if not rerolling:
        return ""
    rule = "6 rolls again, past screens and armour."
    if rules.stops_rerolls is not None and any(fire.screens for _, fire in rerolling):
        rule += f" A level-{rules.stops_rerolls} screen stops that."
    if len(rerolling) == len(weapons):
        return f"Each {rule}"
    plain = {spec.noun for spec, fire in weapons if fire.six != "reroll"}
    names: dict[str, None] = {}
    for spec, fire in rerolling:
        if spec.noun in plain:  # only some of its kind do
            names[" ".join(filter(None, (spec.title, fire.mode or " ".join(spec.chosen))))] = None
        else:
            names[spec.noun] = None
    return f"{', '.join(names)}: each {rule}"


def _heading(fire: Fire) -> str:
    if not fire.to_hit:
        return "Power a die" if fire.power else "Dice"
    return "Damage" if set(fire.to_hit) == {1} else "To hit"


def _dice_first(table: tuple[tuple[str, Number], object]) -> tuple[int, Number]:
    heading, band = table[0]
    return ("Dice", "Power a die", "To hit", "Damage").index(heading), band


def _name(spec: Spec, fire: Fire) -> str:
    """Guns that roll to hit do so alike in every class, and share a row."""
    return f"{spec.noun if fire.to_hit else spec.title} {fire.mode}".strip()


def _screened(fire: Fire) -> bool:
    """Whether its dice are read from the beam's table of screens."""
    return fire.screens and not (fire.to_hit or fire.scores or fire.score)


def _tables(
    heading: str, band: Number, rows: Sequence[tuple[str, tuple[str, ...]]]
) -> Iterator[Table]:
    bands = max(len(cells) for _, cells in rows)
    for span in evenly(range(bands), _BANDS_ACROSS):
        yield Table(
            "w" + "c" * len(span),
            (f"{heading} at", *(format_value(band * (i + 1)) for i in span)),
            tuple(
                (name, *(cells[i] if i < len(cells) else "–" for i in span))
                for name, cells in rows
                if len(cells) > span[0]
            ),
        )


def _scores(rules: GameRules) -> Table:
    faces = [face for face in range(6) if any(level[face] for level in rules.beam_scores)]
    return Table(
        "l" + "c" * len(faces),
        ("Screen", *(str(face + 1) for face in faces)),
        tuple(
            (str(n or "none"), *(str(level[face] or "–") for face in faces))
            for n, level in enumerate(rules.beam_scores)
        ),
    )


def _own_scores(weapons: Sequence[tuple[Spec, Fire]], rules: GameRules, contrast: bool) -> Table:
    """The hits of dice that ignore screens. The heading says so in `contrast` to a beam's."""
    rows = dict.fromkeys(row for spec, fire in weapons for row in _score_rows(spec, fire, rules))
    contrast = contrast and not any(fire.score and fire.screens for _, fire in weapons)
    faces = [face for face in range(6) if any(scores[face] for _, scores in rows)]
    return Table(
        "w" + "c" * len(faces),
        ("Hits, past screens" if contrast else "Hits", *(str(face + 1) for face in faces)),
        tuple((name, *(str(scores[face] or "–") for face in faces)) for name, scores in rows),
    )


def _score_rows(spec: Spec, fire: Fire, rules: GameRules) -> Iterator[tuple[str, tuple[int, ...]]]:
    """A weapon's hits for each face; and for each level of screen, if they go by a formula."""
    name = f"{spec.noun} {fire.mode}".strip()
    if not fire.score:
        yield name, tuple(fire.scores or rules.beam_scores[0])
        return
    for level in range(rules.most_screens + 1 if fire.screens else 1):
        scope = spec.scope | {"screens": level, "band": 0, "holofield": False, "armour": 0}
        scores = tuple(max(0, fire.score.whole(scope | {"face": n}, -6)) for n in range(1, 7))
        yield (f"… screen {level}" if level else name), scores
