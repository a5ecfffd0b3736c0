"""Full Thrust attacks, rolled: point defence, dice, re-rolls, damage, and arcs to other ships."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

from designer.arithmetic import ceil_div
from designer.files.spelling import at_least, plural
from designer.findings import unreadable
from designer.games.combat import Outcome
from designer.games.full_thrust.armour import Blows, Health
from designer.games.full_thrust.defence import Guard, fire_at_craft, roll_kills, shared_out
from designer.games.full_thrust.targets import ArcingAim, Salvo, ScreenedTarget
from designer.games.full_thrust.volleys import Volley, volleys
from designer.games.full_thrust.weapon_rules import CRAFT, Fire
from designer.games.wounds import UPKEEP, Events
from designer.rules.dice import Dice

FIRER = "Attacker"  # what its losses are listed under, whatever a ship may be called


@dataclass
class Barrage:
    """Some attacks while they are rolled, and what they have come to so far."""

    aim: ArcingAim
    dice: Dice
    outcome: Outcome
    firer: str = FIRER
    health: dict[str, Health] = field(default_factory=dict)
    needles: list[bool] = field(default_factory=list)  # whether each put out what it aimed at
    tests: list[Volley] = field(default_factory=list)  # one for each hit that tests a system
    surges: list[int] = field(default_factory=list)  # rolls on which every system fails
    shot_down: list[int] = field(default_factory=list)  # of each attacking group, in order
    defended: set[int] = field(default_factory=set)  # those of the target's `guns` that fired
    reflected: int = 0
    _arcs: list[Volley] = field(default_factory=list)  # one for each arc die

    @classmethod
    def of(cls, attacks: Sequence[Salvo], dice: Dice, events: Events) -> "Barrage":
        """Roll them all on their target, and then their arc dice on the ships near it."""
        aim = attacks[0].aim
        ships = aim.target, *aim.near
        if len({ship.name for ship in ships}) < len(ships):
            message = "two ships in this attack have the same name. Tell them apart."
            raise unreadable("bad-target", message)
        firer = FIRER if all(ship.name != FIRER for ship in ships) else f"The other {FIRER}"
        barrage = cls(aim, dice, Outcome.among(*ships, events=events), firer)
        if aim.target.fighters is not None:
            fire_at_craft(attacks, dice, barrage.outcome, firer)
            return barrage
        barrage.health = {ship.name: ship.health for ship in ships}
        for attack, guards in zip(attacks, shared_out(attacks), strict=True):
            barrage._attack(attack, guards)
        barrage._leap()
        for ship in ships:
            barrage._sum_up(ship)
        return barrage

    @property
    def events(self) -> Events:
        """The account so far."""
        return self.outcome.events

    def _attack(self, attack: Salvo, guards: Sequence[Sequence[Guard]]) -> None:
        ways, target = volleys(attack), self.aim.target
        whole = [ways[0].strength] * attack.count
        planned = sum(way.all_dice(whole) for way in ways)
        if not target.afloat:
            wasted = plural(planned, "die is", "dice are")
            self.events.tell(f"{target.name} is already destroyed: {wasted} wasted")
        elif not planned:
            self.events.tell(f"{target.name} {_why_not(ways[0])}", "held", name=attack.weapon.name)
        else:
            self._fire(ways, guards)
            return
        self.shot_down += [0] * attack.count if ways[0].fire.threat in CRAFT else []

    def _fire(self, ways: Sequence[Volley], guards: Sequence[Sequence[Guard]]) -> None:
        """A salvo meets its guards once it has locked on, and anything else before it rolls."""
        lead, name = ways[0], self.aim.target.name
        self.defended |= {guard.post for share in guards for guard in share}
        self.health[name] = self.health[name].aimed_at()
        if lead.fire.threat == "salvo":
            left = [lead.strength] * len(guards)
        else:
            left, guards = [self._run_the_guards(lead, share) for share in guards], ()
        apart = lead.goes_by_strength or (len(ways) > 1 and lead.fire.threat)
        for strengths in [[each] for each in left] if apart else [left]:
            for way in ways:
                if count := way.all_dice(strengths):
                    sixes = self._strike(replace(way, arrived=min(strengths)), count, guards)
                    self._arcs += [way] * sixes if way.fire.six == "arc" else []
                    self._remind(way.fire)

    def _remind(self, fire: Fire) -> None:
        if fire.endurance:
            self.events.leave(f"The group uses {fire.endurance} endurance.", UPKEEP)
        self.events.leave(fire.left)

    def _run_the_guards(self, way: Volley, guards: Sequence[Guard]) -> int:
        """The strength with which one group or marker reaches its target."""
        left = max(0, way.strength - roll_kills(guards, self.dice, self.events)[0])
        if way.fire.threat not in CRAFT:
            return left
        self.shot_down.append(way.strength - left)
        if self.aim.target.morale and 0 < left < way.whole_strength:
            roll = self.dice.roll("the group's morale")
            verdict = "attack" if roll <= left else "hold off"
            self.events.rolled(
                [roll], f"morale: rolled {{}}, so the {left} that are left {verdict}"
            )
            return left if roll <= left else 0
        return left

    def _strike(self, way: Volley, count: int, guards: Sequence[Sequence[Guard]] = ()) -> int:
        """Roll so many of a volley's dice at its target, and return how many were 6s."""
        name, title = way.target.name, way.attack.weapon.title
        if way.fire.then_dice:
            count = self._hits_of_first_roll(way, count) * way.value(way.fire.then_dice)
        rolls = (
            []
            if way.always_hits and not way.is_beam
            else self.dice.rolls(count, f"the attack on {name} by {title}")
        )
        scores = [way.score(roll) for roll in rolls] or [1] * count
        if rolls:
            self.events.rolled(
                rolls, f"{title} at {name}: rolled {{}}, scoring {sum(scores)}", sum(scores)
            )
        self._note_effects(way, rolls)
        if guards:
            each = count // len(guards)
            locked = [sum(scores[n * each : (n + 1) * each]) for n in range(len(guards))]
            kills = [roll_kills(share, self.dice, self.events)[0] for share in guards]
            scores = [max(0, hits - killed) for hits, killed in zip(locked, kills, strict=True)]
        by_depth = [scores, *self._rerolls(way, rolls)]
        self.tests += [way] * sum(map(sum, by_depth)) if way.fire.tests else []
        blows = Blows()
        for depth, hits in enumerate(by_depth):
            for points in filter(None, hits) if way.fire.lump else self._damage(way, sum(hits)):
                blows = blows.plus(way.blows(points, depth))
        self._land(name, self._reflect(way, blows) if way.is_reflected and blows.total else blows)
        return rolls.count(6)

    def _hits_of_first_roll(self, way: Volley, count: int) -> int:
        if way.always_hits:
            return count
        rolls = self.dice.rolls(count, f"the roll to hit by {way.attack.weapon.title}")
        hits = sum(way.modified(roll) >= way.needed for roll in rolls)
        text = f"{way.attack.weapon.title}: rolled {{}}, needing {at_least(way.needed)}"
        self.events.rolled(rolls, f"{text}: {plural(hits, 'hit')}", hits)
        return hits

    def _note_effects(self, way: Volley, rolls: Sequence[int]) -> None:
        if needed := way.value(way.fire.knocks_out):
            each = 1 if way.fire.threat else max(1, len(rolls) // way.attack.count)
            best = (max(rolls[n : n + each]) for n in range(0, len(rolls), each))
            self.needles += [way.modified(roll) >= needed for roll in best]
        if way.fire.surge:
            self.surges += filter(None, (way.value(way.fire.surge, face=roll) for roll in rolls))

    def _rerolls(self, way: Volley, rolls: Sequence[int]) -> list[list[int]]:
        """The scores from rolling each 6 again, for as long as 6s come up."""
        rounds: list[list[int]] = []
        while way.rerolls and (sixes := rolls.count(6)):
            rolls = self.dice.rolls(sixes, "the re-roll of a 6")
            rounds.append([way.score(roll, len(rounds) + 1) for roll in rolls])
            past = (
                "a layer deeper"
                if len(way.target.armour) > len(rounds)
                else "past screens and armour"
            )
            self.events.rolled(
                rolls, f"re-rolled {{}}, scoring {sum(rounds[-1])} {past}", sum(rounds[-1])
            )
        return rounds

    def _damage(self, way: Volley, hits: int) -> list[int]:
        """What each hit does."""
        each = way.hit_dice
        if not (each and hits):
            return [way.damage()] * hits if isinstance(way.fire.hit, int) else []
        rolls = self.dice.rolls(hits * each, "damage")
        points = [sum(map(way.damage, rolls[n : n + each])) for n in range(0, len(rolls), each)]
        self.events.rolled(rolls, f"damage dice: {{}}, for {sum(points)}", sum(points))
        return points

    def _reflect(self, way: Volley, blows: Blows) -> Blows:
        fields, roll = way.attack.rules.fields, self.dice.roll("the reflex field")
        taken, back = (
            ceil_div(blows.total * h[roll - 1], 2)
            for h in (fields.reflex_takes, fields.reflex_returns)
        )
        self.events.rolled(
            [roll], f"reflex field: rolled {{}}, so {taken} is taken and {back} goes back"
        )
        self.reflected += back
        return blows if taken == blows.total else Blows.of_hit(taken, "first")

    def _land(self, name: str, blows: Blows) -> None:
        self.health[name] = self.health[name].after(blows)
        self.outcome.damage[name] += blows.total
        self.outcome.pierce[name] += blows.total - blows.stoppable

    def _leap(self) -> None:
        """Deal the arc dice of all the weapons round the ships that are near, and roll them."""
        near = [ship for ship in self.aim.near if ship.afloat]
        if self._arcs and not near:
            self.events.tell(
                f"no ship is near: {plural(len(self._arcs), 'arc die is', 'arc dice are')} lost"
            )
        dealt = list(zip(islice(cycle(near), len(self._arcs)), self._arcs, strict=False))
        for ship in near:
            share = [way for taker, way in dealt if taker is ship]
            if share:
                self.health[ship.name] = self.health[ship.name].aimed_at()
                self.outcome.passed_dice[ship.name] = len(share)
                self.events.tell(
                    f"{plural(len(share), 'arc die leaps', 'arc dice leap')} to {ship.name}"
                )
            for way in {id(way): way for way in share}.values():
                self._strike(replace(way, target=ship), sum(each is way for each in share))

    def _sum_up(self, ship: ScreenedTarget) -> None:
        before, now = ship.health, self.health[ship.name]
        layers = [had - has for had, has in zip(before.layers, now.layers, strict=True)]
        self.outcome.lost[ship.name] = {"armour": layers, "hull": before.hull - now.hull}
        if ship.hull and now.hull <= 0:
            self.outcome.destroyed.append(ship.name)

    def roll_tests(self, systems: Sequence[str], bonus: int = 0) -> list[str]:
        """Put each hit's test on the next of these systems, and return those that fail."""
        if not (self.tests and systems):
            return []
        way = self.tests[0]
        assert way.fire.tests
        needed, failed = way.value(way.fire.tests, hits=len(self.tests)) - bonus, []
        for system in islice(cycle(systems), len(self.tests)):
            roll = self.dice.roll(f"the test on {system}")
            verdict = "fails" if roll >= needed else "holds"
            self.events.rolled([roll], f"rolled {{}} for {system}, needing {needed}: it {verdict}")
            failed += [system] if roll >= needed else []
        return failed


def _why_not(way: Volley) -> str:
    if way.band is None:
        return "is out of range"
    return "needs more power than that to hit" if way.fire.power else "cannot be attacked with that"


def fire(attacks: Sequence[Salvo], dice: Dice) -> Outcome:
    """Roll some attacks on a target that is known only by its figures."""
    barrage = Barrage.of(attacks, dice, Events())
    outcome, name = barrage.outcome, barrage.aim.target.name
    failed = barrage.roll_tests([f"system {n + 1}" for n in range(len(barrage.tests))])
    if systems := sum(barrage.needles) + len(failed):
        outcome.lost[name]["systems"] = systems
        outcome.events.tell(
            f"{name} loses {plural(systems, 'system')}", "lost", name, amount=systems
        )
    for needed in barrage.surges:
        outcome.events.leave(f"Each of the systems of {name} fails on {at_least(needed)}.")
    if taken := barrage.reflected + sum(barrage.shot_down):
        outcome.damage[barrage.firer] += taken
    return outcome
