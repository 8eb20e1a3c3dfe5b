// Takes screenshots into web/shots, to look at, and names each fault of layout:
//   node web/scripts/shots.js [--dark] [--width 360]… [--tap ID]… [--faults] 'tree/#scene=prune' …
// With --through, a document's link takes all its sections, or all its slides at their fullest. --serve FILE.md serves that.
// A lab's id alone takes all its scenes, and so do paths with spaces between. They are joined into a sheet for each size.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { layoutFaults, SIZES } from "../test/layout.js";
import { launchBrowser } from "./browser.js";
import { binary, startServer } from "./server.js";

const flag = { type: "boolean" };
const list = { type: "string", multiple: true };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dark: flag, faults: flag, through: flag, serve: { type: "string" }, width: list, tap: list },
});
const sizes = SIZES.filter(({ width }) => values.width?.includes(String(width)) ?? true);
const labs = JSON.parse(execFileSync(binary, ["labs"], { encoding: "utf8" }));
const folder = fileURLToPath(new URL("../shots/", import.meta.url));
mkdirSync(folder, { recursive: true });
const server = await startServer(0, values.serve ? [values.serve] : []);
const browser = await launchBrowser();
const page = await browser.newPage({ serviceWorkers: "block", colorScheme: values.dark ? "dark" : "light" });
page.on("console", (message) => message.type() === "error" && console.log(message.text()));

/** @returns {Promise<void>} */
async function settle() {
  await page.waitForSelector("html[data-state=ready]", { timeout: 120_000 });
  await page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    await fitlab.get();
  });
  await page.waitForSelector("html:not([data-busy])", { timeout: 120_000 });
}

/** @param {string} path @param {{ width: number, height: number }} viewport @returns {Promise<Buffer | undefined>} */
async function shoot(path, viewport) {
  await page.setViewportSize(viewport);
  await settle();
  for (const fault of await layoutFaults(page)) {
    console.log(`${path} at ${viewport.width}: ${fault}`);
  }
  const fullPage = (await page.locator("dialog").count()) === 0 && !values.through;
  return values.faults ? undefined : page.screenshot({ fullPage });
}

/** @param {string} name @param {Buffer[]} pictures @param {number} width @returns {Promise<void>} */
async function save(name, pictures, width) {
  const across = Math.min(pictures.length, width < 900 ? 5 : 2);
  const sheet = await browser.newPage({ viewport: { width: across * (width + 10), height: 100 } });
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString("base64")}">`).join("");
  await sheet.setContent(
    `<body style="margin:0;display:flex;flex-wrap:wrap;gap:10px;align-items:start;background:#888">${images}`,
  );
  await sheet.screenshot({ path: `${folder}${name}.png`, fullPage: true });
  await sheet.close();
  console.log(`${folder}${name}.png`);
}

/** @param {string} path @param {{ width: number, height: number }} size @returns {Promise<void>} */
async function goThrough(path, size) {
  await page.setViewportSize(size);
  await page.goto("about:blank");
  await page.goto(server.url + path);
  const pictures = [];
  for (let more = true; more; ) {
    await settle();
    const slide = page.locator('[id="slide/next"]');
    const presenting = (await slide.count()) > 0;
    const next = presenting ? slide : page.locator('[id="lesson/next"]');
    // The last section's button leaves the document.
    if (pictures.length > 0 && (await next.count()) === 0) break;
    more = (await next.getAttribute("aria-disabled")) !== "true";
    const place = await page.locator(presenting ? '[id="slide/number"]' : "#guide h2").innerText();
    const picture = await shoot(place, size);
    // A slide's later steps replace the earlier ones, but for its poll.
    if (presenting && pictures.at(-1)?.place === place && !pictures.at(-1).answered) pictures.pop();
    pictures.push({ place, picture, answered: (await page.locator('[id="poll/again"]').count()) > 0 });
    if (more) await next.dispatchEvent("click");
  }
  const perSheet = size.width < 900 ? 10 : 6;
  for (let first = 0; first < pictures.length && !values.faults; first += perSheet) {
    const sheet = pictures.slice(first, first + perSheet).map(({ picture }) => picture);
    await save(`${path.replace(/[^\w.]+/g, "-")}-${size.width}-${1 + first / perSheet}`, sheet, size.width);
  }
}

for (const subject of values.through ? positionals : []) {
  for (const size of sizes) await goThrough(subject, size);
}
for (const subject of values.through ? [] : positionals) {
  const scenes = labs.find((lab) => lab.id === subject)?.params.find((param) => param.key === "scene").options;
  const pictures = sizes.map(() => []);
  for (const path of scenes?.map((scene) => `${subject}/#scene=${scene}`) ?? subject.split(" ")) {
    await page.setViewportSize(sizes[0]);
    await page.goto(server.url + path);
    await settle();
    for (const id of values.tap ?? []) {
      await page.locator(`[id="${id}"]`).dispatchEvent("click");
      await settle();
    }
    for (const [i, size] of sizes.entries()) {
      pictures[i].push(await shoot(path, size));
    }
  }
  for (const [i, { width }] of values.faults ? [] : sizes.entries()) {
    await save(`${subject.replace(/[^\w.]+/g, "-").slice(0, 80)}-${width}`, pictures[i], width);
  }
}
await browser.close();
server.stop();
