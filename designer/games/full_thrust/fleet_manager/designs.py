"""One of FleetManager's designs as Hullbox's, with the key that each of its systems now has."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from designer import limits
from designer.files.spelling import quoted, suggestion
from designer.files.tree import as_list, text_at
from designer.findings import Finding, unreadable
from designer.games.foreign import Surroundings
from designer.games.full_thrust.fleet_manager import house_rules
from designer.games.full_thrust.fleet_manager.entries import Entry, Part, lines_of
from designer.games.full_thrust.fleet_manager.loadouts import Loadout, pulser_modes, read_loadout
from designer.games.full_thrust.fleet_manager.options import Options
from designer.games.full_thrust.fleet_manager.systems import SystemReader, type_of
from designer.games.full_thrust.fleet_manager.values import Fields, left_out
from designer.games.full_thrust.ftship import notes
from designer.games.posts import guessed
from designer.rules.systems import Numbering

EDITIONS = {"fb": "", "ft2": "second-edition", "ftcd": "cross-dimensions", "ftpc": "continuum"}
_RACES = ("human", "kravak", "phalon", "savasku")
_HULL_KINDS = {kind: kind for kind in ("warship", "merchant", "starbase", "section")}
_USUAL_ROWS = 4
_ADVANCED_ROWS = 3
_LEAST_ADVANCED_HULL = 4  # boxes. A smaller hull is a standard one
_BOOKKEEPING = ("id", "modified", "allow_rule_breaking", "type_code")
_CITATION = ("kind", "of", "book", "page", "url")


class Translation:
    """`keys` are the design's. `navy` is the name of its faction, if its notes should have that.

    `own_modes` are a ship's settings for its pulsers, which replace the design's.
    """

    def __init__(
        self,
        design: Fields,
        around: Surroundings,
        *,
        options: Options,
        navy: str = "",
        own_modes: Mapping[str, str] | None = None,
    ) -> None:
        self.design = design
        self.remarks: list[Finding] = []
        self.keys_by_uid: dict[str, list[str]] = {}
        self._lost: list[str] = []
        self._name = design.text("name") or "Ship"
        self._ruleset = design.text("ruleset") or "fb"
        design.skip(*_BOOKKEEPING)
        self.posted = self._book_price()

        keys = self._edition_and_faction()
        usual_loadout = design.child("default_loadout")
        usual_modes = pulser_modes(usual_loadout)
        entries = self._entries(options, usual_modes if own_modes is None else own_modes)
        keys["rules"] = self._house_rules(entries, options)
        self.book = around.book(_without_unset(keys))

        keys |= self._structure()
        keys["systems"] = lines_of(self._without_free(self._parts(entries), keys["civilian"]))
        self.loadout = Loadout([], [])
        if usual_loadout is not None:
            self.loadout = read_loadout(usual_loadout, self.book.loadout, self.order, self.remarks)
        keys["loadout"] = self.loadout.lines
        keys["notes"] = self._notes(navy)
        if self._lost:
            keys["list_price"] = self.posted
        self.keys = _without_unset(keys)

    @property
    def order(self) -> list[str]:
        """The uids of the systems that it has, in their order."""
        return list(self.keys_by_uid)

    def _book_price(self) -> int:
        """The price that a book prints for it, or 0."""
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
                raise unreadable("bad-value", message, self.design.place_of(key))
        faction = "" if race == "human" else race
        return {"game": "full-thrust", "faction": faction, "edition": EDITIONS[self._ruleset]}

    def _entries(self, options: Options, modes: Mapping[str, str]) -> list[Entry]:
        systems = self.design.children("systems")
        if len(systems) > limits.SYSTEMS:
            message = f"a ship may have {limits.SYSTEMS:,} systems at most."
            raise unreadable("too-large", message, self.design.place)
        reader = SystemReader(systems, ruleset=self._ruleset, options=options, pulser_modes=modes)
        entries: list[Entry] = []
        for system in systems:
            theirs = type_of(system)
            system.noun = f"the {theirs.replace('-', ' ') or 'system'} of {self._name}"
            if theirs in ("flawed-design", "age-penalty"):  # a key, and mass that stays unused
                system.skip("uid", "mass")
            else:
                entries += reader.entries(system)
        self.remarks += reader.remarks
        return entries

    def _house_rules(self, entries: Sequence[Entry], options: Options) -> list[dict[str, Any]]:
        rules = house_rules.needed(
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
            self.remarks.append(guessed(self.design.place, message))
        return rules

    def _has_advanced_ftl(self) -> bool:
        return self.design.is_on("ftl") and self.design.is_on("ftl_advanced")

    def _structure(self) -> dict[str, Any]:
        design = self.design
        hull_kind = design.choice("hull_kind", _HULL_KINDS)
        if hull_kind in ("starbase", "section"):
            message = f"Hullbox has no rules for a {hull_kind}, so this is priced as a ship."
            self.remarks.append(guessed(design.place_of("hull_kind"), message))
        layers = as_list(design.get("armour_layers"))
        boxes = design.number("armour")
        armour_key = "regenerating" if design.is_on("armour_regen") else "armour"
        is_flawed = any(type_of(each) == "flawed-design" for each in design.children("systems"))
        return {
            "name": text_at(self._name, design.place_of("name")),
            "type": design.text("type_label") or design.text("type_code"),
            "mass": design.get("tmf"),
            **self._hull(),
            armour_key: layers if len(layers) > 1 else boxes,
            "thrust": design.number("thrust"),
            "ftl": design.is_on("ftl"),
            "streamlining": design.choice("streamlining", {"partial": "partial", "full": "full"}),
            "civilian": hull_kind == "merchant",
            "stealth": design.number("stealth_hull"),
            "advanced_drive": design.is_on("drive_advanced"),
            "advanced_ftl": self._has_advanced_ftl(),
            "flawed": is_flawed,
        }

    def _hull(self) -> dict[str, Any]:
        design = self.design
        boxes = design.number("hull_boxes")
        rows = design.number("hull_rows")
        if design.is_on("hull_advanced") and boxes >= _LEAST_ADVANCED_HULL:
            rows = _ADVANCED_ROWS
        if self.book.rules.patterns.hull:  # the rules work it out from the mass
            return {}
        if rows == _USUAL_ROWS:
            return {"hull": design.get("hull_boxes")}
        return {"hull": design.get("hull_boxes"), "hull_rows": rows}

    def _parts(self, entries: Sequence[Entry]) -> list[Part]:
        numbering = Numbering()
        fitted: list[Part] = []
        for entry in entries:
            parts = entry.parts(self.book.systems, self.remarks)
            if not parts:
                self._lose(entry.source)
            for part in parts:
                keys = self.keys_by_uid.setdefault(entry.source.text("uid"), [])
                keys.append(numbering.next_key(part.spec.name))
                fitted.append(self._with_arcs(part))
        return fitted

    def _lose(self, system: Fields) -> None:
        """Name a system that the rules lack, with its options, for the player to make anew."""
        name = type_of(system).replace("-", " ") or "a system with no type"
        settings = []
        for key, written in system.node.written.items():
            if key not in ("uid", "type"):
                values = " ".join(str(value) for value in as_list(system.node.get(key)))
                settings.append(f"{written} {values}".strip())
        if settings:
            name += f" ({', '.join(settings)})"
        self._lost.append(name)
        system.skip_all()
        advice = "Hullbox has no such system here, so it is named in the notes."
        self.remarks.append(left_out(quoted(name), system.place, advice))

    def _with_arcs(self, part: Part) -> Part:
        spec, system = part
        counts = list(spec.rule.arcs.at(spec.size))
        if not counts:
            if system.words("arcs"):
                self.remarks.append(system.left_out("arcs", advice="In Hullbox it has none."))
            return Part(replace(spec, arcs=()), system)
        if spec.arcs:
            return part
        arcs = self.book.compass.forward(counts[0])
        if not spec.options.get("turret"):
            message = f"the file gives no arcs for {spec.title}, so they are {' '.join(arcs)}."
            self.remarks.append(guessed(system.place, message))
        return Part(replace(spec, arcs=arcs), system)

    def _without_free(self, parts: Sequence[Part], is_civilian: bool) -> list[Part]:
        """FleetManager lists the systems that come with a hull, and Hullbox does not."""
        scope = {"ship": {"mass": self.design.number("tmf"), "civilian": is_civilian}}
        free = {name: count.whole(scope, 0) for name, count in self.book.rules.included.items()}
        bought = []
        for part in parts:
            if free.get(part.spec.name):
                free[part.spec.name] -= 1
            else:
                bought.append(part)
        return bought

    def _notes(self, navy: str) -> object:
        sentences = [self.design.text("notes")]
        if navy:
            sentences.append(f"Faction: {navy}.")
        if self._lost:
            sentences.append(f"Also has: {', '.join(self._lost)}.")
        text = text_at(" ".join(sentences).strip(), self.design.place_of("notes"))
        kept, warnings = notes.fitted(text)
        self.remarks += warnings
        return kept


def _without_unset(keys: Mapping[str, Any]) -> dict[str, Any]:
    """Less those that are at their defaults. Only `ftl` is on unless a design says otherwise."""
    kept = {}
    for key, value in keys.items():
        is_default = value if key == "ftl" else not value
        if not is_default:
            kept[key] = value
    return kept
