// The card as it prints, on which elements are selected and dragged.

import { fill, furnish, h, setStyle, svg } from "../../shared/elements.js";
import { loadFace, sizeFor } from "../card-picture.js";
import { menu } from "../messages.js";
import { menuItems, pasteItem, pressShared } from "./actions.js";
import { enclosing, moving, resizing, turning } from "./drags.js";
import { flatten, holds, layersAt } from "./geometry.js";
import { allLayers, ancestorsOf, frameOf, hold, model, movable, select, selected, tell, watch } from "./model.js";
import { pressArrow, saveNudges } from "./moving.js";
import { cutLines, dragMarks, ghostOf, handles, outlines } from "./overlay.js";

/** @import {Drag, Preview} from "./drags.js" */
/** @import {Layer, Point, Scene} from "./types.js" */

const MARGIN = 26; // pixels round the card, where handles need room
const SNAP_REACH = 6;
const CLICK_REACH = 4;
const MOST_ZOOM = 12;

export class Canvas {
  zoom = 1; // 1 fits the card
  hasGuides = true;
  snaps = true;
  #pixel = 1; // in millimetres
  #view = [0, 0, 1, 1];
  #picture = h("img", { alt: "" });
  #wantedPicture = "";
  #lines = svg("g");
  #ghost = svg("g");
  #marks = svg("g");
  #overlay = svg("svg", { "aria-hidden": "true" }, this.#lines, this.#ghost, this.#marks);
  #sheet = h("div", { class: "sheet" }, this.#picture, this.#overlay);
  /** @type {(() => void) | null} */
  #cancelDrag = null;
  /** @type {Preview | null} */
  #preview = null;

  /** @param {{open: (layer: Layer) => void, rename: (layer: Layer) => void, onZoom: () => void}} hooks */
  constructor(hooks) {
    this.hooks = hooks;
    const label = "The card. Page Up and Page Down select an element, and the arrow keys move it";
    this.element = h("div", { class: "canvas", tabindex: 0, role: "application", "aria-label": label }, this.#sheet);
    furnish(this.element, {
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#press(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#hover(this.#likeliest(this.#at(event))?.layer),
      onblur: () => this.element.classList.remove("is-pointed"),
      onpointerleave: () => this.#hover(),
      ondblclick: () => selected().length === 1 && hooks.open(selected()[0]),
      oncontextmenu: (/** @type {MouseEvent} */ event) => this.#showMenu(event),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event) && event.preventDefault(),
    });
    this.element.addEventListener("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), event);
    }, { passive: false });
    new ResizeObserver(() => this.draw()).observe(this.element, { box: "border-box" });
    watch(() => this.draw());
  }

