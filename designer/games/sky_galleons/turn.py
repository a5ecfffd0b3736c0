"""What a flyer keeps from turn to turn: its altitude, its speed, and its guns' reloads."""

from collections.abc import Collection, Iterator, Mapping

from designer.combat.events import EventCode
from designer.combat.turn_rules import FASTEST, Dial, TurnRules, reload_dial
from designer.combat.wounds import Wounds
from designer.dice.roller import Dice
from designer.findings import bad_argument
from designer.fleet.damage import Account, Damage
from designer.games.sky_galleons.construction import altitudes
from designer.games.sky_galleons.model import GameRules, ShipDesign, Vessel, rule_of
from designer.games.sky_galleons.weapons import shot_store


class _Event(EventCode):
    SHOTS_RESTORED = "mended", "the guns of {ship} have all their shots again"


class GalleonTurn(TurnRules[ShipDesign, GameRules]):
    """Nothing is mended, but each gun has its whole rate of fire again."""

    plays_end_of_turn = True
    mends_after_battle = True

    def dials(self, ship: Vessel) -> Iterator[Dial]:
        rows_lost = ship.appraisal.survey.tracks["hull"].rows_lost(ship.damage.on("hull"))
        heights = tuple(map(str, reversed(altitudes(ship)[rows_lost:])))
        if heights:
            ceiling = len(heights) - 1
            yield Dial("altitude", "Altitude", high=ceiling, start=ceiling, labels=heights)
        top_speed = ship.status.figures["speed"]  # a kite has none but the wind's
        yield Dial("speed", "Speed", high=FASTEST if top_speed is None else top_speed)
        for key, spec, _ in ship.appraisal.systems:
            if rule_of(spec).reload:
                yield reload_dial(key, rule_of(spec).reload)

    def blocked_by(self, ship: Vessel, weapon: str, has_fired: bool) -> str:
        # A gun that fired only some of its shots has them on its record, and may fire the rest.
        if ship.damage.marks("spent", shot_store(weapon)):
            return ""
        return super().blocked_by(ship, weapon, has_fired)

    def end_turn(
        self, wounds: Wounds[ShipDesign, GameRules], parties: Mapping[str, int], dice: Dice
    ) -> None:
        if parties:
            message = "this game's damage control is not known. Record its result."
            raise bad_argument("control", message)
        if wounds.damage.spent:
            wounds.damage = self.after_battle(wounds.ship)
            wounds.report(_Event.SHOTS_RESTORED)

    def mendable_in_battle(self, ship: Vessel) -> Mapping[Account, Collection[int]]:
        marks = ship.damage.all_marks()
        return {account: boxes for account, boxes in marks.items() if account.section == "spent"}

    def after_battle(self, ship: Vessel) -> Damage:
        lasting = [account for account in ship.damage.all_marks() if account.section != "spent"]
        return ship.damage.with_only(lasting)
