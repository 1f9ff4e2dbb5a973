// The views. Each is a module in views/ with a style sheet of its name, loaded on demand.

import { byId, h } from "../shared/elements.js";
import { go, place, state } from "./state.js";

/** @import {Finding, View} from "./types.js" */

export const TABS = [
  { name: "cards", label: "Cards", icon: "cards" },
  { name: "layout", label: "Layout", icon: "layout" },
  { name: "art", label: "Art", icon: "picture" },
  { name: "rules", label: "Rules", icon: "rules" },
  { name: "print", label: "Print", icon: "print" },
  { name: "files", label: "Files", icon: "file" },
];

/** @type {Map<string, Promise<View>>} */
const mounted = new Map();
/** @type {{name: string, view: View | null, key: string}} */
const shown = { name: "", view: null, key: "" };

const OF_GRIDS = ["unsure-grid", "looks-like-sheet", "no-cards"];

/** The views that can mend a game which has never been read. */
export function mendingViews() {
  return state.news.refusal.some(({ code }) => OF_GRIDS.includes(code)) || place().view === "art"
    ? ["art", "files"]
    : ["files"];
}

export function viewName() {
  if (!state.news.isStarted) return "start";
  if (!state.news.game) return place().view === "files" ? "files" : mendingViews()[0];
  return TABS.find(({ name }) => name === place().view)?.name ?? "cards";
}

export const shownView = () => shown.view;

/**
 * Load a style sheet, given from the editor's folder.
 * @param {string} name
 */
export function loadStyles(name) {
  const link = h("link", { rel: "stylesheet", href: `static/editor/${name}` });
  document.head.append(link);
  return new Promise((done) => (link.onload = link.onerror = done));
}

/** @param {string} name */
function mount(name) {
  let view = mounted.get(name);
  if (!view) {
    const host = h("section", { class: `view ${name}-view`, id: `view-${name}` });
    byId("views").append(host);
    const loading = [import(`./views/${name}.js`), loadStyles(`views/${name}.css`)];
    view = Promise.all(loading).then(([module]) => module.mount(host));
    mounted.set(name, view);
  }
  return view;
}

/** Show the view that the place names, and bring it up to date. */
export async function showView() {
  if (!state.news.version) return;
  const name = viewName();
  if (name !== shown.name) {
    shown.view?.hide?.();
    Object.assign(shown, { name, view: null, key: "" });
    const mounting = mount(name);
    for (const host of byId("views").children) {
      host.toggleAttribute("hidden", host.id !== `view-${name}`);
    }
    const view = await mounting;
    if (shown.name !== name) return;
    shown.view = view;
  }
  const key = JSON.stringify([state.news.version, place()]);
  if (!shown.view || key === shown.key) return;
  shown.key = key;
  shown.view.update?.();
}

/**
 * Show a file of the game as text.
 * @param {string} file
 * @param {number | null} [line]
 */
export function goToFile(file, line) {
  return goAndReveal({ view: "files", file }, /** @type {Finding} */ ({ file, line }));
}

/**
 * Go to the cell, the element or the line that a finding is about.
 * @param {Finding} finding
 */
export function goToFinding(finding) {
  const [deck, card] = finding.cards?.[0] ?? [];
  const isReadable = !state.news.refusal.length;
  if (OF_GRIDS.includes(finding.code)) {
    return goAndReveal({ view: "art", deck: finding.deck ?? place().deck }, finding);
  }
  if (finding.rule && !deck && isReadable) return goAndReveal({ view: "rules" }, finding);
  if (deck && isReadable && finding.element && !finding.isOnRow) {
    return goAndReveal({ view: "layout", deck, card, side: finding.side ?? "front" }, finding);
  }
  if (deck && isReadable && (finding.isOnRow || !finding.file || finding.rule)) {
    return goAndReveal({ view: "cards", deck, card }, finding);
  }
  if (finding.code === "unprinted-columns" && isReadable) {
    return goAndReveal({ view: "cards", deck: finding.deck ?? place().deck }, finding);
  }
  if (state.news.game && isOfCell(finding)) return goAndReveal({ view: "cards" }, finding);
  return goAndReveal({ view: "files", file: finding.file ?? state.news.game?.file }, finding);
}

/**
 * Whether a list's value is at fault, which the table can mend even while no card is made of it.
 * @param {Finding} finding
 */
function isOfCell({ code, file, deck, message }) {
  if (deck && message.includes("not a number of copies")) return true;
  return code !== "bad-file" && /\.(csv|tsv|xlsx?|ods)$/i.test(file ?? "");
}

/**
 * @param {Record<string, any>} changes
 * @param {Finding} finding
 */
async function goAndReveal(changes, finding) {
  go(changes);
  const view = await mount(viewName());
  await showView();
  view.reveal?.(finding);
}
