// The search, the switches and their keys.

import { all, byId, isPlainKey, setStyle } from "../shared/elements.js";
import { notePlace } from "./address.js";
import { showChanges } from "./changes.js";
import { detail, showDetail } from "./detail.js";
import { forgetFlips, showGallery } from "./gallery.js";
import { keepingPlace } from "./scrolling.js";
import { look, place, proof } from "./state.js";

/** @import { Switch } from "./state.js" */

const search = /** @type {HTMLInputElement} */ (byId("search"));
const zoom = /** @type {HTMLInputElement} */ (byId("zoom"));

// An open card has the switches too.
byId("detail-switches").prepend(
  Object.assign(byId("switches").cloneNode(true), { id: "switches-again" }),
);
const switches = all("[data-switch]");
const visions = /** @type {HTMLSelectElement[]} */ (all("[data-vision]"));

/** @param {HTMLElement} button */
const nameOf = (button) => /** @type {Switch} */ (button.dataset.switch);

/** Show the controls' settings, and the cards as those say. */
export function showLook() {
  for (const button of switches) button.ariaPressed = String(look[nameOf(button)]);
  for (const select of visions) select.value = look.vision;
  if (search.value !== place.search) search.value = place.search;
  zoom.valueAsNumber = look.zoom;
  document.body.classList.toggle("with-guides", look.guides);
  document.body.classList.toggle("as-cut", look.cut);
  setStyle(document.body, {
    "--zoom": `${look.zoom}px`,
    "--vision": look.vision ? `url(#${look.vision})` : "none",
  });
  if (!proof) return;
  showGallery();
  showChanges();
  if (detail.open) showDetail();
}

/** @param {Partial<typeof look>} settings */
function change(settings) {
  Object.assign(look, settings);
  keepingPlace(showLook);
  notePlace();
}

/** @param {Switch} name */
function toggle(name) {
  if (name === "backs") forgetFlips();
  if (name === "guides") look.cut = look.guides; // the guides are about what is cut away
  change({ [name]: !look[name] });
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  if (!isPlainKey(event) || !(detail.open || ["cards", "changes"].includes(place.view))) return;
  const button = switches.find((one) => one.dataset.key === event.key.toLowerCase());
  if (button) toggle(nameOf(button));
  if (detail.open) return;
  if (["+", "=", "-"].includes(event.key)) {
    zoom.stepUp(event.key === "-" ? -2 : 2);
    change({ zoom: zoom.valueAsNumber });
  } else if (event.key === "/") {
    event.preventDefault();
    search.focus();
  }
}

for (const button of switches) button.addEventListener("click", () => toggle(nameOf(button)));
for (const select of visions) select.addEventListener("change", () => change({ vision: select.value }));
zoom.addEventListener("input", () => change({ zoom: zoom.valueAsNumber }));
search.addEventListener("input", () => {
  place.search = search.value;
  change({});
});
addEventListener("keydown", takeKey);
