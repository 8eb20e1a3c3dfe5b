import assert from "node:assert/strict";

export async function wide(lab) {
  await lab.tap("bag/token0");
  await lab.says("4 : 10", "0.8631");
  await lab.button("Double all");
  await lab.says("8 : 20", "0.8631");

  await lab.choose("scene", "curve");
  await lab.drag("curve/cursor", 120, 0);
  assert.ok((await lab.get()).p > 0.4);

  await lab.choose("scene", "gini");
  await lab.button("Step");
  await lab.says("201 pairs");
}

export async function phone(lab) {
  await lab.tap("bag/token2");
  await lab.says("6 : 8");
  await lab.choose("scene", "joint");
  await lab.says("0.7885");
  await lab.tap("bags/right0");
  assert.equal((await lab.get()).joint, "5,3,0,6");
}
