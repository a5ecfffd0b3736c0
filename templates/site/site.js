// The record sheet. A mark is a change to the fleet as it was exported: a box that was clear is
// struck, or one struck in an earlier battle is cleared. Only those changes are stored.
"use strict";

const REACH = 16; // pixels: a finger that lands this near a box means that box
const UNDO_STEPS = 500;
const DESTROYED = "destroyed";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const all = (root, selector) => [...root.querySelectorAll(selector)];
const isNames = (value) => Array.isArray(value) && value.every((each) => typeof each === "string");

function least(items, measure) {
  let best = null;
  let score = Infinity;
  for (const item of items) {
    const own = measure(item);
    if (own < score) [best, score] = [item, own];
  }
  return best;
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Data as YAML on one line. */
function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (value instanceof Map) {
    return `{${[...value].map(([key, each]) => `${inline(key)}: ${inline(each)}`).join(", ")}}`;
  }
  if (value === true) return "yes";
  const bare = /^[a-z][a-z0-9-]*$/.test(value) && !/^(null|true|false|yes|no|on|off)$/.test(value);
  return bare ? value : JSON.stringify(value);
}

class Box {
  constructor(element, mark, account) {
    this.element = element;
    this.mark = mark;
    this.account = account;
    this.before = element.hasAttribute("data-struck");
    const [, name, number] = element.dataset.box.match(/^(.*)-(\d+)$/) ?? [];
    this.name = name;
    this.number = Number(number);
    element.setAttribute("role", "checkbox");
    element.setAttribute("aria-label", `${name}, box ${number}`);
    element.setAttribute("aria-checked", this.before);
    element.setAttribute("tabindex", -1);
  }

  get struck() {
    return this.element.hasAttribute("data-struck");
  }

  show(changed) {
    const struck = changed !== this.before;
    if (struck === this.struck) return;
    this.element.toggleAttribute("data-struck", struck);
    this.element.setAttribute("aria-checked", struck);
    if (this.before) return;
    this.element.classList.toggle("marked", struck);
    if (struck) this.slash = this.drawSlash();
    else this.slash.remove();
  }

  /** A stroke over everything, as a symbol can hide most of its box's colour. */
  drawSlash() {
    const card = this.element.ownerSVGElement;
    const { x, y, width, height } = this.element.getBBox();
    const slash = document.createElementNS(card.namespaceURI, "path");
    slash.setAttribute("class", "slash");
    slash.setAttribute("d", `M${x + width * 0.1} ${y + height * 0.9}l${width * 0.8} ${-height * 0.8}`);
    return card.appendChild(slash);
  }
}

class Ship {
  constructor(fleet, index, article, row, { damage, accounts }) {
    Object.assign(this, { fleet, article, row, before: damage });
    this.wrecked = `${index}/${DESTROYED}`;
    const seen = new Map();
    this.boxes = all(article, ".card [data-box]").map((element) => {
      // Boxes of one name are one box if they count as damage. Aids, such as each fighter
      // group's endurance, are told apart by their order.
      const name = element.dataset.box;
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const copy = accounts[name] ? "" : `/${seen.get(name)}`;
      return new Box(element, `${index}/${name}${copy}`, accounts[name]);
    });
    this.stop = this.boxes[0];
    this.stop?.element.setAttribute("tabindex", 0);
    for (const card of all(article, ".card svg")) {
      card.setAttribute("role", "group"); // an image's parts are hidden from screen readers
      card.addEventListener("click", (event) => this.tapped(event));
    }
    article.addEventListener("keydown", (event) => this.pressed(event));
    this.destroy = article.querySelector("[data-action=destroy]");
    this.destroy?.addEventListener("click", () => fleet.change([this.wrecked]));
    article.querySelector("[data-action=zoom]")?.addEventListener("click", ({ target }) => {
      target.setAttribute("aria-pressed", article.classList.toggle("zoomed"));
      article.scrollIntoView();
    });
  }

  boxAt(element) {
    return this.boxes.find((box) => box.element === element);
  }

