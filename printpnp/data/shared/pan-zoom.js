// Enlarging and panning, by mouse, fingers and keys.
// The content takes its size from `--scale` and the viewport scrolls, so lines stay thin and sharp.

import { ARROWS, all, h, isPlainKey, setStyle } from "./elements.js";

/** @typedef {{x: number, y: number}} Point On the screen. */

const STEP = 1.5;
const KEY_PAN = 0.2; // of the viewport
const LEAST_DRAG = 4; // pixels; less is a click

export class PanZoom {
  /** How many times its fitted size the content is. */
  scale = 1;
  /** The largest scale. */
  most = 8;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #viewport;
  #anchors;
  #onZoom;
  #out = this.#button("Smaller (−)", "−", () => this.zoomTo(this.scale / STEP));
  #fit = this.#button("Fit (0)", "Fit", () => this.reset());
  #in = this.#button("Larger (+)", "+", () => this.zoomTo(this.scale * STEP));
  /** The buttons, for the page to place. */
  controls = h("div", { class: "zoomer", role: "group" }, this.#out, this.#fit, this.#in);

  /**
   * @param {HTMLElement} viewport
   * @param {string} anchors A selector of the things in it that grow with `--scale`.
   * @param {() => void} onZoom
   */
  constructor(viewport, anchors, onZoom = () => {}) {
    this.#viewport = viewport;
    this.#anchors = anchors;
    this.#onZoom = onZoom;
    viewport.classList.add("pan-zoom");
    viewport.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    viewport.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#pointers.set(event.pointerId, pointOf(event));
    });
    viewport.addEventListener("pointermove", (event) => this.#move(event));
    viewport.addEventListener("dblclick", (event) => {
      this.zoomTo(this.scale < this.most ? this.scale * 3 : 1, pointOf(event));
    });
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", (event) => this.#release(event));
    this.#show();
  }

  /**
   * Change the scale. What is at `point`, or else in the middle, stays there.
   * @param {number} scale
   * @param {Point} [point]
   */
  zoomTo(scale, point) {
    const target = point ?? centreOf(this.#viewport);
    const anchor = nearest(all(this.#anchors, this.#viewport), target) ?? this.#viewport;
    const before = anchor.getBoundingClientRect();
    // The middle of a front and its back is the gap, so a side is centred for as long as it fits.
    const kept = { ...target };
    if (!point && before.width <= this.#viewport.clientWidth) kept.x = centreOf(anchor).x;
    if (!point && before.height <= this.#viewport.clientHeight) kept.y = centreOf(anchor).y;
    this.scale = scale < 1.001 ? 1 : Math.min(scale, this.most);
    this.#show();
    const after = anchor.getBoundingClientRect();
    const growth = after.width / before.width;
    this.#viewport.scrollBy(
      after.left + (kept.x - before.left) * growth - target.x,
      after.top + (kept.y - before.top) * growth - target.y,
    );
    this.#onZoom();
  }

  /** Show the whole content again. */
  reset() {
    this.scale = 1;
    this.#show();
    this.#viewport.scrollTo(0, 0);
    this.#onZoom();
  }

  /**
   * Act on +, −, 0 and, once enlarged, the arrows. Returns whether the key was one of them.
   * @param {KeyboardEvent} event
   */
  takeKey(event) {
    if (!isPlainKey(event)) return false;
    const arrow = this.scale > 1 && ARROWS[event.key];
    const { clientWidth, clientHeight } = this.#viewport;
    if (arrow) {
      this.#viewport.scrollBy(arrow[0] * KEY_PAN * clientWidth, arrow[1] * KEY_PAN * clientHeight);
    } else if (event.key === "+" || event.key === "=") this.zoomTo(this.scale * STEP);
    else if (event.key === "-") this.zoomTo(this.scale / STEP);
    else if (event.key === "0") this.reset();
    else return false;
    event.preventDefault();
    return true;
  }

  /** @type {(label: string, sign: string, onclick: () => void) => HTMLButtonElement} */
  #button(label, sign, onclick) {
    return h("button", { title: label, "aria-label": label.split(" ")[0], onclick }, sign);
  }

  #show() {
    setStyle(this.#viewport, { "--scale": this.scale });
    this.#viewport.classList.toggle("enlarged", this.scale > 1);
    this.#fit.textContent = this.scale > 1 ? `${Math.round(this.scale * 100)}%` : "Fit";
    // Not `disabled`, which would drop the focus.
    this.#out.ariaDisabled = String(this.scale === 1);
    this.#in.ariaDisabled = String(this.scale >= this.most);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return; // a pinch on a trackpad comes with Ctrl
    event.preventDefault();
    const amount = Math.max(-40, Math.min(40, event.deltaY));
    this.zoomTo(this.scale * Math.exp(-amount / 100), pointOf(event));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from || event.defaultPrevented) return;
    const to = pointOf(event);
    const other = [...this.#pointers.values()].find((point) => point !== from);
    if (!this.#viewport.classList.contains("panning")) {
      if (!other && (this.scale === 1 || distance(from, to) < LEAST_DRAG)) return;
      this.#viewport.classList.add("panning");
    }
    // Also for a finger, as the picture that it began on may be replaced by a sharper one.
    this.#viewport.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, to);
    if (other) this.zoomTo((this.scale * distance(to, other)) / (distance(from, other) || 1), from);
    this.#viewport.scrollBy(from.x - to.x, from.y - to.y);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#pointers.delete(event.pointerId);
    if (!this.#pointers.size) this.#viewport.classList.remove("panning");
  }
}

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * Of two that are about as near, it is the first.
 * @param {Element[]} elements
 * @param {Point} point
 */
function nearest(elements, point) {
  /** @param {Element} element */
  const away = (element) => distance(centreOf(element), { x: point.x - 20, y: point.y - 20 });
  return elements.sort((one, other) => away(one) - away(other)).at(0);
}
