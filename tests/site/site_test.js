// Uses two sites that review_test.cpp has built: node site_test.js PLAYWRIGHT DEMO_SITE ODD_SITE
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");

const [playwright, demo, odd] = process.argv.slice(2);
let browser;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  browser = await require(playwright).chromium.launch({ executablePath });
});
after(() => browser.close());

const fileOf = (folder, hash) => pathToFileURL(path.resolve(folder, "index.html")) + hash;

/** A test of one page, which must log no error and ask for nothing outside its site. */
async function visit(address, use, options = {}) {
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().startsWith(address.split("index.html")[0]) || faults.push(request.url()));
  await page.goto(address);
  await page.waitForSelector("h1");
  await use(page);
  assert.deepEqual(faults, []);
  await page.close();
}

const arrivedAt = (page, name) => page.locator("h1", { hasText: name }).waitFor();
const stat = (page, label) => page.locator(`.stats dt:text-is("${label}") + dd`).textContent();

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
  await page.getByLabel("Filter").fill("slinger x");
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
  assert.match(await page.locator('dt:text-is("Requires") + dd').textContent(), /Quay/);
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
