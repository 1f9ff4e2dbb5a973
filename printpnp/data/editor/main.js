// The editor's start, and the keys and drops that are the same in every view.

import { mountBanners } from "./banners.js";
import { droppedFiles } from "./drops.js";
import { step } from "./edits.js";
import { report, toast } from "./messages.js";
import { followNews, Problem } from "./server.js";
import { go, onChange, state } from "./state.js";
import { mountTopBar } from "./top-bar.js";
import { shownView, showView } from "./views.js";

const TYPED_IN =
  "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])";

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.altKey || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  if (key === "s") {
    event.preventDefault();
    if (state.isConnected) toast("Every change is saved as you make it.");
  }
  // A field that is being typed in has an undo of its own.
  const isInField = event.target instanceof Element && event.target.matches(TYPED_IN);
  if ((key === "z" || key === "y") && !isInField && !document.querySelector("dialog[open]")) {
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  }
});

// Left to itself, the browser would leave the editor to show a dropped file.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", async (event) => {
  if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
  event.preventDefault();
  const files = await droppedFiles(event.dataTransfer);
  const view = shownView();
  if (view?.drop) view.drop(files);
  else toast("Drop a picture on a cell in Cards, or any file in Files.");
});

addEventListener("beforeunload", (event) => {
  if (state.saving) event.preventDefault();
});
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Problem)) return;
  event.preventDefault();
  report(event.reason);
});

// The command named one file of a game, and so that is what to show.
const stopWaiting = onChange(() => {
  const { version, given, isStarted } = state.news;
  if (!version) return;
  stopWaiting();
  if (given && isStarted && !location.hash) go({ view: "files", file: given }, { isStep: false });
});

mountTopBar();
mountBanners();
onChange(showView);
followNews();
