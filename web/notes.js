// The patch notes, by hero and by race.
"use strict";

/** @param {Place} place @param {NoteLine} line @returns {Promise<Child>} */
async function storyOfLine(place, line) {
  const { details, words } = await detailsOf(place);
  const values = details.sections.flatMap((section) => section.rows)
    .find(([field]) => site.kinds[site.objects[place].kind].fields[field][0] === line.field)?.[1];
  const value = eachLevel(values ?? [], details, words).filter((_, i) => i === 0 || details.levels[i] <= (line.level ?? 0)).pop();
  return value ? value.tell() : h("p", {}, "The map does not set it, and the game leaves it empty or unused.");
}

/** @param {Note} note @param {NoteLine} line */
function noteLine(note, line) {
  // A value that stands alone after its arrow has a story. A word within a tooltip has none.
  const hasStory = line.field !== undefined && note.places.length > 0 && line.pieces[0][0].endsWith("→ ");
  const pieces = line.pieces.map(([text, role]) => role === 0 ? text : [
    role === 1 ? h("del", {}, text.trimEnd()) : h("ins", {},
      hasStory ? valueButton(text, `${note.title}: ${line.label}`, () => storyOfLine(note.places[0], line)) : text.trimEnd()),
    text.endsWith(" ") && " ",
  ]);
  return h("li", {}, line.label && h("span", { class: "faint" }, line.label), h("span", {}, pieces));
}

/** One object keeps the note's own title, which may say whose it is. @param {Note} note */
function titleLinks(note) {
  const links = note.places.map((place) => chip(place));
  if (links.length === 1) links[0].lastElementChild?.replaceChildren(note.title);
  return links;
}

/** @param {Note} note @param {"h3" | "h4"} heading @returns {Child} */
function noteBody(note, heading) {
  const isList = note.names.length > 0;
  const lines = h("ul", { class: "changes" });
  const more = inBatches(lines, note.lines, (line) => noteLine(note, line), 20);
  const title = note.places.length === 0 || isList ? note.title : titleLinks(note);
  return [
    note.title && h(heading, {}, title, note.status !== "changed" && badge(note.status === "added" ? "new" : note.status)),
    isList && chips(note.places.length > 0 ? note.places : note.names),
    lines,
    more,
    note.parts.map((part) => h("div", { class: "part" }, noteBody(part, "h4"))),
  ];
}

async function notesPage() {
  const { sections } = /** @type {{sections: {heading: string, notes: Note[]}[]}} */ (await load("notes"));
  const shown = sections.map(({ heading, notes }) => {
    const list = h("div");
    const more = inBatches(list, notes, (note) => h("article", { class: "card note" }, noteBody(note, "h3")), 30);
    return h("section", { ...KEY_GROUP, tabindex: "-1", "aria-label": heading }, h("h2", {}, heading), list, more);
  });
  /** @param {HTMLElement} section */
  const jumpTo = (section) => {
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  };
  return [
    h("h1", {}, "Patch notes"),
    h("p", { class: "faint" }, `${sections.length === 0 ? "Nothing that players see" : "What"} has changed since ${site.since}.`),
    sections.length > 1 && h("div", { ...KEY_GROUP, class: "tools", "aria-label": "Sections of the notes" },
      sections.map(({ heading }, i) => h("button", { class: "jump", type: "button", click: () => jumpTo(shown[i]) }, heading))),
    shown,
  ];
}
