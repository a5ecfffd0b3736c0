"""Finds the faults in a game file that its model cannot: unknown names, clashes and loops."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter
from itertools import chain

from designer.files import fixes
from designer.files.tree import Map, place_in, place_of
from designer.findings import NOWHERE, Finding, Fix, HullboxError, Place
from designer.games.authored.damage import all_results
from designer.games.authored.model import (
    ANY_SYSTEM,
    ANY_WEAPON,
    ARMING,
    MAIN_CHART,
    TOTALS,
    Fire,
    GameRules,
    HitChart,
    System,
)
from designer.games.authored.notation import dice_in
from designer.games.symbols import check_symbol
from designer.rules.chart import Chart, Row
from designer.rules.design import Design
from designer.rules.formula import Formula
from designer.rules.house_rules import SHIPS, own_figure_names
from designer.rules.rulebook import Rulebook
from designer.rules.text_formulas import formulas_in
from designer.text.spelling import key_name, slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted, with_full_stop

_GAME_FILE_ONLY = ("keys", "arcs", "bow_between", "facings", "orders")
_CARD_WORDS = ("figures", "plan", "thresholds", "effects", "write-ins", "weapons", MAIN_CHART)
_RECORD_WORDS = ("out", "spent", "destroyed", ANY_WEAPON, ANY_SYSTEM)
_ALWAYS_IN_SCOPE = ("ship", "count", "systems", *TOTALS)
_SHOT_NAMES = (
    "size",
    "arcs",
    "bears",
    "load",
    "mass",
    "band",
    "range",
    "distance",
    "roll",
    "target",
)
_RESERVED = (*_ALWAYS_IN_SCOPE, *_SHOT_NAMES, "lost", "left", "box", "facing", "damage")


def check_rules(book: Rulebook[GameRules], merged: Map) -> None:
    """Raise HullboxError with every fault that can be found without a design."""
    checker = _Checker(book.rules, merged)
    for layer in book.layers[1:]:
        for key in _GAME_FILE_ONLY:
            if key in layer.node:
                message = (
                    f"only the game's own file can set {key}. Change it there, or add a require."
                )
                checker.add_fault(message, place_in(layer.node, key))
    checker.check_names()
    checker.check_bow()
    checker.check_links()
    if not checker.faults:
        checker.check_loops()
    checker.check_formulas()
    if checker.faults:
        raise HullboxError(dict.fromkeys(checker.faults))


class _Checker:
    """Collects a game file's faults. `static` and `state` are the names that formulas may use.

    `static` has those known from the design alone, and `state` adds those that depend on damage.
    """

    def __init__(self, rules: GameRules, node: Map) -> None:
        self.rules, self.node = rules, node
        self.faults: list[Finding] = []
        self.working = [key_name(name) for name in rules.working]
        self.figures = [key_name(name) for name in rules.figures]
        self.static = [*_ALWAYS_IN_SCOPE, *self.working]
        self.state = [*self.static, "lost", "left", *map(key_name, rules.thresholds)]
        self.damageable = (
            *rules.tracks,
            *rules.effects,
            *rules.systems,
            *rules.groups,
            ANY_WEAPON,
            ANY_SYSTEM,
        )
        ship = [*map(key_name, rules.keys), *self.figures, *self.working, *Design.model_fields]
        ship += ["count", "cost", "mass_used"]
        counts = list(map(key_name, self.damageable))
        self.own = own_figure_names(rules)
        fighting = [*ship, *self.own]
        self.parts = {"ship": ship, "lost": counts, "left": counts} | dict.fromkeys(SHIPS, fighting)
        self.ship_names = ship

    def add_fault(self, message: str, place: Place, fix: Fix | None = None) -> None:
        self.faults.append(Finding("bad-value", message, place, unreadable=True, fix=fix))

    @contextmanager
    def _collecting_faults(self, place: Place) -> Iterator[None]:
        try:
            yield
        except HullboxError as error:
            self.faults += error.findings
        except ValueError as error:
            self.add_fault(f"this {with_full_stop(error)}", place)

    def check_names(self) -> None:
        """Report names that clash with each other, or with a reserved word."""
        rules = self.rules
        texts = list(map(slug, rules.texts))
        card_words = (*_CARD_WORDS, ARMING) if rules.has_arming else _CARD_WORDS
        self._check_distinct(
            card_words, tracks=rules.tracks, charts=rules.charts, tables=rules.tables, texts=texts
        )
        record_words = [word for word in _RECORD_WORDS if word not in rules.systems]
        self._check_distinct(
            record_words,
            systems=rules.systems,
            tracks=rules.tracks,
            effects=rules.effects,
            groups=rules.groups,
        )
        self._check_distinct(_RESERVED, working=rules.working, thresholds=rules.thresholds)
        self._check_distinct(
            [*_ALWAYS_IN_SCOPE, "lost", "left", *rules.thresholds], figures=rules.figures
        )
        for key, names in (("arcs", rules.arcs), ("facings", rules.facings)):
            if len(set(map(slug, names))) < len(names):
                self.add_fault(f"two {key} have one name. Rename one.", place_in(self.node, key))
        if not rules.vitals:
            message = 'no track ends a ship. Give one under tracks "destroys: yes".'
            self.add_fault(message, place_in(self.node, "tracks"))

    def _check_distinct(self, reserved: Collection[str], **sections: Iterable[str]) -> None:
        seen: dict[str, str] = {}
        for section, names in sections.items():
            for name in names:
                if name in reserved or key_name(name) in reserved or name in seen:
                    user = f"one of the {seen[name]}" if name in seen else "something of Hullbox's"
                    message = f"{quoted(name)} is already the name of {user}. Choose another."
                    self.add_fault(message, place_in(self.node, section, name))
                seen[name] = section

    def check_bow(self) -> None:
        """Report a `bow_between` that names no two neighbours, or leaves the facings unsaid."""
        rules, place = self.rules, place_in(self.node, "bow_between")
        if not rules.bow_between:
            return
        if not rules.compass.splits_bow:
            message = 'bow_between should name two neighbours among "arcs", such as [LF, RF].'
            self.add_fault(message, place)
        elif not rules.facings and any(track.each_facing for track in rules.tracks.values()):
            message = (
                "the first facing is centred on the bow, and so these arcs cannot be the facings. "
                'Give the game "facings", such as [1, 2, 3, 4, 5, 6].'
            )
            self.add_fault(message, place)

    def check_links(self) -> None:
        """Report references to tracks, charts and the like that do not exist."""
        rules = self.rules
        for result in all_results(rules):
            for name in (*result.marks, result.then):
                self._check_known(name, self.damageable, "track, effect or system")
            self._check_known(result.roll, rules.every_chart, "chart")
        for name, track in rules.tracks.items():
            self._check_known(track.then, rules.tracks, "track")
            if track.each_facing and not rules.sides:
                message = f'{name} is for each facing, but the game has none. Give it "arcs".'
                self.add_fault(message, place_in(self.node, "tracks", name))
        for name, threshold in rules.thresholds.items():
            self._check_known(
                threshold.track, rules.tracks, "track", place_in(self.node, "thresholds", name)
            )
        for kind in chain(*rules.groups.values()):
            self._check_known(kind, rules.systems, "system")
        for name, chart in rules.every_chart.items():
            path = [name] if name == MAIN_CHART else ["charts", name]
            place = place_in(self.node, *path, "rows")
            with self._collecting_faults(place):
                _as_chart(chart).checked(place)
            for entry in (*chain.from_iterable(row.across for row in chart.rows), chart.then):
                self._check_known(entry, self.damageable, "track, effect or system")
        for system in rules.systems.values():
            for way in system.fire.ways if system.fire else ():
                self._check_known(way.marks, [*rules.tracks, *rules.every_chart], "track or chart")
            with self._collecting_faults(place_of(system.symbol)):
                check_symbol(system)

    def _check_known(
        self, name: str | None, known: Collection[str], what: str, at: Place = NOWHERE
    ) -> None:
        if name and name not in known:
            message = f"there is no {what} called {quoted(name)}. {suggestion(name, known)}"
            self.add_fault(message, place_of(name, at), fixes.respell(name, known))

    def check_loops(self) -> None:
        """Report a chart that leads back to itself, or a track that overflows into itself."""
        charts, tracks = self.rules.every_chart.items(), self.rules.tracks.items()
        rolls = {name: [row.roll for row in chart.rows if row.roll] for name, chart in charts}
        overflows = {name: [track.then] if track.then else [] for name, track in tracks}
        for links in (rolls, overflows):
            try:
                TopologicalSorter(links).prepare()
            except CycleError as error:
                first, second, *_ = reversed(error.args[1])
                link = links[first][links[first].index(second)]  # this copy knows its place
                message = f"{first} leads back to itself, and might never end. Remove one link."
                self.add_fault(message, place_of(link))

    def check_formulas(self) -> None:
        """Report unknown names in formulas now, and not when some ship first uses them."""
        rules, static, state = self.rules, self.static, [*self.state, *self.figures]
        for position, formula in enumerate(rules.working.values()):
            self._check_scope([*_ALWAYS_IN_SCOPE, *self.working[:position]], formula)
        for position, figure in enumerate(rules.figures.values()):
            self._check_scope([*self.state, *self.figures[:position]], figure.value)
        self._check_scope(static, rules.budget.limit if rules.budget else None)
        self._check_scope(
            [*static, *self.figures], rules.ship_type, *(e.that for e in rules.require)
        )
        for price in rules.charges.values():
            self._check_scope(static, price.mass)
            self._check_scope([*static, "mass"], price.cost)
        for track in rules.tracks.values():
            track_names = [*static, "facing"] if track.each_facing else static
            self._check_scope(track_names, track.boxes, track.rows, track.across)
            self._check_scope(static, track.cost)
            self._check_scope([*track_names, "box"], track.label, *chain(*track.marks.values()))
            self._check_scope([*track_names, *state], track.recovers)
        self._check_scope(
            [*static, "box", "facing"], *(threshold.at for threshold in rules.thresholds.values())
        )
        self._check_scope(
            [*static, "damage"],
            *(r.boxes for r in all_results(rules) if isinstance(r.boxes, Formula)),
        )
        self._check_scope(static, *(effect.boxes for effect in rules.effects.values()))
        self._check_scope([*state, "price", "destroyed"], rules.score)
        movement = rules.movement
        self._check_scope(state, movement.speed, movement.acceleration, movement.turning)
        for dial in rules.dials.values():
            self._check_scope(state, dial.most, dial.start, dial.gain)
        for system in rules.systems.values():
            self._check_system(system, state)
        texts = [row.text for row in all_results(rules)] + [e.text for e in rules.effects.values()]
        for table in rules.tables.values():
            texts += chain(table.header, *table.rows)
        for text in (*texts, *rules.texts.values()):
            self._check_scope(state, *formulas_in(text))

    def _check_system(self, system: System, state: list[str]) -> None:
        system_names = ["size", "arcs", "bears", *map(key_name, self.rules.options_of(system))]
        known = [*state, *system_names]
        with self._collecting_faults(place_of(system.text)):
            self._check_scope(known, *formulas_in(system.text))
        for formula in (system.mass, system.cost):
            with self._collecting_faults(formula.place):
                formula.check_parts(self.parts)
        self._check_scope(system_names, *system.gives.values())
        for name in system.gives:
            if key_name(name) in self.ship_names:
                message = f"{quoted(name)} is already a figure of every ship. Choose another name."
                self.add_fault(message, place_of(name, system.gives[name].place))
        if system.fire:
            for way in system.fire.ways:
                self._check_fire(way, known, system_names)
            for mode in system.fire.modes.values():
                self._check_scope(known, *formulas_in(mode.text))

    def _check_fire(self, fire: Fire, known: list[str], system_names: list[str]) -> None:
        shot = [*known, "band", "range", "distance", "facing", *SHIPS]
        self._check_scope(
            [*self.static, *system_names], fire.shots, fire.reload, fire.arming, fire.armed
        )
        self._check_scope(known, fire.pierces, fire.rerolls, fire.band, fire.range, *fire.ranges)
        self._check_scope(shot, fire.save, fire.times, *fire.dice, *fire.to_hit)
        for hit in fire.hit:
            if isinstance(hit, Formula):
                self._check_scope([*shot, "roll", *dice_in(hit)], hit)
                if len(dice_in(hit)) > 1:
                    self.faults += hit.fault("it has two kinds of die. Use one").findings
        self._check_scope(known, *formulas_in(fire.says))
        self._check_house_formula([*system_names, "face"], fire.again)
        self._check_house_formula(system_names, fire.extra_damage)
        if fire.leaps:
            self._check_house_formula([*system_names, "damage"], fire.leaps.damage)

    def _check_house_formula(self, known: Collection[str], formula: Formula | None) -> None:
        """Of either ship, these can read only the figures that systems give."""
        if formula:
            with self._collecting_faults(formula.place):
                formula.check_names([*known, *SHIPS])
                formula.check_parts(dict.fromkeys(SHIPS, self.own))

    def _check_scope(self, known: Collection[str], *formulas: Formula | None) -> None:
        """Report each formula that uses a name which is not in `known`."""
        for formula in filter(None, formulas):
            with self._collecting_faults(formula.place):
                for name in sorted(formula.names.difference(known)):
                    if name.replace("_", "-") in self.rules.keys:
                        raise formula.fault(f'a key of the design is written "ship.{name}"')
                    if name == formula.text and name[0].isupper():
                        raise formula.fault(f"a word needs two sets of quotes, as '\"{name}\"'")
                formula.check_names(known)
                formula.check_parts(self.parts)


def _as_chart(chart: HitChart) -> Chart:
    """Convert a file's chart for checking. An open span such as `11+` ends at the highest roll."""
    highest = chart.die * chart.dice
    rows = []
    for row in chart.rows:
        spans = (s if s.stop <= 400 else range(s.start, highest + 1) for s in row.rolls.ranges)
        rolls = chain.from_iterable(span or [span.start] for span in spans)
        rows.append(Row(tuple(rolls), system="", title=""))
    return Chart(chart.die, tuple(rows), chart.dice)
