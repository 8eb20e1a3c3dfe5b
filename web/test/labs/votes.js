import assert from "node:assert/strict";

export async function wide(lab) {
  await lab.says("75.35%");
  await lab.button("Step");
  assert.equal((await lab.get()).question, 2);
  await lab.type("members", 101);
  await lab.says("97.91%");

  await lab.choose("scene", "floor");
  await lab.tap("set/rival");
  await lab.says("The rival wins from m = 4");

  await lab.choose("scene", "mix");
  await lab.button("Best weights");
  await lab.says("variance 0.8");
}

export async function phone(lab) {
  await lab.choose("scene", "rules");
  await lab.says("0.567", "ignores how sure");
  await lab.drag("members/member2", 80, 0);
  await lab.says("They agree");
}
