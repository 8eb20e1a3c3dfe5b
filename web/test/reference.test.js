// The reference cases, through the WebAssembly engine in the browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { labTest } from "./harness.js";

const folders = [
  fileURLToPath(new URL("../../engine/experiment/testdata/cases", import.meta.url)),
  process.env.FITLAB_MORE_CASES,
];

function compare(got, want, tolerance, path) {
  if (want?.between) {
    assert.ok(got >= want.between[0] && got <= want.between[1], `${path} is ${got}`);
  } else if (typeof want === "number") {
    assert.ok(typeof got === "number" && Math.abs(got - want) <= tolerance(want), `${path} is ${got}, not ${want}`);
  } else if (want !== null && typeof want === "object") {
    if (Array.isArray(want)) assert.equal(got?.length, want.length, path);
    for (const key of Object.keys(want)) compare(got?.[key], want[key], tolerance, `${path}.${key}`);
  } else {
    assert.equal(got, want, path);
  }
}

function inline(source, folder) {
  if (source?.file?.includes("/datasets/")) source.builtin = basename(source.file, ".csv");
  else if (source?.file) source.text = readFileSync(join(folder, source.file), "utf8");
  delete source?.file;
}

for (const folder of folders.filter(Boolean)) {
  labTest(`the reference cases in ${basename(folder)}/ pass in WebAssembly`, { path: "" }, async (lab) => {
    const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
    assert.ok(names.length > 0);
    for (const name of names) {
      const { experiment, expect, refuse, rtol = 1e-9, atol = 1e-12 } = JSON.parse(readFileSync(join(folder, name), "utf8"));
      inline(experiment.data, folder);
      inline(experiment.query, folder);
      const result = lab.page.evaluate((document) => fitlab.run(document), experiment);
      if (refuse) await assert.rejects(result, (error) => refuse.every((word) => error.message.includes(word)), name);
      else compare(await result, expect, (want) => atol + rtol * Math.abs(want), name);
    }
  });
}

// The same links are frozen in the Go tests, so a seed gives one picture natively and here.
labTest("frozen links give the same captions in WebAssembly", { path: "" }, async (lab) => {
  const links = JSON.parse(readFileSync(new URL("../../wasm/internal/session/testdata/links-v1.json", import.meta.url), "utf8"));
  for (const { lab: id, link, numbers } of links) {
    await lab.page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve);
          location.hash = hash;
        }).then(() => {}),
      `lab=${id}&${link}`,
    );
    await lab.settle();
    await lab.says(...numbers);
  }
});
