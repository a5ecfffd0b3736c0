"""A game file's card and its reference, made of the parts that the file lists."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from designer.fleet.damage import UNHURT
from designer.games.authored import tables
from designer.games.authored.box_diagram import arming_block, group_fittings, hull_tracks
from designer.games.authored.construction import facing_scope, scope_of
from designer.games.authored.damage import row_title
from designer.games.authored.model import ARMING, GameRules, Vessel, fire_of, title_of
from designer.games.authored.quantities import by_bands
from designer.games.authored.words import AuthoredWords
from designer.games.game import Face, Reference
from designer.games.house_words import RuleWords, rule_words_by
from designer.games.mounts import arc_groups
from designer.games.symbols import rules_aboard, symbol_of
from designer.layout.banks import Banked
from designer.layout.blocks import Figures, Section, WriteIns, with_label
from designer.layout.box_groups import tinted
from designer.layout.card import Need, Part, essential, optional
from designer.layout.field import Field, Fitting
from designer.layout.glyphs import glyphs
from designer.layout.look import Block, Piece
from designer.layout.shields import Shielded
from designer.layout.symbols import Mount, Ring, system_numbers
from designer.layout.table import Cell, Table
from designer.layout.text import NO_BREAK, Paragraph
from designer.layout.tracks import Rows, Run, with_box_tray
from designer.rules.formula import as_written
from designer.rules.house_rules import gifts_of, house_fires_of
from designer.rules.systems import Spec
from designer.rules.text_formulas import fill_formulas
from designer.text.spelling import key_name, slug
from designer.text.translation import (
    tr,
    tr_each,
    tr_join,
    tr_number,
    tr_sense,
)
from designer.text.words import at_least

_LONGEST_ROW = 30  # of a track that has several, beyond which they may wrap


def part_names(rules: GameRules) -> list[str]:
    """Return the name of every part that a card could have, in the default order."""
    middle = [*_boxed_parts(rules), "write-ins", "weapons", *rules.every_chart]
    return ["figures", *middle, *rules.tables, *map(slug, rules.texts)]


def _boxed_parts(rules: GameRules) -> list[str]:
    names = ["plan", *rules.tracks, "thresholds", "effects"]
    return [*names, ARMING] if rules.has_arming else names


def face(ship: Vessel) -> Face:
    """Return a ship's card, with every part that it could have."""
    rules, design = ship.rules, ship.appraisal
    parts: list[Part] = []
    for name in part_names(rules):
        part = _part(name, ship)
        if part:
            parts += essential(name, part) if name in _boxed_parts(rules) else optional(name, part)
    parts += _system_texts(ship)
    if ship.carried:
        carried = ", ".join(tr(line.title) for line in ship.carried)
        parts.append(Part(Paragraph(carried, tr("Carries:"))))
    facts = list(map(tr, _traits(ship)))
    if rules.budget:
        used, limit = tr_number(design.mass), tr_number(design.survey.limit)
        facts.append(f"{tr('{n} of {total}', n=used, total=limit)} {tr(rules.budget.unit)}")
    ship_type = tr_number(rules.ship_type(design.scope)) if rules.ship_type else ""
    return Face(parts, facts, ship_type, narrowest=1 / 2 if hull_tracks(ship) else 0)


def _traits(ship: Vessel) -> Iterator[str]:
    """Yield the title of each flag that is set, and of each choice in a list of choices."""
    for name, key in ship.rules.keys.items():
        value = getattr(ship.design, key_name(name))
        if value is True:
            yield title_of(name, key.name).lower()
        elif key.several:
            yield from (title_of(choice).lower() for choice in value)


def _part(name: str, ship: Vessel) -> Part | None:
    """Return one part of the card, or None for a track that the plan already draws."""
    if name == "figures":
        return Part(_figures(ship))
    if name == "plan":
        return Part(_plan(ship))
    if name == "thresholds":
        return Part(Section("", *_thresholds(ship), *_recoveries(ship)))
    if name == "effects":
        return Part(_effects(ship))
    if name == "write-ins":
        return Part(WriteIns(tr_each(*ship.rules.write_ins), 11))
    if name == "weapons":
        return Part(Section("", *tables.weapon_blocks([ship], with_mounts=True)), Need.WEAPONS)
    if name == ARMING and ship.rules.has_arming:
        return Part(arming_block(ship))
    if name in ship.rules.tracks:
        is_in_plan = name in _shield_tracks(ship) or name in hull_tracks(ship)
        return None if is_in_plan else Part(_track(name, ship))
    return Part(_reference_block(name, ship), Need.TABLES, pairs=name in ship.rules.every_chart)


