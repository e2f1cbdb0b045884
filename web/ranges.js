// Filters for a table's columns of numbers. The link keeps each as `min.Gold=100&max.Gold=200`.
"use strict";

/**
 * @param {Map<string, number>} columns The place of each in a row's `cells`, by its heading.
 * @param {URLSearchParams} state
 * @param {() => void} changed Called when `state` has been.
 */
function rangeFilters(columns, state, changed) {
  const list = h("div", { class: "tools" });
  const adder = h("select", { "aria-label": "Filter by range", change: () => {
    const range = add(adder.value);
    adder.value = "";
    range.querySelector("input")?.focus();
  } }, h("option", { value: "" }, "Filter by range…"), [...columns.keys()].map((heading) => h("option", {}, heading)));

  /** @param {string} key @param {string} label @param {string} placeholder */
  function bound(key, label, placeholder) {
    const input = h("input", { type: "number", step: "any", placeholder, "aria-label": label, value: state.get(key) ?? "", input: () => {
      if (input.value) state.set(key, input.value);
      else state.delete(key);
      changed();
    } });
    return input;
  }

  /** @param {string} heading */
  function add(heading) {
    const option = adder.options[[...columns.keys()].indexOf(heading) + 1];
    const range = h("span", { class: "range" }, heading,
      bound(`min.${heading}`, `${heading}, at least`, "from"), "–", bound(`max.${heading}`, `${heading}, at most`, "to"),
      h("button", { type: "button", "aria-label": `Remove the range of ${heading}`, click: () => {
        for (const end of ["min", "max"]) state.delete(`${end}.${heading}`);
        range.remove();
        option.disabled = false;
        adder.focus();
        changed();
      } }, "×"));
    option.disabled = true;
    list.append(range);
    return range;
  }

  /** The test of a row, as the ranges stand. One that has no such number is outside any range. */
  function test() {
    const ranges = [...columns].map(([heading, column]) => {
      const [least, most] = ["min", "max"].map((end) => parseFloat(state.get(`${end}.${heading}`) ?? ""));
      return { column, least, most };
    }).filter(({ least, most }) => !Number.isNaN(least) || !Number.isNaN(most));
    return (/** @type {Place} */ place) => ranges.every(({ column, least, most }) => {
      const value = cellOf(place, column);
      return typeof value === "number" && !(value < least) && !(value > most);
    });
  }

  for (const heading of columns.keys()) {
    if (state.has(`min.${heading}`) || state.has(`max.${heading}`)) add(heading);
  }
  return { adder: columns.size > 0 && adder, list, test };
}
