"""A player of the app who needs no browser: they read its pages, and press what is on them."""

import json
from base64 import b64encode
from html.parser import HTMLParser
from itertools import count
from urllib.parse import parse_qsl, urlencode

import yaml

from designer.app.application import App
from designer.app.core.messages import Request
from designer.workspace.folder import DiskFolder

EQUINOX = "full-thrust/meridian-league/equinox.yaml"
LEAGUE = "full-thrust/meridian-league.yaml"
EVENT = "spring-open.yaml"
GAMES = ["full-thrust", "talon", "delta-vector", "starmada", "sky-galleons"]
FLEET_OF = {
    "full-thrust": LEAGUE,
    "talon": "talon/terran-watch.yaml",
    "delta-vector": "delta-vector/orbital-patrol.yaml",
    "starmada": "starmada/regency-navy.yaml",
    "sky-galleons": "sky-galleons/canal-squadron.yaml",
}


ENEMY_OF = {
    "full-thrust": "full-thrust/cinder-reach.yaml",
    "talon": "talon/talon-wing.yaml",
    "delta-vector": "delta-vector/trojan-militia.yaml",
    "starmada": "starmada/veil-reavers.yaml",
    "sky-galleons": "sky-galleons/ochre-armada.yaml",
}


def hold_an_event(folder):
    """Put an event beside the samples, with entries of every standing."""
    event = {
        "kind": "rules",
        "game": "full-thrust",
        "name": "Spring Open",
        "limit": [700, 400],
        "strict": True,
        "stock": "full-thrust/meridian-league",
        "grant": [{"design": "Sextant", "count": 1}],
        "most": [{"mass": "101+", "points": "25%"}, {"class": "any", "ships": 3}],
    }
    (folder / EVENT).write_text(yaml.safe_dump(event), encoding="utf-8")
    (entries := folder / "spring-open-entries").mkdir()
    for player, name, limit, ships in [
        ("East", "Dawn Patrol", 700, ["Equinox", "Equinox", "Azimuth"]),
        ("East", "Dusk Picket", 400, ["Equinox", "Sextant"]),
        ("North", "Pole Star", 700, ["Zenith"]),
        ("North", "Little Bear", 400, ["Equinox"]),
        ("South", "Southern Cross", 400, ["Equinox", "Equinox"]),
    ]:
        fleet = {"game": "full-thrust", "name": name, "player": player, "limit": limit}
        text = yaml.safe_dump(fleet | {"prefix": "A", "ships": ships})
        (entries / f"{player}-{limit}.yaml".lower()).write_text(text, encoding="utf-8")


class Page(HTMLParser):
    """Some HTML as its words, and the attributes of each of its elements."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._words = [], []
        self.feed(html)
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self._words.append(data)

    def having(self, attribute):
        return [each for each in self.elements if attribute in each]

    def __getitem__(self, id_):
        (found,) = (each for each in self.elements if each.get("id") == id_)
        return found


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class Player:
    """One tab. Tabs with the same `device` are one player's."""

    _tabs = count(1)

    def __init__(self, folder, app=None, device="desk"):
        self.folder, self.app = folder, app or App(DiskFolder(folder))
        self.device, self.tab, self._presses = device, f"tab{next(self._tabs)}", count(1)
        self.address, self.version, self.answer, self.page = "home", "", {}, Page("")

    @property
    def query(self):
        return dict(parse_qsl(self.address.partition("?")[2]))

    def saved(self, file=None):
        """What a file holds, by default the screen's own."""
        return yaml.safe_load((self.folder / (file or self.query["file"])).read_bytes())

    def _ask(self, address, form=None):
        body = None if form is None else json.dumps(form).encode()
        separator = "&" if "?" in address else "?"
        self.request = Request(f"{address}{separator}device={self.device}", body)
        return self.resend()

    def resend(self):
        """Send the last request, as a browser does again if it loses the reply."""
        self.answer = json.loads(self.app.respond(self.request).body)
        self.version = self.answer.get("version", self.version)
        if "html" in self.answer:
            self.address, self.page = self.answer["address"], Page(self.answer["html"])
        return self.answer

    def go(self, route, **query):
        self._ask(f"{route}?{urlencode(query)}" if query else route)
        return self.page

    def view(self, **changes):
        return self.go(self.address.partition("?")[0], **self.query | changes)

    def attempt(self, do, **form):
        """Make an edit, and give the reason if it is refused."""
        sender = {"version": self.version, "tab": self.tab, "press": next(self._presses)}
        return self._ask(self.address, {"do": do, **sender, **form}).get("refusal")

    def do(self, do, **form):
        assert not self.attempt(do, **form)
        return self.page

    def press(self, control, **more):
        """Use a control, given its id or its attributes."""
        control = self.page[control] if isinstance(control, str) else control
        if name := control.get("data-toggle"):
            values = set(self.query.get(name, "").split("\n")) ^ {control["value"]}
            return self.view(**{name: "\n".join(sorted(filter(None, values)))})
        if "data-set" in control:
            return self.view(**json.loads(control["data-set"]))
        return self.do(control["data-do"], **json.loads(control.get("data-with", "{}")) | more)

    def controls(self, action, **given):
        """The enabled controls that send an action, with at least these values."""
        found = (each for each in self.page.having("data-do") if each["data-do"] == action)
        return [
            each
            for each in found
            if "disabled" not in each
            and given.items() <= json.loads(each.get("data-with", "{}")).items()
        ]

    def try_control(self, control, **more):
        """Use a control, and give the reason if that is refused."""
        return self.attempt(control["data-do"], **json.loads(control.get("data-with", "{}")) | more)

    def has(self, id_):
        return any(each.get("id") == id_ for each in self.page.elements)

    def part(self, id_):
        return self.load(self.page[id_]["data-load"])

    def load(self, address):
        return Page(json.loads(self.download(address).body)["html"])

    def download(self, address):
        return self.app.respond(Request(address))

    def drop(self, files):
        sent = [{"name": name, "data": b64encode(data).decode()} for name, data in files.items()]
        return self.attempt("take-files", files=sent)
