"""The faults of a game file that its model cannot see: names that lead nowhere, and loops."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter

from designer.files import fixes
from designer.files.tree import Map, place_in, place_of
from designer.findings import NOWHERE, Finding, HullboxError, Place
from designer.games.authored.card import part_names
from designer.games.authored.damage import results
from designer.games.authored.model import (
    ANY_SYSTEM,
    ANY_WEAPON,
    MAIN_CHART,
    TOTALS,
    Armament,
    GameRules,
    HitChart,
)
from designer.games.authored.notation import dice_in
from designer.games.symbols import check_symbol
from designer.rules.chart import Chart, Row
from designer.rules.design import Design
from designer.rules.formula import Formula
from designer.rules.rulebook import Rulebook
from designer.rules.text_formulas import formulas_in
from designer.text.spelling import key_name, slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted, with_full_stop

_THE_GAMES_ALONE = ("keys", "arcs", "facings", "orders")
_CARD_WORDS = ("figures", "plan", "thresholds", "effects", "write-ins", "weapons", MAIN_CHART)
_RECORD_WORDS = ("out", "spent", "destroyed", ANY_WEAPON, ANY_SYSTEM)
_GIVEN = ("ship", "count", "systems", *TOTALS)
_OF_A_SHOT = (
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
_RESERVED = (*_GIVEN, *_OF_A_SHOT, "lost", "left", "box", "facing", "damage")


def check(book: Rulebook[GameRules], merged: Map) -> None:
    """Raise HullboxError with every fault that can be found without a design."""
    checker = _Checker(book.rules, merged)
    for layer in book.layers[1:]:
        for key in (key for key in _THE_GAMES_ALONE if key in layer.node):
            message = f"only the game's own file can set {key}. Change it there, or add a require."
            checker.refuse(message, place_in(layer.node, key))
    checker.names()
    checker.links()
    if not checker.faults:
        checker.loops()
    checker.formulas()
    if checker.faults:
        raise HullboxError(dict.fromkeys(checker.faults))


class _Checker:
    def __init__(self, rules: GameRules, node: Map) -> None:
        self.rules, self.node = rules, node
        self.faults: list[Finding] = []
        self.working = [key_name(name) for name in rules.working]
        self.figures = [key_name(name) for name in rules.figures]
        self.static = [*_GIVEN, *self.working]
        self.state = [*self.static, "lost", "left", *map(key_name, rules.thresholds)]
        self.hurt = (*rules.tracks, *rules.effects, *rules.systems, ANY_WEAPON, ANY_SYSTEM)
        ship = [*map(key_name, rules.keys), *self.figures, *self.working, *Design.model_fields]
        ship += ["count", "cost", "mass_used"]
        counts = list(map(key_name, self.hurt))
        self.parts = {"ship": ship, "target": ship, "lost": counts, "left": counts}

    def refuse(self, message: str, place: Place) -> None:
        self.faults.append(Finding("bad-value", message, place, unreadable=True))

    @contextmanager
    def _noting(self, place: Place) -> Iterator[None]:
        try:
            yield
        except HullboxError as error:
            self.faults += error.findings
        except ValueError as error:
            self.refuse(f"this {with_full_stop(error)}", place)

    def names(self) -> None:
        """No two things that are named in one place may share a name."""
        rules = self.rules
        texts = list(map(slug, rules.texts))
        self._apart(
            _CARD_WORDS, tracks=rules.tracks, charts=rules.charts, tables=rules.tables, texts=texts
        )
        of_record = [word for word in _RECORD_WORDS if word not in rules.systems]
        self._apart(of_record, systems=rules.systems, tracks=rules.tracks, effects=rules.effects)
        self._apart(_RESERVED, working=rules.working, thresholds=rules.thresholds)
        self._apart([*_GIVEN, "lost", "left", *rules.thresholds], figures=rules.figures)
        for key, names in (("arcs", rules.arcs), ("facings", rules.facings)):
            if len(set(map(slug, names))) < len(names):
                self.refuse(f"two {key} have one name. Rename one.", place_in(self.node, key))
        if not rules.vitals:
            message = 'no track ends a ship. Give one under tracks "destroys: yes".'
            self.refuse(message, place_in(self.node, "tracks"))

    def _apart(self, reserved: Collection[str], **sections: Iterable[str]) -> None:
        seen: dict[str, str] = {}
        for section, names in sections.items():
            for name in names:
                if name in reserved or key_name(name) in reserved or name in seen:
                    user = f"one of the {seen[name]}" if name in seen else "something of Hullbox's"
                    message = f"{quoted(name)} is already the name of {user}. Choose another."
                    self.refuse(message, place_in(self.node, section, name))
                seen[name] = section

    def links(self) -> None:
        """Each name must be that of something which is there."""
        rules = self.rules
        for result in results(rules):
            for name in (*result.marks, result.then):
                self._among(name, self.hurt, "track, effect or system")
            self._among(result.roll, rules.every_chart, "chart")
        for name, track in rules.tracks.items():
            self._among(track.then, rules.tracks, "track")
            if track.each_facing and not rules.sides:
                message = f'{name} is for each facing, but the game has none. Give it "arcs".'
                self.refuse(message, place_in(self.node, "tracks", name))
        for name, threshold in rules.thresholds.items():
            self._among(
                threshold.track, rules.tracks, "track", place_in(self.node, "thresholds", name)
            )
        for name in rules.card:
            self._among(name, part_names(rules), "part of a card")
        for name, chart in rules.every_chart.items():
            place = place_in(
                self.node, *([name] if name == MAIN_CHART else ["charts", name]), "rows"
            )
            with self._noting(place):
                _as_chart(chart).checked(place)
        for system in rules.systems.values():
            if system.fire:
                self._among(
                    system.fire.marks, [*rules.tracks, *rules.every_chart], "track or chart"
                )
            with self._noting(place_of(system.symbol)):
                check_symbol(system)

    def _among(
        self, name: str | None, known: Collection[str], what: str, at: Place = NOWHERE
    ) -> None:
        if name and name not in known:
            message = f"there is no {what} called {quoted(name)}. {suggestion(name, known)}"
            fix = fixes.respell(name, known)
            self.faults.append(
                Finding("bad-value", message, place_of(name, at), unreadable=True, fix=fix)
            )

    def loops(self) -> None:
        """No chart may lead back to itself, and no track overflow into itself."""
        charts, tracks = self.rules.every_chart.items(), self.rules.tracks.items()
        rolls = {name: [row.roll for row in chart.rows if row.roll] for name, chart in charts}
        for links in (rolls, {name: [t.then] if t.then else [] for name, t in tracks}):
            try:
                TopologicalSorter(links).prepare()
            except CycleError as error:
                first, second, *_ = reversed(error.args[1])
                link = next(each for each in links[first] if each == second)
                message = f"{first} leads back to itself, and might never end. Remove one link."
                self.refuse(message, place_of(link))

    def formulas(self) -> None:
        """Find a misspelt name now, and not when some ship first uses it."""
        rules, static, state = self.rules, self.static, [*self.state, *self.figures]
        for position, formula in enumerate(rules.working.values()):
            self._uses([*_GIVEN, *self.working[:position]], formula)
        for position, figure in enumerate(rules.figures.values()):
            self._uses([*self.state, *self.figures[:position]], figure.value)
        self._uses(static, rules.budget.limit if rules.budget else None)
        self._uses([*static, *self.figures], rules.ship_type, *(e.that for e in rules.require))
        for price in rules.charges.values():
            self._uses(static, price.mass)
            self._uses([*static, "mass"], price.cost)
        for track in rules.tracks.values():
            own = [*static, *(["facing"] if track.each_facing else [])]
            self._uses(own, track.boxes, track.rows, track.across)
            self._uses(static, track.cost)
            self._uses(
                [*own, "box"], track.label, *(f for each in track.marks.values() for f in each)
            )
            self._uses([*own, *state], track.recovers)
        self._uses([*static, "box", "facing"], *(each.at for each in rules.thresholds.values()))
        self._uses(
            [*static, "damage"], *(r.boxes for r in results(rules) if isinstance(r.boxes, Formula))
        )
        self._uses(static, *(effect.boxes for effect in rules.effects.values()))
        self._uses(state, *(f for d in rules.dials.values() for f in (d.most, d.start, d.gain)))
        for system in rules.systems.values():
            self._system(system, state)
        texts = [row.text for row in results(rules)] + [e.text for e in rules.effects.values()]
        cells = [c for t in rules.tables.values() for row in (t.header, *t.rows) for c in row]
        for text in (*texts, *cells, *rules.texts.values()):
            self._uses(state, *formulas_in(text))

    def _system(self, system: Armament, state: list[str]) -> None:
        own = ["size", "arcs", "bears", *map(key_name, self.rules.options_of(system))]
        with self._noting(place_of(system.text)):
            self._uses([*state, *own], *formulas_in(system.text))
        for formula in (system.mass, system.cost):
            with self._noting(formula.place):
                formula.check_parts(self.parts)
        if fire := system.fire:
            shot = [*state, *own, "band", "range", "distance", "target", "facing"]
            self._uses([*self.static, *own], fire.shots, fire.reload)
            self._uses(
                [*state, *own], fire.pierces, fire.rerolls, fire.band, fire.range, *fire.ranges
            )
            self._uses(shot, fire.save, fire.times, *fire.dice, *fire.to_hit)
            for hit in (each for each in fire.hit if isinstance(each, Formula)):
                self._uses([*shot, "roll", *dice_in(hit)], hit)
                if len(dice_in(hit)) > 1:
                    self.faults += hit.fault("it has two kinds of die. Use one").findings
            self._uses([*state, *own], *formulas_in(fire.says))

    def _uses(self, known: Collection[str], *formulas: Formula | None) -> None:
        for formula in filter(None, formulas):
            with self._noting(formula.place):
                for name in sorted(formula.names.difference(known)):
                    if name.replace("_", "-") in self.rules.keys:
                        raise formula.fault(f'a key of the design is written "ship.{name}"')
                    if name == formula.text and name[0].isupper():
                        raise formula.fault(f"a word needs two sets of quotes, as '\"{name}\"'")
                formula.check_names(known)
                formula.check_parts(self.parts)


def _as_chart(chart: HitChart) -> Chart:
    """A row such as `11+` runs to the highest roll."""
    highest = chart.die * chart.dice
    rows = []
    for row in chart.rows:
        spans = (s if s.stop <= 400 else range(s.start, highest + 1) for s in row.rolls.ranges)
        rows.append(Row(tuple(roll for span in spans for roll in span or [span.start]), "", ""))
    return Chart(chart.die, tuple(rows), chart.dice)
