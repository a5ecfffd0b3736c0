"""The table of routes: which function serves each screen, part of a screen and download."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from designer.app.battle import actions as battle_actions
from designer.app.battle import attack_form, paper
from designer.app.battle import screen as battle_screen
from designer.app.core import entrants, undo
from designer.app.core.context import RequestContext, View
from designer.app.core.messages import Reply
from designer.app.design import actions as design_actions
from designer.app.design import firepower, improving, looks, palette
from designer.app.design import screen as design_screen
from designer.app.event import actions as event_actions
from designer.app.event import screen as event_screen
from designer.app.files import actions as file_actions
from designer.app.files import backup, game_editor, share_links, spreadsheet, text_editor, uploads
from designer.app.fleet import actions as fleet_actions
from designer.app.fleet import class_picker, umpire
from designer.app.fleet import screen as fleet_screen
from designer.app.home import actions as home_actions
from designer.app.home import library, new_file_screens
from designer.app.home import screen as home_screen
from designer.app.printing import downloads, preview
from designer.app.printing import screen as print_screen
from designer.app.trial import opening
from designer.app.trial import screen as trial_screen
from designer.app.workshop import actions as workshop_actions
from designer.app.workshop import previews
from designer.app.workshop import screen as workshop_screen

Action = Callable[[RequestContext], None]


class Screen(NamedTuple):
    """How to show a screen, and what can be done on it."""

    show: Callable[[RequestContext], View]
    actions: Mapping[str, Action] = {}
    # Whether its actions apply to the file as it now is, whichever version the page showed.
    merges_edits: bool = False


# These can be used on every screen, unless it has its own action of the same name.
COMMON_ACTIONS: Mapping[str, Action] = {
    **file_actions.ACTIONS,
    **text_editor.ACTIONS,
    **uploads.ACTIONS,
    **undo.ACTIONS,
}
# These skip the check for conflicts. They only add files, or they make a check of their own.
UNCHECKED_ACTIONS = {*text_editor.ACTIONS, *uploads.ACTIONS, *undo.ACTIONS}

SCREENS = {
    "home": Screen(home_screen.show, home_actions.ACTIONS),
    "new-ship": Screen(new_file_screens.show_new_ship, home_actions.ACTIONS),
    "new-fleet": Screen(new_file_screens.show_new_fleet, home_actions.ACTIONS),
    "new-event": Screen(new_file_screens.show_new_event, home_actions.ACTIONS),
    "new-rules": Screen(new_file_screens.show_new_rules, home_actions.ACTIONS),
    "new-game": Screen(new_file_screens.show_new_game, home_actions.ACTIONS),
    "library": Screen(library.show, library.ACTIONS | home_actions.ACTIONS),
    "design": Screen(design_screen.show, design_actions.ACTIONS | looks.ACTIONS),
    "improve": Screen(improving.show, improving.ACTIONS),
    "rules": Screen(workshop_screen.show, workshop_actions.ACTIONS),
    "fleet": Screen(fleet_screen.show, fleet_actions.ACTIONS),
    "campaign": Screen(umpire.show, umpire.ACTIONS),
    "event": Screen(event_screen.show, event_actions.ACTIONS),
    "new-battle": Screen(battle_screen.show_new, battle_actions.STARTING),
    "battle": Screen(paper.show, battle_actions.ACTIONS, merges_edits=True),
    "record": Screen(paper.show, paper.ACTIONS, merges_edits=True),
    "aftermath": Screen(battle_screen.show_end, battle_actions.ENDING),
    "trial": Screen(trial_screen.show),
    "print": Screen(print_screen.show),
    "text": Screen(text_editor.show),
    "game": Screen(game_editor.show),
    "imported": Screen(uploads.show_report),
    "spreadsheet": Screen(spreadsheet.show, spreadsheet.ACTIONS),
    "share": Screen(share_links.show_link),
    "shared": Screen(share_links.show_contents),
    "help": Screen(lambda _: View("help.html", {}, title="Help")),
}

# Parts of screens that are slow to make. The page requests each once it is in view.
PARTS: Mapping[str, Callable[[RequestContext], View]] = {
    "tile": home_screen.show_tile,
    "resizing": design_screen.show_resize_fix,
    "palette": palette.show,
    "firepower": firepower.show,
    "portrait": fleet_screen.show_portrait,
    "class-picker": class_picker.show,
    "class-picker-row": class_picker.show_row,
    "battle-card": battle_screen.card,
    "odds": lambda context: attack_form.odds(context, battle_screen.opened(context).loaded.state),
    "preview": preview.show,
    "sheet": preview.show_page,
    "trial-choices": entrants.show_choices,
    "proposal-card": improving.show_card,
    "workshop-damage": previews.show_damage,
    "workshop-excerpt": previews.show_excerpt,
    "workshop-symbols": previews.show_symbols,
    "workshop-starter": previews.show_starter,
    "workshop-users": previews.show_users,
}

# Long work, of which each request does a little. The page asks for as long as its screen says to.
SLICES: Mapping[str, Callable[[RequestContext], None]] = {
    "trial-slice": opening.fight_slice,
    "search-slice": lambda context: context.state.searches.run_slice(context.query.get("key", "")),
}

DOWNLOADS: Mapping[str, Callable[[RequestContext], Reply]] = {
    "pdf": downloads.download_pdf,
    "export": downloads.download_export,
    "letters": event_screen.download_letters,
    "trial-report": opening.download_report,
    "backup": backup.download_backup,
}
