// The pictures in cells. They are fetched one at a time, so that an edit never waits for them.

import { h } from "../../shared/elements.js";
import { icon } from "../controls.js";
import { addressOf } from "../server.js";
import { state } from "../state.js";
import { isPictureName } from "./pictures.js";

const MOST_KEPT = 2000;
const PART = /^(?<file>.+?\.[A-Za-z]+)(?:#(?<page>\d+))?(?<cutout>@(?:cut|turn)=.*)?$/;

/** @type {Map<string, string | null>} What to show for an address; null if it gave no picture. */
const fetched = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** It changes when the file of a picture does. @param {string} name */
export function pictureVersion(name) {
  const file = name.replace(/(\.\w+)[#@].*$/, "$1");
  return state.news.files[file] ?? state.news.files[`art/${file}`] ?? "";
}

/** @param {string} address */
async function fetchPicture(address) {
  const response = await fetch(address);
  fetched.set(address, response.ok ? URL.createObjectURL(await response.blob()) : null);
  if (fetched.size <= MOST_KEPT) return;
  const [[oldest, picture]] = fetched;
  fetched.delete(oldest);
  if (picture) URL.revokeObjectURL(picture);
}

/**
 * A picture's thumbnail. It is a plain sign until that has come, or if there is none.
 * @param {string} deck
 * @param {string} name
 */
export function thumbnail(deck, name) {
  const holder = h("i", { class: "thumbnail" }, icon("picture"));
  const address = addressOf("cards/thumbnail", { deck, name, version: pictureVersion(name) });
  const show = () => {
    const src = fetched.get(address);
    if (src) holder.replaceChildren(h("img", { src, alt: "", draggable: "false" }));
  };
  const bring = async () => {
    if (holder.isConnected && !fetched.has(address)) await fetchPicture(address);
    show();
  };
  if (fetched.has(address)) show();
  else queue = queue.then(bring).catch(() => {}); // a banner tells if the server has stopped
  return holder;
}

/**
 * A cell's text. A page or a card that is cut from one is put in words: "sheets.pdf, page 2, card 5".
 * @param {import("./sheet.js").Sheet} sheet
 * @param {number} row
 * @param {string} column
 */
export function pictureWords(sheet, row, column) {
  const text = sheet.text(row, column);
  if (/\.(xlsx|ods)#.+\.\w+$/i.test(text) && isPictureName(text)) return "In the workbook";
  const { file, page, cutout } = (isPictureName(text) && PART.exec(text)?.groups) || {};
  if (!page && !cutout) return text;
  const words = [file, page && `page ${page}`];
  if (cutout?.includes("cut=")) {
    const start = text.slice(0, -cutout.length + 1);
    const earlier = sheet.table.rows.slice(0, row + 1).map((_, each) => sheet.text(each, column));
    const onPage = [...new Set(earlier.filter((other) => other.startsWith(start)))];
    words.push(`card ${onPage.indexOf(text) + 1}`);
  }
  if (cutout?.includes("turn=")) words.push("turned");
  return words.filter(Boolean).join(", ");
}
