// What a control means, as a key that stays with its ship, system or row when those move.
//
// An id such as `systems-3` is only a place in a list. So the markup puts `data-thing` round the
// controls of anything that can move, and those go by that thing instead.

/** @param {Element} control */
function meaningOf(control) {
  const things = [];
  for (let each = control.closest("[data-thing]"); each; ) {
    things.push(each.getAttribute("data-thing"));
    each = each.parentElement?.closest("[data-thing]") ?? null;
  }
  const given = JSON.parse(control.getAttribute("data-with") ?? "{}");
  given.position = given.ship = undefined; // an id that no file states goes by position too
  given.path = given.path?.filter((/** @type {unknown} */ step) => typeof step !== "number");
  return JSON.stringify([things, control.getAttribute("data-do") ?? control.id, given]);
}

/** While this stays the same, an edit of the page's own has slid no row into another's place. */
export function countThings() {
  return document.querySelectorAll("[data-thing]").length;
}

/** Each field that can be typed in, by its key. Those that mean the same are numbered. */
export function fieldsByKey() {
  /** @type {Map<string, HTMLInputElement | HTMLTextAreaElement>} */
  const found = new Map();
  for (const field of document.querySelectorAll("input[id], textarea[id]")) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) continue;
    let key = field.closest("[data-thing]") ? meaningOf(field) : field.id;
    while (found.has(key)) key += "+";
    found.set(key, field);
  }
  return found;
}

/** @param {Element | null | undefined} control */
export function keyOf(control) {
  for (const [key, field] of fieldsByKey()) if (field === control) return key;
  return control?.id ?? "";
}

/** @param {string} key */
export function controlOf(key) {
  return fieldsByKey().get(key) ?? document.getElementById(key);
}
