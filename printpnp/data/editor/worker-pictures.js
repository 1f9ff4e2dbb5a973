// Pictures of whole pages, which a view's own worker draws. Their ids are "ROUTES:NAME".

import { h } from "../shared/elements.js";
import { loadPicture, setPictureSource, showLazily } from "../shared/pictures.js";
import { addressOf, pictureAddress } from "./server.js";

setPictureSource((id, size) => {
  const [routes, name] = id.split(":");
  return name ? addressOf(`${routes}/picture`, { size, name }) : pictureAddress(id, size);
});

/** A sheet of paper, which `showPage` fills. */
export function pageHolder() {
  return h("span", { class: "paper-page" });
}

/**
 * Show a page once it is near the screen. The old picture stays until the new one has come.
 * @param {HTMLElement} holder
 * @param {string} id
 * @param {number[]} size Its width and height.
 * @param {string} words What it shows.
 * @param {"small" | "large"} sharpness
 */
export function showPage(holder, id, [width, height], words, sharpness = "small") {
  holder.style.setProperty("--ratio", String(width / height));
  showLazily(holder, id, async () =>
    Object.assign(await loadPicture(id, sharpness), { alt: words }),
  );
  return holder;
}
