// Marking the boxes of a card: which box a press or an arrow key means, and the stroke through it.
// The app imports this, and the page of an exported site holds a copy.
//
// A finger covers several boxes, so a press goes by their shapes on the screen, and not by the
// element that the browser says was hit.

/** @typedef {{element: SVGGeometryElement, held: Markable[]}} Markable A box, and those inside it. */

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const REACH = 16; // pixels: a finger that lands this near a box means that box
const NEAR = 10; // pixels: this near a box, it comes before one that only holds others
const OUTLINE_STEP = 0.2; // millimetres between the points at which an outline is measured
const VEIL_COLOUR = "#fbc9c3";
const VEIL_OPACITY = "0.65"; // black turns pale, and a figure in the box can still be read

/**
 * The item that measures least, if any measures less than infinity.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 * @returns {T | undefined}
 */
export function least(items, measure) {
  let best;
  let score = Infinity;
  for (const item of items) {
    const own = measure(item);
    if (own < score) [best, score] = [item, own];
  }
  return best;
}

/** @type {(rectangle: DOMRect) => number} */
const area = ({ width, height }) => width * height;

/** @type {(outer: DOMRect, inner: DOMRect) => boolean} */
function encloses(outer, inner) {
  const [x, y] = [inner.x + inner.width / 2 - outer.x, inner.y + inner.height / 2 - outer.y];
  return x > 0 && x < outer.width && y > 0 && y < outer.height && area(inner) < area(outer) * 0.9;
}

/**
 * Tells each box of one card which others are drawn inside it.
 * @param {Markable[]} boxes
 */
export function nest(boxes) {
  const bounds = boxes.map((box) => ({ box, own: box.element.getBBox() }));
  for (const { box, own } of bounds) {
    box.held = bounds.filter((other) => encloses(own, other.own)).map((other) => other.box);
  }
}

/**
 * Pixels from a point on the screen to a shape: none inside it, and infinity out of reach.
 * @param {SVGGeometryElement} shape
 * @param {DOMPoint} point
 * @returns {number}
 */
function gap(shape, point) {
  const { left, right, top, bottom } = shape.getBoundingClientRect();
  if (Math.max(left - point.x, point.x - right, top - point.y, point.y - bottom) > REACH)
    return Infinity;
  const toScreen = shape.getScreenCTM();
  const own = shape.ownerSVGElement?.createSVGPoint(); // older browsers take no DOMPoint here
  if (!toScreen || !own) return Infinity;
  Object.assign(own, { x: point.x, y: point.y });
  const local = own.matrixTransform(toScreen.inverse());
  if (shape.isPointInFill(local)) return 0;
  let nearest = Infinity;
  for (let along = shape.getTotalLength(); along > 0; along -= OUTLINE_STEP) {
    const { x, y } = shape.getPointAtLength(along);
    nearest = Math.min(nearest, Math.hypot(x - local.x, y - local.y) * toScreen.a);
  }
  return nearest <= REACH ? nearest : Infinity;
}

/**
 * The box that a press at a point means.
 * @template {Markable} B
 * @param {B[]} boxes
 * @param {DOMPoint} point
 * @returns {B | undefined}
 */
export function aim(boxes, point) {
  const gaps = new Map(boxes.map((box) => [box, gap(box.element, point)]));
  const gapTo = (/** @type {B} */ box) => gaps.get(box) ?? Infinity;
  const hit = least(boxes, (box) => (gapTo(box) ? Infinity : area(box.element.getBBox())));
  // Within a box, only what it holds can take the press from it.
  const open = boxes.filter((box) => !box.held.length && (!hit || hit.held.includes(box)));
  const near = open.filter((box) => gapTo(box) <= NEAR);
  return least(near, gapTo) ?? hit ?? least(boxes, gapTo);
}

/**
 * Left and right go through every box in turn, so that none is out of the keyboard's reach.
 * @template {Markable} B
 * @param {B[]} boxes
 * @param {B} box
 * @param {string} key One of the arrows.
 * @returns {B | undefined}
 */
export function neighbour(boxes, box, key) {
  const [across, down] = ARROWS[key] ?? [0, 0];
  const [places, from] = [boxes.map(centred), centred(box)];
  if (across) {
    places.sort((a, b) => Math.round(a.y - b.y) || a.x - b.x);
    return places[places.findIndex((each) => each.box === box) + across]?.box;
  }
  return least(places, ({ x, y }) =>
    (y - from.y) * down > 2 ? Math.abs(y - from.y) + 2 * Math.abs(x - from.x) : Infinity,
  )?.box;
}

/**
 * @template {Markable} B
 * @param {B} box
 */
function centred(box) {
  const { x, y, width, height } = box.element.getBoundingClientRect();
  return { box, x: x + width / 2, y: y + height / 2 };
}

/**
 * A mark to lay over the whole card, as a symbol can hide most of its box's colour. It is a stroke
 * on a veil, which fades a black symbol so that the stroke shows on it.
 * @param {SVGGeometryElement} box
 * @returns {Element}
 */
export function slashFor(box) {
  const { x, y, width, height } = box.getBBox();
  const veil = document.createElementNS(box.namespaceURI, "path");
  veil.setAttribute("d", box.getAttribute("d") ?? "");
  veil.setAttribute("fill", VEIL_COLOUR);
  veil.setAttribute("fill-opacity", VEIL_OPACITY);
  veil.setAttribute("stroke", "none");
  const stroke = document.createElementNS(box.namespaceURI, "path");
  stroke.setAttribute(
    "d",
    `M${x + width * 0.1} ${y + height * 0.9}l${width * 0.8} ${-height * 0.8}`,
  );
  const slash = document.createElementNS(box.namespaceURI, "g");
  slash.setAttribute("class", "slash");
  slash.append(veil, stroke);
  return slash;
}
