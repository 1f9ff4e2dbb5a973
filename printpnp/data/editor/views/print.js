// The Print view. Each of its four tasks is a module in print/.

import { fill, h } from "../../shared/elements.js";
import { button, emptyState } from "../controls.js";
import { report } from "../messages.js";
import { ask } from "../server.js";
import { go, place, state } from "../state.js";
import { exportTask, releaseTask } from "./print/exports.js";
import { followJobs } from "./print/jobs.js";
import { reprintTask } from "./print/reprint.js";
import { sheetsTask } from "./print/sheets.js";
import { offers, onWish } from "./print/wishes.js";

/** @typedef {{element: HTMLElement, update: () => void}} Task */

const TASKS = [
  { name: "sheets", label: "Print at home", make: sheetsTask },
  { name: "reprint", label: "Replace spoiled cards", make: reprintTask },
  { name: "export", label: "Export", make: exportTask },
  { name: "release", label: "Publish", make: releaseTask },
];

/** @param {HTMLElement} host */
export function mount(host) {
  const buttons = TASKS.map(({ name, label }) => {
    return button(label, () => go({ task: name }, { isStep: true }));
  });
  const tabs = h("div", { class: "segments", role: "group", "aria-label": "Task" }, buttons);
  const waiting = emptyState("Getting ready to print…", "");
  fill(host, h("div", { class: "toolbar" }, tabs), waiting);
  /** @type {Map<string, Task>} */
  const made = new Map();
  let offered = 0;

  function show() {
    if (host.hidden || !offers.methods.length) return;
    waiting.remove();
    const { name, make } = TASKS.find((task) => task.name === place().task) ?? TASKS[0];
    TASKS.forEach((task, index) => (buttons[index].ariaPressed = String(task.name === name)));
    const task = made.get(name) ?? make();
    if (!made.has(name)) host.append(task.element);
    made.set(name, task);
    for (const other of made.values()) other.element.hidden = other !== task;
    task.update();
  }

  async function update() {
    if (offered !== state.news.revision) {
      offered = state.news.revision;
      Object.assign(offers, await ask("printing/offers").catch(report));
    }
    show();
  }

  onWish(show);
  followJobs();
  return { update };
}
