"""Convert a ship's damage in FleetManager to the record that a fleet's file holds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from designer.findings import Finding
from designer.fleet import damage_records
from designer.fleet.boxes import box_counts
from designer.fleet.damage import UNHURT, Section
from designer.formats.fleet_manager.json_object import JsonObject, left_out_warning
from designer.games.full_thrust.loadout import group_boxes
from designer.games.full_thrust.model import Vessel
from designer.games.full_thrust.weapons.armament import rounds_left
from designer.text.words import quoted

_TRACKS = {"hull": "hull", "armour": "armour", "drive": "drive_hits"}


class DamageConverter:
    """Converts one ship's damage. `holders` has the uid of the bay of each group of craft."""

    def __init__(
        self, ship: Vessel, keys_by_uid: Mapping[str, Sequence[str]], holders: Sequence[str]
    ) -> None:
        self.ship, self.keys_by_uid = ship, keys_by_uid
        # A bay for which the loadout names no group has the usual one, after those that it names.
        bays = [uid for uid, keys in keys_by_uid.items() if keys[0].startswith("fighter-bay")]
        self.holders = [*holders, *(uid for uid in bays if uid not in holders)]
        self.damage = UNHURT
        self.warnings: list[Finding] = []

    def convert(self, source: JsonObject) -> dict[str, Any]:
        """Return the value of the ship's `damage` key."""
        survey = self.ship.appraisal.survey
        for track, key in _TRACKS.items():
            lost, boxes = source.number(key), box_counts(self.ship, "track")[track]
            self._mark("track", track, range(1, min(lost, boxes) + 1))
            if lost > boxes:
                what = f"{lost - boxes} of the {lost} {track} damage"
                self.warnings.append(
                    left_out_warning(what, source.place_of(key), f"It has {boxes} boxes.")
                )
        for uid in source.words("systems_out"):
            for key in self._keys_of(uid, source, "the loss of", among=survey.outs):
                self._mark("out", key, range(1, survey.outs[key] + 1))
        for uid in source.words("one_shot_used"):
            for key in self._keys_of(uid, source, "the use of", among=survey.one_shots):
                store, number = survey.one_shots[key]
                self._mark("spent", store, [number])
        self._spend_rounds(source)
        self._lose_craft(source)
        return damage_records.damage_data(replace(self.ship, damage=self.damage))

    def _spend_rounds(self, source: JsonObject) -> None:
        rounds = rounds_left(self.ship)
        for spent in source.children("salvos_spent"):
            for uid in spent.node.written.values():
                count = spent.number(uid)
                for key in self._keys_of(uid, source, "the ammunition spent from", among=rounds):
                    for salvo in rounds[key][:count]:
                        self._mark("spent", salvo.store, [salvo.box])

    def _lose_craft(self, source: JsonObject) -> None:
        groups = dict(zip(self.holders, group_boxes(self.ship).items(), strict=False))
        for lost in source.children("fighters_lost"):
            for uid in lost.node.written.values():
                count = lost.number(uid)
                if uid in groups:
                    key, boxes = groups[uid]
                    self._mark("spent", key.partition("#")[0], boxes[:count])
                else:
                    self._warn_unknown(uid, source, "the fighters lost from")

    def _keys_of(self, uid: str, source: JsonObject, what: str, among: Iterable[str]) -> list[str]:
        """Return those keys of a system that are `among` some. Warn of `what` if there are none."""
        keys = [key for key in self.keys_by_uid.get(uid, ()) if key in among]
        if not keys:
            self._warn_unknown(uid, source, what)
        return keys

    def _warn_unknown(self, uid: str, source: JsonObject, what: str) -> None:
        advice = f"The file does not say which system that is. Mark it on {self.ship.title}."
        self.warnings.append(left_out_warning(f"{what} {quoted(uid)}", source.place, advice))

    def _mark(self, section: Section, name: str, boxes: Iterable[int]) -> None:
        marks = self.damage.marks(section, name).union(boxes)
        if marks:
            self.damage = self.damage.with_marks(section, name, marks)
