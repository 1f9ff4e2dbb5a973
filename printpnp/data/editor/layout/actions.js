// What can be done to the selected layers, by a menu or by a key.

import { h } from "../../shared/elements.js";
import { dialog, sentence } from "../messages.js";
import { ask } from "../server.js";
import { state } from "../state.js";
import { TextEditor } from "../text-editor.js";
import { copySelected, hasCopy, pasteElements } from "./clipboard.js";
import { cropPicture } from "./crop.js";
import { change, changeAndSelect, model, parentOf, select, selected, siblingsOf } from "./model.js";

/** @import {Layer} from "./types.js" */

const MOST_GROUPS_OFFERED = 4;
const COMMAND = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+";

export const duplicateSelected = () => changeAndSelect("duplicate", { ids: model.selection });
export const groupSelected = () => changeAndSelect("group", { ids: model.selection });
/** @param {Layer} layer */
export const ungroup = (layer) => changeAndSelect("ungroup", { id: layer.id });
/** @param {Layer} layer */
export const isPlainGroup = (layer) => layer.kind === "group" && !layer.values.use;

export async function removeSelected() {
  const ids = selected().map((layer) => layer.id);
  if (ids.length && (await change("remove", { ids })).isSaved) select([]);
}

/**
 * @param {Layer} layer
 * @param {number} by How many places further to the front.
 */
export function raise(layer, by) {
  const siblings = siblingsOf(layer);
  const index = Math.max(0, Math.min(siblings.indexOf(layer) + by, siblings.length - 1));
  return change("reorder", { id: layer.id, index });
}

/**
 * Move a layer to another group, along with any siblings that are selected with it.
 * @param {Layer} layer
 * @param {Layer | undefined} into None is the side itself.
 * @param {number} index Among those that are there, from the lowest.
 */
export function regroup(layer, into, index) {
  const along = siblingsOf(layer).filter((each) => model.selection.includes(each.id) && each !== into);
  const ids = (along.includes(layer) ? along : [layer]).map(({ id }) => id);
  return changeAndSelect("regroup", { ids, into: into?.id ?? null, index });
}

/** The ways out of a layer's group, and into those beside it. @param {Layer} layer */
function regroupItems(layer) {
  const groups = siblingsOf(layer).filter((each) => isPlainGroup(each) && !model.selection.includes(each.id));
  const items = groups.toReversed().slice(0, MOST_GROUPS_OFFERED).map((group) => {
    return { label: `Move into ${group.name}`, run: () => regroup(layer, group, group.children.length) };
  });
  const own = parentOf(layer);
  if (!own || !isPlainGroup(own)) return items;
  const leave = () => regroup(layer, parentOf(own), siblingsOf(own).indexOf(own) + 1);
  return [{ label: `Move out of ${own.name}`, run: leave }, ...items];
}

/** @param {Layer} layer */
export const toggleHidden = (layer) => change("hide", { id: layer.id, isHidden: !layer.isHidden });

/** @param {Layer} layer */
export async function editAsText(layer) {
  const { which } = model;
  const seen = state.news.files;
  const { own, inherited } = await ask("layout/texts", { ...which, id: layer.id });
  const editor = new TextEditor({ label: `${layer.name} as text` });
  editor.text = own;
  const fault = h("p", { class: "layout-fault", role: "alert" });
  const accept = async () => {
    const { text } = editor;
    const options = { typed: text, isQuiet: true, seen };
    const { isSaved, problem } = await change("set-text", { ...which, id: layer.id, text }, options);
    fault.textContent = problem ? `${sentence(problem.message)}. ${sentence(problem.hint)}` : "";
    return isSaved;
  };
  const body = [
    h("div", { class: "layout-text" }, editor.element),
    fault,
    inherited.map((/** @type {{title: string, text: string}} */ { title, text }) => [
      h("p", { class: "hint" }, `It inherits this from ${title}. Each key that you write above takes the place of the same key here.`),
      h("pre", { class: "quote", tabindex: 0 }, text),
    ]),
  ];
  dialog({ title: `${layer.name} as text`, body, yes: "Save", isWide: true, accept });
  editor.area.focus();
  editor.area.setSelectionRange(own.length, own.length);
}