  tapped({ target, clientX, clientY, shiftKey }) {
    const gap = ({ element }) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const across = Math.max(left - clientX, 0, clientX - right);
      const distance = Math.hypot(across, Math.max(top - clientY, 0, clientY - bottom));
      return distance <= REACH ? distance : Infinity;
    };
    const box = this.boxAt(target) ?? least(this.boxes, gap);
    if (box) this.toggle(box, shiftKey);
  }

  pressed(event) {
    const box = this.boxAt(event.target);
    if (!box || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " || event.key === "Enter") this.toggle(box, event.shiftKey);
    else if (event.key in ARROWS) this.focus(this.neighbour(box, event.key) ?? box);
    else return;
    event.preventDefault();
  }

  /** Left and right go through every box in turn, so that none is out of the keyboard's reach. */
  neighbour(box, key) {
    const [across, down] = ARROWS[key];
    const places = new Map(this.boxes.map((each) => [each, centre(each.element)]));
    if (across) {
      const order = [...places].sort(([, a], [, b]) => Math.round(a[1] - b[1]) || a[0] - b[0]);
      return order[order.findIndex(([each]) => each === box) + across]?.[0];
    }
    const [x, y] = places.get(box);
    return least(this.boxes, (each) => {
      const [left, top] = places.get(each);
      return (top - y) * down > 2 ? Math.abs(top - y) + 2 * Math.abs(left - x) : Infinity;
    });
  }

  /** A ship is one stop for the Tab key, at the box that was last used. */
  focus(box, options) {
    this.stop.element.setAttribute("tabindex", -1);
    this.stop = box;
    box.element.setAttribute("tabindex", 0);
    box.element.focus(options);
  }

  toggle(box, wholeRun) {
    const sameWay = (each) => each.name === box.name && each.struck === box.struck;
    const inRun = (each) => (box.struck ? each.number >= box.number : each.number <= box.number);
    const chosen = wholeRun && box.account ? this.boxes.filter(sameWay).filter(inRun) : [box];
    this.fleet.change([...new Set(chosen.map((each) => each.mark))]);
    this.focus(box, { preventScroll: true });
  }

  /** The ship's `damage` as a fleet file holds it: what it began with, and what is marked. */
  damage(marks) {
    const { out = [], spent = {}, destroyed, ...tracks } = this.before;
    const counts = {
      track: new Map(Object.entries(tracks)),
      spent: new Map(Object.entries(spent)),
      out: new Map(out.map((name) => [name, out.filter((each) => each === name).length])),
    };
    for (const [mark, box] of new Map(this.boxes.map((box) => [box.mark, box]))) {
      if (!box.account || !marks.has(mark)) continue;
      const [kind, name] = box.account;
      counts[kind].set(name, (counts[kind].get(name) ?? 0) + (box.before ? -1 : 1));
    }
    const some = (kind) => [...counts[kind]].filter(([, count]) => count > 0);
    const damage = new Map(some("track"));
    const lost = some("out").flatMap(([name, count]) => Array(count).fill(name));
    if (lost.length) damage.set("out", lost);
    if (some("spent").length) damage.set("spent", new Map(some("spent")));
    if (destroyed || marks.has(this.wrecked)) damage.set(DESTROYED, true);
    return damage;
  }

  show(marks) {
    for (const box of this.boxes) box.show(marks.has(box.mark));
    const wrecked = marks.has(this.wrecked);
    this.article.classList.toggle("wrecked", wrecked);
    this.destroy?.setAttribute("aria-pressed", wrecked);
    const changed = wrecked || this.boxes.some((box) => box.account && marks.has(box.mark));
    const text = changed ? `Now: ${tally(this.damage(marks))}` : "";
    const line = this.article.querySelector(".tally");
    if (line.textContent !== text) line.textContent = text;
    // The roster is above the cards, so anything that made it grow would move them under a finger.
    this.row.classList.toggle("changed", changed);
    this.row.classList.toggle("wrecked", wrecked);
  }
}

function tally(damage) {
  if (damage.has(DESTROYED)) return DESTROYED;
  const phrases = [...damage].flatMap(([key, value]) => {
    if (key === "out") return value.map((name) => `${name} out`);
    if (key === "spent") return [...value].map(([name, count]) => `${count} ${name} spent`);
    return `${key} −${value}`;
  });
  return phrases.join(", ") || "no damage";
}

class Fleet {
  static last = null; // the fleet that Ctrl+Z acts on

  constructor(section) {
    const { key, file, ships } = JSON.parse(section.querySelector("script").textContent);
    Object.assign(this, { section, key, file });
    const [articles, rows] = [all(section, ".ship"), all(section, ".roster tbody tr")];
    this.ships = ships.map((ship, i) => new Ship(this, i, articles[i], rows[i], ship));
    this.button("undo").addEventListener("click", () => this.undo());
    this.button("reset").addEventListener("click", () => this.change([...this.marks]));
    this.button("download")?.addEventListener("click", () => this.download());
    section.addEventListener("focusin", () => (Fleet.last = this));
    addEventListener("storage", (event) => [key, null].includes(event.key) && this.load());
    for (const control of all(section, "[data-action], [data-scripted]")) control.hidden = false;
    this.load();
  }

  button(action) {
    return this.section.querySelector(`[data-action=${action}]`);
  }

  load() {
    let saved = null;
    try {
      saved = JSON.parse(localStorage.getItem(this.key));
    } catch {
      // Storage is closed to this page, or holds something else: start with a clean sheet.
    }
    this.marks = new Set(isNames(saved?.marks) ? saved.marks : []);
    this.steps = Array.isArray(saved?.steps) ? saved.steps.filter(isNames) : [];
    this.show();
  }

  /** A step is the marks that it turns over, so doing it again undoes it. A reset is one too. */
  change(step) {
    this.steps = [...this.steps, step].slice(-UNDO_STEPS);
    this.turn(step);
  }

  undo() {
    if (this.steps.length) this.turn(this.steps.pop());
  }

  turn(step) {
    for (const mark of step) if (!this.marks.delete(mark)) this.marks.add(mark);
    Fleet.last = this;
    this.show();
    try {
      localStorage.setItem(this.key, JSON.stringify({ marks: [...this.marks], steps: this.steps }));
    } catch {
      this.section.querySelector("[data-unsaved]").hidden = false;
    }
  }

  show() {
    for (const ship of this.ships) ship.show(this.marks);
    this.button("undo").disabled = !this.steps.length;
    this.button("reset").disabled = !this.marks.size;
  }

  download() {
    const entries = this.ships.map((ship, index) => {
      const damage = ship.damage(this.marks);
      return this.file.ships[index] + (damage.size ? `    damage: ${inline(damage)}\n` : "");
    });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([this.file.head, ...entries], { type: "text/yaml" }));
    link.download = `${this.section.id}.yaml`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }
}

[Fleet.last] = all(document, ".fleet").map((section) => new Fleet(section));

addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z") {
    event.preventDefault();
    Fleet.last.undo();
  }
});
