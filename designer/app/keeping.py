"""How safe the player's files are, when they are kept in a browser."""

from datetime import date

from pydantic import BaseModel, Field

_PATIENT_EDITS, _PATIENT_DAYS = 20, 7  # before a backup is asked for


class Keeping(BaseModel):
    """It is stored with the files."""

    backed_up: date | None = None
    edits: int = 0  # since then
    delivered: dict[str, str] = {}  # a mark of each of the club's files, as the site last had it
    is_lasting: bool = Field(
        default=False, exclude=True
    )  # the browser has promised not to clear it

    @property
    def days(self) -> int | None:
        """How long ago the last backup was."""
        return (date.today() - self.backed_up).days if self.backed_up else None

    @property
    def wants_a_backup(self) -> bool:
        """Whether there is enough to lose that the player should be told."""
        is_old = self.days is not None and self.days >= _PATIENT_DAYS
        return self.edits >= _PATIENT_EDITS or (self.edits > 0 and is_old)
