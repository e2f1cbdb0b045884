// The table of one kind. Its filter and order are kept in the address, so they can be shared and come back.
"use strict";

/** @type {Record<string, [label: string, test: (row: Row) => boolean]>} */
const SCOPES = {
  map: ["In this map", isInMap],
  changed: ["New or changed", (row) => row.status === "new" || row.status === "changed"],
  heroes: ["Heroes", (row) => row.hero === true && isInMap(row)],
  random: ["Random drops", (row) => row.status === "random"],
  all: ["Everything", () => true],
};

/** @param {Place} place @param {number} column Of `cells`, after the name at -2 and the id at -1. */
function cellOf(place, column) {
  const row = site.objects[place];
  const cell = column === -2 ? searchText(place) : column === -1 ? row.id : row.cells[column];
  return Array.isArray(cell) ? cell[0] : cell;
}

/** Blanks go last either way. @param {Place[]} places @param {number} column @param {number} sign */
function sortedBy(places, column, sign) {
  return places.map((place) => ({ place, key: cellOf(place, column) ?? "" }))
    .sort((a, b) => Number(a.key === "") - Number(b.key === "") || sign * (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
    .map(({ place }) => place);
}

/** @param {Place} place @param {number} column */
function cellButton(place, column) {
  const row = site.objects[place];
  const value = row.cells[column];
  if (value === null) return "?";
  return valueButton(String(Array.isArray(value) ? value[1] : value), `${nameOf(row)}: ${site.kinds[row.kind].columns[column]}`, async () => {
    const { details, words } = await detailsOf(place);
    const story = details.cells[column];
    return story && storyOf(story, words);
  });
}

/** Whether each word is in its name, a skill or a proper name, or starts a word of a cell. @param {Place} place @param {string[]} words */
function hasWords(place, words) {
  const row = site.objects[place];
  const left = words.filter((word) => !searchText(place).includes(word) &&
    !row.cells.some((cell) => (typeof cell === "string" ? ` ${folded(cell)}`.includes(` ${word}`) : String(cell) === word)));
  return left.length === 0 || (row.hero === true && Boolean(otherMatch(place, left)));
}

/** @param {string} kind @param {URLSearchParams} state */
function tablePage(kind, state) {
  const all = [...site.objects.keys()].filter((place) => site.objects[place].kind === kind);
  const headings = ["Name", "Id", ...site.kinds[kind].columns];
  const columns = [...site.kinds[kind].columns.keys()].filter((column) => all.some((place) => cellOf(place, column) !== null));
  const numbers = new Set(columns.filter((column) => all.some((place) => typeof cellOf(place, column) === "number")));
  const body = h("tbody");
  const foot = h("div");
  const count = h("span", { class: "faint", role: "status" });
  const filter = h("input", { type: "search", placeholder: "Filter", "aria-label": "Filter", input: () => change({ q: filter.value }) });
  /** @param {string} name */
  const hasScope = (name) => (name !== "heroes" && name !== "random") || all.some((place) => SCOPES[name][1](site.objects[place]));
  const scope = h("select", { "aria-label": "Which", change: () => change({ show: scope.value }) },
    Object.entries(SCOPES).map(([value, [label]]) => hasScope(value) && h("option", { value }, label)));
  const ranges = rangeFilters(new Map([...numbers].map((column) => [headings[column + 2], column])), state, () => change({}));
  const heads = [-2, -1, ...columns].map((column) => {
    const sort = headings[column + 2];
    const head = h("th", { scope: "col", class: numbers.has(column) && "number" }, h("button", {
      type: "button",
      click: () => change({ sort, order: head.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending" }),
    }, sort));
    return head;
  });

  /** @param {Record<string, string>} changes */
  function change(changes) {
    for (const [key, value] of Object.entries(changes)) state.set(key, value);
    keepInLink(state);
    update();
  }

  /** @param {Place} place */
  function line(place) {
    const row = site.objects[place];
    return h("tr", {}, h("th", { scope: "row" }, h("div", {}, chip(place), badge(row.status))), h("td", {}, h("code", {}, row.id)),
      columns.map((column) => h("td", { class: numbers.has(column) && "number" }, cellButton(place, column))));
  }

  function update() {
    const words = wordsOf(filter.value);
    const isInRange = ranges.test();
    const found = all.filter((place) => SCOPES[scope.value][1](site.objects[place]) && isInRange(place) && hasWords(place, words));
    const sort = Math.max(0, headings.indexOf(state.get("sort") ?? ""));
    const order = state.get("order") === "descending" ? "descending" : "ascending";
    for (const head of heads) head.setAttribute("aria-sort", head.textContent === headings[sort] ? order : "none");
    body.replaceChildren();
    foot.replaceChildren(inBatches(body, sortedBy(found, sort - 2, order === "ascending" ? 1 : -1), line, 100));
    count.textContent = `${found.length.toLocaleString("en")} of ${all.length.toLocaleString("en")}`;
  }

  filter.value = state.get("q") ?? "";
  scope.value = state.get("show") ?? "";
  if (!scope.value) scope.value = all.some((place) => isInMap(site.objects[place])) ? "map" : "all";
  update();
  return [h("h1", {}, KINDS[kind][1]), h("div", { class: "tools" }, filter, scope, ranges.adder, count), ranges.list,
    h("div", KEY_GROUP, scrolling("listing", h("thead", {}, h("tr", {}, heads)), body)), foot];
}
