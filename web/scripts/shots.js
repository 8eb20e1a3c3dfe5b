// Takes screenshots into web/shots, to look at: node web/scripts/shots.js [--dark] [--wide|--phone] [--tap ID]… 'tree/#scene=prune' …
// A lab's id alone takes all its scenes. Their phone pictures are joined, as are those of paths with spaces between.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { layoutFaults } from "../test/layout.js";
import { launchBrowser } from "./browser.js";
import { binary, startServer } from "./server.js";

const flag = { type: "boolean" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dark: flag, wide: flag, phone: flag, tap: { type: "string", multiple: true } },
});
const labs = JSON.parse(execFileSync(binary, ["labs"], { encoding: "utf8" }));
const folder = fileURLToPath(new URL("../shots/", import.meta.url));
mkdirSync(folder, { recursive: true });
const server = await startServer();
const browser = await launchBrowser();

/** @param {string} path @returns {string} */
const fileName = (path) => path.replace(/[^\w.]+/g, "-").slice(0, 80);

/** @param {string} path @param {{ width: number, height: number }} viewport @returns {Promise<Buffer>} */
async function shoot(path, viewport) {
  const page = await browser.newPage({ viewport, serviceWorkers: "block", colorScheme: values.dark ? "dark" : "light" });
  page.on("console", (message) => message.type() === "error" && console.log(`${path}: ${message.text()}`));
  await page.goto(server.url + path);
  await page.waitForSelector("html[data-state=ready]:not([data-busy])", { timeout: 120_000 });
  for (const id of values.tap ?? []) {
    await page.locator(`[id="${id}"]`).dispatchEvent("click");
    await page.evaluate(() => fitlab.get());
    await page.waitForSelector("html:not([data-busy])", { timeout: 120_000 });
  }
  for (const fault of await layoutFaults(page)) {
    console.log(`${path} at ${viewport.width}: ${fault}`);
  }
  // A tall window shows the whole page with the dock at its foot.
  if ((await page.locator("dialog").count()) === 0) {
    await page.setViewportSize({ ...viewport, height: await page.evaluate(() => document.documentElement.scrollHeight) });
  }
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

/** @param {string} name @param {Buffer[]} pictures @returns {Promise<void>} */
async function save(name, pictures) {
  const page = await browser.newPage({ viewport: { width: 100, height: 100 } });
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString("base64")}">`).join("");
  await page.setContent(`<body style="margin:0;display:flex;gap:10px;align-items:start;background:#888">${images}`);
  await page.screenshot({ path: `${folder}${name}.png`, fullPage: true });
  await page.close();
  console.log(`${folder}${name}.png`);
}

for (const subject of positionals) {
  const scenes = labs.find((lab) => lab.id === subject)?.params.find((param) => param.key === "scene").options;
  const paths = scenes?.map((scene) => `${subject}/#scene=${scene}`) ?? subject.split(" ");
  const phones = [];
  for (const path of paths) {
    if (!values.phone) {
      await save(fileName(path), [await shoot(path, { width: 1440, height: 900 })]);
    }
    if (!values.wide) {
      phones.push(await shoot(path, { width: 390, height: 844 }));
    }
  }
  if (phones.length > 0) {
    await save(`${fileName(subject)}-phone`, phones);
  }
}
await browser.close();
server.stop();
