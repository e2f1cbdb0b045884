// The overview, the damage table and the map.
"use strict";

function homePage() {
  const tiles = Object.keys(KINDS).filter((kind) => kind !== "misc").map((kind) => {
    const rows = site.objects.filter((row) => row.kind === kind && isInMap(row));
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
    heroes.length > 0 && [h("h2", {}, "Heroes"), h("div", KEY_GROUP, chips(sortedBy(heroes, -2, 1)))],
  ];
}

async function damagePage() {
  const damage = /** @type {Damage} */ (await load("damage"));
  /** @param {string[]} headings @param {Factors[]} rows */
  const table = (headings, rows) => scrolling("damage",
    h("thead", {}, h("tr", {}, h("td"), headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", {}, rows.map((row) => h("tr", {}, h("th", { scope: "row" }, row.name),
      row.factors.map((factor) => h("td", { class: factor > 1 ? "strong" : factor < 1 && "weak" },
        valueButton(`${Math.round(factor * 1000) / 10}%`, row.key, () => storyOf(row.story, damage))))))));
  return [
    h("h1", {}, "Damage"),
    h("p", { class: "faint" }, "The share of each type of attack that gets through each type of armour."),
    h("div", KEY_GROUP, table(damage.defences, damage.attacks)),
    h("h2", {}, "Points of armour"),
    h("div", KEY_GROUP, table(damage.armours.map(String), [damage.armour])),
  ];
}

function mapPage() {
  return [h("h1", {}, "Map"), h("div", { class: "pictures" },
    site.terrain && h("a", { href: site.terrain }, h("img", { src: site.terrain, alt: "The terrain, with starts, buildings and trees" })),
    site.preview && h("img", { src: site.preview, alt: "The map's own picture" }))];
}
