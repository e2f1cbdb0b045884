// Uses three sites that browser_test.cpp has built: node site_test.js PLAYWRIGHT DEMO_SITE ODD_SITE TIDES_SITE
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");

const [playwright, demo, odd, tides] = process.argv.slice(2);
let browser;
/** One tab serves all tests, since a new one costs more than most of them do. */
let tab;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  browser = await require(playwright).chromium.launch({ executablePath });
  tab = await browser.newPage();
});
after(() => browser.close());

const fileOf = (folder, hash) => pathToFileURL(path.resolve(folder, "index.html")) + hash;

/** A test of one page, which must log no error and ask for nothing outside its site. */
async function visit(address, use, { viewport = { width: 1280, height: 720 }, colorScheme = "light" } = {}) {
  const faults = [];
  const listeners = Object.entries({
    console: (message) => faults.push(message.text()),
    pageerror: (error) => faults.push(error.message),
    request: (request) => request.url().startsWith(address.split("index.html")[0]) || faults.push(request.url()),
  });
  // An address that differs only after the # would not load the site anew.
  await tab.goto("about:blank");
  await Promise.all([tab.setViewportSize(viewport), tab.emulateMedia({ colorScheme })]);
  for (const [event, listener] of listeners) tab.on(event, listener);
  try {
    await tab.goto(address);
    await tab.waitForSelector("h1");
    await use(tab);
    assert.deepEqual(faults, []);
  } finally {
    for (const [event, listener] of listeners) tab.off(event, listener);
  }
}

const arrivedAt = (page, name) => page.locator("h1", { hasText: name }).waitFor();
const stat = (page, label) => page.locator(`.stats dt:text-is("${label}") + dd`).textContent();
const PHONE = { viewport: { width: 360, height: 700 } };

/** The lists of links under `selector`, by their headings. */
const listsIn = (page, selector) => page.locator(selector).evaluateAll((headings) => Object.fromEntries(headings.map((heading) =>
  [heading.textContent, [...heading.nextElementSibling.querySelectorAll(".chip")].map((chip) => chip.textContent)])));

async function go(page, site, hash, heading) {
  await page.goto(fileOf(site, hash));
  await arrivedAt(page, heading);
}

