// Makes part of the page match new HTML, and leaves alone whatever is the same. So focus, scroll and
// open folds survive.

/**
 * @param {Element} element
 * @param {string} html
 */
export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  if (element.hasAttribute("data-whole")) element.replaceChildren(template.content);
  else matchChildren(element, template.content);
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function matchChildren(old, fresh) {
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map(idOf));
  /** @type {Map<string, ChildNode>} */
  const named = new Map();
  for (const node of [...old.childNodes]) {
    if (ids.has(idOf(node))) named.set(idOf(node), node);
    else if (idOf(node)) node.remove();
  }
  let next = old.firstChild;
  for (const node of wanted) {
    const kept = idOf(node) ? named.get(idOf(node)) : next;
    if (!kept || kept.nodeName !== node.nodeName || idOf(kept) !== idOf(node)) {
      old.insertBefore(node, next);
      continue;
    }
    // Whatever has no id gives way, since moving a node would take the focus from it.
    while (next && next !== kept && !idOf(next)) next = removed(next);
    if (next === kept) next = kept.nextSibling;
    else old.insertBefore(kept, next);
    match(kept, node);
  }
  while (next) next = removed(next);
}

/** @param {ChildNode} node */
function removed(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function match(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  if (fresh.hasAttribute("data-keep")) return;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (fresh.hasAttribute("data-load")) return;
  if (fresh.matches("[data-whole], .hullbox-card")) old.replaceChildren(...fresh.childNodes);
  else matchChildren(old, fresh);
}
