// Finds and starts the Chromium that the tests and screenshots use.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The headless shell opens a page in half the time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** @returns {string | undefined} */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    process.env.FITLAB_BROWSER,
    ...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** @param {string[]} [flags] */
export function launchBrowser(flags = []) {
  return chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu", ...flags] });
}
