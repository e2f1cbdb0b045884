// What every page is made of. Text from a map reaches the page only through `h`, as text nodes.
"use strict";

/** @type {Index} */
let site;

/** @type {Record<string, [one: string, many: string]>} */
const KINDS = {
  unit: ["Unit", "Units"],
  item: ["Item", "Items"],
  ability: ["Ability", "Abilities"],
  buff: ["Buff", "Buffs"],
  upgrade: ["Upgrade", "Upgrades"],
  destructable: ["Destructable", "Destructables"],
  doodad: ["Doodad", "Doodads"],
  misc: ["Constants", "Constants"],
};

/** The files under data/, each of which calls `receive`. */
const lode = {
  /** @type {Map<string, unknown>} */
  received: new Map(),
  /** @param {string} name @param {unknown} data */
  receive(name, data) {
    this.received.set(name, data);
  },
};

/** @param {string} name @returns {Promise<unknown>} */
async function load(name) {
  if (!lode.received.has(name)) {
    await new Promise((resolve, reject) => {
      const script = h("script", { src: `data/${name}.js` });
      script.onload = resolve;
      script.onerror = () => reject(new Error(`data/${name}.js cannot be loaded.`));
      document.head.append(script);
    });
  }
  return lode.received.get(name);
}

/** @param {Place} place */
async function detailsOf(place) {
  const page = /** @type {Page} */ (await load(String(Math.floor(place / site.pageSize))));
  const details = page.objects[place % site.pageSize];
  if (details?.id !== site.objects[place].id) throw new Error("The site has changed since it was opened. Reload it.");
  return { details, words: /** @type {Words} */ (page) };
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | false | EventListener>} attributes A function listens to the event of that name.
 * @param {...Child} children
 */
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value);
  }
  return fill(element, children);
}

/** @template {Element} Parent @param {Parent} parent @param {Child} child @returns {Parent} */
function fill(parent, child) {
  if (Array.isArray(child)) child.forEach((each) => fill(parent, each));
  else if (child) parent.append(child);
  return parent;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Row} row */
function hrefOf(row) {
  return `#/${row.kind}/${encodeURIComponent(row.id)}`;
}

/** @param {{name: string, id: string}} row */
function nameOf(row) {
  return row.name || row.id;
}

/** Its icon, or its initials on a colour of its own. @param {Row} row */
function iconOf(row) {
  if (row.icon) return h("img", { class: "icon", src: row.icon, alt: "", loading: "lazy" });
  const initials = (nameOf(row).match(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]/gu) ?? ["?"]).slice(0, 2).join("");
  const tile = h("span", { class: "icon", "aria-hidden": "true", "data-initials": initials.toUpperCase() });
  tile.style.setProperty("--hue", String([...row.id].reduce((sum, c) => (sum * 47 + c.charCodeAt(0)) % 360, 0)));
  return tile;
}

/** Whether the map adds it, changes it or leads to it. @param {Row} row */
function isInMap(row) {
  return row.status !== "unused" && row.status !== "random";
}

/** @param {Place} place @param {string} remark */
function chip(place, remark = "") {
  const row = site.objects[place];
  return h("a", { class: "chip", href: hrefOf(row), title: row.id, "data-place": String(place) }, iconOf(row),
    h("span", {}, nameOf(row), row.suffix && h("small", {}, ` ${row.suffix}`), remark && h("small", {}, ` · ${remark}`)));
}

/** @param {string} status */
function badge(status) {
  return status !== "stock" && h("span", { class: `badge ${status}` }, status === "random" ? "random drop" : status);
}

/** WCAG's relative luminance. @param {number[]} channels From 0 to 255. */
function luminance(channels) {
  const [red, green, blue] = channels.map((each) => (each <= 10 ? each / 3294.6 : ((each / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** A map's colour, with as much white as it needs to be read on a tooltip. @param {string} colour As "#rrggbb". */
function readable(colour) {
  // A contrast of 4.5 with the dark blue of `.tooltip` takes 0.226.
  const LEAST_LUMINANCE = 0.23;
  let channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  while (luminance(channels) < LEAST_LUMINANCE) channels = channels.map((each) => Math.ceil(each + (255 - each) * 0.03));
  return `rgb(${channels})`;
}

/** @param {Rich} parts */
function rich(parts) {
  return parts.map((part) => {
    if (typeof part === "string") return part;
    const span = h("span", {}, part[0]);
    span.style.color = readable(part[1]);
    return span;
  });
}

/** A table that scrolls sideways by itself. @param {string} kind Its class. @param {...Child} parts */
function scrolling(kind, ...parts) {
  return h("div", { class: "scroll" }, h("table", { class: kind }, parts));
}

/**
 * Adds `items` to `parent` a batch at a time, so that a page costs the same however many there are.
 * @template Item
 * @param {Element} parent @param {Item[]} items @param {(item: Item) => Child} render @param {number} batch
 * @returns {HTMLElement} The button that adds the next batch.
 */
function inBatches(parent, items, render, batch) {
  let shown = 0;
  const more = h("button", { class: "more", type: "button", click: addAndGoThere });
  function add() {
    fill(parent, items.slice(shown, shown + batch).map(render));
    shown += batch;
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
  }
  /** The button may be gone now, and the focus with it. */
  function addAndGoThere() {
    const next = parent.children.length;
    add();
    const first = parent.children[next];
    if (first) (first instanceof HTMLAnchorElement ? first : stopsIn(first)[0])?.focus({ preventScroll: true });
  }
  add();
  return more;
}

/** @param {Link[]} links */
function chips(links) {
  const list = h("div", { class: "chips" });
  /** @param {Link} link */
  const render = (link) => typeof link === "string" ? h("span", { class: "chip plain" }, link) : typeof link === "number" ? chip(link) : chip(...link);
  return [list, inBatches(list, [...new Set(links)], render, 24)];
}
