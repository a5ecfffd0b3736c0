"""The tables of how weapons fire, for cards and the reference page."""

from collections.abc import Iterator, Sequence
from itertools import chain

from designer.arithmetic import Number
from designer.games.full_thrust.model import GameRules, Vessel
from designer.games.full_thrust.weapons.model import VOLLEY_NAMES, Fire
from designer.games.full_thrust.weapons.profiles import Profile, profiles
from designer.layout.look import Block
from designer.layout.table import Table, split_evenly
from designer.layout.text import Paragraph
from designer.rules.house_rules import blank_ships
from designer.rules.systems import Spec
from designer.text.translation import tr, tr_each
from designer.text.words import format_value

_BANDS_ACROSS = 6


def fire_tables(ships: Sequence[Vessel], remark: str = "") -> list[Block]:
    """Return tables of these ships' weapons by range, what their dice score, and any remark."""
    systems = chain.from_iterable(ship.appraisal.systems for ship in ships)
    specs = dict.fromkeys(system.spec for system in systems)
    groups: dict[tuple[str, Number], list[tuple[Spec, Profile]]] = {}
    for spec in sorted(specs, key=lambda spec: (spec.kind, -spec.size)):
        for profile in profiles(spec):
            if profile.fire.listed:
                key = profile.heading, profile.band
                groups.setdefault(key, []).append((spec, profile))
    rules, screens_shown = ships[0].rules, False
    tables: list[Block] = []
    weapons: list[tuple[Spec, Fire]] = []
    for heading, band in sorted(groups, key=_table_order):
        group = groups[heading, band]
        rows = dict.fromkeys(
            (_row_name(spec, profile.fire), tr_each(*profile.cells)) for spec, profile in group
        )
        tables += _band_tables(heading, band, list(rows))
        if not screens_shown and any(_uses_screen_table(profile.fire) for _, profile in group):
            tables.append(_screen_table(rules))
            screens_shown = True
        weapons += [(spec, profile.fire) for spec, profile in group]
    scoring = [(spec, fire) for spec, fire in weapons if _has_own_scores(fire)]
    if scoring:
        tables.append(_hits_table(scoring, rules, screens_shown))
    listed = [(spec, profile.fire) for spec, profile in chain(*groups.values())]
    remark = f"{_reroll_rule(listed, rules)} {remark}".strip()
    return [*tables, Paragraph(remark)] if remark else tables


def _reroll_rule(weapons: Sequence[tuple[Spec, Fire]], rules: GameRules) -> str:
    """Return the rule for a 6, naming the weapons that it applies to unless that is all of them."""
    rerolling = [(spec, fire) for spec, fire in weapons if fire.six == "reroll"]
    if not rerolling:
        return ""
    stop = ""
    if rules.stops_rerolls is not None and any(fire.screens for _, fire in rerolling):
        stop = " " + tr("A level-{n} screen stops that.", n=rules.stops_rerolls)
    if len(rerolling) == len(weapons):
        return tr("Each 6 rolls again, past screens and armour.") + stop
    plain = {spec.noun for spec, fire in weapons if fire.six != "reroll"}
    names: dict[str, None] = {}
    for spec, fire in rerolling:
        if spec.noun in plain:  # only some of its kind do
            names[_with_mode(spec.title, *([fire.mode] if fire.mode else spec.chosen))] = None
        else:
            names[tr(spec.noun)] = None
    rule = "{weapons}: each 6 rolls again, past screens and armour."
    return tr(rule, weapons=", ".join(names)) + stop


def _with_mode(name: str, *modes: str) -> str:
    return " ".join(tr_each(name, *modes)).strip()


def _table_order(key: tuple[str, Number]) -> tuple[int, Number]:
    heading, band = key
    return ("Dice", "Power a die", "To hit", "Damage").index(heading), band


def _row_name(spec: Spec, fire: Fire) -> str:
    """Return a weapon's label. Guns that roll to hit do so alike in every class, so share a row."""
    return _with_mode(spec.noun if fire.to_hit else spec.title, fire.mode)


def _uses_screen_table(fire: Fire) -> bool:
    """Return whether a weapon's dice are read from the beam's table of screens."""
    return fire.screens and not (fire.to_hit or fire.scores or fire.score)


def _has_own_scores(fire: Fire) -> bool:
    """Return whether a weapon rolls dice for hits, and needs a row to say what they score."""
    return bool(not fire.to_hit or fire.then_dice) and not _uses_screen_table(fire)


def _band_tables(
    heading: str, band: Number, rows: Sequence[tuple[str, tuple[str, ...]]]
) -> Iterator[Table]:
    bands = max(len(cells) for _, cells in rows)
    for span in split_evenly(range(bands), _BANDS_ACROSS):
        yield Table(
            "w" + "c" * len(span),
            (tr(f"{heading} at"), *(format_value(band * (i + 1)) for i in span)),
            tuple(
                (name, *(cells[i] if i < len(cells) else "–" for i in span))
                for name, cells in rows
                if len(cells) > span[0]
            ),
        )


def _screen_table(rules: GameRules) -> Table:
    faces = [face for face in range(6) if any(level[face] for level in rules.beam_scores)]
    return Table(
        "l" + "c" * len(faces),
        (tr("Screen"), *(str(face + 1) for face in faces)),
        tuple(
            (str(n or tr("none")), *(str(level[face] or "–") for face in faces))
            for n, level in enumerate(rules.beam_scores)
        ),
    )


def _hits_table(
    weapons: Sequence[tuple[Spec, Fire]], rules: GameRules, after_screens: bool
) -> Table:
    """Return what each face scores. `after_screens` says that the screen table comes first."""
    rows = dict.fromkeys(chain(*(_score_rows(spec, fire, rules) for spec, fire in weapons)))
    past_screens = after_screens and not any(fire.score and fire.screens for _, fire in weapons)
    faces = [face for face in range(6) if any(scores[face] for _, scores in rows)]
    return Table(
        "w" + "c" * len(faces),
        (
            tr("Hits, past screens") if past_screens else tr("Hits"),
            *(str(face + 1) for face in faces),
        ),
        tuple((name, *(str(scores[face] or "–") for face in faces)) for name, scores in rows),
    )


def _score_rows(spec: Spec, fire: Fire, rules: GameRules) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Yield a weapon's hits for each face, with a row for each screen level if it has a formula."""
    name = _with_mode(spec.noun, fire.mode)
    if not fire.score:
        yield name, tuple(fire.scores or rules.beam_scores[0])
        return
    for level in range(rules.most_screens + 1 if fire.screens else 1):
        scope = spec.scope | dict.fromkeys(VOLLEY_NAMES, 0) | {"screens": level}
        scope |= blank_ships(rules)
        scores = tuple(max(0, fire.score.whole(scope | {"face": n}, -6)) for n in range(1, 7))
        yield (f"… {tr('screen')} {level}" if level else name), scores
