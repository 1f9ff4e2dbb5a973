// The Cards view: a deck's table beside the live card.

import { fill, h, plural } from "../../shared/elements.js";
import { CardPicture } from "../card-picture.js";
import {
  addDeck,
  addLanguage,
  askText,
  deleteColumn,
  removeDeck,
  renameColumn,
  renameDeck,
  setUpDeck,
} from "../cards/dialogs.js";
import { Grid } from "../cards/grid.js";
import { dropPictures, PICTURES } from "../cards/pictures.js";
import { Sheet } from "../cards/sheet.js";
import { Typing } from "../cards/typing.js";
import { sideChooser } from "../choosers.js";
import { button, icon, setChoices } from "../controls.js";
import { pickFiles, step } from "../edits.js";
import { menu, report, sentence, toast } from "../messages.js";
import { ask } from "../server.js";
import { announce, chosenDeck, go, place, state } from "../state.js";
import { goToFile } from "../views.js";

const PICTURE_FIRST = 150; // ms for which the table waits after an edit, so that the card is drawn
/** @type {Record<string, string>} */
const FORMS = {
  list: "A list: put commas between its items.",
  lines: "A list: one item a line.",
  nested: "Keep its brackets in pairs.",
};

/**
 * @param {HTMLElement} host
 * @returns {import("../types.js").View}
 */
