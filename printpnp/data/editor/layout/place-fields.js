// The fields and the buttons that place an element.

import { fill, h } from "../../shared/elements.js";
import { button } from "../controls.js";
import { stepByArrows, typedLine } from "../key-field.js";
import { toast } from "../messages.js";
import { shown } from "./drags.js";
import { frameOf, model, move } from "./model.js";
import { align } from "./moving.js";

/** @import {Layer} from "./types.js" */

const ALIGNING = [
  ["Align left edges", "M3 3v14M6 6h10v3H6zM6 12h6v3H6z"],
  ["Centre across", "M10 2.5v15M4.5 5.5h11v3h-11zM7 11.5h6v3H7z"],
  ["Align right edges", "M17 3v14M4 6h10v3H4zM8 12h6v3H8z"],
  ["Align tops", "M3 3h14M6 6h3v10H6zM12 6h3v6h-3z"],
  ["Centre down", "M2.5 10h15M5.5 4.5h3v11h-3zM11.5 7h3v6h-3z"],
  ["Align bottoms", "M3 17h14M6 4h3v10H6zM12 8h3v6h-3z"],
];

export function alignButtons() {
  const buttons = ALIGNING.map(([label, path], index) => {
    return button(label, () => align(Math.floor(index / 3), (index % 3) / 2), { icon: path, isIconOnly: true, kind: "quiet" });
  });
  return h("div", { class: "row aligning", role: "group", "aria-label": "Align" }, buttons);
}

/**
 * Where a layer lies and how large it is, in millimetres, however its box is written.
 * @param {() => Layer} layer
 */
export function placeFields(layer) {
  const lengths = () => {
    const frame = frameOf(layer());
    return frame?.box.map((length, index) => (index < 2 ? length - frame.room[index] : length));
  };
  const inputs = ["Left", "Top", "Width", "Height"].map((label, index) => {
    const input = h("input", { inputmode: "decimal", title: `${label}, in millimetres` });
    const line = typedLine(input, (text) => {
      const typed = Number(text.replace(",", ".").replace(/\s*mm$/, "") || NaN);
      if (!Number.isFinite(typed) || (index > 1 && typed < 0)) {
        toast(`"${text}" is not a ${index > 1 ? "size" : "place"}.`, { hint: "Type a number of millimetres." });
        show();
        return;
      }
      const shifts = [0, 0, 0, 0];
      shifts[index] = shifts[(index % 2) + 2] = typed - (lengths()?.[index] ?? typed);
      move([{ id: layer().id, shifts, repeat: model.repeat }]);
    });
    stepByArrows(input, 0.5, line.commit);
    return { input, line, element: h("label", { class: "field" }, h("span", {}, label), input) };
  });
  const note = h("p", { class: "hint" });
  const aligning = alignButtons();
  function show() {
    const now = lengths();
    const { whyFixed, isHidden, frames, values } = layer();
    inputs.forEach(({ input, line }, index) => {
      input.disabled = !now || (index < 2 && Boolean(whyFixed));
      line.show(now ? shown(now[index]) : "");
    });
    aligning.hidden = !now || Boolean(whyFixed);
    const anchor = ["below", "above", "after", "before"].find((key) => values[key]);
    const absence = isHidden ? "It is hidden, and prints on no card." : "It is not on this card.";
    const repeats = frames.length > 1 && `It is repeated ${frames.length} times, and all change together.`;
    const styled = values.box?.style && `Its place is from the style ${values.box.style}.`;
    const follows = anchor && `It keeps its place ${anchor} "${values[anchor]?.text}".`;
    fill(note, [!now && absence, whyFixed && `${whyFixed}.`, follows, repeats, styled].filter(Boolean).join(" "));
  }
  return { nodes: [h("div", { class: "place" }, inputs.map(({ element }) => element)), aligning, note], show };
}
