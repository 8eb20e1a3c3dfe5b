import assert from "node:assert/strict";

export async function wide(lab) {
  await lab.says("0.369");
  await lab.type("lambda", 0);
  await lab.says("λ = 0", "1.30");
  await lab.type("lambda", 1);
  await lab.says("0.735");

  await lab.choose("scene", "geometry");
  await lab.says("(0.779, 0.800)");
  await lab.choose("scene", "solve");
  await lab.choose("intercept", "penalised");
  await lab.says("b = 0.4302, w = 1.2558");
  await lab.choose("intercept", "free");

  await lab.choose("scene", "path");
  await lab.drag("path/cursor", -200, 0);
  assert.ok((await lab.get()).lambda < 1e-3);
  await lab.choose("inputs", "table");
  await lab.choose("penalty", "l1");
  await lab.says("of 10 weights at exactly 0");
}

export async function phone(lab) {
  await lab.button("Raise Penalty λ");
  await lab.says("λ = 2×10⁻⁵");
  await lab.choose("scene", "tune");
  await lab.drag("errors/cursor", 80, 0);
  assert.ok((await lab.get()).lambda > 1e-2);
}
