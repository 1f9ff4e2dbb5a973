// The bar above every view: the game's name, the tabs, undo and redo, and whether all is saved.

import { byId, fill, h, plural } from "../shared/elements.js";
import { languageChooser } from "./choosers.js";
import { button, field, icon } from "./controls.js";
import { edit, step } from "./edits.js";
import { dialog } from "./messages.js";
import { go, onChange, state } from "./state.js";
import { unsavedTexts } from "./unsaved.js";
import { mendingViews, TABS, viewName } from "./views.js";

function renameGame() {
  const input = h("input", { value: state.news.game?.name, required: true });
  const accept = async () => (await edit("files/name-game", { name: input.value })).isSaved;
  dialog({ title: "Rename the game", body: field("Name", input), yes: "Rename", accept });
  input.select();
}

export function mountTopBar() {
  const rename = button("Rename the game", renameGame, {
    icon: "edit",
    isIconOnly: true,
    kind: "quiet",
  });
  const title = h("h1");
  const badge = h("span", { class: "badge", "aria-hidden": "true" });
  const tabs = TABS.map((tab) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go({ view: tab.name });
    };
    const label = [icon(tab.icon), h("span", {}, tab.label), tab.name === "rules" && badge];
    return h("a", { href: `#view=${tab.name}`, onclick }, label);
  });
  const undo = button("Undo", () => step("undo"), {
    icon: "undo",
    isIconOnly: true,
    kind: "quiet",
  });
  const redo = button("Redo", () => step("redo"), {
    icon: "redo",
    isIconOnly: true,
    kind: "quiet",
  });
  const saved = h("span", { class: "saved", role: "status" });
  const nav = h("nav", { "aria-label": "Views" }, tabs);
  const tools = h("div", { class: "row end" }, languageChooser(), undo, redo, saved);
  const mark = h("img", { src: "static/editor/mark.svg", alt: "", width: 26, height: 26 });
  fill(byId("top-bar"), h("div", { class: "row" }, mark, title, rename), nav, tools);

  onChange(() => {
    const { news } = state;
    title.textContent = news.game?.name ?? "printpnp";
    title.title = news.folder;
    document.title = news.game ? `${news.game.name} · printpnp` : "printpnp";
    rename.hidden = !news.game;
    nav.hidden = !news.isStarted;
    saved.hidden = !news.isStarted;
    TABS.forEach(({ name }, index) => {
      tabs[index].ariaCurrent = name === viewName() ? "page" : null;
      tabs[index].hidden = !news.game && !mendingViews().includes(name);
    });

    const faults = news.findings.filter(({ severity }) => severity !== "note");
    badge.textContent = faults.length ? String(faults.length) : "";
    badge.title = `${plural(faults.length, "thing")} to look at`;
    const hasError = faults.some(({ severity }) => severity === "error");
    badge.className = `badge ${hasError ? "error" : "warning"}`;

    undo.disabled = !news.undo || !state.isConnected;
    redo.disabled = !news.redo || !state.isConnected;
    undo.title = news.undo ? `Undo: ${news.undo}` : "Nothing to undo";
    redo.title = news.redo ? `Redo: ${news.redo}` : "Nothing to redo";

    let words = state.saving ? "Saving…" : "Saved";
    if (!state.isConnected) words = "Stopped";
    if (unsavedTexts().length) words = "Not saved";
    const isLost = !state.isConnected || words === "Not saved";
    if (saved.textContent !== words) fill(saved, icon(isLost ? "warning" : "check"), words);
    saved.classList.toggle("lost", isLost);
  });
}
