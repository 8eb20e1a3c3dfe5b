// Each lab's own script, in labs/<id>.js: by mouse against the server, and by touch against an export.
import assert from "node:assert/strict";
import { labs, labTest, PHONE } from "./harness.js";
import { layoutFaults } from "./layout.js";

async function checkScenes(lab, scenes) {
  for (const scene of scenes) {
    await lab.choose("scene", scene);
    assert.deepEqual(await layoutFaults(lab.page), [], `in the scene "${scene}"`);
  }
  await lab.choose("scene", scenes[0]);
}

for (const { id, params } of labs) {
  const script = await import(`./labs/${id}.js`);
  const scenes = params.find((param) => param.key === "scene").options;
  labTest(`${id} by mouse, served`, { path: `${id}/` }, async (lab) => {
    await checkScenes(lab, scenes);
    await script.wide(lab);
  });
  labTest(`${id} by touch, exported`, { path: `${id}/`, screen: PHONE, host: "export" }, async (lab) => {
    await checkScenes(lab, scenes);
    await script.phone(lab);
  });
}
