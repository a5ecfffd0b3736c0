"""Pickles ships for a process that was spawned, and so shares no memory with this one."""

import pickle
from typing import IO, Any

from designer import games
from designer.fleet.damage import UNHURT
from designer.games.game import Game, full_game
from designer.rules.appraisal import Appraisal
from designer.rules.rulebook import Rulebook


class ShipPickler(pickle.Pickler):
    """Pickles a game as its name or its file, since it is made of functions."""

    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        # A game file's models are made at run time, and have no name to be imported by.
        self._models: dict[type, tuple[Any, ...]] = {}

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Game):
            if value.source:
                return games.of_file, (value.source.node,)
            return games.load, (value.name,)
        if isinstance(value, Appraisal | Rulebook) and value.game.source:
            self._register_models(full_game(value.game))
        if isinstance(value, type) and value in self._models:
            return _model_of, self._models[value]
        if value is UNHURT:  # which is compared by identity
            return _unhurt, ()
        return NotImplemented

    def _register_models(self, game: Game) -> None:
        self._models[game.design] = (game,)
        for key, field in game.design.model_fields.items():
            model = field.annotation
            if isinstance(model, type) and model.__module__ == game.design.__module__:
                self._models[model] = (game, key)


def _model_of(game: Game, key: str = "") -> object:
    """Return the model of a game's designs, or of one of their keys."""
    return game.design.model_fields[key].annotation if key else game.design


def _unhurt() -> object:
    return UNHURT
