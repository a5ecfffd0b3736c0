"""How a proposed design differs from the one that it was made from."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from designer.rules.appraisal import Appraisal
from designer.searches.alterations import keys_of_design, number_in


class Difference(NamedTuple):
    """A figure that has changed; or, if it has an `entry`, how many of a system there are."""

    subject: str  # such as `hull`, `Lance range` or `Beam 2`
    old: str
    new: str
    entry: str = ""

    @property
    def is_more(self) -> bool:
        """Whether the number has gone up."""
        return number_in(self.new) > number_in(self.old)


def differences(old: Appraisal, new: Appraisal) -> list[Difference]:
    """Return the changes to figures, and then those to systems."""
    before, after = keys_of_design(old), keys_of_design(new)
    found: list[Difference] = []
    for name in type(old.design).model_fields:
        if name != "systems":
            found += _changed_figures(name.replace("_", " "), before.get(name), after.get(name))
    titles = {str(spec): spec.title for _, spec, _ in (*old.listed_systems, *new.listed_systems)}
    had, has = Counter[str](before["systems"]), Counter[str](after["systems"])
    for entry, title in titles.items():
        if had[entry] != has[entry]:
            found.append(Difference(title, str(had[entry]), str(has[entry]), entry))
    return found


def _changed_figures(subject: str, old: Any, new: Any) -> Iterator[Difference]:
    """The two have one shape, since a search only makes figures larger and smaller."""
    if old == new or old is None or new is None:
        return
    if isinstance(old, dict):
        for key in old:
            yield from _changed_figures(f"{old.get('name', subject)} {key}", old[key], new[key])
    elif isinstance(old, list) and isinstance(old[0], dict):
        for pair in zip(old, new, strict=True):
            yield from _changed_figures(subject, *pair)
    else:
        old, new = (", ".join(each) if isinstance(each, list) else each for each in (old, new))
        yield Difference(subject, old, new)