export const pasteItem = () => ({ label: "Paste", keys: `${COMMAND}V`, isDisabled: !hasCopy(), run: () => pasteElements() });

/**
 * The menu of a layer, or of the several that are selected with it.
 * @param {Layer} layer
 * @param {(layer: Layer) => void} rename
 */
export function menuItems(layer, rename) {
  const copying = [
    { label: "Cut", keys: `${COMMAND}X`, run: () => copySelected({ isCut: true }) },
    { label: "Copy", keys: `${COMMAND}C`, icon: "copy", run: () => copySelected() },
    pasteItem(),
    { label: "Duplicate", keys: `${COMMAND}D`, run: duplicateSelected },
  ];
  const removing = { label: "Delete", keys: "Del", icon: "remove", run: removeSelected };
  if (model.selection.length > 1) {
    const grouping = { label: "Group", keys: `${COMMAND}G`, icon: "folder", run: groupSelected };
    return [grouping, ...regroupItems(layer), null, ...copying, null, removing];
  }
  const siblings = siblingsOf(layer);
  const [isLowest, isTopmost] = [siblings[0] === layer, siblings.at(-1) === layer];
  const inFlow = [
    { label: "Move earlier", icon: "up", isDisabled: isLowest, run: () => raise(layer, -1) },
    { label: "Move later", icon: "down", isDisabled: isTopmost, run: () => raise(layer, 1) },
  ];
  const inStack = [
    { label: "Bring to front", isDisabled: isTopmost, run: () => raise(layer, siblings.length) },
    { label: "Bring forward", keys: `${COMMAND}↑`, icon: "up", isDisabled: isTopmost, run: () => raise(layer, 1) },
    { label: "Send backward", keys: `${COMMAND}↓`, icon: "down", isDisabled: isLowest, run: () => raise(layer, -1) },
    { label: "Send to back", isDisabled: isLowest, run: () => raise(layer, -siblings.length) },
  ];
  return [
    ...(layer.kind === "image" ? [{ label: "Crop…", icon: "picture", run: () => cropPicture(layer) }] : []),
    { label: "Rename", keys: "F2", icon: "edit", run: () => rename(layer) },
    ...(isPlainGroup(layer) ? [{ label: "Ungroup", keys: `${COMMAND}Shift+G`, icon: "folder", run: () => ungroup(layer) }] : []),
    { label: layer.isHidden ? "Show" : "Hide", icon: "eye", run: () => toggleHidden(layer) },
    { label: "Edit as text…", icon: "file", run: () => editAsText(layer) },
    null,
    ...copying,
    null,
    ...(layer.flow ? inFlow : inStack),
    ...regroupItems(layer),
    null,
    removing,
  ];
}

/**
 * The keys that the card and the list of layers share. Gives whether it took the key.
 * @param {KeyboardEvent} event
 */
export function pressShared(event) {
  const [layer] = selected();
  const isCommand = event.ctrlKey || event.metaKey;
  const letter = isCommand && !event.altKey && event.key.toLowerCase();
  if (!layer) return false;
  if (event.key === "Delete" || event.key === "Backspace") removeSelected();
  else if (letter === "d") duplicateSelected();
  else if (letter === "c" || letter === "x") copySelected({ isCut: letter === "x" });
  else if (letter === "g" && event.shiftKey) ungroup(layer);
  else if (letter === "g") groupSelected();
  else if (isCommand && event.key === "ArrowUp") raise(layer, layer.flow ? -1 : 1);
  else if (isCommand && event.key === "ArrowDown") raise(layer, layer.flow ? 1 : -1);
  else if (event.key === "Escape") select([]);
  else return false;
  return true;
}
