// The search box.
"use strict";

const MOST_RESULTS = 12;

/** Without case or accents. @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

/** @type {string[] | undefined} */
let searchTexts;

/** Its name, suffix and id. @param {Place} place */
function searchText(place) {
  searchTexts ??= site.objects.map((row) => folded(`${row.name} ${row.suffix ?? ""} ${row.id}`));
  return searchTexts[place];
}

/** The proper name or the skill by which `words` find a hero, if its name does not do. @param {Place} place @param {string[]} words */
function otherMatch(place, words) {
  const { properNames = [], skills = [] } = site.objects[place];
  /** @param {string} text */
  const fits = (text) => words.every((word) => searchText(place).includes(word) || folded(text).includes(word));
  const skill = skills.map((each) => site.objects[each].name).find(fits);
  return properNames.find(fits) ?? (skill && `learns ${skill}`);
}

/** @param {string} query */
function wordsOf(query) {
  return folded(query).split(/\s+/).filter(Boolean);
}

/**
 * The best matches: an id, then what the map uses. Within those a whole name, the start of one, a part of one, and last
 * a hero by a proper name or a skill.
 * @param {string} query
 */
function search(query) {
  const words = wordsOf(query);
  const phrase = words.join(" ");
  /** @type {{place: Place, reason: string | undefined}[][]} */
  const ranks = Array.from({ length: 9 }, () => []);
  site.objects.forEach((row, place) => {
    const text = searchText(place);
    const isNamed = words.every((word) => text.includes(word));
    const reason = !isNamed && row.hero ? otherMatch(place, words) : undefined;
    if (!isNamed && !reason) return;
    const closeness = reason ? 3 : !text.startsWith(phrase) ? 2 : row.name.length === phrase.length ? 0 : 1;
    const rank = row.id === query.trim() ? 0 : 1 + (isInMap(row) ? 0 : 4) + closeness;
    if (ranks[rank].length < MOST_RESULTS) ranks[rank].push({ place, reason });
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
    results.replaceChildren(...found.map(({ place, reason }) => {
      const row = site.objects[place];
      return h("a", { id: `result-${place}`, role: "option", href: hrefOf(row), tabindex: "-1" }, iconOf(row),
        h("span", {}, nameOf(row), " ", h("small", {}, row.suffix), reason && h("small", { class: "reason" }, reason)),
        h("small", {}, KINDS[row.kind][0]), h("code", {}, row.id));
    }));
    if (found.length === 0) results.append(h("p", { class: "faint" }, "Nothing has that name, skill or id."));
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
