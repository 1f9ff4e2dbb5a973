// The Layout view: the layers, the card as it prints, the deck's other cards, and the form.

import { fill, h } from "../../shared/elements.js";
import { cardChooser, deckChooser } from "../choosers.js";
import { button, emptyState } from "../controls.js";
import { addButtons, addDropped, addText } from "../layout/adding.js";
import { Canvas } from "../layout/canvas.js";
import { holdsElements, isClipboardBehind, pasteElements } from "../layout/clipboard.js";
import { cropPicture } from "../layout/crop.js";
import { inspector } from "../layout/inspector.js";
import { LayerList } from "../layout/layer-list.js";
import { allLayers, change, load, model, select, selected, tell, watch } from "../layout/model.js";
import { saveNudges } from "../layout/moving.js";
import { cardStrip } from "../layout/strip.js";
import { sentence } from "../messages.js";
import { go, place } from "../state.js";

/** @import {Layer, Scene} from "../layout/types.js" */

const GUIDES = "M3 3h14v14H3zM6.5 6.5h1.5M12 6.5h1.5v1.5M13.5 12v1.5H12M8 13.5H6.5V12M6.5 8V6.5";
const MAGNET = "M4.5 3.5h3.5V10a2 2 0 0 0 4 0V3.5h3.5V10a5.5 5.5 0 0 1-11 0zM4.5 6.5H8M12 6.5h3.5";

/**
 * @param {HTMLElement} host
 * @returns {import("../types.js").View}
 */
export function mount(host) {
  const rename = (/** @type {Layer} */ layer) => layers.rename(layer);
  const focusCard = () => canvas.element.focus({ preventScroll: true });
  const form = inspector(rename, focusCard);
  const open = (/** @type {Layer} */ layer) => {
    const words = [...form.querySelectorAll("textarea")].find((area) => area.offsetParent);
    if (layer.kind === "image") cropPicture(layer);
    else (words ?? [...form.querySelectorAll("input")].find((input) => !input.disabled))?.focus();
    words?.select();
  };
  const onZoom = () => fill(fit, canvas.zoom === 1 ? "Fit" : `${Math.round(100 * canvas.zoom)}%`);
  const canvas = new Canvas({ open, rename, onZoom });
  const layers = new LayerList((layer) => canvas.showHover(layer), focusCard);
  const strip = cardStrip();

  const tool = (/** @type {string} */ label, /** @type {string} */ icon, /** @type {() => void} */ run) =>
    button(label, run, { icon, isIconOnly: true, kind: "quiet" });
  const toggle = (/** @type {string} */ label, /** @type {string} */ icon, /** @type {"snaps" | "hasGuides"} */ key) => {
    const made = tool(label, icon, () => [(made.ariaPressed = String((canvas[key] = !canvas[key]))), canvas.draw()]);
    return Object.assign(made, { ariaPressed: "true" });
  };
  const fit = Object.assign(button("Fit", () => canvas.zoomBy(1 / canvas.zoom), { kind: "quiet" }), { title: "Fit the card" });
  const sides = h("div", { class: "segments", role: "group", "aria-label": "Side" });
  const adding = addButtons((wantsWords) => (wantsWords && selected().length ? open(selected()[0]) : focusCard()));
  const lack = h("div", { class: "lack" });
  const shared = h("p", { class: "notice" });
  const spoken = h("p", { class: "unseen", "aria-live": "polite" });

  fill(
    host,
    h(
      "div",
      { class: "toolbar" },
      deckChooser(), sides, cardChooser(),
      h("div", { class: "row grow adding" }, h("span", { class: "hint" }, "Add"), adding),
      h("div", { class: "row viewing" },
        toggle("Snap to edges", MAGNET, "snaps"), toggle("Show the bleed and the safe area", GUIDES, "hasGuides"),
        tool("Zoom out", "minus", () => canvas.zoomBy(0.8)), fit, tool("Zoom in", "add", () => canvas.zoomBy(1.25))),
    ),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "panel left" }, h("h2", {}, "Layers"), layers.element),
      h("div", { class: "stage grow" }, shared, h("div", { class: "columns" }, canvas.element, lack, strip.element), spoken),
      h("aside", { class: "panel right", "aria-label": "Properties" }, form),
    ),
  );

  addEventListener("paste", (event) => {
    const isInField = event.target instanceof Element && event.target.closest("input, textarea, dialog");
    if (host.hidden || canvas.element.hidden || isInField || !event.clipboardData) return;
    event.preventDefault();
    paste(event.clipboardData).then(focusCard);
  });

  watch(() => {
    const { scene } = model;
    const isLacking = !scene || Boolean(scene.lack);
    canvas.element.hidden = isLacking;
    lack.hidden = !isLacking;
    if (isLacking) fill(lack, whyLacking(scene));
    for (const each of adding) each.disabled = isLacking;
    showSides(sides, scene);
    const { file, others = [] } = scene?.template ?? {};
    shared.hidden = !file || !others.length;
    shared.title = shared.textContent = `Changes here also show in ${others.join(", ")}.`;
    const names = allLayers().filter(({ id }) => model.selection.includes(id)).map(({ name }) => name);
    const words = names.length ? `${names.join(", ")} selected` : "";
    if (spoken.textContent !== words) spoken.textContent = words;
  });

  let isShown = false;
  return {
    async update() {
      const [isNew, focused] = [!isShown, document.activeElement];
      isShown = true;
      const { element } = place();
      if (element && !model.selection.includes(element)) {
        model.selection = [element];
      }
      if (model.scene && !model.busy) tell(); // the findings may be new
      await load();
      strip.update();
      // The keys start at the card, and not twenty controls before it.
      if (isNew && document.activeElement === focused && !focused?.closest("dialog, input")) {
        canvas.element.classList.add("is-pointed");
        focusCard();
      }
    },
    hide() {
      isShown = false;
      saveNudges();
    },
    drop: addDropped,
    async reveal({ element }) {
      await load();
      const layer = allLayers().find((each) => JSON.stringify(each.element) === JSON.stringify(element));
      select(layer ? [layer.id] : []);
      canvas.element.focus();
    },
  };
}