export function mount(host) {
  const sheet = new Sheet(draw);
  const grid = new Grid(sheet);
  const typing = new Typing(grid, {
    onMove,
    rowMenu,
    columnMenu,
    addColumn,
    dropPictures: (files) => dropPictures(grid, files),
  });
  const picture = new CardPicture();
  const cursorRow = () => sheet.shown[grid.cursor.y];
  const cursorColumn = () => sheet.columns[grid.cursor.x];
  /** A deck that the last good game lacks cannot be in the place. */
  let unreadDeck = "";
  let drawnDeck = "";
  let loadedKey = "";
  let loading = 0;
  let knownCard = -1;

  const decks = h("select", {
    class: "deck",
    "aria-label": "Deck",
    onchange: () => openDeck(decks.value),
  });
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the cards",
    oninput: () => rearrange({ search: search.value }),
  });
  const opener = (/** @type {string} */ label, /** @type {(at: Element) => void} */ open) => {
    const control = button(label, () => open(control), { kind: "quiet" });
    control.append(icon("down"));
    return control;
  };
  const addCard = button("Add card", () => typing.addRow(sheet.shown.length), { icon: "add" });
  const addPicture = button("Picture", choosePicture, { icon: "picture", kind: "quiet" });
  const toolbar = h(
    "div",
    { class: "toolbar" },
    decks,
    opener("Deck", deckMenu),
    h("span", { class: "rule" }),
    addCard,
    opener("Row", rowMenu),
    opener("Column", columnMenu),
    addPicture,
    h("span", { class: "grow" }),
    search,
  );
  const scrollOn = () =>
    grid.element.scrollBy({ left: grid.element.clientWidth * 0.7, behavior: "smooth" });
  const further = h(
    "div",
    { class: "further" },
    button("More columns", scrollOn, { icon: "right", isIconOnly: true }),
  );
  const notices = h("div", { class: "notices" });
  const status = h("div", { class: "status" });
  const cell = h("div", { class: "cell-help", id: "cell-help", "aria-live": "polite" });
  const repeat = h("select", {
    "aria-label": "Which of this row’s cards",
    onchange: () => go({ card: repeat.value }),
  });
  const caption = h("p", { class: "hint caption" });
  const tools = h("div", { class: "toolbar" }, sideChooser(), h("span", { class: "grow" }), repeat);
  const stage = h(
    "aside",
    { class: "stage", "aria-label": "The card" },
    tools,
    picture.element,
    caption,
    cell,
  );
  fill(
    host,
    h(
      "div",
      { class: "columns" },
      h(
        "div",
        { class: "panel grow" },
        toolbar,
        notices,
        h("div", { class: "grid-frame" }, grid.element, further),
        status,
      ),
      stage,
    ),
  );

  typing.onHistory = step;
  sheet.onSaved = (isSaved) => [announce(), load(isSaved ? PICTURE_FIRST : 0)];
  host.addEventListener("keydown", (event) => {
    if (event.key === "f" && (event.ctrlKey || event.metaKey))
      [event.preventDefault(), search.select(), search.focus()];
    if (event.key === "Enter" && event.target === search) [event.preventDefault(), typing.focus()];
  });
  grid.element.addEventListener("dragover", (event) =>
    typing.select(grid.spotAt(event), undefined, null),
  );
  grid.element.addEventListener("drop", (event) => {
    event.preventDefault();
    typing.select(grid.spotAt(event));
    dropPictures(grid, [...(event.dataTransfer?.files ?? [])]);
  });

  const wantedDeck = () => unreadDeck || place().deck;

  /** @param {number} delay */
  function load(delay) {
    clearTimeout(loading);
    loading = window.setTimeout(() => sheet.load(wantedDeck()), delay);
  }

  /** @param {string} name */
  function openDeck(name) {
    typing.commit();
    unreadDeck = state.news.game?.decks.some((deck) => deck.name === name) ? "" : name;
    go({ deck: name });
    load(0);
  }

  /** @param {Partial<Sheet>} changes */
  function rearrange(changes) {
    typing.commit();
    Object.assign(sheet, changes).arrange();
    typing.select({ y: 0, x: grid.cursor.x });
    draw();
  }

  function draw() {
    const { table } = sheet;
    if (table.deck !== drawnDeck) {
      const isFirst = !drawnDeck;
      drawnDeck = table.deck;
      typing.commit(false);
      search.value = "";
      const isWordy = table.rows
        .slice(0, 200)
        .some((row) => row.cells.some((text) => text.length > 40 || text.includes("\n")));
      grid.rowHeight = isWordy ? 46 : 30;
      grid.cursor = grid.corner = { y: 0, x: 0 };
      grid.element.scrollTo(0, 0);
      followCard();
      if (isFirst) typing.focus();
    }
    const titles = new Map(state.news.game?.decks.map((deck) => [deck.name, deck.title]));
    setChoices(
      decks,
      table.decks.map((name) => [name, titles.get(name) ?? name]),
      table.deck,
    );
    grid.draw();
    drawNotices();
    const isLocked = table.parts.every((part) => part.lock);
    addCard.disabled = addPicture.disabled = isLocked;
    grid.element.classList.toggle("read-only", isLocked);
    drawStatus();
    onMove();
  }

  /** Put the cursor on the card that another view has chosen. */
  function followCard() {
    knownCard = place().card;
    const y = sheet.shown.findIndex((row) => sheet.table.rows[row].cards.includes(knownCard));
    if (y >= 0 && y !== grid.cursor.y) typing.select({ y, x: grid.cursor.x });
  }

  /** Show the cursor's card, in the language of the cursor's column. */
  function onMove() {
    if (host.hidden || sheet.table.deck !== wantedDeck()) return;
    const row = sheet.table.rows[cursorRow()];
    const cards = row?.cards ?? [];
    if (cards.length && !cards.includes(place().card)) go({ card: (knownCard = cards[0]) });
    const language = state.news.game?.languages.find(
      (tag) => tag.toLowerCase() === cursorColumn()?.language,
    );
    picture.show({ ...place(), lang: language ?? place().lang });
    picture.element.classList.toggle("other", !cards.length || state.news.refusal.length > 0);
    caption.textContent = row && !row.isKept ? "This row is not in the deck." : "";
    repeat.hidden = cards.length < 2;
    const names = chosenDeck()?.cards ?? [];
    const label = (/** @type {number} */ card, /** @type {number} */ index) =>
      chosenDeck()?.kind === "dice" ? `Side ${index + 1}` : names[card]?.name;
    setChoices(
      repeat,
      cards.map((card, index) => [String(card), label(card, index) ?? ""]),
      String(place().card),
    );
    drawCell();
  }

  /** The cursor's whole text, where it comes from, and what is wrong with its card. */
  function drawCell() {
    const [row, column] = [cursorRow(), cursorColumn()];
    if (!column || row === undefined)
      return void fill(
        cell,
        h("p", { class: "hint" }, "Type to add a card, or paste rows from a spreadsheet."),
      );
    const text = sheet.text(row, column.name);
    const usual = sheet.partOf(row).defaults[column.name];
    const isShared =
      sheet.table.rows[row].shared.includes(column.name) || (!text && usual !== undefined);
    const changeAll = () => {
      const words = {
        title: `Change the shared ${column.name}`,
        label: "Value",
        yes: "Change",
        value: text || usual,
      };
      askText(words, (typed) =>
        sheet.save("set-shared", { row, column: column.name, text: typed }),
      );
    };
    const help = column.isCount
      ? "How many copies to print. 0 leaves the card out."
      : column.original
        ? "Left blank, the original prints."
        : FORMS[column.form];
    const isProse =
      !help &&
      !column.isName &&
      sheet.shown.slice(0, 50).some((each) => /\S+ \S+ \S/.test(sheet.text(each, column.name)));
    const icons = sheet.table.icons
      .slice(0, 80)
      .map((name) => `:${name}:`)
      .join(" ");
    const marks = (sheet.marks.get(row) ?? []).map(({ severity, message, hint }) =>
      h(
        "div",
        { class: `mark ${severity}` },
        icon(severity),
        h("p", {}, sentence(message), hint && h("span", { class: "hint" }, sentence(hint))),
      ),
    );
    fill(
      cell,
      marks,
      h("h3", {}, column.name),
      h("p", { class: "words", dir: "auto" }, text || usual),
      help && h("p", { class: "hint" }, help),
      isProse &&
        h(
          "p",
          { class: "hint" },
          "Type **bold** or *italic*. Alt+Enter starts a line.",
          icons && ` Icons: ${icons}`,
        ),
      isShared &&
        h("p", { class: "hint" }, "Several cards share this value. Typing changes only this card."),
      isShared && button("Change it for all", changeAll),
    );
  }

  function drawNotices() {
    const notice = (
      /** @type {{message: string, hint: string}} */ { message, hint },
      /** @type {unknown[]} */ ...actions
    ) =>
      h(
        "div",
        { class: "notice row" },
        icon("lock"),
        h(
          "p",
          { class: "grow" },
          `${sentence(message)}. `,
          h("span", { class: "hint" }, sentence(hint ?? "")),
        ),
        actions,
      );
    if (sheet.problem)
      return void fill(
        notices,
        notice({ message: "The table cannot be changed until the game file is mended", hint: "" }),
      );
    const locked = new Map(sheet.table.parts.map((part) => [part.lock?.message, part]));
    fill(
      notices,
      [...locked.values()]
        .slice(0, 3)
        .map(
          ({ lock, file, line }) =>
            lock &&
            notice(
              lock,
              /^https?:/.test(lock.link ?? "") &&
                h(
                  "a",
                  { class: "button", href: lock.link, target: "_blank", rel: "noreferrer" },
                  "Open the link",
                ),
              lock.kind === "pulled" && button("Pull", pull, { icon: "download", kind: "primary" }),
              lock.kind === "text" && file && button("Edit as text", () => goToFile(file, line)),
            ),
        ),
    );
  }

  function drawStatus() {
    const { table, sorting } = sheet;
    const kept = table.rows.filter((row) => row.isKept).length;
    const leftOut = table.rows.length - kept;
    const copies = state.news.game?.decks
      .find(({ name }) => name === table.deck)
      ?.cards.reduce((sum, card) => sum + card.count, 0);
    const files = new Set(table.parts.map((part) => part.file));
    const words = [
      sheet.search ? `${sheet.shown.length} of ${plural(kept, "card")}` : plural(kept, "card"),
      table.repeats.length && `made for each ${table.repeats.join(" and ")}`,
      copies !== undefined && `${copies.toLocaleString("en")} to print`,
      files.size > 2 ? plural(files.size, "file") : [...files].filter(Boolean).join(", "),
    ];
    const quiet = (/** @type {string} */ label, /** @type {() => unknown} */ run) =>
      button(label, run, { kind: "quiet" });
    fill(
      status,
      h("span", { class: "grow" }, words.filter(Boolean).join(" · ")),
      sorting && [
        quiet("Keep this order", () => sheet.order(sheet.shown)),
        quiet("Unsort", () => rearrange({ sorting: null })),
      ],
      leftOut > 0 &&
        quiet(
          `${sheet.showsLeftOut ? "Hide" : "Show"} ${plural(leftOut, "row")} that this deck leaves out`,
          () => rearrange({ showsLeftOut: !sheet.showsLeftOut }),
        ),
    );
  }

  /** @param {any} at */
  function deckMenu(at) {
    const { deck } = sheet.table;
    menu(at, [
      { label: "Size, shape and look…", icon: "settings", run: () => setUpDeck(deck) },
      { label: "Add a language…", icon: "text", run: () => addLanguage(sheet) },
      { label: "Rename…", icon: "edit", run: () => renameDeck(deck) },
      { label: "Remove…", icon: "remove", run: () => removeDeck(deck) },
      null,
      { label: "Add a deck…", icon: "add", run: () => addDeck(deck) },
    ]);
  }

  /** @param {any} at */
  function rowMenu(at) {
    const rows = grid.selectedRows;
    const { top, bottom } = grid.range;
    const { file, line } = sheet.partOf(cursorRow());
    const these = rows.length > 1 ? plural(rows.length, "card") : "card";
    const item = (
      /** @type {string} */ label,
      /** @type {string} */ name,
      /** @type {() => unknown} */ act,
    ) => ({ label, icon: name, isDisabled: !rows.length, run: () => [act(), typing.focus()] });
    menu(at, [
      item("Add a card above", "add", () => typing.addRow(top)),
      item("Add a card below", "add", () => typing.addRow(bottom + 1)),
      item(`Duplicate ${these}`, "copy", () => sheet.duplicate(rows)),
      item("Move up", "up", () => typing.moveRows(top - 1)),
      item("Move down", "down", () => typing.moveRows(top + 1)),
      item(`Delete ${these}`, "remove", () => sheet.remove(rows)),
      null,
      item("Put a picture in this cell…", "picture", choosePicture),
      {
        label: "Edit as text",
        icon: "file",
        isDisabled: !file,
        run: () => goToFile(file ?? "", sheet.table.rows[cursorRow()]?.line ?? line),
      },
    ]);
  }

  /** @param {any} at */
  function columnMenu(at) {
    const column = cursorColumn();
    const sort = (/** @type {number} */ way) => [
      rearrange({ sorting: { column: column.name, way } }),
      typing.focus(),
    ];
    const isDisabled = !column.isWritten;
    const { showsTranslations } = sheet;
    menu(at, [
      { label: "Sort A to Z", icon: "up", run: () => sort(1) },
      { label: "Sort Z to A", icon: "down", run: () => sort(-1) },
      null,
      { label: "Add a column…", icon: "add", run: addColumn },
      {
        label: `Rename “${column.name}”…`,
        icon: "edit",
        isDisabled,
        run: () => renameColumn(sheet, column),
      },
      {
        label: `Delete “${column.name}”…`,
        icon: "remove",
        isDisabled,
        run: () => deleteColumn(sheet, column),
      },
      null,
      { label: "Add a language…", icon: "text", run: () => addLanguage(sheet) },
      {
        label: showsTranslations ? "Hide translations" : "Show translations",
        icon: "eye",
        isDisabled: !sheet.table.columns.some(({ original }) => original),
        run: () => rearrange({ showsTranslations: !showsTranslations }),
      },
    ]);
  }

  async function addColumn() {
    const words = {
      title: "Add a column",
      label: "Name",
      yes: "Add",
      help: "To print it on the card, add it in Layout.",
    };
    const added = await askText(words, (name) => sheet.save("add-column", { name }));
    if (!added) return;
    await sheet.load(wantedDeck());
    typing.select({ y: 0, x: sheet.columns.findIndex(({ name }) => name === added) });
    typing.focus();
  }

  async function choosePicture() {
    dropPictures(grid, await pickFiles({ accept: PICTURES, multiple: true }), true);
  }

  async function pull() {
    toast("Pulling…");
    const { changed, findings } = await ask("cards/pull");
    if (!findings.length)
      toast(changed ? "The list was brought up to date." : "The list has not changed.");
    for (const finding of findings) report({ kind: "problem", ...finding });
  }

  return {
    update() {
      if (!state.news.refusal.length) unreadDeck = "";
      const key = `${state.news.version} ${wantedDeck()}`;
      const isSameDeck = sheet.table.deck === wantedDeck();
      if (key !== loadedKey) load(isSameDeck ? PICTURE_FIRST : 0);
      loadedKey = key;
      if (isSameDeck && place().card !== knownCard && !state.saving) followCard();
      onMove();
    },
    hide: () => typing.commit(),
    drop: (files) => dropPictures(grid, files, true),
    async reveal(finding) {
      const mark = await ask("cards/locate", { finding }).catch(() => null);
      if (!mark) return finding.file && goToFile(finding.file, finding.line);
      openDeck(mark.deck);
      clearTimeout(loading);
      await sheet.load(mark.deck);
      search.value = "";
      if (!sheet.shown.includes(mark.row))
        rearrange({ search: "", showsLeftOut: !sheet.table.rows[mark.row]?.isKept });
      typing.select({
        y: sheet.shown.indexOf(mark.row),
        x: sheet.columns.findIndex(({ name }) => name === mark.column),
      });
      typing.focus();
    },
  };
}
