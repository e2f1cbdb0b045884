// The search box.
"use strict";

const MOST_RESULTS = 12;

/** Without case or accents. @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

/** @type {string[] | undefined} */
let searchTexts;

/** What an object is found by. @param {Place} place */
function searchText(place) {
  searchTexts ??= site.objects.map((row) => folded(`${row.name} ${row.suffix ?? ""} ${row.id}`));
  return searchTexts[place];
}

/** @param {string} query */
function wordsOf(query) {
  return folded(query).split(/\s+/).filter(Boolean);
}

/** The best matches: an id, then what the map uses, then a whole name, then the start of one. @param {string} query */
function search(query) {
  const words = wordsOf(query);
  const phrase = words.join(" ");
  /** @type {Place[][]} */
  const ranks = Array.from({ length: 8 }, () => []);
  site.objects.forEach((row, place) => {
    const text = searchText(place);
    if (!words.every((word) => text.includes(word))) return;
    const closeness = !text.startsWith(phrase) ? 2 : row.name.length === phrase.length ? 0 : 1;
    const rank = row.id === query.trim() ? 0 : 1 + (row.status === "unused" ? 3 : 0) + closeness;
    if (ranks[rank].length < MOST_RESULTS) ranks[rank].push(place);
  });
  return ranks.flat().slice(0, MOST_RESULTS);
}

function setUpSearch() {
  const input = /** @type {HTMLInputElement} */ (byId("search"));
  const results = byId("results");
  let chosen = 0;
  const options = () => [...results.querySelectorAll("a")];
  /** @param {boolean} open */
  const show = (open) => {
    results.hidden = !open;
    input.setAttribute("aria-expanded", String(open));
  };
  /** @param {number} index */
  const choose = (index) => {
    const all = options();
    chosen = (index + all.length) % all.length;
    all.forEach((option, i) => option.setAttribute("aria-selected", String(i === chosen)));
    input.setAttribute("aria-activedescendant", all[chosen]?.id ?? "");
    all[chosen]?.scrollIntoView({ block: "nearest" });
  };
  input.oninput = input.onfocus = () => {
    const found = input.value.trim() ? search(input.value) : [];
    results.replaceChildren(...found.map((place) => {
      const row = site.objects[place];
      return h("a", { id: `result-${place}`, role: "option", href: hrefOf(row), tabindex: "-1" }, iconOf(row),
        h("span", {}, nameOf(row), " ", h("small", {}, row.suffix)), h("small", {}, KINDS[row.kind][0]), h("code", {}, row.id));
    }));
    if (found.length === 0) results.append(h("p", { class: "faint" }, "Nothing has that name or id."));
    show(input.value.trim() !== "");
    choose(0);
  };
  input.onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") choose(chosen + (event.key === "ArrowDown" ? 1 : -1));
    else if (event.key === "Enter" && !results.hidden) options()[chosen]?.click();
    else return;
    event.preventDefault();
  };
  input.onblur = () => show(false);
  // Else the box would lose the focus, and the list be gone, before the click.
  results.onmousedown = (event) => event.preventDefault();
  results.onclick = () => {
    input.value = "";
    input.blur();
  };
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    input.focus();
  });
}
