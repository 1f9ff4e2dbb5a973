// The Art view: how laid-out sheets are cut into cards, and the game's pictures.

import { fill, h } from "../../shared/elements.js";
import { button, emptyState } from "../controls.js";
import { sentence } from "../messages.js";
import { go, place, state } from "../state.js";
import { cutsPanel } from "./art/cuts.js";
import { gallery } from "./art/gallery.js";
import { latestAnswers } from "./latest.js";

/** @typedef {{deck: string, index: number | null, file: string, isPlainFolder: boolean}} Source */

const PICTURES = "pictures";

/** @param {Source} source */
const keyOf = ({ deck, index }) => `${deck}/${index ?? ""}`;

/** @param {HTMLElement} host */
export function mount(host) {
  /** @type {{sources: Source[], pictures: string[]} | null} */
  let found = null;
  const tabs = h("div", { class: "segments", role: "group", "aria-label": "Art" });
  const bar = h("div", { class: "toolbar", hidden: true }, tabs);
  const body = h("div", { class: "columns" });
  const cuts = cutsPanel();
  const pictures = gallery();
  fill(host, bar, body);
  let tabKey = "";
  let chosen = "";

  function show() {
    if (!found) return;
    const { sources } = found;
    const named = sources.find((source) => keyOf(source) === place().art);
    // A folder of single cards has no cuts to look at.
    const hasSheet = state.news.findings.some(({ code }) => code === "looks-like-sheet");
    const cut = sources.filter((it) => hasSheet || !it.isPlainFolder || keyOf(it) === chosen);
    const usual = cut.find(({ deck }) => deck === place().deck) ?? cut[0];
    const source = place().art === PICTURES ? undefined : (named ?? usual);

    const choices = sources.map((it) => [
      keyOf(it),
      sources.length > 1 ? `${it.deck}: ${it.file}` : `Cuts in ${it.file}`,
    ]);
    choices.push([PICTURES, "Pictures"]);
    if (tabKey !== JSON.stringify(choices)) {
      tabKey = JSON.stringify(choices);
      fill(
        tabs,
        choices.map(([art, label]) => button(label, () => go({ art }))),
      );
    }
    chosen = source ? keyOf(source) : PICTURES;
    choices.forEach(([key], index) => (tabs.children[index].ariaPressed = String(key === chosen)));
    bar.hidden = !sources.length;

    const { element } = source ? cuts : pictures;
    if (element.parentNode !== body) fill(body, element);
    if (source) cuts.update(source, found.pictures);
    else pictures.update(found.pictures);
  }

  const askFor = latestAnswers("art/sources", h("div"), (answer, problem) => {
    found = answer;
    if (problem) fill(body, emptyState(sentence(problem.message), sentence(problem.hint)));
    show();
  });

  return {
    update() {
      go({ view: "art" }, { isStep: false }); // stay here once a game that was refused loads
      askFor({ revision: state.news.revision });
      show();
    },
    /** @param {import("../types.js").Finding} finding */
    reveal(finding) {
      const source = found?.sources.find(({ file }) => `${finding.file}/`.startsWith(`${file}/`));
      go({ art: source && keyOf(source) });
    },
    /** @param {File[]} files */
    async drop(files) {
      go({ art: PICTURES });
      await pictures.add(files);
    },
  };
}
