"""Puts a battle's log into players' words: `Beam 2 no. 2`, where a file has `beam-2#2`."""

import re
from collections.abc import Collection, Iterator

from designer.fleet.ship import Ship
from designer.rules.systems import name_and_number

_KEY = re.compile(r"(?<![\w#-])[A-Za-z][a-z0-9]*(?:[-#][a-z0-9]+)*(?![\w#-])")


def in_words(text: str, ships: Collection[Ship]) -> str:
    """The text, with the name of whatever each of these ships' keys stands for."""
    one_of_each = {ship.appraisal: ship for ship in ships}.values()
    names = {key: name for ship in one_of_each for key, name in _names(ship)}
    own_words = {word for ship in ships for word in ship.title.split()}  # as players wrote them

    def named(found: re.Match[str]) -> str:
        word = found[0]
        if word in own_words or (name := names.get(word.lower())) is None:
            return word
        return name[0].upper() + name[1:] if word[0].isupper() else name

    return _KEY.sub(named, text)


def _names(ship: Ship) -> Iterator[tuple[str, str]]:
    survey = ship.appraisal.survey
    for key in (*survey.tracks, *survey.outs, *ship.stores):
        yield key, key.replace("-", " ").replace("#", " no. ")
    for key, spec, _ in (*ship.appraisal.systems, *ship.loadout):
        title, number = spec.title, name_and_number(key)[1]
        if title[1:2].islower():  # and not initials, such as PDS
            title = title[0].lower() + title[1:]
        yield key, f"{title} no. {number}" if number > 1 else title
