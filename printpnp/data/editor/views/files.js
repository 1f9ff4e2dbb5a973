// The Files view: every file of the game, as text or as a picture, beside the live card.

import { fill, h, plural } from "../../shared/elements.js";
import { CardPicture } from "../card-picture.js";
import { cardChooser, deckChooser, sideChooser } from "../choosers.js";
import { button, emptyState, field } from "../controls.js";
import { droppedFolder } from "../drops.js";
import { edit, pickFiles, upload } from "../edits.js";
import { FileEditor } from "../file-editor.js";
import { dialog, menu, sentence, toast } from "../messages.js";
import { ask, pictureAddress } from "../server.js";
import { go, place, state } from "../state.js";
import { FileList, folderOf, isPicture, isText } from "./file-list.js";

/**
 * Ask for a file's name until the edit succeeds, and then show that file.
 * @param {{title: string, yes: string, value: string, help: string}} words
 * @param {(name: string) => ReturnType<typeof edit>} make
 */
function askName({ title, yes, value, help }, make) {
  const input = h("input", { value, required: true, spellcheck: "false" });
  const accept = async () => {
    const { isSaved, result } = await make(input.value);
    if (isSaved) go({ file: result });
    return isSaved;
  };
  dialog({ title, yes, accept, body: field("Name", input, help) });
  input.setSelectionRange(value.lastIndexOf("/") + 1, value.lastIndexOf("."));
}

/** @param {string} name */
function fileActions(name) {
  const help = "Cards and templates that name this file must then be given its new name.";
  const rename = () => {
    const words = { title: `Rename ${name}`, yes: "Rename", value: name, help };
    askName(words, (to) => edit("files/rename", { name, to }));
  };
  const remove = async () => {
    const { isSaved } = await edit("files/remove", { name });
    if (!isSaved) return;
    go({ file: null });
    toast(`${name} is deleted. Undo brings it back.`);
  };
  return [
    { label: "Rename…", icon: "edit", run: rename },
    { label: "Delete", icon: "remove", run: remove },
  ];
}

/** The file to show: the chosen one, or the one at fault, or the game's own. */
function chosenFile() {
  const { files, refusal, game } = state.news;
  const names = [place().file, refusal[0]?.file, game?.file, ...Object.keys(files)];
  return names.find((name) => name in files) ?? "";
}

/**
 * Copy files into the folder of the chosen one. Pictures that would lie loose go into art/.
 * @param {File[]} files
 */
async function add(files) {
  const folder = folderOf(chosenFile());
  let last = null;
  for (const file of files) {
    const into = [folder || (isPicture(file.name) ? "art" : ""), droppedFolder(file)];
    last = (await upload(file, into.filter(Boolean).join("/"))) ?? last;
  }
  if (last) go({ file: last });
}

/**
 * What is shown of a file that is not edited here.
 * @param {string} name
 */
async function preview(name) {
  if (!isPicture(name)) {
    const advice = "Open it in its own program. What you save there shows up here at once.";
    return emptyState("This file is not text", advice);
  }
  try {
    const { picture, pages } = await ask("files/picture", { name });
    const image = h("img", { src: pictureAddress(picture), alt: name });
    return [image, pages > 1 && h("p", { class: "hint" }, `The first of ${plural(pages, "page")}`)];
  } catch (problem) {
    return emptyState("It cannot be shown", sentence(/** @type {Error} */ (problem).message));
  }
}

/**
 * Turn to a card that a file has to do with: the one at a line, or else any, unless it is shown.
 * @param {string} name
 * @param {number} [line]
 */
async function showCardOf(name, line) {
  /** @type {{deck: string, card: number, line?: number, side?: string}[]} */
  const cards = await ask("files/cards", { name }).catch(() => []);
  const now = place();
  if (now.view !== "files" || now.file !== name) return;
  const own = cards.filter(({ deck }) => deck === now.deck);
  let wanted;
  if (line) {
    const above = [...cards, ...own].filter((card) => card.line && card.line <= line);
    const nearest = Math.max(...above.map((card) => card.line ?? 0));
    wanted = above.findLast((card) => card.line === nearest);
  } else if (!own.some(({ side }) => !side || side === now.side)) {
    wanted = own[0] ?? cards[0];
  }
  if (!wanted) return;
  go({ deck: wanted.deck, card: wanted.card, side: wanted.side ?? "front" }, { isStep: false });
}

/**
 * @param {HTMLElement} host
 * @returns {import("../types.js").View}
 */
export function mount(host) {
  const list = new FileList((file) => {
    go({ file }, { isStep: true });
    if (file !== state.news.game?.file) showCardOf(file);
  });
  const editor = new FileEditor();
  const followCaret = () => showCardOf(editor.name, editor.editor.line);
  editor.editor.area.addEventListener("click", followCaret);
  editor.editor.area.addEventListener("keyup", ({ key }) => /Up|Down/.test(key) && followCaret());
  const picture = new CardPicture();
  const other = h("div", { class: "stage other-file" });
  const title = h("h2", { class: "grow" });
  let shown = "";

  const create = () => {
    const help = "Such as RULES.md, or templates/map.yaml to put it in a folder.";
    const words = { title: "New text file", yes: "Create", value: "notes.md", help };
    askName(words, (name) => edit("files/create", { name }));
  };
  const adding = button(
    "Add a file",
    () => {
      const fromComputer = async () => add(await pickFiles({ multiple: true }));
      menu(adding, [
        { label: "New text file…", icon: "file", run: create },
        { label: "From this computer…", icon: "upload", run: fromComputer },
      ]);
    },
    { icon: "add", isIconOnly: true },
  );
  const more = button("Rename or delete", () => menu(more, fileActions(chosenFile())), {
    icon: "more",
    isIconOnly: true,
    kind: "quiet",
  });
  const asText = button("Edit as text", () => go({ source: place().source ? null : "shown" }));

  const beside = h(
    "div",
    { class: "stage beside" },
    h("div", { class: "toolbar" }, deckChooser(), h("span", { class: "grow" }), sideChooser()),
    picture.element,
    cardChooser(),
  );
  const files = h(
    "div",
    { class: "panel files" },
    h("div", { class: "toolbar" }, list.search, adding),
    list.element,
  );
  const heading = h("div", { class: "toolbar" }, title, asText, more);
  const middle = h("div", { class: "panel grow" }, heading, editor.element, other);
  fill(host, h("div", { class: "columns" }, files, middle, beside));

  /** @param {number | null} [line] */
  async function show(line) {
    const name = chosenFile();
    // A broken game leads here by itself, and mending it must not lead away.
    const isSettled = name === place().file && place().view === "files";
    if (name && !isSettled) return go({ view: "files", file: name }, { isStep: false });
    const isBoth = isText(name) && isPicture(name);
    const isEdited = isText(name) && (!isBoth || Boolean(place().source));
    list.update(name);
    title.textContent = name;
    asText.hidden = !isBoth;
    asText.ariaPressed = String(isEdited);
    beside.hidden = !state.news.game;
    picture.show(place());
    editor.element.hidden = !isEdited;
    other.hidden = isEdited;

    const key = `${name} ${state.news.files[name]}`;
    if (isEdited) return editor.open(name, line);
    if (key === shown) return;
    shown = key;
    const content = await preview(name);
    if (key === shown) fill(other, content);
  }

  return { update: show, hide: () => editor.save(), reveal: ({ line }) => show(line), drop: add };
}
