// The dialog that says where a value came from.
"use strict";

/** In the order of the library's `Step::Role`. The first three make the value. */
const ROLES = ["sets", "continues", "spells", "overridden", "shadowed", "ignored"];

/** @param {Story} story @param {Words} words @returns {Child} */
function storyOf([, steps, notes, formula, inputs], words) {
  return [
    formula !== undefined && h("p", { class: "formula" }, `= ${words.texts[formula]}`),
    inputs?.map(([name, input]) => [h("h3", {}, `${words.texts[name]} = ${words.texts[input[0]]}`), storyOf(input, words)]),
    inputs && steps.length > 0 && h("h3", {}, "In the table"),
    steps.length > 0 && h("ol", { class: "steps" }, steps.map(([role, value, file, position, note]) =>
      h("li", { class: role < 3 ? "counts" : "loses" },
        h("span", { class: "badge" }, ROLES[role]),
        h("strong", {}, words.texts[value] || "empty"),
        h("code", {}, `${words.files[file]}, ${position > 0 ? `line ${position}` : `byte ${-position}`}`),
        h("small", {}, words.texts[note])))),
    notes.map((note) => h("p", { class: "faint" }, `Note: ${words.texts[note]}.`)),
  ];
}

/** @param {string} title @param {string} value @param {Child} body */
function showWhy(title, value, body) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("why"));
  dialog.replaceChildren(h("div", {},
    h("button", { class: "close", type: "button", "aria-label": "Close", click: () => dialog.close() }, "×"),
    h("h2", { id: "why-title" }, title),
    h("p", { class: value.length > 40 ? "answer long" : "answer" }, value || "empty"),
    body));
  if (!dialog.open) dialog.showModal();
}

/**
 * A value that opens its story.
 * @param {string} value @param {string} title @param {() => Child | Promise<Child>} tell @param {boolean} changed
 */
function valueButton(value, title, tell, changed = false) {
  const button = h("button", { class: changed ? "value edited" : "value", type: "button", title: "Why?" }, value || "–");
  button.onclick = async () => {
    try {
      showWhy(title, button.textContent ?? "", await tell());
    } catch (error) {
      showWhy(title, value, h("p", {}, String(error)));
    }
  };
  return button;
}
