// The game's documents, page by page. A booklet lies open, with its cover alone on the right.

const shownDocuments = new Map(); // by file; kept from save to save, so that only changed pages are drawn again

function documentSection(about) {
  if (!shownDocuments.has(about.file)) {
    shownDocuments.set(about.file, html("section", { class: "document" }, html("h2", {}, about.file), html("p"), html("div")));
  }
  const section = shownDocuments.get(about.file);
  const [, story, pages] = section.children;
  const [width, height] = about.size;
  fill(story, `${plural(about.pages.length, "page")} of ${width} × ${height} mm, from `, html("code", {}, about.source));
  pages.className = about.isBooklet ? "pages spreads" : "pages";

  const figures = about.pages.map((picture, index) => {
    const figure = pages.children[index] ?? html("figure", {}, html("span", { class: "leaf" }), html("figcaption", {}, `${index + 1}`));
    const holder = figure.firstElementChild;
    holder.style.aspectRatio = `${width} / ${height}`;
    showLazily(holder, picture, () => loadPicture(picture));
    return figure;
  });
  arrange(pages, figures);
  return section;
}

function showDocuments() {
  document.querySelector('#tabs [href="#documents"]').hidden = !proof.documents.length;
  arrange(byId("view-documents"), proof.documents.map(documentSection));
}