def _reference_block(name: str, ship: Vessel) -> Block:
    """Return the chart, table or text that has this name."""
    rules = ship.rules
    if name in rules.every_chart:
        return tables.chart_table(name, ship)
    if name in rules.tables:
        return tables.custom_table(name, ship)
    heading = next(heading for heading in rules.texts if slug(heading) == name)
    return Paragraph(fill_formulas(rules.texts[heading], scope_of(ship)), f"{tr(heading)}:")


def _figures(ship: Vessel) -> Figures:
    figures = []
    for name, rule in ship.rules.figures.items():
        title = tr_sense(title_of(name, rule.name), ship.game.title)
        values = _figure_values(name, ship)
        figures.append((title, "/".join(tr(tr_number(each) + rule.unit) for each in values)))
    return Figures(figures)


def _figure_values(name: str, ship: Vessel) -> list[object]:
    """A figure that is just a key for each facing shows each facing's number, and not their sum."""
    rules, value = ship.rules, ship.status.figures[key_name(name)]
    for key in (key_name(key) for key, rule in rules.keys.items() if rule.each_facing):
        if rules.figures[name].value.text == f"ship.{key}":
            numbers = list(ship.appraisal.scope["ship"][key].parts.values())
            return numbers if len(set(numbers)) > 1 else numbers[:1]
    return [as_written(value)]


def _shield_tracks(ship: Vessel) -> list[str]:
    """Return the tracks that are drawn round the hull: the first two per-facing ones."""
    rules, tracks = ship.rules, ship.appraisal.survey.tracks
    names = (name for name, track in rules.tracks.items() if track.each_facing and not track.label)
    return [name for name in names if any(tracks[a].boxes for a in rules.accounts_of(name))][:2]


def _plan(ship: Vessel) -> Block:
    fittings, legends = list(_fittings(ship)), []
    for name in hull_tracks(ship):
        fittings += group_fittings(name, _run(name, name, ship), ship)
        if _signs(name, ship):
            title = tr(title_of(name, ship.rules.tracks[name].name))
            legends.append(Paragraph(f"{title}, {_signs(name, ship)}.", aside=True))
    plan = _with_shields(Field(fittings, stern=1), ship)
    return Section("", plan, *legends) if legends else plan


def _with_shields(field: Field, ship: Vessel) -> Block:
    rules, names = ship.rules, _shield_tracks(ship)
    if not names:
        return field
    sides = {
        title: [_run(name, f"{name}-{side}", ship) for name in names]
        for side, title in rules.sides.items()
    }
    english = [title_of(name, rules.tracks[name].name) for name in names]
    titles = tr_each(*english)
    key = tr("{track} by facing.", track=titles[0])
    if len(names) > 1:
        outer, inner = (
            f"{tr(title.lower())} ({tr(rules.tracks[name].shape + 's')})"
            for name, title in zip(names, english, strict=True)
        )
        key = tr("Outside, {outer} then {inner}.", outer=outer, inner=inner)
    if rules.has_numbered_facings:
        banked = Banked(field, sides, ", ".join(titles))
        return Section("", banked, Paragraph(key, aside=True)) if len(names) > 1 else banked
    return Section("", Shielded(field, sides, english), Paragraph(key, aside=True))


def _fittings(ship: Vessel) -> Iterator[Fitting]:
    design, compass = ship.appraisal, ship.compass
    numbered = system_numbers(system.key for system in design.systems)
    for key, spec, _ in design.systems:
        ring = Ring.of(compass, spec.arcs) if spec.arcs else None
        is_pictured = not glyphs().keys().isdisjoint(map(slug, spec.rule.symbol.split()))
        symbol = symbol_of(spec, ring, sized=not is_pictured)
        piece: Piece = Mount(symbol, f"{key}-1", ship.lost(key), numbered[key])
        if is_pictured and spec.name != spec.kind:  # its size would be printed over its picture
            piece = with_label(piece, f"{tr('size')}{NO_BREAK}{spec.size}", below=True)
        store = f"{key}-shot"
        shots = ship.stores.get(store)
        if shots:
            spent = ship.damage.marks("spent", store)
            piece = partial(with_box_tray, piece, [Run(store, shots, struck=spent, shape="circle")])
        weight = float(design.system_prices[key].cost) if fire_of(spec) else 0
        yield Fitting(piece, (spec.name, len(spec.arcs)), ring, weight, key=key)


