"""The app: requests in, pages and files out. It is the engine's face in a browser.

`application.App.respond` is the whole of it. `server.py` carries that over HTTP.
"""
