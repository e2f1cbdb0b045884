// Starts the site, and shows the page that the address names.
"use strict";

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string} section @param {string | undefined} id @param {URLSearchParams} state @returns {Child | Promise<Child>} */
function pageFor(section, id, state) {
  if (section === "") return homePage();
  if (section === "tech") return techPage(state);
  if (section === "damage") return damagePage();
  if (section === "map") return mapPage();
  if (section === "notes" && site.since) return notesPage();
  if (id === undefined && Object.hasOwn(KINDS, section)) return tablePage(section, state);
  const place = site.objects.findIndex((row) => row.kind === section && row.id === id);
  if (place >= 0) return objectPage(place, state);
  return [h("h1", {}, "Not found"), h("p", {}, "This version of the map has no such page. Try the search above.")];
}

/** @param {boolean} takesFocus */
async function route(takesFocus) {
  const address = location.hash;
  const [path, query] = address.replace(/^#\/?/, "").split("?");
  const [section, id] = path.split("/").map(decoded);
  const kept = keptPage();
  let page;
  try {
    page = kept?.nodes ?? await pageFor(section, id, new URLSearchParams(query));
  } catch (error) {
    page = [h("h1", {}, "This page cannot be shown"), h("p", {}, String(error))];
  }
  if (address !== location.hash) return;
  /** @type {HTMLDialogElement} */ (byId("why")).close();
  showPage(page, kept, takesFocus);
  const main = byId("main");
  document.title = section ? `${main.querySelector("h1")?.firstChild?.textContent} · ${site.title}` : site.title;
  for (const link of byId("nav").querySelectorAll("a")) {
    link.setAttribute("aria-current", link.hash.split("/")[1] === section ? "page" : "false");
  }
}

function setUpTheme() {
  const root = document.documentElement;
  /** Some browsers refuse storage to a page that is opened from a file. @param {(storage: Storage) => void} use */
  const withStorage = (use) => {
    try {
      use(localStorage);
    } catch {
      // The choice then lasts until the page is closed.
    }
  };
  withStorage((storage) => (root.dataset.theme = storage.getItem("lode-theme") ?? ""));
  byId("theme").onclick = () => {
    const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    withStorage((storage) => storage.setItem("lode-theme", theme));
  };
}

function setUpFrame() {
  const kinds = new Set(site.objects.map((row) => row.kind));
  /** @param {string} path @param {string} label */
  const link = (path, label) => h("a", { href: `#/${path}` }, label);
  byId("brand").textContent = site.title;
  fill(byId("nav"), [
    link("", "Overview"),
    site.since && link("notes", "Patch notes"),
    h("hr"),
    [...kinds].map((kind) => kind !== "misc" && link(kind, KINDS[kind][1])),
    h("hr"),
    link("tech", "Tech tree"),
    link("damage", "Damage"),
    (site.terrain || site.preview) && link("map", "Map"),
    link("misc/Misc", "Constants"),
  ]);
  byId("skip").onclick = () => byId("main").focus();
  const dialog = /** @type {HTMLDialogElement} */ (byId("why"));
  dialog.onclick = (event) => event.target === dialog && dialog.close();
}

site = /** @type {Index} */ (lode.received.get("index"));
setUpTheme();
setUpFrame();
setUpSearch();
setUpKeys();
setUpHistory();
addEventListener("hashchange", () => route(true));
route(false);
