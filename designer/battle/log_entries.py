"""Puts a battle's log into players' words: `Beam 2 no. 2`, where a file has `beam-2#2`."""

import re
from collections.abc import Collection, Iterable, Iterator

from designer.battle.file import LogEntry
from designer.battle.log import LogStep
from designer.combat.events import UPKEEP, Common, Event
from designer.fleet.ship import Ship
from designer.rules.systems import name_and_number

_KEY = re.compile(r"(?<![\w#-])[A-Za-z][a-z0-9]*(?:[-#][a-z0-9]+)*(?![\w#-])")


def log_entry(step: LogStep, ships: Collection[Ship]) -> LogEntry:
    """Return a step as the file's log keeps it."""
    events = worth_logging(step.events)
    return LogEntry(
        turn=step.turn,
        title=in_words(str(step.title), ships),
        lines=[in_words(event.text, ships) for event in events],
        dice=list(step.dice),
        reminders=[index for index, event in enumerate(events) if event.kind == "yours"],
    )


def worth_logging(events: Iterable[Event]) -> list[Event]:
    """Leave out the weapons that did not fire, and reminders of what the battle itself keeps."""
    held = (Common.WEAPON_HELD, Common.WEAPONS_HELD)
    return [event for event in events if event.name != UPKEEP and event.code not in held]


def in_words(text: str, ships: Collection[Ship]) -> str:
    """Return the text, with a name in place of each key of these ships' parts."""
    names: dict[str, str] = {}
    for ship in {ship.appraisal: ship for ship in ships}.values():
        names.update(_names(ship))
    words_of_titles: set[str] = set()  # these stay as players wrote them
    for ship in ships:
        words_of_titles.update(ship.title.split())

    def named(match: re.Match[str]) -> str:
        word = match[0]
        name = names.get(word.lower())
        if name is None or word in words_of_titles:
            return word
        return name[0].upper() + name[1:] if word[0].isupper() else name

    return _KEY.sub(named, text)


def _names(ship: Ship) -> Iterator[tuple[str, str]]:
    survey = ship.appraisal.survey
    for key in (*survey.tracks, *survey.outs, *ship.stores):
        yield key, key.replace("-", " ").replace("#", " no. ")
    for key, spec in ship.specs.items():
        title = spec.title
        if title[1:2].islower():  # and not initials, such as PDS
            title = title[0].lower() + title[1:]
        _, number = name_and_number(key)
        yield key, f"{title} no. {number}" if number > 1 else title