def _run(name: str, account: str, ship: Vessel, boxes: range | None = None) -> Run:
    track, rules = ship.appraisal.survey.tracks[account], ship.rules
    boxes = range(1, track.boxes + 1) if boxes is None else boxes
    signs = list(_signed_boxes(account, ship).values())
    thresholds = [marked for word, marked in track.marks.items() if word in rules.thresholds]
    return Run(
        account,
        len(boxes),
        first=boxes.start,
        struck=ship.struck(account),
        shape=rules.tracks[name].shape,
        style=tinted(rules.tracks[name].colour),
        labels=tuple(map(str, track.labels[boxes.start - 1 : boxes.stop - 1])),
        bursts=signs[0] if signs else (),
        stars=list(chain(*signs[1:])),
        heavy=list(chain(*thresholds)),
        labels_at="over" if track.labels and signs else "in",
    )


def _track(name: str, ship: Vessel) -> Block:
    rules, tracks = ship.rules, ship.appraisal.survey.tracks
    rule, title = rules.tracks[name], tr(title_of(name, rules.tracks[name].name))
    if rule.each_facing:
        sides = [
            (_run(name, f"{name}-{side}", ship), tr(label)) for side, label in rules.sides.items()
        ]
        return Section(title, Rows(sides, loose=True))
    track, rows, first = tracks[name], [], 1
    for length in track.rows:
        boxes, first = range(first, first + length), first + length
        rows.append((_run(name, name, ship, boxes), _row_note(name, ship, boxes)))
    is_one_row = len(rows) == 1
    signs = _signs(name, ship)
    block = Rows(rows, loose=is_one_row or max(track.rows) > _LONGEST_ROW, leaders=not is_one_row)
    return Section(f"{title} · {signs}" if signs else title, block)


def _signed_boxes(account: str, ship: Vessel) -> dict[str, Collection[int]]:
    """Return the boxes of each mark that a track has. The first gets a burst, and others a star."""
    marks = ship.appraisal.survey.tracks[account].marks.items()
    return {word: boxes for word, boxes in marks if boxes and word not in ship.rules.thresholds}


def _signs(name: str, ship: Vessel) -> str:
    """Return what the signs in a track's boxes mean, such as `burst: critical`."""
    words = [tr(title_of(word).lower()) for word in _signed_boxes(name, ship)]
    meanings = {tr("burst"): words[:1], tr("star"): words[1:]}
    return ", ".join(f"{sign}: {tr_join(own)}" for sign, own in meanings.items() if own)


def _row_note(name: str, ship: Vessel, boxes: range) -> str:
    """Return the note beside a row of a multi-row track: the thresholds in it, or `lost`."""
    rules, track = ship.rules, ship.appraisal.survey.tracks[name]
    if len(track.rows) == 1:
        return ""
    starts = (word for word in rules.thresholds if set(track.marks.get(word, ())) & set(boxes))
    words = [tr(title_of(word, rules.thresholds[word].name).lower()) for word in starts]
    is_last = rules.tracks[name].destroys and track.boxes in boxes
    return ", ".join(words) or (tr("lost") if is_last else "")


def _thresholds(ship: Vessel) -> Iterator[Block]:
    rules, tracks = ship.rules, ship.appraisal.survey.tracks
    for name, threshold in rules.thresholds.items():
        starts = (tracks[account].marks[name] for account in rules.accounts_of(threshold.track))
        boxes = sorted(set(chain(*starts)))
        if boxes:
            title = tr(
                "{threshold} at {track} box {n}",
                threshold=tr(title_of(name, threshold.name)),
                track=tr(title_of(threshold.track, rules.tracks[threshold.track].name).lower()),
                n="/".join(map(str, boxes)),
            )
            yield tables.result_paragraph(threshold, ship, title)


