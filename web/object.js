// The page of one object.
"use strict";

/** A unit that costs no lumber or has no mana is not worth the words. */
const FIGURES_HIDDEN_AT_ZERO = ["Mana", "Gold", "Lumber", "Food", "Speed", "Build time", "Charges", "Range", "Area", "Duration"];

/** @param {string} label @param {Child} value */
function figure(label, value) {
  return h("div", {}, h("dt", {}, label), h("dd", {}, value));
}

/** The columns of its kind's table that say something, by heading. @param {Place} place */
function keyFigures(place) {
  const row = site.objects[place];
  return new Map(site.kinds[row.kind].columns.flatMap((label, column) => {
    const value = cellOf(place, column);
    const isBlank = value === null || value === "" || (value === 0 && FIGURES_HIDDEN_AT_ZERO.includes(label));
    return isBlank ? [] : [/** @type {const} */ ([label, figure(label, cellButton(place, column))])];
  }));
}

/**
 * Its key figures. Those that grow come first, and follow the slider.
 * @param {Place} place @param {NonNullable<Details["hero"]>} hero @param {Words} words @param {URLSearchParams} state
 */
function heroPanel(place, hero, words, state) {
  const level = h("output", { for: "level" });
  const first = Math.max(0, hero.levels.filter((each) => each <= Number(state.get("level"))).length - 1);
  const slider = h("input", { id: "level", type: "range", min: "0", max: String(hero.levels.length - 1), value: String(first), input: update, change: () => {
    state.set("level", String(hero.levels[slider.valueAsNumber]));
    keepInLink(state);
  } });
  const buttons = hero.stats.map((stat) => valueButton("", stat.label, () => storyOf(stat.story, words)));
  function update() {
    const step = slider.valueAsNumber;
    level.textContent = String(hero.levels[step]);
    slider.setAttribute("aria-valuetext", level.textContent);
    hero.stats.forEach((stat, i) => (buttons[i].textContent = stat.values[step]));
  }
  update();
  const figures = new Map(hero.stats.map((stat, i) => [stat.label, figure(stat.label, buttons[i])]));
  for (const [label, fixed] of keyFigures(place)) {
    if (label !== "Level" && !figures.has(label)) figures.set(label, fixed);
  }
  return h("section", { ...KEY_GROUP, class: "card hero" },
    h("div", { class: "slider" }, h("label", { for: "level" }, "Level"), level, slider), h("dl", { class: "stats" }, [...figures.values()]));
}

/** The game's objects that the map does not use go last, and say so. @param {Link[]} links @returns {Link[]} */
function unusedLast(links) {
  /** @type {[Link[], Link[]]} */
  const [used, unused] = [[], []];
  for (const link of links) {
    const [place, remark] = Array.isArray(link) ? link : [link, ""];
    if (typeof place === "string" || site.objects[place].status !== "unused") used.push(link);
    else unused.push([place, [remark, "unused"].filter(Boolean).join(", ")]);
  }
  return [...used, ...unused];
}

/** "3", or "11–50" for a level that stands for those after it. @param {Details} details @param {number} index */
function levelsAt(details, index) {
  const last = (details.levels[index + 1] ?? details.lastLevel + 1) - 1;
  return last > details.levels[index] ? `${details.levels[index]}–${last}` : String(last);
}

/** The values of one field, with repeats filled in. @param {(Shown | 0)[]} values @param {Details} details @param {Words} words */
function eachLevel(values, details, words) {
  let last = 0;
  return values.map((value, i) => {
    const source = (last = value ? i : last);
    const [text, changed, story] = /** @type {Shown} */ (values[source]);
    const tell = () => [source < i && h("p", { class: "faint" }, `As at level ${details.levels[source]}:`), storyOf(story, words)];
    return { text: words.texts[text], changed: changed === 1, tell };
  });
}

