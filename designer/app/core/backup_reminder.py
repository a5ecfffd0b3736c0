"""When to ask for a backup from a player whose files are only in a browser's storage."""

from datetime import date

from pydantic import BaseModel, Field

_EDITS_BEFORE_REMINDER = 20
_DAYS_BEFORE_REMINDER = 7


class BackupReminder(BaseModel):
    """The date of the last backup, and the number of edits since."""

    backed_up: date | None = None
    edits: int = 0

    @property
    def days_since_backup(self) -> int | None:
        """The age of the last backup, or None if there has been none."""
        return (date.today() - self.backed_up).days if self.backed_up else None

    @property
    def is_backup_due(self) -> bool:
        """Whether there is enough to lose that the player should be reminded."""
        is_old = (self.days_since_backup or 0) >= _DAYS_BEFORE_REMINDER
        return self.edits >= _EDITS_BEFORE_REMINDER or (self.edits > 0 and is_old)


class BrowserState(BackupReminder):
    """All that a static site records besides the player's files and their history.

    Players' browsers have this stored as JSON, so the saved fields must keep their names.
    """

    # The version of each of the club's files that the site last delivered.
    delivered: dict[str, str] = {}
    # Whether the browser has promised not to clear its storage.
    is_persistent: bool = Field(default=False, exclude=True)
