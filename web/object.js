// The page of one object.
"use strict";

/** @param {NonNullable<Details["hero"]>} hero @param {Words} words */
function heroPanel(hero, words) {
  const level = h("output", { for: "level" });
  const slider = h("input", { id: "level", type: "range", min: "0", max: String(hero.levels.length - 1), value: "0", input: update });
  const buttons = hero.stats.map((stat) => valueButton("", stat.label, () => storyOf(stat.story, words)));
  function update() {
    const step = slider.valueAsNumber;
    level.textContent = String(hero.levels[step]);
    slider.setAttribute("aria-valuetext", level.textContent);
    hero.stats.forEach((stat, i) => (buttons[i].textContent = stat.values[step]));
  }
  update();
  return h("section", { class: "card hero" },
    h("div", { class: "slider" }, h("label", { for: "level" }, "Level"), level, slider),
    h("dl", { class: "stats" }, hero.stats.map((stat, i) => h("div", {}, h("dt", {}, stat.label), h("dd", {}, buttons[i])))));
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

/** @param {Place} place */
async function objectPage(place) {
  const row = site.objects[place];
  const { details, words } = await detailsOf(place);
  const fields = h("div", { class: "cards" }, fieldTables(row, details, words));
  const onlyEdited = h("input", { type: "checkbox", change: () => fields.classList.toggle("only-edited", onlyEdited.checked) });
  const glance = site.kinds[row.kind].columns.map((label, column) => row.cells[column] !== null && row.cells[column] !== "" &&
    h("div", {}, h("dt", {}, label), h("dd", {}, cellButton(place, column))));
  const links = [
    details.links.map((group) => [h("dt", {}, group.label), h("dd", {}, chips(group.to))]),
    details.inMap.length > 0 && [h("dt", {}, "In the map"), h("dd", {}, details.inMap.join("; "))],
  ];
  return [
    h("div", { class: "title" }, iconOf(row), h("div", {},
      h("h1", {}, nameOf(row), " ", h("small", {}, row.suffix)),
      h("p", { class: "meta" }, h("span", {}, row.hero ? "Hero" : KINDS[row.kind][0]), h("code", {}, row.id), badge(row.status),
        details.base !== undefined && h("span", {}, "based on ", h("a", { href: hrefOf(site.objects[details.base]) }, nameOf(site.objects[details.base])))))),
    details.tooltips.length > 0 && h("div", { class: "tooltips", tabindex: "0", role: "group", "aria-label": "Tooltips" }, details.tooltips.map((tooltip) =>
      h("div", { class: "tooltip" }, h("small", {}, tooltip.label), h("b", {}, rich(tooltip.title)), h("p", {}, rich(tooltip.body))))),
    details.hero ? heroPanel(details.hero, words) : glance.filter(Boolean).length > 1 && h("section", { class: "card" }, h("dl", { class: "stats" }, glance)),
    details.links.length + details.inMap.length > 0 && h("section", { class: "card" }, h("dl", { class: "links" }, links)),
    h("div", { class: "tools" }, h("span", { class: "faint" }, "Choose any value to see where it comes from."),
      fields.querySelector("[data-edited]") && h("label", {}, onlyEdited, " Only ", h("span", { class: "edited" }, "what the map changed"))),
    fields,
  ];
}
