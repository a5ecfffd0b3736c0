"""A ship's damage in FleetManager, as the record that a fleet's file holds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from designer.files.spelling import quoted
from designer.findings import Finding
from designer.fleet import records
from designer.fleet.boxes import sizes
from designer.fleet.damage import UNHURT, Section
from designer.games.full_thrust.fleet_manager.values import Fields, left_out
from designer.games.full_thrust.model import Vessel
from designer.games.full_thrust.stowage import group_boxes
from designer.games.full_thrust.weapons.armament import rounds_left

_TRACKS = {"hull": "hull", "armour": "armour", "drive": "drive_hits"}


class Losses:
    """`keys` has the keys of each system, and `holders` the uid that holds each group of craft."""

    def __init__(
        self, ship: Vessel, keys: Mapping[str, Sequence[str]], holders: Sequence[str]
    ) -> None:
        self.ship, self.keys = ship, keys
        # A bay for which the loadout names no group has the usual one, after those that it names.
        bays = [uid for uid in keys if keys[uid][0].startswith("fighter-bay")]
        self.holders = [*holders, *(uid for uid in bays if uid not in holders)]
        self.damage, self.remarks = UNHURT, list[Finding]()

    def record(self, theirs: Fields) -> dict[str, Any]:
        """The ship's `damage`."""
        survey = self.ship.appraisal.survey
        for track, key in _TRACKS.items():
            lost, boxes = theirs.number(key), sizes(self.ship, "track")[track]
            self._mark("track", track, range(1, min(lost, boxes) + 1))
            if lost > boxes:
                what = f"{lost - boxes} of the {lost} {track} damage"
                self.remarks.append(left_out(what, theirs.place_of(key), f"It has {boxes} boxes."))
        for uid in theirs.words("systems_out"):
            for key in self._known(uid, theirs, "the loss of", survey.outs):
                self._mark("out", key, range(1, survey.outs[key] + 1))
        for uid in theirs.words("one_shot_used"):
            for key in self._known(uid, theirs, "the use of", survey.one_shots):
                store, number = survey.one_shots[key]
                self._mark("spent", store, [number])
        self._spend_rounds(theirs)
        self._lose_craft(theirs)
        return records.written(replace(self.ship, damage=self.damage))

    def _spend_rounds(self, theirs: Fields) -> None:
        rounds = rounds_left(self.ship)
        for spent in theirs.children("salvos_spent"):
            for uid in spent.node.written.values():
                count = spent.number(uid)
                for key in self._known(uid, theirs, "the ammunition spent from", rounds):
                    for each in rounds[key][:count]:
                        self._mark("spent", each.store, [each.box])

    def _lose_craft(self, theirs: Fields) -> None:
        groups = dict(zip(self.holders, group_boxes(self.ship).items(), strict=False))
        for lost in theirs.children("fighters_lost"):
            for uid in lost.node.written.values():
                count = lost.number(uid)
                if uid in groups:
                    key, boxes = groups[uid]
                    self._mark("spent", key.partition("#")[0], boxes[:count])
                else:
                    self._known(uid, theirs, "the fighters lost from", ())

    def _known(self, uid: str, theirs: Fields, what: str, among: Iterable[str]) -> list[str]:
        if not (keys := [key for key in self.keys.get(uid, ()) if key in among]):
            advice = f"The file does not say which system that is. Mark it on {self.ship.title}."
            self.remarks.append(left_out(f"{what} {quoted(uid)}", theirs.place, advice))
        return keys

    def _mark(self, section: Section, name: str, boxes: Iterable[int]) -> None:
        if marks := self.damage.marks(section, name).union(boxes):
            self.damage = self.damage.with_marks(section, name, marks)
