// The list of layers, with the topmost first. It selects, reorders, regroups, hides and renames.

import { all, fill, h } from "../../shared/elements.js";
import { button, icon } from "../controls.js";
import { menu } from "../messages.js";
import { isPlainGroup, menuItems, pressShared, regroup, toggleHidden } from "./actions.js";
import { allLayers, ancestorsOf, change, model, parentOf, select, selected, siblingsOf, watch } from "./model.js";

/** @import {Layer} from "./types.js" */

/** @type {Record<string, string>} */
export const KIND_ICONS = {
  text: "text",
  image: "picture",
  shape: "shape",
  group: "folder",
  qr: "M3 3h5v5H3zM12 3h5v5h-5zM3 12h5v5H3zM12 12h2v2h-2zM17 14v3h-3",
};
const CLOSED_EYE = "M2.5 8c4 6 11 6 15 0M5 11l-1.5 2.5M10 12.5v3M15 11l1.5 2.5";

export class LayerList {
  /** @type {Map<string, boolean>} */
  #isOpen = new Map();
  /** @type {Layer[]} */
  #shown = [];
  /** @type {Layer | null} */
  #dragged = null;
  #isRenaming = false;
  #drawn = "";

  /**
   * @param {(layer?: Layer) => void} onHover
   * @param {() => void} onEnter Called for Enter on a layer that is selected already.
   */
  constructor(onHover, onEnter) {
    this.onHover = onHover;
    this.onEnter = onEnter;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => this.#key(event) && event.preventDefault();
    const props = { role: "tree", "aria-label": "Layers", "aria-multiselectable": true, onkeydown };
    this.element = h("div", { class: "layers scroll grow", onpointerleave: () => onHover(), ...props });
    this.#letDropUnder();
    watch(() => this.#draw());
  }

  #draw() {
    if (this.#isRenaming) return;
    for (const group of selected().flatMap(ancestorsOf)) this.#isOpen.set(group.id, true);
    this.#shown = [];
    const rows = this.#rows(model.scene?.layers ?? [], 1);
    // Rows that are made anew would lose a click that has begun on them.
    const facts = this.#shown.map((layer) => [layer.id, layer.isHidden, !layer.frames.length, layer.from, this.#opens(layer)]);
    const hadFocus = this.element.contains(document.activeElement);
    if (this.#drawn !== JSON.stringify(facts)) {
      this.#drawn = JSON.stringify(facts);
      fill(this.element, rows);
    }
    const current = Math.max(0, this.#shown.findIndex(({ id }) => id === model.selection.at(-1)));
    all("[role=treeitem]", this.element).forEach((row, index) => {
      row.ariaSelected = String(model.selection.includes(this.#shown[index].id));
      row.tabIndex = index === current ? 0 : -1;
      if (index !== current) return;
      if (hadFocus) row.focus({ preventScroll: true });
      if (row.ariaSelected === "true") row.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {Layer} layer */
  #opens(layer) {
    return layer.children.length ? (this.#isOpen.get(layer.id) ?? !layer.values.use) : null;
  }

  /**
   * A row or a column is listed in its reading order, and all else from the top down.
   * @param {Layer[]} layers
   * @param {number} level
   * @returns {HTMLElement[]}
   */
  #rows(layers, level) {
    return (layers[0]?.flow ? layers : layers.toReversed()).flatMap((layer) => {
      this.#shown.push(layer);
      return [this.#row(layer, level), ...(this.#opens(layer) ? this.#rows(layer.children, level + 1) : [])];
    });
  }

  /**
   * @param {Layer} first As it was when the row was made.
   * @param {number} level
   */
  #row(first, level) {
    const layer = () => this.#shown.find(({ id }) => id === first.id) ?? first;
    const isOpen = this.#opens(first);
    const small = (/** @type {string} */ label, /** @type {string} */ name, /** @type {() => void} */ run) => {
      const made = button(label, (event) => [event.stopPropagation(), run()], { icon: name, isIconOnly: true, kind: "quiet" });
      return Object.assign(made, { tabIndex: -1, ondblclick: (/** @type {Event} */ event) => event.stopPropagation() });
    };
    const notes = [first.from && `From ${first.from}.`, !first.frames.length && !first.isHidden && "Not on this card."];
    const row = h(
      "div",
      {
        class: `list-item ${first.frames.length ? "" : "absent"} ${first.isHidden ? "is-hidden" : ""}`,
        role: "treeitem",
        "aria-label": first.name,
        "aria-level": level,
        "aria-expanded": isOpen,
        title: notes.filter(Boolean).join(" "),
        draggable: "true",
        style: { "--level": level - 1 },
        onclick: (/** @type {MouseEvent} */ event) => this.#click(first.id, event),
        ondblclick: () => this.rename(layer()),
        onpointerenter: () => this.onHover(layer()),
        oncontextmenu: (/** @type {MouseEvent} */ event) => {
          event.preventDefault();
          if (!model.selection.includes(first.id)) select([first.id]);
          menu({ x: event.clientX, y: event.clientY }, menuItems(layer(), (each) => this.rename(each)));
        },
      },
      isOpen === null ? icon(KIND_ICONS[first.kind] ?? "shape")
        : small(`${isOpen ? "Close" : "Open"} ${first.name}`, isOpen ? "down" : "right", () => this.#toggle(layer())),
      h("span", { class: "name grow" }, first.name),
      small(`${first.isHidden ? "Show" : "Hide"} ${first.name}`, first.isHidden ? CLOSED_EYE : "eye", () => toggleHidden(layer())),
    );
    this.#letDrag(row, layer);
    return row;
  }

  /**
   * @param {string} id
   * @param {MouseEvent} event
   */
  #click(id, { shiftKey, ctrlKey, metaKey }) {
    const others = shiftKey || ctrlKey || metaKey ? model.selection : [];
    select(others.includes(id) ? others.filter((other) => other !== id) : [...others, id]);
  }

  /** @param {Layer} layer */
  #toggle(layer) {
    this.#isOpen.set(layer.id, !this.#opens(layer));
    const hidesSelection = selected().some((each) => ancestorsOf(each).includes(layer));
    select(hidesSelection ? [layer.id] : model.selection);
  }

  /**
   * @param {HTMLElement} row
   * @param {() => Layer} layer
   */
  #letDrag(row, layer) {
    /** Where on the row the pointer is, if the dragged layer may go there. @param {DragEvent} event */
    const landing = (event) => {
      const dragged = this.#dragged?.id;
      if (!dragged || [layer(), ...ancestorsOf(layer())].some(({ id }) => id === dragged)) return null;
      const share = (event.clientY - row.getBoundingClientRect().y) / row.offsetHeight;
      // What lies just under an open group's row is inside that group.
      if (isPlainGroup(layer()) && share > 0.25 && (share < 0.75 || this.#opens(layer()))) return "into";
      return share < 0.5 ? "above" : "below";
    };
    row.ondragstart = (event) => {
      this.#dragged = layer();
      event.dataTransfer?.setData("text/plain", layer().name);
    };
    row.ondragover = (event) => {
      const where = landing(event);
      if (!where) return;
      event.preventDefault();
      row.dataset.drop = where;
    };
    row.ondragleave = () => delete row.dataset.drop;
    row.ondragend = () => (this.#dragged = null);
    row.ondrop = (event) => {
      const where = landing(event);
      delete row.dataset.drop;
      if (!where) return;
      event.preventDefault();
      const { children, values } = layer();
      if (where === "into") return this.#drop(layer(), children, values.flow ? 0 : children.length);
      const isLater = (where === "above") === !layer().flow;
      this.#drop(parentOf(layer()), siblingsOf(layer()), siblingsOf(layer()).indexOf(layer()) + Number(isLater));
    };
  }

  /** Under the last row is the bottom of the side, which may be the only way out of a group. */
  #letDropUnder() {
    const isUnder = (/** @type {DragEvent} */ event) => this.#dragged && event.target === this.element;
    this.element.ondragover = (event) => void (isUnder(event) && event.preventDefault());
    this.element.ondrop = (event) => {
      if (!isUnder(event)) return;
      event.preventDefault();
      this.#drop(undefined, model.scene?.layers ?? [], 0);
    };
  }

  /**
   * @param {Layer | undefined} group
   * @param {Layer[]} members Those that it has now.
   * @param {number} index Where among them the dragged layer goes.
   */
  #drop(group, members, index) {
    const dragged = allLayers().find(({ id }) => id === this.#dragged?.id);
    if (!dragged) return;
    const from = members.indexOf(dragged);
    if (from < 0) regroup(dragged, group, index);
    else change("reorder", { id: dragged.id, index: index - Number(from < index) });
  }

  /** @param {Layer} layer */
  rename(layer) {
    select([layer.id]);
    const row = all("[role=treeitem]", this.element)[this.#shown.findIndex(({ id }) => id === layer.id)];
    if (!row || this.#isRenaming) return;
    const input = h("input", { class: "grow", "aria-label": `New name of ${layer.name}`, value: layer.name });
    const finish = async (/** @type {string} */ name) => {
      if (!this.#isRenaming) return;
      this.#isRenaming = false;
      this.#drawn = "";
      this.#draw();
      if (name === layer.name) return;
      const { result } = await change("rename", { id: layer.id, name }, { typed: name });
      if (result && model.selection.includes(layer.id)) select([result]);
    };
    input.onblur = () => finish(input.value);
    input.onclick = input.ondblclick = (event) => event.stopPropagation();
    input.onkeydown = (event) => {
      event.stopPropagation();
      if (event.key === "Enter") finish(input.value);
      if (event.key === "Escape") finish(layer.name);
    };
    this.#isRenaming = true;
    row.draggable = false;
    row.querySelector(".name")?.replaceWith(input);
    input.focus();
    input.select();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (pressShared(event)) return true;
    const index = all("[role=treeitem]", this.element).findIndex((row) => row.contains(document.activeElement));
    const layer = this.#shown[index];
    if (!layer || event.ctrlKey || event.metaKey) return false;
    const to = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: this.#shown.length - 1, Enter: index }[event.key];
    const kept = event.shiftKey ? model.selection : [];
    if (event.key === "Enter" && model.selection.includes(layer.id)) this.onEnter();
    else if (to !== undefined) {
      const { id } = this.#shown[to] ?? layer;
      select([...kept.filter((other) => other !== id), id]);
    } else if (event.key === " ") toggleHidden(layer);
    else if (event.key === "F2") this.rename(layer);
    else if (event.key === "ArrowRight" && this.#opens(layer) === false) this.#toggle(layer);
    else if (event.key === "ArrowLeft" && this.#opens(layer)) this.#toggle(layer);
    else if (event.key === "ArrowLeft") select([(parentOf(layer) ?? layer).id]);
    else return false;
    return true;
  }
}
