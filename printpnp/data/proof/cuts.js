// The laid-out sheets that cards were cut from, with the cuts drawn on them.

function sourceSection(source) {
  const figures = source.pages.map(({ picture, size: [width, height], caption }) => {
    const holder = html("span", { class: "leaf" });
    holder.style.aspectRatio = `${width} / ${height}`;
    showLazily(holder, picture, () => loadPicture(picture));
    return html("figure", {}, holder, html("figcaption", {}, caption));
  });
  const story = "Fronts are cut along the pink lines, and backs along the blue ones.";
  return html("section", { class: "document" }, html("h2", {}, source.name), html("p", {}, story), html("div", { class: "pages" }, ...figures));
}

let shownSources = "";

function showCuts() {
  document.querySelector('#tabs [href="#cuts"]').hidden = !proof.sources.length;
  const sources = JSON.stringify(proof.sources);
  if (sources !== shownSources) arrange(byId("view-cuts"), proof.sources.map(sourceSection));
  shownSources = sources;
}
