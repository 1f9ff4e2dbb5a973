// One card, large, with its findings, its fields and its elements.

import { ARROWS, arrange, byId, fill, h, isPlainKey, setStyle } from "../shared/elements.js";
import { extentOf, showFace } from "../shared/faces.js";
import { findingCard } from "../shared/findings.js";
import { PanZoom } from "../shared/pan-zoom.js";
import { showLazily } from "../shared/pictures.js";
import { describePart, outlinePart, stopPointing, tip } from "../shared/pointing.js";
import { goTo, notePlace } from "./address.js";
import { fieldList, isWanted } from "./fields.js";
import { findingsOf, isLive, look, place, proof } from "./state.js";

/** @import { Card } from "../shared/types.js" */

const CAPTION = 24; // pixels
const MARGIN = 14; // pixels, around and between the sides
const MOST_PIXELS_PER_MM = 24;
const LARGE = { pixelsPerMm: 11.8, pixels: 3200 }; // what the server's large picture has at most

export const detail = /** @type {HTMLDialogElement} */ (byId("detail"));
const viewport = byId("detail-viewport");
const zoom = new PanZoom(viewport, ".face", showSides);
const isNarrow = matchMedia("(max-width: 860px)");
const figures = ["front", "back"].map((side) => {
  const holder = h("span", { class: "face" });
  return { side, holder, element: h("figure", {}, holder, h("figcaption", {}, side)) };
});
let wasSharp = false; // a sharp picture that has been fetched is kept until the next card

const currentCard = () => proof?.cards.find((card) => card.key === place.card);

/** @param {Card} card */
function sidesOf(card) {
  const faces = card.back === null ? [card.front] : [card.front, card.back];
  return faces.map((face, index) => ({ ...figures[index], face }));
}

/**
 * How wide a side is when it fits. The sides lie beside each other or one over the other,
 * whichever makes them larger. On a phone the back waits at the edge, a swipe away.
 * @param {number} ratio
 * @param {number} count
 */
function fitted(ratio, count) {
  const width = viewport.clientWidth - MARGIN;
  const height = viewport.clientHeight - MARGIN;
  const room = isNarrow.matches && count > 1 ? 0.88 * width : width / count;
  const beside = Math.min(room - MARGIN, (height - MARGIN - CAPTION) * ratio);
  const over = Math.min(width - MARGIN, (height / count - MARGIN - CAPTION) * ratio);
  return { fit: Math.max(beside, over, 1), direction: beside >= over ? "row" : "column" };
}

function showSides() {
  const card = currentCard();
  if (!card || !detail.open) return;
  const sides = sidesOf(card);
  const [, , width, height] = extentOf(proof, card.front);
  const across = width * (look.soft ? 2 : 1);
  const { fit, direction } = fitted(across / height, sides.length);
  setStyle(byId("detail-faces"), { "--fit": `${fit}px`, "flex-direction": direction });
  arrange(byId("detail-faces"), sides.map(({ element }) => element));
  zoom.most = Math.max(3, (MOST_PIXELS_PER_MM * across) / fit);

  const wanted = (fit * zoom.scale * devicePixelRatio) / across;
  const large = Math.min(LARGE.pixelsPerMm, LARGE.pixels / Math.max(width, height));
  wasSharp ||= zoom.scale > 1 && wanted > large;
  const size = !isLive ? "small" : wasSharp ? "sharp" : "large";
  for (const { holder, face } of sides) showFace(holder, proof, face, { size, soft: look.soft });
}

/** @param {{side: string, holder: HTMLElement, face: number}} shown */
function elementList({ side, holder, face }) {
  const rows = proof.faces[face].parts.map((index) => {
    const part = proof.parts[index];
    const outline = () => outlinePart(holder, part);
    const props = { tabindex: 0, onfocus: outline, onpointerenter: outline, onblur: stopPointing };
    return h("li", props, describePart(part));
  });
  const heading = h("h3", {}, `Elements of the ${side}`);
  return rows.length > 0 && [heading, h("ul", { class: "elements" }, rows)];
}

/** Show the open card as it now is, or close the dialog if there is none. */
export function showDetail() {
  const card = currentCard();
  if (!card) {
    place.card = "";
    detail.close();
    return;
  }
  if (!detail.open) {
    detail.showModal();
    moveOverlaysTo(detail);
  }
  detail.dataset.card = card.key;
  const deck = proof.decks[card.deck];
  byId("detail-name").textContent = card.name;
  const about = `${deck.name} · ×${card.count} · ${deck.size} · `;
  fill(byId("detail-about"), about, h("code", {}, card.source));
  const findings = findingsOf(card).map((finding) => findingCard(finding));
  fill(
    byId("detail-notes"),
    findings.length > 0 && [h("h3", {}, "Findings"), findings],
    card.fields.length > 0 && [h("h3", {}, "Fields"), fieldList(card.fields)],
    sidesOf(card).map(elementList),
  );
  showSides();
}

/** Show the card that `place` names, whole and from its top. */
export function showAnotherCard() {
  stopPointing();
  if (place.card) {
    for (const { holder } of figures) showLazily(fill(holder), "nothing", async () => []);
  }
  wasSharp = false;
  zoom.scale = 1;
  showDetail();
  zoom.reset();
  detail.scrollTop = byId("detail-notes").scrollTop = 0;
}

/**
 * An open dialog hides all that is outside it, so these two go where the reader is.
 * @param {HTMLElement} parent
 */
function moveOverlaysTo(parent) {
  stopPointing();
  parent.append(byId("refusal"), tip);
}

/** @param {string} key */
export function openCard(key) {
  goTo({ card: key });
  showAnotherCard();
}

/** @param {number} by */
function stepCard(by) {
  const cards = proof.cards.filter((card) => isWanted(card) || card.key === place.card);
  const at = cards.findIndex((card) => card.key === place.card);
  place.card = cards[(at + by + cards.length) % cards.length].key;
  notePlace();
  showAnotherCard();
}

function closeCard() {
  if (place.card) goTo({ card: "" });
  detail.close();
}

byId("detail-switches").append(zoom.controls);
new ResizeObserver(showSides).observe(viewport);
byId("previous").addEventListener("click", () => stepCard(-1));
byId("next").addEventListener("click", () => stepCard(1));
byId("close").addEventListener("click", closeCard);
detail.addEventListener("cancel", closeCard);
detail.addEventListener("click", (event) => event.target === detail && closeCard());
// On the window, as a save can take away the element that has the focus.
addEventListener("keydown", (event) => {
  if (!detail.open || !isPlainKey(event)) return;
  const [across, down] = ARROWS[event.key] ?? [0, 0];
  if (down && byId("detail-notes").contains(document.activeElement)) return;
  if (!zoom.takeKey(event) && across) {
    event.preventDefault();
    stepCard(across);
  }
});
detail.addEventListener("close", () => {
  if (!detail.open) moveOverlaysTo(document.body);
});
