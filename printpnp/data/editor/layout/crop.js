// Cropping a picture: it is dragged and enlarged behind its window.

import { ARROWS, h, plural, setStyle } from "../../shared/elements.js";
import { field } from "../controls.js";
import { dialog } from "../messages.js";
import { ask, pictureAddress } from "../server.js";
import { chosenDeck, state } from "../state.js";
import { change, model } from "./model.js";

const STAGE = [560, 320]; // pixels

/** @param {import("./types.js").Layer} layer */
export async function cropPicture(layer) {
  const asked = { ...model.which, id: layer.id };
  /** @type {{picture: string, size: number[], window: number[], focus: number[], zoom: number, repeats: number}} */
  const { picture, size, window, repeats, ...crop } = await ask("layout/whole-picture", asked);
  const scale = 0.78 * Math.min(STAGE[0] / window[0], STAGE[1] / window[1]);

  /** Where the picture starts along an axis, by the rule of layout/elements/image.py. */
  const offset = (/** @type {number} */ axis) => {
    const [room, side, focus] = [window[axis], size[axis] * crop.zoom, crop.focus[axis]];
    return side > room ? Math.min(0, Math.max(room - side, room / 2 - focus * side)) : (room - side) * focus;
  };
  const shift = (/** @type {number[]} */ by) => {
    crop.focus = by.map((pixels, axis) => {
      const [room, side] = [window[axis], size[axis] * crop.zoom];
      if (Math.abs(room - side) < 0.01) return crop.focus[axis];
      const wanted = offset(axis) + pixels / scale;
      const start = Math.max(Math.min(0, room - side), Math.min(Math.max(0, room - side), wanted));
      return side > room ? (room / 2 - start) / side : start / (room - side);
    });
    draw();
  };
  const draw = () => {
    const [width, height] = size.map((side) => `${side * crop.zoom * scale}px`);
    setStyle(image, { width, height, left: `${offset(0) * scale}px`, top: `${offset(1) * scale}px` });
  };

  const image = h("img", { src: pictureAddress(picture, "large"), alt: "", draggable: "false" });
  const opening = { width: `${window[0] * scale}px`, height: `${window[1] * scale}px` };
  const stage = h(
    "div",
    { class: "layout-crop", tabindex: 0, role: "application", "aria-label": "The picture. The arrow keys move it" },
    h("div", { style: opening }, image),
  );
  stage.onpointerdown = (pressed) => {
    let last = pressed;
    stage.setPointerCapture(pressed.pointerId);
    stage.onpointermove = (event) => {
      shift([event.clientX - last.clientX, event.clientY - last.clientY]);
      last = event;
    };
  };
  stage.onlostpointercapture = () => (stage.onpointermove = null);
  stage.onkeydown = (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    shift(way.map((sign) => sign * (event.shiftKey ? 40 : 5)));
  };
  const zoom = h("input", { type: "range", min: 1, max: Math.max(5, crop.zoom), step: 0.01, value: crop.zoom });
  zoom.oninput = () => [(crop.zoom = Number(zoom.value)), draw()];
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom.value = String(crop.zoom * Math.exp(-event.deltaY / 600));
    zoom.dispatchEvent(new Event("input"));
  });

  const name = chosenDeck()?.cards[model.which.card]?.name;
  const card = repeats ? `${name}, and ${plural(repeats, "repeat")} of its row` : name;
  const cards = h("select", {}, new Option(`Only ${card}`, ""), new Option("Every card that has no crop of its own", "all"));
  const seen = state.news.files;
  const accept = async () => {
    const whole = { ...asked, ...crop, cardName: name, isForAll: Boolean(cards.value) };
    return (await change("crop", whole, { seen })).isSaved;
  };
  const controls = h("div", { class: "layout-pair" }, field("Zoom", zoom), field("Crop it on", cards));
  const advice = h("p", { class: "hint" }, "Drag the picture to choose what shows. Its file is not changed.");
  draw();
  await dialog({ title: `Crop ${layer.name}`, body: [advice, stage, controls], yes: "Crop", isWide: true, accept });
}
