// A table or a list of links is one stop for the Tab key, and the arrow keys move within it.
"use strict";

/** The attributes that make an element such a group. */
const KEY_GROUP = { "data-keys": "", role: "group", "aria-description": "The arrow keys move within this group." };

/** @param {Element} parent */
function stopsIn(parent) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("a, button")].filter((stop) => !stop.closest("[hidden]")));
}

/** @param {Element} group @param {HTMLElement | undefined} chosen Without one, the group keeps the stop that it has. */
function setTabStop(group, chosen = undefined) {
  const stops = stopsIn(group);
  chosen ??= stops.find((stop) => stop.getAttribute("tabindex") === "0") ?? stops[0];
  for (const stop of group.querySelectorAll("a, button")) {
    const order = stop === chosen ? "0" : "-1";
    if (stop.getAttribute("tabindex") !== order) stop.setAttribute("tabindex", order);
  }
}

/** The stop in the same column of the next row up or down that has any. @param {HTMLElement} from @param {number} step */
function stopInColumn(from, step) {
  const cell = /** @type {HTMLTableCellElement | null} */ (from.closest("th, td"));
  const row = from.closest("tr");
  const rows = from.closest("table")?.rows;
  if (!cell || !row || !rows) return undefined;
  for (let index = row.rowIndex + step; index >= 0 && index < rows.length; index += step) {
    const stop = stopsIn(rows[index].cells[cell.cellIndex] ?? rows[index])[0];
    if (stop) return stop;
  }
  return null;
}

/** @param {Element} group @param {HTMLElement} from @param {string} key */
function stopAfterKey(group, from, key) {
  const stops = stopsIn(group);
  if (key === "Home" || key === "End") return stops.at(key === "Home" ? 0 : -1);
  const step = key === "ArrowUp" || key === "ArrowLeft" ? -1 : 1;
  const inColumn = key === "ArrowUp" || key === "ArrowDown" ? stopInColumn(from, step) : undefined;
  if (inColumn) return inColumn;
  // Past the edge of a table comes whatever follows the table.
  const others = stops.filter((stop) => inColumn === undefined || stop === from || stop.closest("table") !== from.closest("table"));
  return others[others.indexOf(from) + step];
}

function setUpKeys() {
  const main = byId("main");
  new MutationObserver(() => main.querySelectorAll("[data-keys]").forEach((group) => setTabStop(group)))
    .observe(main, { childList: true, subtree: true, attributeFilter: ["hidden"] });
  main.addEventListener("focusin", ({ target }) => {
    const group = target instanceof HTMLElement && target.matches("a, button") && target.closest("[data-keys]");
    if (group) setTabStop(group, target);
  });
  main.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const group = target instanceof HTMLElement && target.matches("a, button") && target.closest("[data-keys]");
    // Alt and the left arrow is the browser's Back.
    if (!group || event.altKey || event.ctrlKey || event.metaKey || !/^(Arrow.*|Home|End)$/.test(key)) return;
    event.preventDefault();
    stopAfterKey(group, target, key)?.focus();
  });
}