def _effects(ship: Vessel) -> Block:
    rows: list[tuple[Cell, ...]] = []
    for name, effect in ship.rules.effects.items():
        boxes = ship.appraisal.survey.outs.get(name)
        if boxes:
            run = Run(
                name, boxes, struck=ship.damage.marks("out", name), across=3 if boxes < 7 else 5
            )
            rows.append(
                (run, Paragraph(_effect_text(name, ship), f"{tr(title_of(name, effect.name))}:"))
            )
    return Section(tr("Lasting damage"), Table("lw", (), tuple(rows)))


def _effect_text(name: str, ship: Vessel) -> str:
    effect = ship.rules.effects[name]
    said = [fill_formulas(effect.text, scope_of(ship))]
    if effect.ends_on and str(effect.ends_on) not in effect.text:
        said.append(tr("Ends on {roll}.", roll=at_least(effect.ends_on)))
    if effect.each_turn and not effect.text:
        said.append(tr("{result} each turn.", result=row_title(effect.each_turn, ship.rules)))
    return " ".join(filter(None, said))


def _recoveries(ship: Vessel) -> Iterator[Block]:
    """Yield how many boxes of each track clear as a turn ends. Facings may differ."""
    rules = ship.rules
    for name, track in rules.tracks.items():
        sides = rules.sides if track.each_facing else [""]
        scopes = (facing_scope(rules, scope_of(ship), side) for side in sides)
        boxes = [max(track.recovers.whole(scope), 0) for scope in scopes]
        if any(boxes):
            text = tr("recovers {n} as each turn ends.", n=by_bands(list(map(str, boxes))))
            yield Paragraph(text, tr(title_of(name, track.name)))


def _rule_words(spec: Spec, ship: Vessel) -> RuleWords:
    words = AuthoredWords(lambda: ship, is_by_table=True)
    return rule_words_by(words, spec, ship.appraisal.book)


def _system_texts(ship: Vessel) -> Iterator[Part]:
    """Yield the text of each system that is marked `on_card`, or that has or is a house rule."""
    in_game_file = ship.appraisal.book.layers[0].node.get("systems") or {}
    for entry in rules_aboard([ship], _rule_words):
        rule = entry.spec.rule
        has_house_rule = house_fires_of(rule) or gifts_of(rule)
        if entry.text and (rule.on_card or has_house_rule or entry.spec.kind not in in_game_file):
            yield Part(Paragraph(entry.text, f"{entry.name}:"), Need.WEAPONS)


def reference(ships: Sequence[Vessel]) -> Reference:
    """Return the key to these ships' symbols, their weapons, and all of the game's charts."""
    by_class = {ship.appraisal: ship for ship in ships}
    classes = [replace(ship, damage=UNHURT) for ship in by_class.values()]
    key = [
        (Mount(symbol_of(entry.spec, sized=False)), entry.name, entry.text)
        for entry in rules_aboard(classes, _rule_words)
    ]
    blocks: list[Block] = [Section("", *tables.weapon_blocks(classes))]
    groups = [f"{name}: {' '.join(arcs)}." for name, arcs in arc_groups(classes[0]).items()]
    if groups:
        blocks.append(Section(tr("Groups of arcs"), Paragraph(" ".join(groups))))
    names: list[str] = []
    for ship in classes:
        names += [*ship.rules.every_chart, *ship.rules.tables, *map(slug, ship.rules.texts)]
    for name in dict.fromkeys(names):
        blocks += _block_versions(name, classes)
    return Reference(key, blocks, weapons=blocks[:1])


def _block_versions(name: str, classes: Sequence[Vessel]) -> Iterator[Block]:
    """Yield a chart, table or text once, or once for each version if the classes' differ."""
    versions: dict[object, tuple[Block, list[str]]] = {}
    for ship in classes:
        if name in part_names(ship.rules):
            block = _reference_block(name, ship)
            content = block.blocks if isinstance(block, Section) else block
            versions.setdefault(content, (block, []))[1].append(str(ship.design.name))
    for block, names in versions.values():
        yield Section(", ".join(names), block) if len(versions) > 1 else block
