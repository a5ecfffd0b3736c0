"""A ship's lines read under one rule set, and how well the resulting design suits the post."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from designer import limits
from designer.files.tree import Map
from designer.findings import errors_among
from designer.formats.full_thrust_posts.designs import HULL_STATS, MASS_STATS, DesignBuilder
from designer.formats.full_thrust_posts.parsed import Fragment, ParsedLine
from designer.formats.full_thrust_posts.stats import Stats
from designer.formats.posts.titles import parse_title
from designer.formats.posts.words import WordTracker, remove_words
from designer.games.full_thrust.model import Appraised, GameRules
from designer.rules.rulebook import Rulebook

_DRIVE_STATS = frozenset({"thrust", "drive_node", "drive_mass"})
_VARIANT_DISTANCE = 3  # more than any other rule set's, so that a variant loses a tie


class RuleSet(NamedTuple):
    """Rules that a post may be written under."""

    keys: dict[str, object]  # those that put a design under them
    title: str
    is_named: bool  # by the post
    rulebook: Rulebook[GameRules]

    @property
    def is_default(self) -> bool:
        """Whether a design is under these rules if it names only its game."""
        return self.keys.keys() == {"game"}


class Mismatch(NamedTuple):
    """How a design differs from its post's totals. The lowest is best."""

    misses_price: bool
    is_far_overweight: bool
    misses_mass: bool


class Rank(NamedTuple):
    """How badly a rule set suits a ship's lines. The lowest is best."""

    unexplained: int  # the number of phrases that it does not know, or does not allow
    is_unnamed: bool  # the post does not mention it
    is_doubtful: bool  # the design is illegal, or the post's price does not confirm it
    distance: int  # how far the design is from the post's price and mass


class Candidate:
    """The design that some lines make under one rule set. Check `is_ship` before all else."""

    def __init__(self, lines: Sequence[ParsedLine], rule_set: RuleSet) -> None:
        self.lines, self.rule_set = lines, rule_set
        self._builder = DesignBuilder(lines, rule_set.keys, rule_set.rulebook)
        self.stats = self._builder.stats
        self.prices = [parsed.stats["price"] for parsed in lines if "price" in parsed.stats]

    # Building a design also records its guesses, so it must be done only once.
    @cached_property
    def node(self) -> Map:
        """The design."""
        return self._builder.build()

    @cached_property
    def _appraisal_or_none(self) -> Appraised | None:
        return self._builder.appraise(self.node)

    @property
    def _appraisal(self) -> Appraised:
        assert self._appraisal_or_none
        return self._appraisal_or_none

    @property
    def is_ship(self) -> bool:
        """Whether the lines say enough for a ship, and its design can be priced."""
        given = [
            names for names in (MASS_STATS, HULL_STATS, _DRIVE_STATS) if self.stats.keys() & names
        ]
        # It takes a mass, a hull and a drive, and a system may stand in for each of two of them.
        listed = self._builder.systems + self._builder.loadout
        says_enough = bool(given) and len(given) + len(listed) >= 3
        return says_enough and self._appraisal_or_none is not None

    def is_heavier_than(self, factor: float) -> bool:
        """Return whether what is aboard weighs more than so many times the ship's mass."""
        return self._appraisal.mass > factor * float(self._appraisal.survey.limit or 0)

    def _is_own_price(self, price: object) -> bool:
        """Return whether the design costs this much, with its craft or without."""
        return price in (self._appraisal.cost, self._appraisal.loaded_cost)

    @property
    def posted_price(self) -> int:
        """The price to compare with Hullbox's. A table may give a subtotal before it."""
        matching = list(filter(self._is_own_price, self.prices))
        return int((matching or self.prices)[0])

    @property
    def mismatch(self) -> Mismatch:
        """How the design differs from the price and the mass that the post gives."""
        posted_mass = self.stats.get("mass_used", self._appraisal.survey.limit or 0)
        return Mismatch(
            misses_price=bool(self.prices) and not any(map(self._is_own_price, self.prices)),
            is_far_overweight=self.is_heavier_than(1.5),
            misses_mass=self._appraisal.mass != posted_mass,
        )

    @cached_property
    def rank(self) -> Rank:
        """A key to sort the candidates for one ship by."""
        errors = {(error.rule, error.place) for error in errors_among(self._appraisal.findings)}
        unexplained = sum(rule == "not-allowed" for rule, _ in errors)
        if self._builder.has_unsold_parties:
            unexplained += 1
        for parsed in self.lines:
            if parsed.is_used:
                unexplained += len(parsed.parse.unparsed)
            elif re.search(r"\d", parsed.line.text):
                unexplained += 1
        # A variant prices most ships as the default rules do. The second edition does not.
        is_variant = not self.rule_set.is_default and not self._builder.rules.patterns.hull
        is_unconfirmed = self.mismatch.misses_price or (is_variant and not self.prices)
        return Rank(
            unexplained=unexplained,
            is_unnamed=not self.rule_set.is_named,
            is_doubtful=bool(errors) or is_unconfirmed,
            distance=_VARIANT_DISTANCE if is_variant else self._distance(),
        )

    def _distance(self) -> int:
        """Return how many of the price and the mass are far out. A little out is usual."""
        cost = self._appraisal.loaded_cost
        is_price_far = self.mismatch.misses_price and abs(self.prices[0] - cost) > cost / 5
        return [is_price_far, self.is_heavier_than(1.2)].count(True)

    def record_in(self, tracker: WordTracker) -> None:
        """Mark the words that went into the design, and warn of the rest and of each guess."""
        for message in self._builder.guesses:
            tracker.warn_guess(self._builder.place, message)
        for parsed in self.lines:
            is_heading = parsed is self._builder.heading
            if is_heading:
                names = parse_title(parsed.title[: limits.NAME_LETTERS]).values()
                tracker.mark_title_used(parsed.line, self, parsed.title, names)
            for fragment in parsed.parse.fragments:
                self._record_fragment(fragment, parsed, tracker)
            for words in parsed.parse.unparsed:
                if not (is_heading and words == parsed.title):
                    tracker.warn_unused(parsed.line, words)

    def _record_fragment(
        self, fragment: Fragment, parsed: ParsedLine, tracker: WordTracker
    ) -> None:
        line, words, stats = parsed.line, fragment.words, fragment.stats
        for message in fragment.guesses:
            tracker.warn_guess(line.place, message)
        if "title" in stats and parsed is self._builder.heading:
            tracker.mark_used(line, self, remove_words(words, parsed.title))
        elif "title" in stats:
            tracker.warn_unused(line, words, "The class already has a name.")
        elif "derived" in stats:
            tracker.warn_unused(line, stats["derived"], "Hullbox works that out.")
            tracker.mark_used(line, self, remove_words(words, stats["derived"]))
        elif self._is_overruled(stats):
            tracker.warn_unused(line, words, "The post gives another figure for that.")
        elif "parties" in stats and self._builder.has_unsold_parties:
            tracker.warn_unused(line, words, "These rules have no parties but the crew's.")
        else:
            tracker.mark_used(line, self, words)

    def _is_overruled(self, stats: Stats) -> bool:
        """Return whether the design took another value for any of these stats."""
        for key, value in stats.items():
            is_another_total = key == "price" and self._is_own_price(value)
            if value != self.stats[key] and not is_another_total:
                return True
        return False
