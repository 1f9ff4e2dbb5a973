// The Cards view: a deck's table beside the live card.

import { arrange, fill, h } from "../../shared/elements.js";
import { CardPane } from "../cards/card-pane.js";
import { Grid } from "../cards/grid.js";
import { chooseFirstLook, chooseLook, takesLooks } from "../cards/look-dialog.js";
import { Menus } from "../cards/menus.js";
import { notices, status } from "../cards/notices.js";
import { dropPictures, isPictureName } from "../cards/pictures.js";
import { Sheet } from "../cards/sheet.js";
import { Typing } from "../cards/typing.js";
import { button, icon, setChoices } from "../controls.js";
import { step } from "../edits.js";
import { ask } from "../server.js";
import { announce, go, place, state } from "../state.js";
import { goToFile } from "../views.js";

const PICTURE_FIRST = 150; // ms for which the table waits after an edit, so that the card is drawn
const LOW = 30; // px of a row
const TALL = 46;

/** @param {string} text */
const needsRoom = (text) => text.length > 40 || text.includes("\n") || isPictureName(text);

/**
 * @param {HTMLElement} host
 * @returns {import("../types.js").View}
 */
export function mount(host) {
  const sheet = new Sheet(draw);
  const grid = new Grid(sheet);
  const typing = new Typing(grid, {
    onMove,
    rowMenu: (at) => menus.row(at),
    columnMenu: (at) => menus.column(at),
    addColumn: () => menus.addColumn(),
    dropPictures: (files) => dropPictures(grid, files),
  });
  /** @type {Menus} */
  const menus = new Menus(typing, rearrange);
  const pane = new CardPane(sheet);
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
  const addPicture = button("Picture", () => menus.choosePicture(), {
    icon: "picture",
    kind: "quiet",
  });
  const look = button("Look", () => chooseLook(sheet.table.deck), {
    icon: "layout",
    kind: "quiet",
  });
  const toolbar = h(
    "div",
    { class: "toolbar" },
    decks,
    opener("Deck", (at) => menus.deck(at)),
    look,
    h("span", { class: "rule" }),
    addCard,
    opener("Row", (at) => menus.row(at)),
    opener("Column", (at) => menus.column(at)),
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
  const above = h("div", { class: "notices" });
  const below = h("div", { class: "status" });
  const frame = h("div", { class: "grid-frame" }, grid.element, further);
  const panel = h("div", { class: "panel grow" }, toolbar, above, frame, below);
  fill(host, h("div", { class: "columns" }, panel, pane.element));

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
      grid.rowHeight = table.rows.some((row) => row.cells.some(needsRoom)) ? TALL : LOW;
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
    drawLine(above, notices(sheet));
    look.disabled =
      !takesLooks(table.deck) || table.parts.every(({ lock }) => lock?.kind === "art");
    const isLocked = table.parts.every((part) => part.lock);
    addCard.disabled = addPicture.disabled = isLocked;
    grid.element.classList.toggle("read-only", isLocked);
    drawLine(below, status(sheet, rearrange));
    onMove();
  }

  /**
   * Fill a line above or below the table. What is the same stays, as it may have the focus.
   * @param {HTMLElement} line
   * @param {import("../../shared/elements.js").Child} content
   */
  function drawLine(line, content) {
    const hadFocus = line.contains(document.activeElement);
    const old = [...line.children];
    const made = [...h("div", {}, content).children];
    arrange(line, made.map((part) => old.find((each) => each.isEqualNode(part)) ?? part));
    if (hadFocus && !line.contains(document.activeElement)) typing.focus();
  }

  /** Put the cursor on the card that another view has chosen. */
  function followCard() {
    knownCard = place().card;
    const y = sheet.shown.findIndex((row) => sheet.table.rows[row].cards.includes(knownCard));
    if (y >= 0 && y !== grid.cursor.y) typing.select({ y, x: grid.cursor.x });
  }

  function onMove() {
    if (host.hidden || sheet.table.deck !== wantedDeck()) return;
    const cards = sheet.table.rows[sheet.shown[grid.cursor.y]]?.cards ?? [];
    if (cards.length && !cards.includes(place().card)) go({ card: (knownCard = cards[0]) });
    pane.show(sheet.shown[grid.cursor.y], sheet.columns[grid.cursor.x]);
  }

  if (place().choosing) chooseFirstLook(place().choosing); // the page was reloaded meanwhile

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
      if (!mark && finding.code === "unprinted-columns" && finding.deck) {
        openDeck(finding.deck);
        return chooseLook(finding.deck);
      }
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