/**
 * Paste elements as they were copied, pictures as if they were dropped, and words as a new text.
 * @param {DataTransfer} clipboard
 */
async function paste(clipboard) {
  const text = clipboard.getData("text/plain");
  if (isClipboardBehind()) await pasteElements();
  else if (holdsElements(text)) await pasteElements(text);
  else if (clipboard.files.length) await addDropped([...clipboard.files]);
  else if (text.trim()) await addText("text", text.trim());
}

/**
 * @param {HTMLElement} host
 * @param {Scene | null} scene
 */
function showSides(host, scene) {
  const names = scene?.sides ?? ["front", "back"];
  if (host.childElementCount !== names.length) {
    const show = (/** @type {string} */ side) => {
      select([]);
      go(["front", "back"].includes(side) ? { side, panel: null } : { panel: side });
    };
    fill(host, names.map((side) => button(sentence(side), () => show(side))));
  }
  names.forEach((side, index) => (host.children[index].ariaPressed = String(side === scene?.side)));
}

/** @param {Scene | null} scene */
function whyLacking(scene) {
  if (!scene) {
    return emptyState("No cards yet", "Add a card, and then lay it out here.", button("Go to Cards", () => go({ view: "cards" })));
  }
  if (scene.lack === "finished") {
    const text = "It is printed as it is, so there is nothing to lay out.";
    return emptyState(`This ${scene.side} is a finished picture`, text, button("Go to Art", () => go({ view: "art" })));
  }
  const add = button(`Add a ${scene.side}`, () => change("begin", {}), { kind: "primary", icon: "add" });
  return emptyState(`This card has no ${scene.side} of its own`, "Start with a plain one, and make it yours.", add);
}
