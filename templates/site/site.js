// The record sheet: its boxes, ships and fleets, and the controls that the fleets share.

const DESTROYED = "destroyed";

/**
 * @typedef {[section: string, name: string, box: string | number]} Account Where in `damage` a box is written.
 * @typedef {Map<string, any>} Damage A ship's `damage`, as a fleet file holds it.
 *
 * @typedef {object} ShipData
 * @property {Record<string, any>} damage The boxes that it was exported with, by section and name.
 * @property {Record<string, Account>} accounts By the name of the box.
 */

/** @type {(root: ParentNode, selector: string) => any[]} */
const all = (root, selector) => [...root.querySelectorAll(selector)];

/** @type {(root: ParentNode, action: string) => HTMLButtonElement | null} */
const button = (root, action) => root.querySelector(`[data-action=${action}]`);

/** @type {(element: Element) => boolean} */
function inSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const bar = element.closest(".fleet").querySelector(".bar");
  return top >= bar.getBoundingClientRect().bottom && bottom <= innerHeight;
}

/**
 * Data as YAML on one line.
 * @param {any} value
 * @returns {string}
 */
function inline(value) {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (value instanceof Map) {
    return `{${[...value].map(([key, each]) => `${inline(key)}: ${inline(each)}`).join(", ")}}`;
  }
  if (value === true) return "yes";
  const bare = /^[a-z][a-z0-9-]*$/.test(value) && !/^(null|true|false|yes|no|on|off)$/.test(value);
  return bare ? value : JSON.stringify(value);
}

/** @type {(one: string | number, other: string | number) => number} Names keep their order. */
const byNumber = (one, other) => Number(one) - Number(other) || 0;

/** @type {(boxes: (string | number)[]) => boolean} Whether a count of them says it all. */
const areFirst = (boxes) => boxes.every((box, index) => box === index + 1);

/** @type {(value: number | unknown[]) => number} */
const howMany = (value) => (Array.isArray(value) ? value.length : value);

class Box {
  /**
   * @param {SVGGeometryElement} element
   * @param {string} mark Its name in storage.
   * @param {Account} [account] An aid has none.
   */
  constructor(element, mark, account) {
    this.element = element;
    this.mark = mark;
    this.account = account;
    /** @type {Box[]} The boxes that are drawn inside it. */
    this.held = [];
    this.before = element.hasAttribute("data-struck");
    const [, name, number] = element.dataset.box.match(/^(.*)-(\d+)$/) ?? [];
    this.name = name;
    this.number = Number(number);
    element.setAttribute("role", "checkbox");
    element.setAttribute("aria-label", `${name}, box ${number}`);
    element.setAttribute("aria-checked", `${this.before}`);
    element.setAttribute("tabindex", "-1");
  }

  /** @returns {boolean} */
  get struck() {
    return this.element.hasAttribute("data-struck");
  }

  /** @param {boolean} changed Whether it has a mark. */
  show(changed) {
    const struck = changed !== this.before;
    if (struck === this.struck) return;
    this.element.toggleAttribute("data-struck", struck);
    this.element.setAttribute("aria-checked", `${struck}`);
    this.button?.setAttribute("aria-pressed", `${struck}`);
    if (this.before) return;
    this.element.classList.toggle("marked", struck);
    if (struck) this.slash = this.element.ownerSVGElement.appendChild(slashFor(this.element));
    else this.slash.remove();
  }

  /**
   * A second way to mark a box that those inside it leave little of.
   * @returns {HTMLButtonElement}
   */
  makeButton() {
    const words = this.account?.[0] === "out" ? `${this.name} out` : this.name;
    this.button = document.createElement("button");
    this.button.textContent = words[0].toUpperCase() + words.slice(1);
    this.button.dataset.action = "mark";
    this.button.setAttribute("aria-pressed", `${this.struck}`);
    return this.button;
  }
}

