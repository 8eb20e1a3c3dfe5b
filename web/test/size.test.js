import assert from "node:assert/strict";
import { weigh } from "../scripts/weigh.js";
import { labs, labTest } from "./harness.js";

// The target for a working lab is 1.8 MB. This holds what has been reached; see docs/performance.md.
labTest("a lab paints from 60 KB, and works from 3.55 MB", {}, async (lab) => {
  const { firstPaint, working } = await weigh(
    lab,
    labs.map(({ id }) => id),
  );
  assert.ok(firstPaint <= 60_000, `the first paint takes ${firstPaint} bytes`);
  assert.ok(working > firstPaint && working <= 3_550_000, `a working lab takes ${working} bytes`);
});
