// Writes the milliseconds that a site takes to open, and for its slowest action, each up to the next painted frame:
// node site_response.js PLAYWRIGHT SITE RESULT
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

/** Each is run in the page. */
const ACTIONS = [
  "location.hash = '#/ability?show=all'",
  "[...document.querySelectorAll('th button')].pop().click()",
  "byId('search').value = 'a'; byId('search').dispatchEvent(new Event('input'))",
  "byId('search').value = 'storm bolt'; byId('search').dispatchEvent(new Event('input'))",
  "location.hash = '#/tech'",
  "await detailsOf(site.objects.findIndex((row) => row.id === 'Hpal')); location.hash = '#/unit/Hpal'",
];

async function main() {
  const [playwright, site, result] = process.argv.slice(2);
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  const browser = await require(playwright).chromium.launch({ executablePath });
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path.resolve(site, "index.html")).href);
  const painted = "await new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done))))";
  const opening = await page.evaluate(`(async () => { ${painted}; return performance.now(); })()`);
  let slowest = 0;
  for (const action of ACTIONS) {
    const script = `(async () => { const start = performance.now(); ${action}; ${painted}; return performance.now() - start; })()`;
    slowest = Math.max(slowest, Number(await page.evaluate(script)));
  }
  fs.writeFileSync(result, `${opening} ${slowest}\n`);
  await browser.close();
}

main();