test("search, by keyboard alone", () => visit(fileOf(demo, ""), async (page) => {
  await page.keyboard.press("/");
  await page.keyboard.type("AREN");
  assert.deepEqual(await page.locator("#results code").allTextContents(), ["H000", "I000"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await arrivedAt(page, "Maren's Harpoon");
  assert.match(page.url(), /#\/item\/I000$/);
}));

test("a table sorts numbers as numbers, filters, and keeps both in its link", () => visit(fileOf(odd, "#/unit"), async (page) => {
  const ids = () => page.locator("tbody code").allTextContents();
  assert.equal((await ids()).length, 100);
  await page.getByRole("button", { name: /Show more/ }).click();
  assert.equal((await ids()).length, 200);
  await page.getByLabel("Filter", { exact: true }).fill("slinger x");
  await page.getByRole("button", { name: "Gold" }).click();
  assert.deepEqual((await ids()).slice(0, 2), ["x100", "x101"]);
  await page.getByRole("button", { name: "Gold" }).click();
  await page.reload();
  await page.waitForSelector("tbody");
  assert.deepEqual((await ids()).slice(0, 2), ["x349", "x348"]);
  await page.getByRole("button", { name: "349", exact: true }).click();
  await page.locator("dialog", { hasText: "edit of x349 ugol" }).waitFor();
}));

test("the slider follows the map's constants", () => visit(fileOf(demo, "#/unit/H000"), async (page) => {
  assert.equal(await stat(page, "Life"), String(150 + 30 * 24));
  await page.locator("#level").press("End");
  assert.equal(await page.locator("output").textContent(), "15");
  const gain = Number(await page.locator("[data-field=ustp] .value").textContent());
  const strength = 24 + Math.floor(gain * 14);
  assert.equal(await stat(page, "Strength"), String(strength));
  assert.equal(await stat(page, "Life"), String(150 + 30 * strength));
}));

test("links lead both ways, and back", () => visit(fileOf(demo, "#/unit/H000"), async (page) => {
  await page.locator('dt:text-is("Trained at") + dd a').click();
  await arrivedAt(page, "Quay");
  await page.locator('dt:text-is("Required by") + dd a').click();
  await arrivedAt(page, "Barbed Points");
  assert.match(await page.locator('dt:text-is("Requires (level 2)") + dd').textContent(), /Quay/);
  await page.goBack();
  await arrivedAt(page, "Quay");
}));

test("levels stand side by side, with tooltips filled in and an icon", () => visit(fileOf(demo, "#/ability/A000"), async (page) => {
  assert.deepEqual(await page.locator("[data-field=Wav1] .value").allTextContents(), ["90", "150", "210", "300"]);
  assert.equal(await page.locator(".tooltip p").nth(1).textContent(), "Deals 150 damage, and slows by 30%.");
  assert.equal(await page.locator(".title img").evaluate((image) => image.decode().then(() => image.naturalWidth)), 32);
}));

test("a value opens its why", () => visit(fileOf(demo, "#/unit/H000"), async (page) => {
  await page.locator("[data-field=uhpm] .value").press("Enter");
  await page.waitForSelector("dialog li");
  assert.deepEqual(await page.locator("dialog .badge").allTextContents(), ["sets", "overridden", "shadowed"]);
  assert.equal(await page.locator("dialog code").first().textContent(), "demo:war3map.w3u, byte 203");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("dialog").isVisible(), false);
}));

test("every section fits a phone, in the dark", () => visit(fileOf(demo, ""), async (page) => {
  const expected = { notes: "130 → 120", tech: "Harbour Guard", damage: "175%", "unit/H000": "Level", ability: "Tidal Lash", map: "Map", "unit/nope": "Not found" };
  for (const [section, text] of Object.entries(expected)) {
    await page.goto(fileOf(demo, `#/${section}`));
    await page.locator("main", { hasText: text }).waitFor();
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= 360"), section);
  }
  const scheme = () => page.evaluate("getComputedStyle(document.documentElement).colorScheme");
  assert.equal(await scheme(), "dark");
  await page.locator("#theme").click();
  assert.equal(await scheme(), "light");
}, { viewport: { width: 360, height: 700 }, colorScheme: "dark" }));

test("a map's text stays text", () => visit(fileOf(odd, "#/unit/h000"), async (page) => {
  assert.equal((await page.locator("h1").textContent()).trim(), "</script><script>window.ran=1</script>");
  assert.equal(await page.locator(".tooltip p").textContent(), "<img src=x onerror='window.ran=1'> \"q\" \\ &amp; <b>red");
  await page.locator("[data-field=utub] .value").click();
  await page.locator("dialog", { hasText: "<img src=x" }).waitFor();
  await page.keyboard.press("Escape");
  await page.locator("#search").fill("script");
  assert.match(await page.locator("#results").textContent(), /<\/script>/);
  assert.equal(await page.evaluate("window.ran"), undefined);
}));

test("odd ids have links of their own, and name no file", () => visit(fileOf(odd, "#/unit?q=odd"), async (page) => {
  const links = await page.locator("tbody a").evaluateAll((all) => all.map((link) => link.href));
  assert.equal(new Set(links).size, 6);
  for (const [index, link] of links.entries()) {
    await page.goto(link);
    await arrivedAt(page, `Odd ${index + 1}`);
  }
  for (const name of fs.readdirSync(odd, { recursive: true })) assert.match(name, /^[a-z0-9./\\-]+$/);
}));

test("it works from a folder of a server", async (context) => {
  const server = http.createServer((request, response) => {
    response.setHeader("Content-Type", { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" }[path.extname(request.url)] ?? "image/png");
    response.end(fs.readFileSync(path.join(demo, request.url.replace("/wiki/", ""))));
  });
  context.after(() => server.close());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  await visit(`http://127.0.0.1:${server.address().port}/wiki/index.html#/unit/H000`, (page) => arrivedAt(page, "Captain Maren"));
});

test("requirements are told for each hero and each level", () => visit(fileOf(tides, "#/unit/H001"), async (page) => {
  const requirements = async () => Object.entries(await listsIn(page, ".links dt")).filter(([label]) => label.startsWith("Require"));
  // The fourth tier is beyond the hero's count of them.
  assert.deepEqual(await requirements(),
    [["Requires (1st hero)", ["Carter"]], ["Requires (2nd hero)", ["Dock"]], ["Requires (3rd hero)", ["Shipyard", "Barbed Points"]]]);
  await go(page, tides, "#/upgrade/Rbar", "Barbed Points");
  assert.deepEqual(await requirements(), [["Requires (level 2)", ["Quay"]], ["Requires (level 3)", ["Quay", "Tide Warden"]],
    ["Required by", ["Anna · 3rd hero", "Shipyard"]]]);
  await go(page, tides, "#/unit/h003", "Shipyard");
  assert.deepEqual((await requirements())[0], ["Requires", ["Barbed Points · level 2"]]);
}));

test("a hero has only its own skills, whatever skins it inherits", () => visit(fileOf(tides, "#/unit/H001"), async (page) => {
  assert.deepEqual((await listsIn(page, ".links dt")).Skills, ["Undertow"]);
  assert.doesNotMatch(await page.locator("main").textContent(), /Breaking Wave/);
  await go(page, tides, "#/ability/Awav", "Breaking Wave");
  assert.doesNotMatch(await page.locator(".links").textContent(), /Anna/);
}));

test("the tech tree says what each building is upgraded from", () => visit(fileOf(tides, "#/tech?of=hcar"), async (page) => {
  const card = (name) => listsIn(page, `.node:has(h3 :text-is("${name}")) h4`);
  const tiers = () => page.locator(".tier").evaluateAll((all) => all.map((tier) => [...tier.querySelectorAll("h3")].map((name) => name.textContent)));
  assert.deepEqual(await tiers(), [["Quay", "Shipyard"], ["Dock"]]);
  assert.deepEqual((await card("Dock"))["Upgraded from"], ["Quay"]);
  assert.deepEqual((await card("Shipyard"))["Upgraded from"], ["Dock"]);
  assert.deepEqual((await card("Shipyard")).Needs, ["Barbed Points"]);
  await page.locator("#builder").selectOption("others");
  assert.deepEqual(await tiers(), [["Stall"], ["Market"]]);
  assert.deepEqual((await card("Market"))["Upgraded from"], ["Stall"]);
}));

test("the random pool is apart from the map's items", () => visit(fileOf(tides, "#/item"), async (page) => {
  assert.deepEqual(await page.locator("tbody code").allTextContents(), ["harp"]);
  await page.getByLabel("Which").selectOption("random");
  assert.deepEqual(await page.locator("tbody code").allTextContents(), ["brot"]);
  await go(page, tides, "#/ability/AIbr", "Hot Meal");
  assert.equal(await page.locator(".meta .badge").textContent(), "random drop");
}));

test("on a phone, a table keeps its first column", () => visit(fileOf(demo, ""), async (page) => {
  for (const [hash, heading, table] of [["#/unit", "Units", ".listing"], ["#/damage", "Damage", ".damage"], ["#/ability/A000", "Tidal Lash", ".levels"]]) {
    await go(page, demo, hash, heading);
    const { scrolled, left, width } = await page.locator(table).first().evaluate((element) => {
      element.parentElement.scrollLeft = 10000;
      const box = element.querySelector("tbody th").getBoundingClientRect();
      return { scrolled: element.parentElement.scrollLeft, left: box.left, width: box.width };
    });
    assert.ok(scrolled > 50 && left >= 0 && width < 180, `${table}: ${[scrolled, left, width]}`);
  }
  const shared = await page.locator(".levels:has(thead) td[colspan] > *").first().evaluate((element) => {
    element.closest("table").parentElement.scrollLeft = 10000;
    return element.getBoundingClientRect().left - element.closest("tr").firstElementChild.getBoundingClientRect().right;
  });
  assert.ok(shared >= 0, `a value that all levels share is ${shared} pixels from its name`);
}, PHONE));

test("every colour of a tooltip can be read", () => visit(fileOf(tides, "#/unit/H001"), async (page) => {
  const channels = (colour) => colour.match(/\d+/g).map(Number);
  // As WCAG 2 defines it.
  const luminance = (colour) => channels(colour).map((each) => each / 255).map((each) => (each <= 0.04045 ? each / 12.92 : ((each + 0.055) / 1.055) ** 2.4))
    .reduce((sum, each, i) => sum + each * [0.2126, 0.7152, 0.0722][i], 0);
  const [black, blue, maroon, gold] = await page.locator(".tooltip p span").evaluateAll((all) => all.map((span) => span.style.color));
  const ground = await page.evaluate("getComputedStyle(document.querySelector('.tooltip')).backgroundColor");
  for (const colour of [black, blue, maroon]) assert.ok((luminance(colour) + 0.05) / (luminance(ground) + 0.05) >= 4.5, colour);
  assert.ok(channels(blue)[2] > channels(blue)[0] + 80, "blue stays blue");
  assert.deepEqual(channels(gold), [255, 204, 0]);
}));

test("Back keeps the slider and the place in the notes", () => visit(fileOf(tides, "#/notes"), async (page) => {
  await page.locator("section > .more:visible").click();
  const link = page.locator('a[title="x140"]');
  await link.scrollIntoViewIfNeeded();
  const { y } = await link.boundingBox();
  await link.click();
  await arrivedAt(page, "Slinger");
  await page.goBack();
  await arrivedAt(page, "Patch notes");
  assert.equal((await link.boundingBox()).y, y);
  await page.locator('h3 a[title="H001"]').click();
  await page.locator("#level").press("End");
  await page.locator('dt:text-is("Skills") + dd a').click();
  await arrivedAt(page, "Undertow");
  await page.goBack();
  await arrivedAt(page, "Anna");
  assert.equal(await page.locator("output").textContent(), "10");
  await page.reload();
  assert.equal(await page.locator("output").textContent(), "10");
}));

test("a few tabs cross any page, and the arrows reach the rest", () => visit(fileOf(tides, ""), async (page) => {
  const focused = () => page.evaluate("document.activeElement.textContent");
  for (const [hash, heading] of [["#/unit/H001", "Anna"], ["#/notes", "Patch notes"], ["#/tech", "Tech tree"], ["#/damage", "Damage"], ["#/unit?q=slinger+x", "Units"]]) {
    await go(page, tides, hash, heading);
    let tabs = 0;
    for (; tabs < 12 && await page.evaluate("document.querySelector('main').contains(document.activeElement)"); ++tabs) await page.keyboard.press("Tab");
    assert.ok(tabs > 1 && tabs < 12, `${hash}: ${tabs}`);
  }
  await page.getByLabel("Filter by range").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.equal(await focused(), "101");
  for (const key of ["Shift+Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.locator("dialog", { hasText: "edit of x101 uhpm" }).waitFor();
}));

test("a unit's figures are in the game's words", () => visit(fileOf(demo, "#/unit/hpik"), async (page) => {
  // It rolls 12 and one die of three sides every 1.25 seconds.
  const expected = { Life: "410", Damage: "13–15", DPS: String(14 / 1.25), "Attack type": "Normal", "Armour type": "Heavy", Gold: "120", Race: "Human" };
  for (const [label, value] of Object.entries(expected)) assert.equal(await stat(page, label), value);
  assert.equal(await page.locator("[data-field=udty] .value").textContent(), "Heavy");
  await go(page, demo, "#/unit?q=fortified", "Units");
  assert.match(await page.locator("tbody tr", { hasText: "Quay" }).textContent(), /Fortified/);
  await go(page, demo, "#/damage", "Damage");
  assert.deepEqual((await page.locator(".damage thead th").allTextContents()).slice(0, 4), ["Light", "Medium", "Heavy", "Fortified"]);
}));

test("a hero's key figures are on a phone's first screen", () => visit(fileOf(tides, "#/unit/H001"), async (page) => {
  assert.equal(await stat(page, "Gold"), "400");
  const box = await page.locator(".stats").boundingBox();
  assert.ok(box.y + box.height <= PHONE.viewport.height, "though its tooltip is longer than the screen");
}, PHONE));

test("a hero is found by its proper names and its skills", () => visit(fileOf(tides, "#/unit"), async (page) => {
  for (const [query, ids, reason] of [["ebb", ["H001"], "Sørine Ébb"], ["undertow", ["A001", "H001"], "learns Undertow"]]) {
    await page.locator("#search").fill(query);
    assert.deepEqual(await page.locator("#results code").allTextContents(), ids);
    assert.equal(await page.locator("#results .reason").textContent(), reason);
  }
  await page.getByLabel("Filter", { exact: true }).fill("old salt");
  assert.deepEqual(await page.locator("tbody code").allTextContents(), ["H001"]);
}));

test("ranges filter a table, and are kept in its link", () => visit(fileOf(tides, "#/unit"), async (page) => {
  const ids = () => page.locator("tbody code").allTextContents();
  await page.getByLabel("Filter by range").selectOption("Life");
  await page.getByLabel("Life, at least").fill("110");
  await page.getByLabel("Life, at most").fill("112");
  await page.reload();
  await page.waitForSelector("tbody");
  assert.deepEqual(await ids(), ["x110", "x111", "x112"]);
  await page.getByLabel("Remove the range of Life").click();
  await page.getByLabel("Filter by range").selectOption("Gold");
  await page.getByLabel("Gold, at least").fill("400");
  assert.deepEqual(await ids(), ["H001", "Htid"]);
}));

test("a hidden unit has no page, no link and no search result", () => visit(fileOf(tides, "#/unit/hqua"), async (page) => {
  assert.deepEqual((await listsIn(page, ".links dt")).Trains, ["Carter", "Anna"]);
  await page.locator("[data-field=utra] .value").click();
  assert.equal(await page.locator("dialog strong").first().textContent(), "hcar,H001");
  await page.keyboard.press("Escape");
  await page.locator("#search").fill("kraken");
  assert.equal(await page.locator("#results a").count(), 0);
  await go(page, tides, "#/unit/h0S1", "Not found");
}));

test("the notes put a skill under its hero", () => visit(fileOf(demo, "#/notes"), async (page) => {
  assert.deepEqual(await page.locator("h2").allTextContents(), ["Heroes", "Human", "Items", "Gameplay constants"]);
  assert.match(await page.locator(".note", { hasText: "Captain Maren" }).first().locator(".part").textContent(), /Tidal Lash.*Deals 90\/150\/210\/300 damage/);
  await page.getByRole("button", { name: "120", exact: true }).click();
  await page.locator("dialog", { hasText: "edit of hpik ugol" }).waitFor();
}));
