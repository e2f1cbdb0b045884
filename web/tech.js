// The tech tree: for each builder, what it builds, in tiers by what must stand first.
"use strict";

/** @param {Place} place */
function offersOf(place) {
  const row = site.objects[place];
  return /** @type {[string, Place[] | undefined][]} */ ([["Trains", row.trains], ["Researches", row.researches], ["Sells", row.sells]]);
}

/**
 * `first` and all that those turn into, each with what must stand before it. That includes the building that it is
 * first reached from, and no later one, since upgrades may lead back.
 * @param {Place[]} first @param {Map<Place, Place[]>} needs What is already known.
 */
function withUpgrades(first, needs = new Map()) {
  const open = first.filter((place) => !needs.has(place));
  for (const place of open) needs.set(place, site.objects[place].requires ?? []);
  for (const place of open) {
    for (const next of site.objects[place].becomes ?? []) {
      if (needs.has(next)) continue;
      needs.set(next, [place, ...(site.objects[next].requires ?? [])]);
      open.push(next);
    }
  }
  return needs;
}

/** For buildings that nobody builds: those that nothing turns into come first. @param {Place[]} places */
function fromTheirRoots(places) {
  const upgraded = new Set(places.flatMap((place) => site.objects[place].becomes ?? []));
  const needs = withUpgrades(places.filter((place) => !upgraded.has(place)));
  for (const place of places) withUpgrades([place], needs);
  return needs;
}

/** A building comes one tier after all that it needs. Those in a circle come last. @param {Map<Place, Place[]>} needs */
function tiersOf(needs) {
  const tiers = [];
  const left = new Set(needs.keys());
  while (left.size > 0) {
    const ready = [...left].filter((place) => !needs.get(place)?.some((needed) => left.has(needed)));
    const tier = ready.length > 0 ? ready : [...left];
    for (const place of tier) left.delete(place);
    tiers.push(tier);
  }
  return tiers;
}

/** @param {Place} place @param {Place[]} tree All that is shown with it. */
function techCard(place, tree) {
  const row = site.objects[place];
  /** @type {[string, Place[] | undefined][]} */
  const lists = [["Upgraded from", tree.filter((other) => site.objects[other].becomes?.includes(place))], ["Needs", row.requires],
    ...offersOf(place), ["Upgrades to", row.becomes]];
  return h("article", { class: "card node" }, h("h3", {}, chip(place)),
    lists.map(([label, places]) => places && places.length > 0 && [h("h4", {}, label), chips(places)]));
}

/** Lights up what the object under the pointer or the focus needs. @param {HTMLElement} tree @param {Map<Place, Place[]>} needs */
function lightNeeds(tree, needs) {
  /** @param {Event} event */
  const light = (event) => {
    const place = Number(/** @type {Element} */ (event.target).closest("[data-place]")?.getAttribute("data-place") ?? NaN);
    const needed = needs.get(place) ?? site.objects[place]?.requires ?? [];
    for (const each of tree.querySelectorAll("h3 [data-place]")) {
      each.closest(".node")?.classList.toggle("needed", needed.includes(Number(each.getAttribute("data-place"))));
    }
  };
  tree.addEventListener("mouseover", light);
  tree.addEventListener("focusin", light);
}

/** @param {URLSearchParams} state */
function techPage(state) {
  const used = [...site.objects.keys()].filter((place) => isInMap(site.objects[place]));
  /** The map's own builders come first, and then those that build the most. @param {Place} place */
  const rank = (place) => (site.objects[place].status === "stock" ? 0 : 1000) + (site.objects[place].builds?.length ?? 0);
  const builders = used.filter((place) => site.objects[place].builds).sort((a, b) => rank(b) - rank(a) || b - a);
  const built = withUpgrades(builders.flatMap((place) => site.objects[place].builds ?? []));
  const others = used.filter((place) => !built.has(place) && (site.objects[place].becomes || offersOf(place).some(([, places]) => places)));
  if (builders.length + others.length === 0) return [h("h1", {}, "Tech tree"), h("p", {}, "Nothing in this map builds, trains or sells.")];
  const tree = h("div");
  const choice = h("select", { id: "builder", change: () => {
    keepInLink(new URLSearchParams({ of: choice.value }));
    update();
  } }, builders.map((place) => h("option", { value: site.objects[place].id }, `${nameOf(site.objects[place])} (${site.objects[place].id})`)),
  others.length > 0 && h("option", { value: "others" }, "Nobody: shops and other buildings"));
  function update() {
    const builds = site.objects[builders[choice.selectedIndex]]?.builds;
    const needs = builds ? withUpgrades(builds) : fromTheirRoots(others);
    const tiers = h("div");
    const more = inBatches(tiers, [...tiersOf(needs).entries()], ([index, tier]) => {
      const nodes = h("div", { class: "nodes" });
      return h("section", { ...KEY_GROUP, class: "tier" }, h("h2", {}, `Tier ${index + 1}`), nodes,
        inBatches(nodes, tier, (place) => techCard(place, [...needs.keys()]), 30));
    }, 12);
    lightNeeds(tiers, needs);
    tree.replaceChildren(tiers, more);
  }
  choice.value = state.get("of") ?? "";
  choice.selectedIndex = Math.max(0, choice.selectedIndex);
  update();
  return [h("h1", {}, "Tech tree"), h("div", { class: "tools" }, h("label", { for: "builder" }, "Built by"), choice), tree];
}
