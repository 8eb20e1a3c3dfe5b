import assert from "node:assert/strict";

export async function wide(lab) {
  await lab.says("J = 0.25");
  await lab.tap("fit/square2");
  assert.match(await lab.part("panel/formula").textContent(), /Row.3/);
  await lab.drag("fit/right", 0, -60);
  assert.ok((await lab.get()).w > 1);
  await lab.choose("optimiser", "direct");
  await lab.part("t/4").fill("16");
  await lab.press("t/4", "Enter");
  await lab.says("w = 4.4, b = −4.5");

  await lab.choose("scene", "solve");
  await lab.button("Stack all x");
  await lab.says("rank 1", "many best fits");
}

export async function phone(lab) {
  await lab.drag("fit/left", 0, -50);
  assert.ok((await lab.get()).b > 1);
  await lab.choose("optimiser", "descent");
  await lab.says("w = 1.4, b = 0.5", "J = 0.025");
  await lab.choose("scene", "matrices");
  await lab.button("Raise Steps of the loop");
  await lab.says("Row 3");
}
