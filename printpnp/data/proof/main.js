// The views, the way back to a place and, on a live page, following each save.

import { all, byId, plural } from "../shared/elements.js";
import { startPointing, stopPointing } from "../shared/pointing.js";
import { goTo, notePlace, readAddress } from "./address.js";
import { showCuts } from "./cuts.js";
import { detail, showAnotherCard } from "./detail.js";
import { showDocuments } from "./documents.js";
import { renamed } from "./fields.js";
import { showFindings, showRefusal } from "./findings.js";
import { focusTile, markCurrentDeck } from "./gallery.js";
import { keepingPlace } from "./scrolling.js";
import { showSheets } from "./sheets.js";
import { look, piecesOf, place, proof, setProof } from "./state.js";
import { showLook } from "./toolbar.js";

/** @import { Finding, Proof } from "../shared/types.js" */

const RETRY_MS = 1000;
const SETTLE_MS = 150;
const tabs = /** @type {HTMLAnchorElement[]} */ (all("#tabs a"));
/** @type {Map<string, number>} */
const scrolledTo = new Map(); // by view

function showView() {
  const offered = tabs.filter((tab) => !tab.hidden).map((tab) => tab.hash.slice(1));
  if (!offered.includes(place.view)) place.view = proof.changes ? "changes" : "cards";
  const shown = document.body.dataset.view;
  if (shown === place.view) return;
  if (shown) scrolledTo.set(shown, scrollY);
  document.body.dataset.view = place.view;
  for (const tab of tabs) tab.ariaCurrent = tab.hash === `#${place.view}` ? "page" : "false";
  for (const element of all(".view")) element.hidden = element.id !== `view-${place.view}`;
  scrollTo(0, scrolledTo.get(place.view) ?? 0);
  markCurrentDeck();
}

function showProof() {
  const totals = [
    plural(proof.cards.length, "design"),
    plural(piecesOf(proof.cards), "piece"),
    plural(proof.sheetCount, "sheet"),
  ];
  document.title = `${proof.title} · proof`;
  byId("title").textContent = proof.title;
  byId("totals").textContent = totals.join(" · ");
  showFindings();
  showSheets();
  showDocuments();
  showCuts();
  showLook();
  showView();
}

/** Show the place that the address names: at the start, and after Back or Forward. */
function returnToPlace() {
  const { scrolled } = readAddress();
  showProof();
  if (scrolled !== undefined) scrollTo(0, scrolled);
  showAnotherCard();
}

/**
 * Show a later save. An open card that was renamed stays open.
 * @param {Proof} newer
 */
function showSave(newer) {
  const open = proof.cards.find((card) => card.key === place.card);
  if (open && !newer.cards.some((card) => card.key === open.key)) {
    const known = new Set(proof.cards.map((card) => card.key));
    place.card = renamed(open, newer.cards.filter((card) => !known.has(card.key)))?.key ?? "";
  }
  setProof(newer);
  stopPointing();
  keepingPlace(showProof);
  notePlace();
}

/**
 * @param {string} className
 * @param {string} textContent
 */
function showStatus(className, textContent) {
  Object.assign(byId("live"), { hidden: false, className, textContent });
}

/** Each request is answered when there is something newer than what the page has. */
async function followSaves() {
  let version = "";
  for (;;) {
    /** @type {{version: string, proof: Proof | null, refusal: Finding[]} | null} */
    const news = await fetch(`news?after=${version}`)
      .then((reply) => reply.json())
      .catch(() => null);
    if (!news) {
      showStatus("error", "Not connected");
      version = "";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else if (news.version !== version) {
      version = news.version;
      if (news.proof && proof) showSave(news.proof);
      else if (news.proof) {
        setProof(news.proof);
        returnToPlace();
      }
      showRefusal(news.refusal);
      if (news.refusal.length) showStatus("warning", "Waiting for a good save");
      else showStatus("clean", "Live");
    }
  }
}

for (const tab of tabs) {
  tab.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || !proof) return;
    event.preventDefault();
    if (tab.hash !== `#${place.view}`) goTo({ view: tab.hash.slice(1) });
    showView();
    notePlace();
  });
}
detail.addEventListener("close", () => detail.open || focusTile(detail.dataset.card ?? ""));

let settling = 0;
addEventListener("scroll", () => {
  clearTimeout(settling);
  settling = setTimeout(notePlace, SETTLE_MS);
});
addEventListener("beforeunload", notePlace);
addEventListener("popstate", () => proof && returnToPlace());
history.scrollRestoration = "manual";

Object.assign(look, history.state?.look);
startPointing();
if (proof) returnToPlace();
else {
  showLook();
  followSaves();
}
