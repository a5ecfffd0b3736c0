"""One of FleetManager's designs as Hullbox's, with the key that each of its systems now has."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from designer.files.spelling import quoted, slug, suggestion
from designer.files.tree import Map, as_list, place_in, place_of, text_at
from designer.findings import Finding, unreadable
from designer.games.foreign import Surroundings
from designer.games.full_thrust.fleet_manager import systems
from designer.games.full_thrust.fleet_manager.values import (
    is_on,
    left_out,
    number_in,
    objects_in,
    text_in,
)
from designer.games.full_thrust.ftship import notes
from designer.games.posts import guessed
from designer.rules.catalogue import Catalogue
from designer.rules.systems import Numbering, Spec, written

EDITIONS = {"fb": "", "ft2": "second-edition", "ftcd": "cross-dimensions", "ftpc": "continuum"}
_RACES = ("human", "kravak", "phalon", "savasku")
_FLAGS = {"advanced_drive": "drive_advanced", "advanced_ftl": "ftl_advanced"}


class Translation:
    """`keys` are the design's. `loadout` replaces its usual one, for the settings of pulsers."""

    def __init__(self, design: Map, around: Surroundings, loadout: Map | None = None) -> None:
        self.design, self.remarks = design, list[Finding]()
        self.systems = objects_in(design, "systems")
        self.order = [text_in(each, "uid") for each in self.systems]
        self.keys_by_uid: dict[str, list[str]] = {}
        self._lost: list[str] = []
        self.keys: dict[str, Any] = self._rules()
        self.book = around.book(self.keys)
        usual = next(iter(objects_in(design, "default_loadout")), None)
        self.keys |= self._structure()
        self.keys["systems"] = self._systems(systems.pulser_modes(loadout or usual))
        self.keys["loadout"] = usual and carried(usual, self.book.loadout, self.order, self.remarks)
        self.keys |= self._notes()
        self.keys = {key: value for key, value in self.keys.items() if value or value is False}

    def _rules(self) -> dict[str, Any]:
        ruleset, race = text_in(self.design, "ruleset") or "fb", text_in(self.design, "race")
        for key, value, known in (
            ("ruleset", ruleset, EDITIONS),
            ("race", race or "human", _RACES),
        ):
            if value not in known:
                message = f"there is no {key} called {quoted(value)}. {suggestion(value, known)}"
                raise unreadable("bad-value", message, place_in(self.design, key))
        faction = "" if race == "human" else race
        keys = {"game": "full-thrust", "faction": faction, "edition": EDITIONS[ruleset]}
        return {key: value for key, value in keys.items() if value}

    def _structure(self) -> dict[str, Any]:
        design, rules = self.design, self.book.rules
        layers = as_list(design.get("armour-layers"))
        armour = layers if len(layers) > 1 else number_in(design, "armour")
        rows = 3 if is_on(design, "hull_advanced") else number_in(design, "hull_rows")
        kind, streamlining = text_in(design, "hull_kind"), text_in(design, "streamlining")
        if kind in ("starbase", "section"):
            message = f"Hullbox has no rules for a {kind}, so this is priced as a ship."
            self.remarks.append(guessed(place_in(design, "hull_kind"), message))
        if objects_in(design, "layout_hints") != [{}] and design.get("layout-hints"):
            self.remarks.append(left_out("the places of its symbols", design.place))
        return {
            "name": text_at(text_in(design, "name") or "Ship", place_in(design, "name")),
            "type": text_in(design, "type_label"),
            "mass": design.get("tmf"),
            "hull": None if rules.patterns.hull else design.get("hull-boxes"),
            "hull_rows": None if rows == 4 or rules.patterns.hull else rows,
            "regenerating" if is_on(design, "armour_regen") else "armour": armour,
            "thrust": number_in(design, "thrust"),
            "ftl": None if is_on(design, "ftl") else False,
            "streamlining": "" if streamlining == "none" else streamlining,
            "civilian": kind == "merchant" or None,
            "stealth": number_in(design, "stealth_hull"),
        } | {ours: is_on(design, theirs) or None for ours, theirs in _FLAGS.items()}

    def _systems(self, modes: dict[str, str]) -> list[str]:
        numbering, catalogue = Numbering(), self.book.systems
        fitted: list[tuple[Spec, Map]] = []
        for system in self.systems:
            theirs = slug(text_in(system, "type"))
            if theirs == "flawed-design":
                self.keys["flawed"] = True
            elif read := catalogue.read_or_none(systems.entry_of(system, self.systems, modes)):
                count, spec = read[0], self._with_arcs(read[1], system)
                fitted += [(spec, system)] * count
                keys = [numbering.next_key(spec.name) for _ in range(count)]
                self.keys_by_uid[text_in(system, "uid")] = keys
            elif theirs != "age-penalty":  # which is only mass that cannot be used
                self._lost.append(theirs.replace("-", " ") or "a system with no type")
                advice = "Hullbox has no such system here, so it is named in the notes."
                self.remarks.append(left_out(quoted(self._lost[-1]), system.place, advice))
        scope = {"ship": {"mass": number_in(self.design, "tmf"), "civilian": self.keys["civilian"]}}
        for name, pattern in self.book.rules.included.items():  # FleetManager lists the free ones
            free = [each for each in fitted if each[0].name == name][: pattern.whole(scope, 0)]
            for each in free:
                fitted.remove(each)
        return _counted([(spec, system) for spec, system in fitted])

    def _with_arcs(self, spec: Spec, system: Map) -> Spec:
        counts = list(spec.rule.arcs.at(spec.size))
        if spec.arcs or not counts:
            return spec if counts else replace(spec, arcs=())
        arcs = self.book.compass.forward(counts[0])
        if not spec.options.get("turret"):
            message = f"the file gives no arcs for {spec.title}, so they are {' '.join(arcs)}."
            self.remarks.append(guessed(system.place, message))
        return replace(spec, arcs=arcs)

    def _notes(self) -> dict[str, Any]:
        lost = f"Also has: {', '.join(self._lost)}." if self._lost else ""
        text = f"{text_in(self.design, 'notes')} {lost}".strip()
        kept, warnings = notes.fitted(text_at(text, place_in(self.design, "notes")))
        self.remarks += warnings
        return {"notes": kept, "list_price": self.posted if self._lost else None}

    @property
    def posted(self) -> int:
        """The price that a book prints for it, or 0."""
        sources = objects_in(self.design, "source")
        return next((number_in(source, "npv_book") for source in sources), 0)


def carried(
    loadout: Map, catalogue: Catalogue, order: Sequence[str], remarks: list[Finding]
) -> list[str]:
    """A loadout's entries. Whatever the rules lack is left out, with a remark."""
    found = []
    for _, entry in systems.carried_in(loadout, order):
        if read := catalogue.read_or_none(entry):
            found.append((read[1], entry))
        else:
            remarks.append(left_out(quoted(entry), place_of(entry), "Choose another in its place."))
    return _counted(found)


def _counted(specs: Sequence[tuple[Spec, object]]) -> list[str]:
    """An entry for each run of like things, at the place of its first."""
    runs = (list(run) for _, run in groupby(specs, key=lambda each: str(each[0])))
    return [text_at(written(len(run), run[0][0]), place_of(run[0][1])) for run in runs]
