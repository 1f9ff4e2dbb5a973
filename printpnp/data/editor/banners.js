// What stands above every view: a file that cannot be read, or a server that has stopped.

import { byId, fill, h, plural } from "../shared/elements.js";
import { CHANGE_SOURCE, sourceButton } from "./cards/source-form.js";
import { button, icon } from "./controls.js";
import { step } from "./edits.js";
import { offerButton, placeText, withoutDeckMenu } from "./findings.js";
import { sentence } from "./messages.js";
import { onChange, place, state } from "./state.js";
import { dismissUnsaved, unsavedTexts } from "./unsaved.js";
import { goToFinding, viewName } from "./views.js";

/**
 * @param {string} severity
 * @param {string} title
 * @param {any} body
 * @param {...any} actions
 */
function banner(severity, title, body, ...actions) {
  const words = h("div", { class: "grow" }, h("strong", {}, title), " ", body);
  return h("div", { class: `banner ${severity}`, role: "alert" }, icon(severity), words, actions);
}

function stopped() {
  const advice =
    "Your earlier changes are saved. To go on, run printpnp edit again and open its new address.";
  return !state.isConnected && banner("error", "printpnp has stopped.", advice);
}

function unsaved() {
  const texts = unsavedTexts();
  if (!texts.length) return null;
  const quotes = texts.map((text) => h("pre", { class: "quote", tabindex: 0 }, text));
  const copy = () => navigator.clipboard.writeText(texts.join("\n"));
  const actions = [button("Copy", copy), button("Dismiss", dismissUnsaved)];
  const list = h("div", { class: "quotes" }, quotes);
  return banner("warning", "This was typed, but not saved:", list, actions);
}

/**
 * Art shows an unsure grid, and Files its file's faults: it must not jump under the caret.
 * A game that has never been read opens in Files, and has the bar from the start.
 */
function isRefusalShown() {
  const { refusal, game } = state.news;
  if (viewName() === "art" && refusal.every(({ code }) => code === "unsure-grid")) return true;
  if (!game) return false;
  return viewName() === "files" && refusal.every(({ file }) => file === place().file);
}

function refused() {
  const { refusal, game, undo, isBrokenHere } = state.news;
  if (!refusal.length || isRefusalShown()) return null;
  const [first] = refusal;
  const hint = withoutDeckMenu(first.hint, `under “${CHANGE_SOURCE}”`);
  const rest = [
    hint && `${sentence(hint)}${hint.endsWith("?") ? "" : "."}`,
    refusal.length > 1 &&
      `There ${refusal.length > 2 ? "are" : "is"} ${plural(refusal.length - 1, "more fault")}.`,
    game && "The cards are shown as they last were.",
  ];
  return banner(
    "error",
    `${placeText(first)}: ${first.message.split("\n")[0]}.`,
    rest.filter(Boolean).join(" "),
    undo && isBrokenHere && button("Undo my last edit", () => step("undo")),
    offerButton(first),
    first.file && sourceButton(first),
    first.file && button("Show the line", () => goToFinding(first)),
  );
}

export function mountBanners() {
  let shown = "";
  onChange(() => {
    const { refusal, undo, isBrokenHere } = state.news;
    const key = JSON.stringify([
      state.isConnected,
      unsavedTexts(),
      refusal,
      undo && isBrokenHere,
      isRefusalShown(),
    ]);
    if (key !== shown) fill(byId("banners"), stopped(), unsaved(), refused());
    shown = key;
  });
}