class Ship {
  /**
   * @param {Fleet} fleet
   * @param {number} index
   * @param {HTMLElement} article
   * @param {HTMLElement} row Its line in the roster.
   * @param {ShipData} data
   */
  constructor(fleet, index, article, row, { damage, accounts }) {
    this.fleet = fleet;
    this.article = article;
    this.row = row;
    this.before = damage;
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
    this.stop?.element.setAttribute("tabindex", "0");
    this.destroy = button(article, "destroy");
    this.listen();
  }

  listen() {
    for (const card of all(this.article, ".card svg")) {
      card.setAttribute("role", "group"); // an image's parts are hidden from screen readers
      card.addEventListener("click", (event) => this.tapped(event));
      card.addEventListener("pointermove", (event) => this.hovered(event));
      card.addEventListener("pointerleave", () => this.highlight(undefined));
    }
    this.article.addEventListener("keydown", (event) => this.pressed(event));
    this.destroy?.addEventListener("click", () => this.fleet.change([this.wrecked]));
    const zoom = button(this.article, "zoom");
    zoom?.addEventListener("click", () => {
      zoom.setAttribute("aria-pressed", `${this.article.classList.toggle("zoomed")}`);
      this.article.scrollIntoView();
    });
  }

  findHolders() {
    for (const card of all(this.article, ".card svg")) {
      nest(this.boxes.filter((box) => box.element.ownerSVGElement === card));
    }
  }

  addButtons() {
    for (const box of this.boxes.filter((each) => each.held.length)) {
      this.destroy.before(box.makeButton());
      box.button.addEventListener("click", () => this.fleet.change([box.mark]));
    }
  }

  /**
   * @param {EventTarget} element
   * @returns {Box | undefined}
   */
  boxAt(element) {
    return this.boxes.find((box) => box.element === element);
  }

  /**
   * A click that no pointer made, such as a screen reader's, means the very box that it is on.
   * @param {MouseEvent} event
   */
  tapped({ target, detail, shiftKey }) {
    const point = detail ? this.fleet.page.press : undefined;
    const box = point ? aim(this.boxes, point) : this.boxAt(target);
    if (box) this.toggle(box, shiftKey);
  }

  /** @param {PointerEvent} event */
  hovered({ pointerType, clientX, clientY }) {
    if (pointerType !== "touch") this.highlight(aim(this.boxes, new DOMPoint(clientX, clientY)));
  }

