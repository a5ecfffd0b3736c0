"""Choices for the keys that name other files. Each is a value with its title."""

from designer.app.core.context import RequestContext
from designer.app.core.file_index import FileInfo
from designer.reading.art import PICTURE_SUFFIXES
from designer.rules.game_info import GameInfo
from designer.rules.layers import Role, shipped_layer
from designer.rules.rulebook import Rulebook


def shipped_titles(game: GameInfo, role: Role) -> dict[str, str]:
    """Return the title of each of a game's own factions, editions or rule packs."""
    return {name: shipped_layer(path).title for name, path in game.shipped(role).items()}


def names_by_reference(context: RequestContext, files: list[FileInfo]) -> dict[str, str]:
    """Return the name in each file, by the text with which the screen's file would refer to it."""
    return {context.reference_to(info.file): info.name for info in files}


def file_choices(context: RequestContext, book: Rulebook) -> dict[str, dict[str, str]]:
    """Return the choices for each key of a design or a fleet that names another file."""
    house_rules = names_by_reference(context, context.index.files("rules", book.game.name))
    factions = shipped_titles(book.game, "faction")
    pictures = {
        context.reference_to(file): file for file in context.index.names_ending(*PICTURE_SUFFIXES)
    }
    return {
        "faction": {name: factions[name] for name in book.factions} | house_rules,
        "edition": shipped_titles(book.game, "edition"),
        "rules": shipped_titles(book.game, "rule pack") | house_rules,
        "silhouette": names_by_reference(context, context.index.files("silhouette")) | pictures,
        "art": pictures,
        "words": names_by_reference(context, context.index.files("words")),
    }
