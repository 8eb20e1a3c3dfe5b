export async function wide(lab) {
  await lab.button("Step");
  await lab.says("Draw 1 of 7");
  await lab.button("Deal 100");
  await lab.says("Resample 103", "2.38");
  await lab.choose("scene", "average");
  await lab.type("m", 10);
  await lab.says("the bag of 10");
  await lab.choose("scene", "variance");
  await lab.choose("mode", "fresh");
  await lab.says("300 rows");
}

export async function phone(lab) {
  await lab.button("Deal one");
  await lab.says("Resample 4");
  await lab.choose("scene", "average");
  await lab.says("the bag of 25");
  await lab.type("m", 3);
  await lab.button("Raise Members m");
  await lab.says("the bag of 4");
}