  /** @param {Box | undefined} box The one that a click would mark. */
  highlight(box) {
    this.aimed?.element.classList.remove("aimed");
    this.aimed = box;
    box?.element.classList.add("aimed");
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const box = this.boxAt(event.target);
    if (!box || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " || event.key === "Enter") this.toggle(box, event.shiftKey);
    else if (event.key in ARROWS) this.focus(neighbour(this.boxes, box, event.key) ?? box);
    else return;
    event.preventDefault();
  }

  /**
   * A ship is one stop for the Tab key, at the box that was last used.
   * @param {Box} box
   * @param {FocusOptions} [options]
   */
  focus(box, options) {
    this.stop.element.setAttribute("tabindex", "-1");
    this.stop = box;
    box.element.setAttribute("tabindex", "0");
    box.element.focus(options);
  }

  /**
   * @param {Box} box
   * @param {boolean} wholeRun
   */
  toggle(box, wholeRun) {
    const sameWay = (each) => each.name === box.name && each.struck === box.struck;
    const inRun = (each) => (box.struck ? each.number >= box.number : each.number <= box.number);
    const chosen = wholeRun && box.account ? this.boxes.filter(sameWay).filter(inRun) : [box];
    this.focus(box, { preventScroll: true });
    this.fleet.change([...new Set(chosen.map((each) => each.mark))]);
  }

  /**
   * The ship's `damage` as a fleet file holds it: what it began with, and what is marked.
   * @param {Set<string>} marks
   * @returns {Damage}
   */
  damage(marks) {
    const { destroyed, ...sections } = this.before;
    /** @type {(section: string) => [string, (string | number)[]][]} Each name with its boxes. */
    const struck = (section) => {
      const found = new Map(Object.entries(sections[section]).map(([name, boxes]) => [name, new Set(boxes)]));
      for (const { account, mark, before } of this.boxes) {
        if (account?.[0] !== section || !marks.has(mark)) continue;
        const [, name, box] = account;
        if (!found.has(name)) found.set(name, new Set());
        found.get(name)[before ? "delete" : "add"](box);
      }
      return [...found].filter(([, boxes]) => boxes.size).map(([name, boxes]) => [name, [...boxes].sort(byNumber)]);
    };
    /** @type {(section: string) => Damage} */
    const counts = (section) =>
      new Map(struck(section).map(([name, boxes]) => [name, areFirst(boxes) ? boxes.length : boxes]));
    const damage = counts("track");
    const lost = struck("out").flatMap(([name, boxes]) => boxes.map((box) => (areFirst(boxes) ? name : `${name} box ${box}`)));
    if (lost.length) damage.set("out", lost);
    if (counts("spent").size) damage.set("spent", counts("spent"));
    if (destroyed || marks.has(this.wrecked)) damage.set(DESTROYED, true);
    return damage;
  }

  /**
   * @param {string} mark
   * @returns {boolean} Whether it is for something that this ship was exported with unmarked.
   */
  isClear(mark) {
    if (mark === this.wrecked) return this.destroy !== null;
    return this.boxes.some((box) => box.mark === mark && !box.before);
  }

  /**
   * @param {Set<string>} marks
   * @returns {Element[]} Where this ship shows any of them.
   */
  places(marks) {
    const boxes = this.boxes.filter((box) => marks.has(box.mark)).map((box) => box.element);
    return marks.has(this.wrecked) && this.destroy ? [...boxes, this.destroy] : boxes;
  }

  /** @param {Set<string>} marks */
  show(marks) {
    for (const box of this.boxes) box.show(marks.has(box.mark));
    const wrecked = marks.has(this.wrecked);
    this.article.classList.toggle("wrecked", wrecked);
    this.destroy?.setAttribute("aria-pressed", `${wrecked}`);
    const changed = wrecked || this.boxes.some((box) => box.account && marks.has(box.mark));
    const text = changed ? `Now: ${tally(this.damage(marks))}` : "";
    const line = this.article.querySelector(".tally");
    if (line.textContent !== text) line.textContent = text;
    // The roster is above the cards, so anything that made it grow would move them under a finger.
    this.row.classList.toggle("changed", changed);
    this.row.classList.toggle("wrecked", wrecked);
  }
}

/** @type {(damage: Damage) => string} */
function tally(damage) {
  if (damage.has(DESTROYED)) return DESTROYED;
  const phrases = [...damage].flatMap(([key, value]) => {
    if (key === "out") return value.map((name) => `${name} out`);
    if (key === "spent") return [...value].map(([name, count]) => `${howMany(count)} ${name} spent`);
    return `${key} −${howMany(value)}`;
  });
  return phrases.join(", ") || "no damage";
}

/** @type {(count: number, time: number) => string} */
function marksFrom(count, time) {
  const when = new Date(time).toLocaleString("en", { month: "long", day: "numeric", hour: "numeric", minute: "2-digit" });
  return `${count} ${count === 1 ? "mark" : "marks"} from ${time ? when : "an earlier visit"}`;
}

/** @type {(mark: string) => string} It names a ship by its place in the roster. */
function markAsLine(mark) {
  const [index, box] = mark.split("/");
  return `Ship ${Number(index) + 1}: ${box}\n`;
}

/** @type {(name: string, text: string, type: string) => void} */
function saveFile(name, text, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

class Fleet {
  /**
   * @param {Page} page
   * @param {HTMLElement} section
   */
  constructor(page, section) {
    const { key, file, ships } = JSON.parse(section.querySelector("script").textContent);
    const [articles, rows] = [all(section, ".ship"), all(section, ".roster tbody tr")];
    this.page = page;
    this.section = section;
    this.file = file;
    this.key = key;
    /** @type {Ship[]} */
    this.ships = ships.map((ship, i) => new Ship(this, i, articles[i], rows[i], ship));
    /** @type {HTMLElement} */
    this.offer = section.querySelector(".offer");
    /** @type {HTMLElement} */
    this.leftoverNotice = section.querySelector(".leftover");
    this.load();
    const actions = {
      undo: () => page.move("done", "undone"),
      redo: () => page.move("undone", "done"),
      reset: () => this.change([...this.battle.marks]),
      download: () => this.download(),
      resume: () => this.resume(),
      afresh: () => this.startAfresh(),
      "download-leftover": () => this.downloadLeftover(),
      "dismiss-leftover": () => this.dismissLeftover(),
    };
    for (const [name, act] of Object.entries(actions)) button(section, name)?.addEventListener("click", act);
  }

  load() {
    /** @type {(mark: string) => boolean} */
    const fits = (mark) => this.ships.some((ship) => ship.isClear(mark));
    this.battle = new Battle(this.key, fits, (marks) => this.asFile(marks));
  }

  /**
   * Turns marks over, as one step. While old ones are on offer it points to the question instead.
   * @param {string[]} marks
   */
  change(marks) {
    if (this.battle.offered) this.offer.focus();
    else this.page.record(this.battle, marks);
  }

  resume() {
    this.battle.claim();
    this.page.show([this]);
  }

  /** Like a reset, this is a step, so that a slip of the finger loses no battle. */
  startAfresh() {
    this.battle.done = [];
    this.page.record(this.battle, [...this.battle.marks]);
  }

  /**
   * Scrolls to marks that have changed, unless one is in sight.
   * @param {string[]} marks
   */
  reveal(marks) {
    const places = this.ships.flatMap((ship) => ship.places(new Set(marks)));
    if (!places.some(inSight)) places[0]?.scrollIntoView({ block: "center", inline: "nearest" });
  }

  show() {
    const { shown, offered, marks, time, leftover } = this.battle;
    for (const ship of this.ships) ship.show(shown);
    if (offered) this.offer.querySelector("p").textContent = `This fleet has ${marksFrom(marks.size, time)}.`;
    this.offer.hidden = !offered;
    if (leftover) this.leftoverNotice.querySelector("b").textContent = marksFrom(leftover.marks.length, leftover.time);
    this.leftoverNotice.hidden = !leftover;
    button(this.section, "reset").disabled = !shown.size;
    button(this.section, "download")?.toggleAttribute("disabled", offered);
  }

  /**
   * @param {Set<string>} marks
   * @returns {string | undefined} The fleet's file, with the marks as damage. Designs with no fleet have none.
   */
  asFile(marks) {
    if (!this.file) return undefined;
    const entries = this.ships.map((ship, index) => {
      const damage = ship.damage(marks);
      return this.file.ships[index] + (damage.size ? `    damage: ${inline(damage)}\n` : "");
    });
    return this.file.head + entries.join("");
  }

  download() {
    saveFile(`${this.section.id}.yaml`, this.asFile(this.battle.shown), "text/yaml");
    this.battle.noteDownload();
  }

  /** The notice stays, since a page is not told if a download is cancelled. */
  downloadLeftover() {
    const { backup, marks } = this.battle.leftover;
    const name = `${this.section.id}-earlier`;
    if (backup) saveFile(`${name}.yaml`, backup, "text/yaml");
    else saveFile(`${name}.txt`, marks.map(markAsLine).join(""), "text/plain");
  }

  dismissLeftover() {
    this.battle.dismissLeftover();
    this.show();
  }
}

/** What the fleets share: one history, and one warning about storage. */
class Page {
  constructor() {
    this.fleets = all(document, ".fleet").map((section) => new Fleet(this, section));
    /** @type {HTMLElement} */
    this.warning = document.querySelector(".unsaved");
    this.failing = false;
    // Every ship is measured before any is changed, so that the page is laid out only once.
    const ships = this.fleets.flatMap((fleet) => fleet.ships);
    for (const ship of ships) ship.findHolders();
    for (const ship of ships) ship.addButtons();
    for (const control of all(document, "[data-action], [data-scripted]")) control.hidden = false;
    this.listen();
    this.show(this.fleets);
    this.warn(!canStore());
  }

  listen() {
    // A browser moves a finger's click onto whatever it thinks was meant, but not the press itself.
    addEventListener("pointerdown", (event) => (this.press = new DOMPoint(event.clientX, event.clientY)));
    addEventListener("click", () => (this.press = undefined));
    addEventListener("keydown", (event) => this.pressed(event));
    addEventListener("storage", (event) => this.reload(event.key));
    document.addEventListener("visibilitychange", () => this.review());
    button(this.warning, "dismiss").addEventListener("click", () => (this.warning.hidden = true));
  }

  /** @returns {Battle[]} */
  get battles() {
    return this.fleets.map((fleet) => fleet.battle);
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (key === "z" && !event.shiftKey) this.move("done", "undone");
    else if (key === "z" || (key === "y" && event.ctrlKey)) this.move("undone", "done");
    else return;
    event.preventDefault();
  }

  /** @param {string | null} key What another tab has changed, or null for everything. */
  reload(key) {
    const fleets = this.fleets.filter((fleet) => key === null || key === fleet.key);
    for (const fleet of fleets) fleet.load();
    if (fleets.length) this.show(fleets);
  }

  /** A tab can stay open from one battle to the next. */
  review() {
    for (const battle of this.battles) battle.review();
    this.show(this.fleets);
  }

  /**
   * A step that comes after all others, even if the clock has been put back.
   * @param {string[]} marks
   * @returns {Step}
   */
  step(marks) {
    const steps = this.battles.flatMap((battle) => [...battle.done.slice(-1), ...battle.undone.slice(-1)]);
    return { marks, order: Math.max(Date.now(), ...steps.map((step) => step.order + 1)) };
  }

  /**
   * @param {Battle} battle
   * @param {string[]} marks
   */
  record(battle, marks) {
    for (const each of this.battles) each.forgetUndone();
    battle.turn(this.step(marks), "done");
    this.show(this.fleets.filter((fleet) => fleet.battle === battle));
  }

  /**
   * @param {"done" | "undone"} pile
   * @returns {Fleet | undefined} The fleet that last put a step on it.
   */
  latest(pile) {
    return least(this.fleets, (fleet) => -(fleet.battle.top(pile)?.order ?? -Infinity));
  }

  /**
   * Undoes or redoes the latest step, in whichever fleet.
   * @param {"done" | "undone"} from
   * @param {"done" | "undone"} to
   */
  move(from, to) {
    const fleet = this.latest(from);
    if (!fleet) return;
    const { marks } = fleet.battle[from].pop();
    fleet.battle.turn(this.step(marks), to);
    this.show([fleet]);
    fleet.reveal(marks);
  }

  /** @param {Fleet[]} changed */
  show(changed) {
    for (const fleet of changed) fleet.show();
    for (const { section } of this.fleets) {
      button(section, "undo").disabled = !this.latest("done");
      button(section, "redo").disabled = !this.latest("undone");
    }
    if (this.battles.some((battle) => battle.unsaved)) this.warn(true);
    else if (this.failing) this.warn(!canStore());
  }

  /** @param {boolean} failing Once put away, the warning comes back only if storage fails anew. */
  warn(failing) {
    if (failing !== this.failing) this.warning.hidden = !failing;
    this.failing = failing;
  }
}

document.documentElement.classList.add("scripted");
addEventListener("DOMContentLoaded", () => new Page());
