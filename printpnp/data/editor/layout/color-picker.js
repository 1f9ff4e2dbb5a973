// Choosing a colour: one of the game's, any other, or a gradient.

import { all, fill, h } from "../../shared/elements.js";
import { button, field } from "../controls.js";
import { moveByArrows } from "./arrow-keys.js";
import { model } from "./model.js";

/** @import {Value} from "./types.js" */

/** @type {Record<string, string>} */
const USUAL = {
  black: "#000000", "#555555": "#555555", "#aaaaaa": "#aaaaaa", white: "#ffffff",
  "#b3322b": "#b3322b", "#d9772b": "#d9772b", "#e6b93d": "#e6b93d", "#3f7d4a": "#3f7d4a",
  "#2c6095": "#2c6095", "#6b4a8c": "#6b4a8c",
};

/**
 * A button that shows a colour.
 * @param {string} label
 * @param {string | null | undefined} css
 * @param {() => void} onclick
 */
export function swatch(label, css, onclick) {
  const props = { type: "button", class: "layout-swatch", "aria-label": label, title: label, onclick };
  return paint(h("button", props), css);
}

/**
 * @param {HTMLButtonElement} element
 * @param {string | null | undefined} css
 */
export function paint(element, css) {
  element.style.setProperty("--paint", css?.startsWith("#") ? `linear-gradient(${css}, ${css})` : css || "none");
  return element;
}

/**
 * Open the picker beside a button.
 * @param {HTMLElement} opener
 * @param {Value | undefined} value
 * @param {{takesGradient: boolean, isPlain: boolean}} options A plain colour is no formula.
 * @param {(text: string) => void} onPick
 */
export function pickColor(opener, value, { takesGradient, isPlain }, onPick) {
  const palette = model.scene?.palette ?? {};
  const close = () => {
    box.hidePopover();
    opener.focus();
  };
  const pick = (/** @type {string} */ text) => {
    close();
    onPick(text);
  };
  const swatches = (/** @type {string} */ title, /** @type {Record<string, string>} */ colors, isFormula = false) => {
    const buttons = Object.entries(colors).map(([name, css]) => swatch(name, css, () => pick(isFormula ? `{{ ${name} }}` : name)));
    return buttons.length > 0 && [h("h3", {}, title), h("div", { class: "swatches" }, buttons)];
  };

  const css = value?.css?.startsWith("#") ? value.css : "#888888";
  const any = h("input", { type: "color", value: css.slice(0, 7), onchange: () => pick(any.value) });
  const solid = (value?.text ?? "").replace(/ [\d.]+%$/, "");
  const strength = h("input", { type: "range", min: 5, max: 100, step: 5 });
  strength.value = String(css.length > 7 ? (parseInt(css.slice(7), 16) / 255) * 100 : 100);
  strength.onchange = () => onPick(strength.value === "100" ? solid : `${solid} ${strength.value}%`);

  const showGradient = () => {
    const stops = value?.gradient?.linear ?? value?.gradient?.radial ?? [];
    const hexes = value?.css?.match(/#[0-9a-f]{6}/g) ?? [];
    const ends = [hexes[0] ?? "#2c6095", hexes.length > 1 ? hexes.at(-1) : "#ffffff"];
    const [from, to] = ends.map((hex) => h("input", { type: "color", value: hex }));
    const ways = [["180", "Downwards"], ["90", "To the right"], ["135", "Diagonally"], ["radial", "From the centre"]];
    const present = value?.gradient?.radial ? "radial" : (value?.gradient?.angle ?? "180");
    if (!ways.some(([angle]) => angle === present)) ways.push([present, `At ${present}°`]);
    const way = h("select", {}, ways.map(([angle, label]) => new Option(label, angle, false, angle === present)));
    const use = () => {
      // An end that was left alone keeps its name, and so do the colours between.
      const end = (/** @type {number} */ at, /** @type {HTMLInputElement} */ input) =>
        (input.value === ends.at(at) && stops.at(at)) || input.value;
      const colors = [end(0, from), ...stops.slice(1, -1), end(-1, to)];
      pick(JSON.stringify(way.value === "radial" ? { radial: colors } : { linear: colors, angle: way.value }));
    };
    fill(box, h("div", { class: "row" }, field("From", from), field("To", to)), field("Direction", way),
      button("Use this gradient", use, { kind: "primary" }));
    from.focus();
  };

  const box = h(
    "div",
    { class: "layout-popover stack", popover: "auto", role: "dialog", "aria-label": "Choose a colour" },
    swatches("The game's colours", palette),
    !isPlain && swatches("This layout's colours, which follow each card", model.scene?.lookColors ?? {}, true),
    swatches("Common colours", USUAL),
    h("div", { class: "row" }, field("Any colour", any), solid && !value?.gradient && field("How solid", strength)),
    h("div", { class: "row" }, takesGradient && button("Gradient…", showGradient), button("No colour", () => pick("none"))),
  );
  box.addEventListener("toggle", () => box.matches(":popover-open") || box.remove());
  const wells = all(".layout-swatch", box);
  for (const well of wells.slice(1)) well.tabIndex = -1;
  moveByArrows(box, () => wells);
  // It lies at the page's end, and so Tab would lead out of the page.
  box.addEventListener("keydown", (event) => {
    const stops = all("button:not([tabindex='-1']), input, select", box);
    const [last, next] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
    if (event.key === "Escape") close();
    else if (event.key === "Tab" && event.target === last) next?.focus();
    else return;
    event.preventDefault();
  });
  document.body.append(box);
  box.showPopover();
  const { right, bottom } = opener.getBoundingClientRect();
  box.style.left = `${Math.max(4, Math.min(right - 30, innerWidth - box.offsetWidth - 8))}px`;
  box.style.top = `${Math.max(4, Math.min(bottom + 4, innerHeight - box.offsetHeight - 8))}px`;
  box.querySelector("button")?.focus();
}
