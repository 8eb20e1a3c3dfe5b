import assert from "node:assert/strict";

export async function wide(lab) {
  await lab.says("nothing is left");
  await lab.button("Back");
  await lab.says("15, 15, 25, 25");
  await lab.drag("lanes/ageA", -60, 0);
  assert.notEqual((await lab.get()).ages, "14,16,24,26");

  await lab.choose("scene", "deep");
  await lab.drag("hours/hoursA", 80, 0);
  await lab.says("For A the tree says 16 and the stumps 14");
  await lab.choose("young", "answers");
  await lab.choose("old", "answers");
  await lab.says("exactly the two stumps");
}

export async function phone(lab) {
  await lab.choose("scene", "one");
  await lab.drag("line/output2", 40, 0);
  assert.ok((await lab.get()).output2 > 5);
  await lab.choose("scene", "sum");
  await lab.choose("combine", "average");
  await lab.says("7, 8, 12, 13");
}
