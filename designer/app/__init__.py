"""The app: Hullbox's interface in a browser.

`application.App.respond` takes a request and returns a reply. `server.py` calls it over HTTP, and
`site/in_browser.py` calls it in a browser's worker. Each screen has a folder, in which `screen.py`
shows it and `actions.py` holds what can be done on it. What they share is in `core/`.
"""
