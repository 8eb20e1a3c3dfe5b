export async function wide(lab) {
  await lab.button("Another sample");
  await lab.says("13 samples", "x = 0.25");
  await lab.drag("fit/cursor", 150, 0);
  await lab.says(/x = 0\.[45]/);
  await lab.choose("scene", "darts");
  await lab.tap("presets/high-low");
  await lab.says("30-NN", /bias² is 0\.50/);
}

export async function phone(lab) {
  await lab.choose("scene", "terms");
  await lab.button("Raise Neighbours k");
  await lab.says("2-NN", "noise 0.090");
}
