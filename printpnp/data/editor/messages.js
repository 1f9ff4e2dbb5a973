// Dialogs, menus and toasts.

import { all, byId, h } from "../shared/elements.js";
import { button, icon } from "./controls.js";
import { goToFinding } from "./views.js";

/** @param {string} text */
export function sentence(text) {
  const startsWithFile = /^\S+[./]\w/.test(text);
  return startsWithFile ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A short message at the foot of the page. An error stays until it is closed, or for 20 s.
 * @param {string} text
 * @param {{hint?: string, isError?: boolean, action?: {label: string, run: () => void}}} [options]
 */
export function toast(text, { hint, isError = false, action } = {}) {
  /** @type {() => void} */
  const close = () => box.remove();
  const box = h(
    "div",
    { class: isError ? "toast error" : "toast", role: isError ? "alert" : "status" },
    isError && icon("error"),
    h("div", { class: "grow" }, h("p", {}, text), hint && h("p", { class: "hint" }, hint)),
    action && button(action.label, () => [close(), action.run()], { kind: "quiet" }),
    isError && button("Close", close, { icon: "close", isIconOnly: true, kind: "quiet" }),
  );
  // A modal dialog would cover it.
  const dialog = [...document.querySelectorAll("dialog[open] .dialog-toasts")].at(-1);
  const host = dialog ?? byId("toasts");
  for (const older of [...host.children]) {
    if (!older.matches(".error") || older.textContent === box.textContent) older.remove();
  }
  box.dataset.shownAt = String(Date.now());
  host.append(box);
  setTimeout(close, isError ? 20000 : action ? 8000 : 3000);
}

/** Close the errors that have been shown for long enough to be noticed. */
export function closeOldErrors() {
  for (const box of all(".toast.error")) {
    if (Date.now() - Number(box.dataset.shownAt) > 2000) box.remove();
  }
}

/**
 * Show a Problem, with the way to its place if it has one.
 * @param {any} problem
 */
export function report(problem) {
  if (problem?.kind === "stopped" || problem?.name === "AbortError") return; // a banner tells
  if (!problem?.kind) reportError(problem);
  const finding = problem.details?.file && problem.details;
  toast(sentence(problem.message), {
    hint: sentence(problem.hint ?? ""),
    isError: true,
    action: finding && { label: "Show", run: () => goToFinding(finding) },
  });
}

/**
 * A modal form. Resolves to true once it is accepted, and to false if it is dismissed.
 * @param {object} options
 * @param {string} options.title
 * @param {any} options.body
 * @param {string | null} [options.yes] The main button's label; null for none.
 * @param {string} [options.no]
 * @param {boolean} [options.isWide]
 * @param {boolean} [options.isDangerous]
 * @param {() => Promise<boolean> | boolean} [options.accept] It stays open if this gives false.
 * @param {() => void} [options.onEscape] Called if it is closed by neither of its buttons.
 * @returns {Promise<boolean> & {close: (isAccepted?: boolean) => void}}
 */
export function dialog({ title, body, yes = "OK", no = "Cancel", accept, onEscape, ...look }) {
  const { isWide, isDangerous } = look;
  const close = (isAccepted = false) => box.close(isAccepted ? "yes" : "no");
  const main = h(
    "button",
    { class: `button ${isDangerous ? "danger" : "primary"}`, type: "submit" },
    yes,
  );
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!yes || main.ariaBusy) return;
    main.ariaBusy = "true";
    try {
      if (!accept || (await accept())) close(true);
    } finally {
      main.ariaBusy = null;
    }
  };
  const form = h(
    "form",
    { onsubmit },
    h("h2", {}, title),
    h("div", { class: "dialog-body stack" }, body),
    h("div", { class: "dialog-toasts" }),
    h(
      "footer",
      {},
      button(no, () => close()),
      yes && main,
    ),
  );
  const box = /** @type {HTMLDialogElement} */ (
    h("dialog", { class: isWide ? "dialog wide" : "dialog", "aria-label": title }, form)
  );
  document.body.append(box);
  box.showModal();
  /** @type {Promise<boolean>} */
  const answer = new Promise((answered) => {
    box.addEventListener("close", () => {
      box.remove();
      restoreCaret();
      if (!box.returnValue) onEscape?.();
      answered(box.returnValue === "yes");
    });
  });
  return Object.assign(answer, { close });
}

/** Chromium gives a field back its focus after a dialog, but not its caret: typing would be lost. */
function restoreCaret() {
  const field = document.activeElement;
  if (!(field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)) return;
  const { selectionStart, selectionEnd } = field;
  if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd);
}

/**
 * A question with two answers. Its words get the focus, so that one which comes up in the midst
 * of typing is not answered by the next space.
 * @param {{title: string, text: string, details?: any, yes: string, no?: string,
 *   isDangerous?: boolean, onEscape?: () => void}} options
 */
export function choose({ text, details, ...options }) {
  const body = [
    h("p", { class: "question", tabindex: -1, autofocus: true }, sentence(text)),
    details,
  ];
  return dialog({ ...options, body });
}

/**
 * A menu under an element, or at a point. A null item is a dividing line.
 * @param {Element | {x: number, y: number}} at
 * @param {({label: string, run: () => void, icon?: string, keys?: string, isDisabled?: boolean}
 *   | null)[]} items `keys` names a shortcut that does the same.
 */
export function menu(at, items) {
  const opener = document.activeElement;
  const close = () => {
    box.hidePopover();
    if (opener instanceof HTMLElement) opener.focus();
  };
  const rows = items.map((item) => {
    if (!item) return h("hr");
    const onclick = () => [close(), item.run()];
    const props = { role: "menuitem", type: "button", disabled: item.isDisabled, onclick };
    return h("button", { ...props, "data-keys": item.keys }, icon(item.icon ?? "none"), item.label);
  });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    event.stopPropagation();
    const usable = rows.filter((row) => row.matches("button:enabled"));
    const index = usable.findIndex((row) => row === document.activeElement);
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) usable.at((index + move) % usable.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  };
  const box = h("div", { class: "menu", role: "menu", popover: "auto", onkeydown }, rows);
  box.addEventListener("toggle", () => box.matches(":popover-open") || box.remove());
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(box);
  box.showPopover();

  const edges = at instanceof Element ? at.getBoundingClientRect() : new DOMRect(at.x, at.y);
  box.style.left = `${Math.max(4, Math.min(edges.left, innerWidth - box.offsetWidth - 4))}px`;
  const top = Math.min(edges.bottom + 4, innerHeight - box.offsetHeight - 4);
  box.style.top = `${Math.max(4, top)}px`;
  rows.find((row) => row.matches("button:enabled"))?.focus();
}