  /**
   * @param {number} factor
   * @param {{clientX: number, clientY: number}} [about] The point that stays. By default, the middle.
   */
  zoomBy(factor, about) {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const fixed = about ?? { clientX: x + width / 2, clientY: y + height / 2 };
    const before = this.#at(fixed);
    this.zoom = Math.max(0.5, Math.min(MOST_ZOOM, this.zoom * factor));
    this.draw();
    const after = this.#at(fixed);
    this.element.scrollBy((before[0] - after[0]) / this.#pixel, (before[1] - after[1]) / this.#pixel);
    this.hooks.onZoom();
  }

  draw() {
    const { scene } = model;
    const { offsetWidth, offsetHeight } = this.element;
    if (!scene || scene.lack || !offsetWidth) return;
    const [x, y, width, height] = scene.face.extent;
    const room = [offsetWidth, offsetHeight].map((side) => Math.max(50, side - 2 * MARGIN - 1));
    const pixel = (this.#pixel = Math.max(width / room[0], height / room[1]) / this.zoom);
    const margin = MARGIN * pixel;
    this.#view = [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
    this.#overlay.setAttribute("viewBox", this.#view.join(" "));
    setStyle(this.#sheet, { width: `${this.#view[2] / pixel}px`, height: `${this.#view[3] / pixel}px`, padding: `${MARGIN}px` });
    fill(this.#lines, cutLines(scene.face, this.hasGuides));
    this.#drawMarks();
    this.#loadPicture(scene);
  }

  /** @param {Scene} scene */
  async #loadPicture({ face }) {
    const width = face.size[0] / this.#pixel;
    const wanted = `${face.picture} ${Math.round(Math.log2(width) * 3)}`;
    if (wanted !== this.#wantedPicture) {
      this.#wantedPicture = wanted;
      this.element.ariaBusy = "true";
      // A picture that has gone was of an older reading, and the next one is on its way.
      const loading = loadFace(face, width).catch(() => null);
      Object.assign(model, { pictureSize: sizeFor(face, width), drawn: loading });
      const image = await loading;
      if (wanted !== this.#wantedPicture) return;
      this.element.ariaBusy = null;
      if (!image) this.#wantedPicture = "";
      else this.#picture.replaceWith((this.#picture = furnish(image, { alt: "The card", draggable: "false" })));
    }
    if (!model.busy && !this.element.ariaBusy) fill(this.#ghost);
  }

  #drawMarks() {
    if (this.#preview) {
      fill(this.#marks, dragMarks(this.#preview, this.#view, this.#pixel));
      return;
    }
    const layers = selected();
    const hovered = allLayers().find(({ id }) => id === model.hovered);
    const frame = layers.length === 1 && frameOf(layers[0]);
    fill(
      this.#marks,
      frame && outlines(ancestorsOf(layers[0]).at(-1)?.frames ?? [], "parent"),
      outlines(hovered?.frames ?? [], "hovered"),
      outlines(layers.flatMap((layer) => layer.frames), "selected"),
      frame && handles(frame, this.#pixel),
    );
  }

  /** @param {Layer} [layer] */
  showHover(layer) {
    if (model.hovered === (layer?.id ?? null)) return;
    model.hovered = layer?.id ?? null;
    this.#drawMarks();
  }

  /** @param {Layer} [layer] */
  #hover(layer) {
    if (!this.#cancelDrag) this.showHover(layer);
  }

  /**
   * Where a pointer is on the face.
   * @param {{clientX: number, clientY: number}} event
   */
  #at({ clientX, clientY }) {
    const { x, y } = this.#sheet.getBoundingClientRect();
    return [this.#view[0] + (clientX - x) * this.#pixel, this.#view[1] + (clientY - y) * this.#pixel];
  }

  /**
   * What a click selects. A part, or a group with no flow, is taken whole, until it or something in it is selected.
   * @param {Point} point
   */
  #likeliest(point) {
    const hits = layersAt(model.scene?.layers ?? [], point, CLICK_REACH * this.#pixel);
    if (!hits.length) return undefined;
    const isOpen = (/** @type {Layer} */ group) => flatten([group]).some(({ id }) => model.selection.includes(id));
    const part = ancestorsOf(hits[0].layer).find((group) => (group.values.use || !group.values.flow) && !isOpen(group));
    return hits.find(({ layer }) => layer === part) ?? hits[0];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { scene } = model;
    const isOnScrollBar = event.target === this.element && (event.offsetX >= this.element.clientWidth || event.offsetY >= this.element.clientHeight);
    if (event.button || isOnScrollBar || this.#cancelDrag || !scene || scene.lack) return;
    this.element.classList.add("is-pointed");
    this.element.focus({ preventScroll: true }); // first, so that a field saves what was typed in it
    saveNudges();
    const start = this.#at(event);
    const [layer] = selected();
    const frame = layer && frameOf(layer);
    const handle = event.target instanceof SVGElement && event.target.dataset.handle;
    if (handle && frame) {
      const shares = handle.split(",").map(Number);
      this.#follow(event, () => (handle === "turn" ? turning(layer, frame, start) : resizing(scene, layer, frame, shares, start)));
      return;
    }

    const hit = this.#likeliest(start);
    const choose = () => {
      const { selection } = model;
      if (!hit) select([]);
      else if (!event.shiftKey) select([hit.layer.id], hit.repeat);
      else if (selection.includes(hit.layer.id)) select(selection.filter((id) => id !== hit.layer.id));
      else select([...selection, hit.layer.id]);
    };
    // What is selected can be dragged even where something else lies over it.
    const isOnSelection = selected().some((each) => {
      const covers = hit && hit.layer !== each && !flatten([each]).includes(hit.layer) && isSmaller(hit.layer, each);
      return !covers && each.frames.some((one) => holds(one, start, CLICK_REACH * this.#pixel));
    });
    if (!isOnSelection) choose();
    const begin = () => (movable().length ? moving(scene, movable(), start) : enclosing(scene, start));
    this.#follow(event, begin, isOnSelection ? choose : undefined);
  }

  /**
   * Follow a pressed pointer. It becomes a drag once it has left its place.
   * @param {PointerEvent} pressed
   * @param {() => Drag} begin
   * @param {() => void} [click]
   */
  #follow(pressed, begin, click) {
    const listening = new AbortController();
    const release = hold();
    /** @type {Drag | null} */
    let drag = null;
    /** @type {SVGElement | null} */
    let ghost = null;
    const stop = (/** @type {(() => unknown) | undefined} */ then) => {
      listening.abort();
      this.#cancelDrag = this.#preview = null;
      then?.();
      release(false);
      tell();
    };
    this.#cancelDrag = () => stop(undefined);
    const onmove = (/** @type {PointerEvent} */ event) => {
      if (!drag && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) < 3) return;
      drag ??= begin();
      const reach = this.snaps && !event.altKey ? SNAP_REACH * this.#pixel : 0;
      const preview = (this.#preview = drag.to(this.#at(event), event, reach));
      if (preview.ghost && model.scene && !ghost) {
        const parts = ghostOf(model.scene.face, this.#picture.src, preview.ghost);
        fill(this.#ghost, parts.left, (ghost = parts.moving));
      }
      ghost?.setAttribute("transform", `translate(${preview.ghost?.by ?? 0})`);
      model.hovered = null;
      this.#drawMarks();
    };
    const { signal } = listening;
    this.element.setPointerCapture(pressed.pointerId);
    this.element.addEventListener("pointermove", onmove, { signal });
    this.element.addEventListener("pointerup", () => stop(drag ? drag.end : click), { signal });
    this.element.addEventListener("pointercancel", this.#cancelDrag, { signal });
  }

  /** @param {MouseEvent} event */
  #showMenu(event) {
    event.preventDefault();
    const point = this.#at(event);
    const hit = event.button ? this.#likeliest(point) : undefined; // the menu key has no button
    if (hit && !model.selection.includes(hit.layer.id)) select([hit.layer.id], hit.repeat);
    const layer = hit?.layer ?? selected()[0];
    if (!layer) {
      menu({ x: event.clientX, y: event.clientY }, [pasteItem()]);
      return;
    }
    const under = layersAt(model.scene?.layers ?? [], point, 0).filter((other) => other.layer !== layer);
    const others = under.slice(0, 4).map((other) => {
      return { label: `Select ${other.layer.name}`, run: () => select([other.layer.id], other.repeat) };
    });
    menu({ x: event.clientX, y: event.clientY }, [...menuItems(layer, this.hooks.rename), ...(others.length ? [null] : []), ...others]);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (this.#cancelDrag) {
      if (event.key === "Escape") this.#cancelDrag();
      return true;
    }
    if (pressArrow(event)) return true;
    if (!["Shift", "Alt"].includes(event.key)) saveNudges();
    const [layer] = selected();
    const isCommand = event.ctrlKey || event.metaKey;
    const step = isCommand ? 0 : { PageDown: -1, PageUp: 1 }[event.key];
    const factor = isCommand ? 0 : { "+": 1.25, "=": 1.25, "-": 0.8, 0: 1 / this.zoom }[event.key];
    const layers = allLayers().filter(({ frames }) => frames.length);
    const last = layers.findIndex(({ id }) => id === model.selection.at(-1));
    const next = step && layers.at((last < 0 ? -1 : last + step) % layers.length)?.id;
    if (next) select([...(event.shiftKey ? model.selection.filter((id) => id !== next) : []), next]);
    else if (factor) this.zoomBy(factor);
    else if (isCommand && event.key === "a") select((model.scene?.layers ?? []).map(({ id }) => id));
    else if (layer && event.key === "Enter") this.hooks.open(layer);
    else if (layer && event.key === "F2") this.hooks.rename(layer);
    else return pressShared(event);
    return true;
  }
}

/**
 * Whether one layer is clearly the smaller, and so was aimed at.
 * @param {Layer} one
 * @param {Layer} other
 */
function isSmaller(one, other) {
  const area = (/** @type {Layer} */ { frames }) => (frames.length ? frames[0].box[2] * frames[0].box[3] : 0);
  return area(one) < 0.8 * area(other);
}
