// The tabs, the switches and the keys; and, on a live page, following each save.

const RETRY_MS = 1000;
const scrolledTo = new Map();
let view = null;

/** Whether a key is meant for the page, and not for a field or the browser. */
function isPlainKey(event) {
  return !(event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select"));
}

function showView() {
  const tabs = [...byId("tabs").children].filter((tab) => !tab.hidden);
  const wanted = (tabs.find((tab) => tab.hash === location.hash) ?? (proof.changes ? tabs.at(-1) : tabs[0])).hash.slice(1);
  if (wanted === view) return;
  scrolledTo.set(view, scrollY);
  document.body.dataset.view = view = wanted;
  for (const tab of tabs) tab.setAttribute("aria-current", tab.hash === `#${view}` && "page");
  for (const element of document.querySelectorAll(".view")) element.hidden = element.id !== `view-${view}`;
  scrollTo(0, scrolledTo.get(view) ?? 0);
  markCurrentDeck();
}

function showLook() {
  for (const button of document.querySelectorAll("[data-switch]")) {
    button.setAttribute("aria-pressed", look[button.dataset.switch]);
  }
  for (const select of document.querySelectorAll("[data-vision]")) select.value = look.vision;
  document.body.classList.toggle("with-guides", look.guides);
  document.body.classList.toggle("as-cut", look.cut);
  document.body.style.setProperty("--zoom", `${look.zoom}px`);
  document.body.style.setProperty("--vision", look.vision ? `url(#${look.vision})` : "none");
  if (!proof) return;
  showGallery();
  showChanges();
  if (detail.open) showDetail();
}

function toggle(name) {
  look[name] = !look[name];
  if (name === "backs") turned.clear();
  if (name === "guides") look.cut = !look.guides; // the guides are about what is cut away
  showLook();
}

function showProof() {
  const pieces = sum(proof.cards.map((card) => card.count));
  const totals = [plural(proof.cards.length, "design"), plural(pieces, "piece"), plural(proof.sheetCount, "sheet")];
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

function showStatus(state, words) {
  Object.assign(byId("live"), { hidden: false, className: state, textContent: words });
}

/** Each request is answered when there is something newer than what the page has. */
async function followSaves() {
  let version = "";
  for (;;) {
    const news = await fetch(`news?after=${version}`).then((reply) => reply.json()).catch(() => null);
    if (!news) {
      showStatus("error", "Not connected");
      version = "";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else if (news.version !== version) {
      version = news.version;
      proof = news.proof;
      stopPointing();
      if (proof) showProof();
      showRefusal(news.refusal);
      showStatus(...(news.refusal.length ? ["warning", "Waiting for a good save"] : ["clean", "Live"]));
    }
  }
}

function wireControls() {
  byId("detail-switches").append(Object.assign(byId("switches").cloneNode(true), { id: "switches-again" }));
  const change = (name, value) => {
    look[name] = value;
    showLook();
  };
  for (const button of document.querySelectorAll("[data-switch]")) {
    button.addEventListener("click", () => toggle(button.dataset.switch));
  }
  for (const select of document.querySelectorAll("[data-vision]")) {
    select.addEventListener("change", () => change("vision", select.value));
  }
  const [search, zoom] = [byId("search"), byId("zoom")];
  search.addEventListener("input", () => change("words", searchable(search.value).split(/\s+/).filter(Boolean)));
  zoom.addEventListener("input", () => change("zoom", zoom.valueAsNumber));
  zoom.value = look.zoom = innerWidth < 720 ? 2.2 : look.zoom;
  addEventListener("hashchange", () => proof && showView());
  addEventListener("keydown", (event) => {
    if (!isPlainKey(event) || !["cards", "changes"].includes(view) && !detail.open) return;
    const button = [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === event.key.toLowerCase());
    const step = { "+": 2, "=": 2, "-": -2 }[event.key];
    if (button) toggle(button.dataset.switch);
    if (step) zoom.stepUp(step);
    if (step) change("zoom", zoom.valueAsNumber);
    if (event.key === "/") {
      event.preventDefault();
      search.focus();
    }
  });
}

wireControls();
showLook();
if (proof) showProof();
else followSaves();
