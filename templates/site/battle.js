// A fleet's marks and their history, and how they are stored. A mark is a change to the fleet as
// it was exported: a box that was clear is struck, or one struck in an earlier battle is cleared.

const UNDO_STEPS = 500;
const LONGEST_PAUSE = 6 * 60 * 60 * 1000; // more than a meal, less than a night; midnight is no end

/**
 * @typedef {object} Step The marks that one action turned over, so doing it again undoes it.
 * @property {string[]} marks
 * @property {number} order Its place among the steps of every fleet.
 *
 * @typedef {object} Edition Which export a page came from.
 * @property {number} date When its file was written.
 * @property {boolean} sure Whether that is known. A browser that does not know gives the present.
 *
 * @typedef {object} Leftover Marks that were made on an export with other ships or other damage.
 * @property {string} key Where they are stored.
 * @property {string[]} marks
 * @property {number} time Of the last change, or 0 if that is not known.
 * @property {string} [backup] That export's fleet file, with the marks as damage. Earlier releases stored none.
 */

/** @type {(value: unknown) => boolean} */
const isNames = (value) => Array.isArray(value) && value.every((each) => typeof each === "string");

/**
 * A repaired fleet exports to the very bytes that it did before its battle, so only the file's
 * date can tell the two pages apart.
 * @returns {Edition}
 */
function edition() {
  const thisSecond = Math.floor(Date.now() / 1000) * 1000;
  const date = Date.parse(document.lastModified) || thisSecond;
  return { date, sure: date < thisSecond || date > Date.now() };
}

/** @type {(one: Edition, other: Edition) => boolean} */
const differ = (one, other) => one.date !== other.date && (one.sure || other.sure);

/**
 * What is stored under a key. It is nothing if storage is closed, or holds something else.
 * @param {string} key
 * @returns {Record<string, any>}
 */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}

/** @returns {string[]} There are none if storage is closed. */
function storedKeys() {
  try {
    return Object.keys(localStorage).sort();
  } catch {
    return [];
  }
}

/**
 * A key is a fleet's name and then a digest of its ships and boxes. This finds the marks under the
 * same name and another digest, unless they are `taken`: downloaded, dismissed or carried over.
 * @param {string} key
 * @returns {Leftover[]}
 */
function leftovers(key) {
  const name = key.slice(0, key.lastIndexOf(":") + 1);
  const keys = storedKeys().filter((each) => each !== key && each.startsWith(name));
  return keys.flatMap((each) => {
    const { marks, time, backup, taken } = stored(each);
    if (taken || !isNames(marks) || !marks.length) return [];
    return { key: each, marks, time: new Date(time).getTime() || 0, backup };
  });
}

/**
 * Stops offering the marks under a key. They stay in storage, for their own export's page.
 * @param {string} key
 */
function setTaken(key) {
  localStorage.setItem(key, JSON.stringify({ ...stored(key), taken: true, backup: undefined }));
}

/**
 * A new release can change a digest. This finds the first release's marks, which have no time.
 * @param {string} key
 * @param {(mark: string) => boolean} fits
 * @returns {string | undefined} Their key.
 */
function formerKey(key, fits) {
  return leftovers(key).find(({ marks, time }) => !time && marks.every(fits))?.key;
}

/** @returns {boolean} Whether the browser lets this page store anything. */
function canStore() {
  try {
    localStorage.setItem("hullbox", "");
    localStorage.removeItem("hullbox");
    return true;
  } catch {
    return false;
  }
}

/**
 * Steps are stored apart from their order, which the first release's pages do not know of.
 * @param {unknown} lists
 * @param {unknown} orders
 * @returns {Step[]}
 */
function stepsFrom(lists, orders) {
  if (!Array.isArray(lists)) return [];
  const steps = lists.map((marks, index) => ({ marks, order: Number(orders?.[index]) || 0 }));
  return steps.filter((step) => isNames(step.marks));
}

class Battle {
  /**
   * @param {string} key Where it is stored.
   * @param {(mark: string) => boolean} fits Whether a mark from another export can be made here.
   * @param {(marks: Set<string>) => string | undefined} asFile The fleet's file, with marks as damage.
   */
  constructor(key, fits, asFile) {
    this.former = stored(key).marks ? undefined : formerKey(key, fits);
    const saved = stored(this.former ?? key);
    this.key = key;
    this.asFile = asFile;
    this.taken = Boolean(saved.taken); // the marks are safe elsewhere, so no later export offers them
    /** @type {Leftover[]} The latest is last. */
    this.leftovers = leftovers(key)
      .filter((each) => each.key !== this.former)
      .sort((one, other) => one.time - other.time);
    /** @type {Set<string>} */
    this.marks = new Set(isNames(saved.marks) ? saved.marks : []);
    this.done = stepsFrom(saved.steps, saved.order);
    this.undone = stepsFrom(saved.undone, saved.undoneOrder);
    this.time = new Date(saved.time).getTime() || 0; // of the last change, if that is known
    /** @type {Edition} */
    this.edition = saved.edition ?? edition();
    this.offered = false; // the marks may be an earlier battle's, and the player has yet to say
    this.unsaved = false;
    this.review();
  }

  /** Holds back marks that are old, or were made on another export's page. */
  review() {
    const recent = Math.abs(Date.now() - this.time) < LONGEST_PAUSE;
    if (recent && !differ(this.edition, edition())) return;
    this.offered = this.marks.size > 0;
    this.undone = [];
    if (!this.offered) this.done = [];
  }

  /** @returns {Set<string>} The marks that are in force. */
  get shown() {
    return this.offered ? new Set() : this.marks;
  }

  /**
   * @param {"done" | "undone"} pile
   * @returns {Step | undefined} The step that can be taken from it.
   */
  top(pile) {
    return this.offered ? undefined : this[pile][this[pile].length - 1];
  }

  /**
   * Turns a step's marks over, and puts it on a pile.
   * @param {Step} step
   * @param {"done" | "undone"} pile
   */
  turn(step, pile) {
    for (const mark of step.marks) if (!this.marks.delete(mark)) this.marks.add(mark);
    this[pile] = [...this[pile], step].slice(-UNDO_STEPS);
    this.taken = false;
    this.claim();
  }

  /** Makes the marks this page's, as of now. */
  claim() {
    Object.assign(this, { offered: false, time: Date.now(), edition: edition() });
    this.save();
  }

  noteDownload() {
    this.taken = true;
    if (this.marks.size) this.save();
  }

  /** @returns {Leftover | undefined} The one to offer. */
  get leftover() {
    return this.leftovers[this.leftovers.length - 1];
  }

  dismissLeftover() {
    const { key } = this.leftovers.pop();
    try {
      setTaken(key);
    } catch {
      // Storage is closed or full, so it is offered again at the next visit.
    }
  }

  forgetUndone() {
    if (this.undone.splice(0).length) this.save();
  }

  save() {
    const saved = {
      marks: [...this.marks],
      steps: this.done.map((step) => step.marks),
      order: this.done.map((step) => step.order),
      undone: this.undone.map((step) => step.marks),
      undoneOrder: this.undone.map((step) => step.order),
      time: this.time,
      edition: this.edition,
      taken: this.taken,
      // A later export's page does not know these ships, so it could not make their file.
      backup: this.marks.size && !this.taken ? this.asFile(this.marks) : undefined,
    };
    try {
      localStorage.setItem(this.key, JSON.stringify(saved));
      if (this.former) setTaken(this.former);
      this.former = undefined;
      this.unsaved = false;
    } catch {
      this.unsaved = true;
    }
  }
}
