// The overview, the damage table, the map and the patch notes.
"use strict";

function homePage() {
  const tiles = Object.keys(KINDS).filter((kind) => kind !== "misc").map((kind) => {
    const rows = site.objects.filter((row) => row.kind === kind && row.status !== "unused");
    const detail = ["new", "changed"].map((status) => [rows.filter((row) => row.status === status).length, status])
      .filter(([count]) => count).map((words) => words.join(" ")).join(", ");
    return rows.length > 0 && h("a", { class: "card tile", href: `#/${kind}` },
      h("b", {}, rows.length.toLocaleString("en")), KINDS[kind][rows.length === 1 ? 0 : 1], h("small", {}, detail));
  });
  const heroes = [...site.objects.keys()].filter((place) => SCOPES.heroes[1](site.objects[place]));
  const picture = site.preview || site.terrain;
  return [
    h("div", { class: "intro" },
      h("div", {}, h("h1", {}, site.title),
        h("p", { class: "meta" }, site.author && h("span", {}, `by ${site.author}`), site.facts.map((fact) => h("span", { class: "badge" }, fact))),
        h("p", { class: "prose" }, site.description)),
      picture && h("a", { href: "#/map" }, h("img", { src: picture, alt: "The map" }))),
    h("div", { class: "tiles" }, tiles),
    heroes.length > 0 && [h("h2", {}, "Heroes"), chips(sortedBy(heroes, -2, 1))],
  ];
}

/** @type {Record<string, string>} The words that players know, for the tables' own. */
const TYPE_NAMES = { small: "light", large: "heavy", fort: "fortified", none: "unarmoured", pierce: "piercing" };

async function damagePage() {
  const damage = /** @type {Damage} */ (await load("damage"));
  /** @param {string[]} headings @param {Factors[]} rows */
  const table = (headings, rows) => scrolling("damage",
    h("thead", {}, h("tr", {}, h("td"), headings.map((heading) => h("th", { scope: "col" }, TYPE_NAMES[heading] ?? heading)))),
    h("tbody", {}, rows.map((row) => h("tr", {}, h("th", { scope: "row" }, TYPE_NAMES[row.name] ?? row.name),
      row.factors.map((factor) => h("td", { class: factor > 1 ? "strong" : factor < 1 && "weak" },
        valueButton(`${Math.round(factor * 1000) / 10}%`, row.key, () => storyOf(row.story, damage))))))));
  return [
    h("h1", {}, "Damage"),
    h("p", { class: "faint" }, "The share of each type of attack that gets through each type of defence."),
    table(damage.defences, damage.attacks),
    h("h2", {}, "Points of armour"),
    table(damage.armours.map(String), [damage.armour]),
  ];
}

function mapPage() {
  return [h("h1", {}, "Map"), h("div", { class: "pictures" },
    site.terrain && h("a", { href: site.terrain }, h("img", { src: site.terrain, alt: "The terrain, with starts, buildings and trees" })),
    site.preview && h("img", { src: site.preview, alt: "The map's own picture" }))];
}

/** @param {Note} note */
function noteCard(note) {
  const { place } = note;
  const lines = h("ul", { class: "changes" });
  const more = inBatches(lines, note.changes, (change) => h("li", {},
    h("span", {}, change.label, change.level > 0 && h("small", {}, ` level ${change.level}`)),
    h("span", {}, h("del", {}, change.old || "none"), " → ", place !== undefined && h("ins", {},
      valueButton(change.new || "none", `${nameOf(note)}: ${change.label}`, async () => {
        const { details, words } = await detailsOf(place);
        const values = details.sections.flatMap((section) => section.rows)
          .find(([field]) => site.kinds[note.kind].fields[field][0] === change.field)?.[1];
        const value = eachLevel(values ?? [], details, words).filter((_, i) => i === 0 || details.levels[i] <= change.level).pop();
        return value ? value.tell() : h("p", {}, "The map does not set it, and the game leaves it empty or unused.");
      })))), 12);
  return h("article", { class: "card note" },
    h("h2", {}, place !== undefined ? chip(place) : nameOf(note), h("small", {}, KINDS[note.kind][0]), badge(note.status === "added" ? "new" : note.status)), lines, more);
}

async function notesPage() {
  const notes = /** @type {{objects: Note[]}} */ (await load("notes")).objects;
  const list = h("div");
  const more = inBatches(list, notes, noteCard, 40);
  const summary = notes.length === 0 ? "No object has changed" : notes.length === 1 ? "1 object has changed" : `${notes.length} objects have changed`;
  return [h("h1", {}, "Patch notes"), h("p", { class: "faint" }, `${summary} since ${site.since}.`), list, more];
}
