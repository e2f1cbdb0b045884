// Back and Forward bring a page back as it was left: its slider, its opened lists, its place and its focus.
"use strict";

const MOST_PAGES_KEPT = 30;

/** @typedef {{address: string, nodes: Node[], top: number, sideways: [Element, number][], focus: Element | null}} KeptPage */

/** By the key that each step of the history holds. @type {Map<string, KeptPage>} */
const keptPages = new Map();
/** The step that is on show. */
let shownStep = { key: "", address: "" };
let stepsMade = 0;

/** Writes a page's choices into its link, so that they can be shared. @param {URLSearchParams} state */
function keepInLink(state) {
  history.replaceState(history.state, "", location.hash.split("?")[0] + (String(state) && `?${state}`));
  shownStep.address = location.hash;
}

function keepShownPage() {
  const main = byId("main");
  keptPages.delete(shownStep.key);
  keptPages.set(shownStep.key, {
    address: shownStep.address,
    nodes: [...main.childNodes],
    top: scrollY,
    sideways: [...main.querySelectorAll(".scroll, .tooltips")].map((element) => [element, element.scrollLeft]),
    focus: main.contains(document.activeElement) ? document.activeElement : null,
  });
  if (keptPages.size > MOST_PAGES_KEPT) keptPages.delete([...keptPages.keys()][0]);
}

/** What this step of the history showed, if it has been shown. */
function keptPage() {
  const kept = keptPages.get(history.state?.key);
  return kept?.address === location.hash ? kept : undefined;
}

/** @param {Child} page @param {KeptPage | undefined} kept @param {boolean} takesFocus */
function showPage(page, kept, takesFocus) {
  const main = byId("main");
  if (shownStep.key) keepShownPage();
  shownStep = { key: history.state?.key ?? `${performance.timeOrigin} ${++stepsMade}`, address: location.hash };
  history.replaceState({ ...history.state, key: shownStep.key }, "");
  main.replaceChildren();
  fill(main, page);
  if (takesFocus) (kept?.focus instanceof HTMLElement ? kept.focus : main).focus({ preventScroll: true });
  for (const [element, left] of kept?.sideways ?? []) element.scrollLeft = left;
  scrollTo(0, kept?.top ?? history.state.top ?? 0);
}

function setUpHistory() {
  // The browser would scroll the page that is being left to the place of the one that is coming.
  history.scrollRestoration = "manual";
  addEventListener("beforeunload", () => history.replaceState({ ...history.state, top: scrollY }, ""));
}
