"""Convert one of FleetManager's designs to the keys of a Hullbox design."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from designer.files.tree import as_list, text_at
from designer.findings import Finding, input_error
from designer.formats.base import ImportContext
from designer.formats.common import check_system_count, guess_warning, shorten_notes
from designer.formats.fleet_manager import house_rules
from designer.formats.fleet_manager.entries import Entry, Item, entry_lines
from designer.formats.fleet_manager.json_object import JsonObject, left_out_warning
from designer.formats.fleet_manager.loadouts import Loadout, pulser_modes, read_loadout
from designer.formats.fleet_manager.options import FleetOptions
from designer.formats.fleet_manager.systems import SystemReader, type_of
from designer.rules.systems import Numbering
from designer.text.suggestions import suggestion
from designer.text.words import quoted

EDITIONS = {"fb": "", "ft2": "second-edition", "ftcd": "cross-dimensions", "ftpc": "continuum"}
_RACES = ("human", "kravak", "phalon", "savasku")
_HULL_KINDS = {kind: kind for kind in ("warship", "merchant", "starbase", "section")}
_USUAL_ROWS = 4
_ADVANCED_ROWS = 3
_MIN_ADVANCED_HULL_BOXES = 4  # a smaller hull is a standard one
_BOOKKEEPING = ("id", "modified", "allow_rule_breaking", "type_code")
_CITATION = ("kind", "of", "book", "page", "url")


class DesignConverter:
    """Converts a design to `keys`. `keys_by_uid` has Hullbox's keys for each of its systems.

    `faction` is a name for its notes. `ship_pulser_modes` replace the design's own pulser settings.
    """

    def __init__(
        self,
        design: JsonObject,
        context: ImportContext,
        *,
        options: FleetOptions,
        faction: str = "",
        ship_pulser_modes: Mapping[str, str] | None = None,
    ) -> None:
        self.design = design
        self.warnings: list[Finding] = []
        self.keys_by_uid: dict[str, list[str]] = {}
        self._unknown_systems: list[str] = []
        self._name = design.text("name") or "Ship"
        self._ruleset = design.text("ruleset") or "fb"
        design.skip(*_BOOKKEEPING)
        self.posted_price = self._book_price()

        keys = self._edition_and_faction()
        usual_loadout = design.child("default_loadout")
        usual_modes = pulser_modes(usual_loadout)
        entries = self._entries(
            options, usual_modes if ship_pulser_modes is None else ship_pulser_modes
        )
        keys["rules"] = self._house_rules(entries, options)
        self.rulebook = context.book(_without_defaults(keys))

        keys |= self._structure()
        items = self._resolve(entries)
        keys["systems"] = entry_lines(self._without_free(items, is_civilian=keys["civilian"]))
        self.loadout = Loadout([], [])
        if usual_loadout is not None:
            self.loadout = read_loadout(
                usual_loadout, self.rulebook.loadout, list(self.keys_by_uid), self.warnings
            )
        keys["loadout"] = self.loadout.lines
        keys["notes"] = self._notes(faction)
        if self._unknown_systems:
            keys["list_price"] = self.posted_price
        self.keys = _without_defaults(keys)

    def _book_price(self) -> int:
        """Return the price that a book prints for it, or 0."""
        source = self.design.child("source")
        if source is None:
            return 0
        source.skip(*_CITATION)
        return source.number("npv_book")

    def _edition_and_faction(self) -> dict[str, Any]:
        race = self.design.text("race") or "human"
        for key, value, known in (("ruleset", self._ruleset, EDITIONS), ("race", race, _RACES)):
            if value not in known:
                message = f"there is no {key} called {quoted(value)}. {suggestion(value, known)}"
                raise input_error("bad-value", message, self.design.place_of(key))
        faction = "" if race == "human" else race
        return {"game": "full-thrust", "faction": faction, "edition": EDITIONS[self._ruleset]}

    def _entries(self, options: FleetOptions, modes: Mapping[str, str]) -> list[Entry]:
        systems = self.design.children("systems")
        check_system_count(len(systems), self.design.place)
        reader = SystemReader(
            systems,
            ruleset=self._ruleset,
            options=options,
            pulser_modes=modes,
            warnings=self.warnings,
        )
        entries: list[Entry] = []
        for system in systems:
            theirs = type_of(system)
            system.label = f"the {theirs.replace('-', ' ') or 'system'} of {self._name}"
            if theirs in ("flawed-design", "age-penalty"):  # a key, and mass that stays unused
                system.skip("uid", "mass")
            else:
                entries += reader.entries(system)
        return entries

    def _house_rules(self, entries: Sequence[Entry], options: FleetOptions) -> list[dict[str, Any]]:
        rules = house_rules.needed_rules(
            entries,
            ruleset=self._ruleset,
            options=options,
            has_advanced_ftl=self._has_advanced_ftl(),
        )
        for rule in rules:
            message = (
                f"{self._name} has the house rule {quoted(rule['name'])}, to cost what it does in "
                "FleetManager. Any effect in play is left to your rule book."
            )
            self.warnings.append(guess_warning(self.design.place, message))
        return rules

    def _has_advanced_ftl(self) -> bool:
        return self.design.flag("ftl") and self.design.flag("ftl_advanced")

    def _structure(self) -> dict[str, Any]:
        design = self.design
        hull_kind = design.choice("hull_kind", _HULL_KINDS)
        if hull_kind in ("starbase", "section"):
            message = f"Hullbox has no rules for a {hull_kind}, so this is priced as a ship."
            self.warnings.append(guess_warning(design.place_of("hull_kind"), message))
        layers = as_list(design.get("armour_layers"))
        boxes = design.number("armour")
        armour_key = "regenerating" if design.flag("armour_regen") else "armour"
        is_flawed = any(type_of(system) == "flawed-design" for system in design.children("systems"))
        return {
            "name": text_at(self._name, design.place_of("name")),
            "type": design.text("type_label") or design.text("type_code"),
            "mass": design.get("tmf"),
            **self._hull(),
            armour_key: layers if len(layers) > 1 else boxes,
            "thrust": design.number("thrust"),
            "ftl": design.flag("ftl"),
            "streamlining": design.choice("streamlining", {"partial": "partial", "full": "full"}),
            "civilian": hull_kind == "merchant",
            "stealth": design.number("stealth_hull"),
            "advanced_drive": design.flag("drive_advanced"),
            "advanced_ftl": self._has_advanced_ftl(),
            "flawed": is_flawed,
        }

    def _hull(self) -> dict[str, Any]:
        design = self.design
        boxes = design.number("hull_boxes")
        rows = design.number("hull_rows")
        if design.flag("hull_advanced") and boxes >= _MIN_ADVANCED_HULL_BOXES:
            rows = _ADVANCED_ROWS
        if self.rulebook.rules.patterns.hull:  # the rules work it out from the mass
            return {}
        if rows == _USUAL_ROWS:
            return {"hull": design.get("hull_boxes")}
        return {"hull": design.get("hull_boxes"), "hull_rows": rows}

    def _resolve(self, entries: Sequence[Entry]) -> list[Item]:
        numbering = Numbering()
        fitted: list[Item] = []
        for entry in entries:
            items = entry.resolve(self.rulebook.systems, self.warnings)
            if not items:
                self._note_unknown_system(entry.source)
            for item in items:
                keys = self.keys_by_uid.setdefault(entry.source.text("uid"), [])
                keys.append(numbering.next_key(item.spec.name))
                fitted.append(self._with_arcs(item))
        return fitted

    def _note_unknown_system(self, system: JsonObject) -> None:
        """Keep a system that the rules lack, with its options, for the design's notes."""
        name = type_of(system).replace("-", " ") or "a system with no type"
        options = []
        for key, written in system.node.written.items():
            if key not in ("uid", "type"):
                values = " ".join(str(value) for value in as_list(system.node.get(key)))
                options.append(f"{written} {values}".strip())
        if options:
            name += f" ({', '.join(options)})"
        self._unknown_systems.append(name)
        system.skip_all()
        advice = "Hullbox has no such system here, so it is named in the notes."
        self.warnings.append(left_out_warning(quoted(name), system.place, advice))

    def _with_arcs(self, item: Item) -> Item:
        """Return a system with arcs if the rules want them, and without any if they do not."""
        spec, system = item
        counts = list(spec.rule.arcs.at(spec.size))
        if not counts:
            if system.words("arcs"):
                self.warnings.append(system.key_warning("arcs", advice="In Hullbox it has none."))
            return Item(replace(spec, arcs=()), system)
        if spec.arcs:
            return item
        arcs = self.rulebook.compass.forward(counts[0])
        if not spec.options.get("turret"):
            message = f"the file gives no arcs for {spec.title}, so they are {' '.join(arcs)}."
            self.warnings.append(guess_warning(system.place, message))
        return Item(replace(spec, arcs=arcs), system)

    def _without_free(self, items: Sequence[Item], is_civilian: bool) -> list[Item]:
        """Return the systems without those that come with a hull, which FleetManager lists."""
        scope = {"ship": {"mass": self.design.number("tmf"), "civilian": is_civilian}}
        free = {name: count.whole(scope, 0) for name, count in self.rulebook.rules.included.items()}
        bought = []
        for item in items:
            if free.get(item.spec.name):
                free[item.spec.name] -= 1
            else:
                bought.append(item)
        return bought

    def _notes(self, faction: str) -> object:
        sentences = [self.design.text("notes")]
        if faction:
            sentences.append(f"Faction: {faction}.")
        if self._unknown_systems:
            sentences.append(f"Also has: {', '.join(self._unknown_systems)}.")
        text = text_at(" ".join(sentences).strip(), self.design.place_of("notes"))
        return shorten_notes(text, self.warnings)


def _without_defaults(keys: Mapping[str, Any]) -> dict[str, Any]:
    """Return the keys that are not at their defaults. Only `ftl` is on by default."""
    kept = {}
    for key, value in keys.items():
        is_default = value if key == "ftl" else not value
        if not is_default:
            kept[key] = value
    return kept
