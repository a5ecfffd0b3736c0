"""The command that opens the app."""

import contextlib
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from designer.app.core.messages import Request
from designer.cli.arguments import Overwrite
from designer.cli.terminal import report, report_removed, say
from designer.files.output import Output
from designer.findings import Place, bad_argument, input_error
from designer.workspace.folder import DiskFolder
from designer.workspace.outputs import write_folder
from designer.workspace.workspace import Workspace

app = typer.Typer()

_UNUSED_ADDRESS = "192.0.2.1", 9  # reserved for documentation, so no host has it


@app.command("app")
def app_(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[FOLDER]", help="Default: this one.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", help="Default: 8642 if it is free. 0 picks a free one."),
    ] = None,
    browser: Annotated[
        bool, typer.Option("--browser/--no-browser", help="Open it in your browser.")
    ] = True,
    share: Annotated[
        bool, typer.Option("--share", help="Let in other devices on your network, by a link.")
    ] = False,
    build: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Build the hosted app, with any FOLDER's files in it."),
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Design ships, build fleets, print them and fight battles in your browser.

    \b
    hullbox app
    hullbox app my-fleets --share
    hullbox app club-fleets --build site
    """
    if folder and not folder.is_dir():
        message = "there is no such folder. Make it first, or name the one that your ships are in."
        raise input_error("missing-file", message, Place(str(folder)))
    if build and (share or port is not None):
        raise bad_argument(
            "build", "the hosted app is only built here, and not served. Leave out the rest."
        )
    if build:
        _build(build, folder, overwrite)
    else:
        _serve(folder or Path(), port, browser, share)


def _build(out: Path, source: Path | None, overwrite: bool) -> None:
    # It loads the whole app, which --help has no use for.
    from designer.app.site.build import build_site

    if source and out.is_dir() and out.samefile(source):
        message = "the build could replace the files that it is built from. Give it its own folder."
        raise bad_argument("build", message)
    files = build_site(DiskFolder(source) if source else None)
    # A folder holds one app, whatever it was built from, so no output names its inputs.
    outputs = [Output(name, data) for name, data in files.items()]
    written = write_folder(out, outputs, Workspace(), kind="app", inputs=(), overwrite=overwrite)
    report(written.findings)
    megabytes = sum(map(len, files.values())) / 1e6
    say(f"Wrote the app to {out}: {len(files)} files, {megabytes:.1f} MB. Put it on any web host.")
    report_removed(written)


def _serve(folder: Path, port: int | None, browser: bool, share: bool) -> None:
    # These load the whole app and its web server, which --help has no use for.
    from designer.app.application import App
    from designer.app.server import Server, listen
    from designer.workspace.download import download

    # When shared, downloads are off, so that other devices cannot make this computer fetch URLs.
    hullbox = App(DiskFolder(folder), download=None if share else download)
    hullbox.respond(Request("home"))  # which reads the folder, so that the first page is quick
    server = Server(hullbox, listen(port, share), share)
    say(server.address())
    if share:
        _print_invitation(server.address(_network_address()))
    say(f"Hullbox has {folder.resolve()} open. Press Ctrl-C to stop.", "faint")
    if browser:
        threading.Thread(target=webbrowser.open, args=[server.address()], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        server.run()


def _network_address() -> str:
    """Return this machine's address on its network. Connecting a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_UNUSED_ADDRESS)
        except OSError:
            raise input_error("no-network", "this machine is on no network to share on.") from None
        return str(probe.getsockname()[0])


def _print_invitation(address: str) -> None:
    import segno  # it draws the QR code, is slow to import, and only --share needs it

    say(f"On another device, open {address}")
    segno.make(address).terminal(compact=True)
    say("Anyone with that link can read and change this folder.", "warning")