/** @param {Row} row @param {Details} details @param {Words} words */
function fieldTables(row, details, words) {
  const noun = row.kind === "doodad" ? "Variation" : "Level";
  return details.sections.map((section) => {
    const hasLevels = section.rows.some(([, values]) => values.length > 1);
    const width = hasLevels ? details.levels.length : 1;
    return h("section", { class: hasLevels ? "card wide" : "card" }, h("h2", {}, section.heading), scrolling(hasLevels ? "fields levels" : "fields",
      hasLevels && h("thead", {}, h("tr", {}, h("td"), details.levels.map((_, i) => h("th", { scope: "col" }, `${noun} ${levelsAt(details, i)}`)))),
      h("tbody", {}, section.rows.map(([field, values]) => {
        const [key, label] = site.kinds[row.kind].fields[field];
        return h("tr", { "data-field": key, "data-edited": values.some((value) => value && value[1]) && "" },
          h("th", { scope: "row" }, label, " ", label !== key && h("code", {}, key)),
          eachLevel(values, details, words).map(({ text, changed, tell }, i) =>
            h("td", { colspan: values.length < width && String(width), "data-level": String(details.levels[i]) },
              valueButton(text, `${nameOf(row)}: ${label}${values.length > 1 ? `, ${noun.toLowerCase()} ${levelsAt(details, i)}` : ""}`,
                tell, changed))));
      }))));
  });
}

/** @param {Element} fields @param {boolean} isOn */
function showOnlyEdited(fields, isOn) {
  for (const part of fields.querySelectorAll(".card, tbody tr"))
    part.toggleAttribute("hidden", isOn && !part.matches("[data-edited]") && !part.querySelector("[data-edited]"));
}

/** @param {Place} place @param {URLSearchParams} state */
async function objectPage(place, state) {
  const row = site.objects[place];
  const { details, words } = await detailsOf(place);
  const fields = h("div", { ...KEY_GROUP, class: "cards" }, fieldTables(row, details, words));
  const onlyEdited = h("input", { type: "checkbox", change: () => showOnlyEdited(fields, onlyEdited.checked) });
  const figures = [...keyFigures(place).values()];
  const inMap = row.status === "random" ? ["only through the game's pool of random items, which the script draws from"] : details.inMap;
  const links = [
    details.links.map((group) => [h("dt", {}, group.label), h("dd", {}, chips(isInMap(row) ? unusedLast(group.to) : group.to))]),
    row.properNames && [h("dt", {}, "Called"), h("dd", {}, row.properNames.join(", "))],
    inMap.length > 0 && [h("dt", {}, "In the map"), h("dd", {}, inMap.join("; "))],
  ];
  const panel = details.hero ? heroPanel(place, details.hero, words, state)
    : figures.length > 1 && h("section", { ...KEY_GROUP, class: "card" }, h("dl", { class: "stats" }, figures));
  return [
    h("div", { class: "title" }, iconOf(row), h("div", {},
      h("h1", {}, nameOf(row), " ", h("small", {}, row.suffix)),
      h("p", { class: "meta" }, h("span", {}, row.hero ? "Hero" : KINDS[row.kind][0]), h("code", {}, row.id), badge(row.status),
        details.base !== undefined && h("span", {}, "based on ", h("a", { href: hrefOf(site.objects[details.base]) }, nameOf(site.objects[details.base])))))),
    // A unit's tooltip may fill a phone's screen, and its figures are what players come for.
    row.kind === "unit" && panel,
    details.tooltips.length > 0 && h("div", { class: "tooltips", tabindex: "0", role: "group", "aria-label": "Tooltips" }, details.tooltips.map((tooltip) =>
      h("div", { class: "tooltip" }, h("small", {}, tooltip.label), h("b", {}, rich(tooltip.title)), h("p", {}, rich(tooltip.body))))),
    row.kind !== "unit" && panel,
    links.flat().some(Boolean) && h("section", { ...KEY_GROUP, class: "card" }, h("dl", { class: "links" }, links)),
    h("div", { class: "tools" }, h("span", { class: "faint" }, "Choose any value to see where it comes from."),
      fields.querySelector("[data-edited]") && h("label", {}, onlyEdited, " Only ", h("span", { class: "edited" }, "what the map changed"))),
    fields,
  ];
}
