// Pictures are fetched only as they come near the screen, the visible ones first.

import { fill, h } from "./elements.js";

/** @import { Child } from "./elements.js" */
/** @typedef {"small" | "large" | "sharp"} PictureSize */
/** @typedef {(id: string, size: PictureSize) => string} PictureSource */
/** @typedef {{key: string, make: () => Promise<Child>, started?: boolean, failed?: boolean}} Order */

const AT_ONCE = 2;

/** @type {PictureSource} */
let addressOf = (id, size) => `pictures/${size}/${id}`;

/**
 * Say where this page's pictures are.
 * @param {PictureSource} source
 */
export function setPictureSource(source) {
  addressOf = source;
}

/**
 * A picture, once it has come.
 * @param {string} id
 * @param {PictureSize} size
 * @returns {Promise<HTMLImageElement>}
 */
export function loadPicture(id, size = "small") {
  return new Promise((resolve, reject) => {
    // WebKit may leave a large picture blank for seconds if it decodes it when it likes.
    const image = h("img", { alt: "", draggable: "false", decoding: "sync" });
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error("the picture could not be drawn"));
    image.src = addressOf(id, size);
  });
}

/** @type {WeakMap<Element, Order>} */
const orders = new WeakMap(); // for each holder: what it should show, and how to make that
/** @type {Set<Element>} */
const nearby = new Set();
let running = 0;

const lookout = new IntersectionObserver(
  (entries) => {
    for (const entry of entries) {
      if (entry.isIntersecting) nearby.add(entry.target);
      else nearby.delete(entry.target);
    }
    startNext();
  },
  { rootMargin: "60% 0px" },
);

/**
 * Fill `holder` with what `make` gives, unless it already shows `key`.
 * What it has stays until then.
 * @param {Element} holder
 * @param {string} key
 * @param {() => Promise<Child>} make
 */
export function showLazily(holder, key, make) {
  const earlier = orders.get(holder);
  if (earlier?.key === key && !earlier.failed) return;
  orders.set(holder, { key, make });
  holder.setAttribute("aria-busy", "true");
  if (!earlier) lookout.observe(holder);
  else if (nearby.has(holder)) queueMicrotask(startNext);
}

/** @param {Element} holder */
function distanceFromView(holder) {
  if (holder.closest("dialog")) return -1;
  const { top, bottom } = holder.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}

function startNext() {
  if (running >= AT_ONCE) return;
  const waiting = [...nearby].filter((one) => one.isConnected && !orders.get(one)?.started);
  waiting.sort((one, other) => distanceFromView(one) - distanceFromView(other));
  for (const holder of waiting.slice(0, AT_ONCE - running)) carryOut(holder);
}

/** @param {Element} holder */
async function carryOut(holder) {
  const order = orders.get(holder);
  if (!order) return;
  order.started = true;
  running += 1;
  const content = await order.make().catch(() => null);
  order.failed = !content;
  if (orders.get(holder) === order) {
    fill(holder, content ?? h("span", { class: "absent" }, "This could not be drawn."));
    holder.removeAttribute("aria-busy");
  }
  running -= 1;
  startNext();
}
