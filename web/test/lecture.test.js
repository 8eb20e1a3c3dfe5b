import assert from "node:assert/strict";
import { labTest } from "./harness.js";
import { layoutFaults } from "./layout.js";

const PROJECTOR = { viewport: { width: 1024, height: 768 } };

labTest(
  "a lecture is made, shared and clicked through, on a static host",
  { path: "polynomial/#degree=9", host: "export" },
  async (lab) => {
    await lab.button("Lecture");
    await lab.button("Add the state on screen");
    await lab.button("Close");
    await lab.set({ lab: "ridge", lambda: 0.5 });
    await lab.button("Lecture");
    await lab.button("Add the state on screen");
    await lab.button("Move slide 2 up");
    await lab.button("Edit slide 2");
    for (const [id, text] of Object.entries({ text: "<b>Overfit?</b>", "choice/1": "Yes", "choice/2": "No" })) {
      await lab.part(`question/${id}`).fill(text);
      await lab.press(`question/${id}`, "Tab");
    }
    await lab.tap("question/right/1");
    const file = JSON.parse(await lab.download("lecture/save"));
    assert.deepEqual([file.version, file.slides.map((slide) => slide.lab)], [1, ["ridge", "polynomial"]]);

    const hall = await lab.another("", PROJECTOR);
    await hall.open(await lab.part("lecture/address").inputValue());
    await hall.button("Present");
    assert.ok(await hall.page.evaluate(() => document.fullscreenElement !== null));
    const entries = await hall.page.evaluate(() => history.length);
    await hall.drag("set/lambda", -60, 0);
    assert.notEqual((await hall.get()).lambda, 0.5);
    await hall.press("set/lambda", "r");
    assert.equal((await hall.get()).lambda, 0.5);
    await hall.press("set/lambda", "PageDown");
    assert.match(await hall.text("#poll"), /^<b>Overfit\?<\/b>/);
    await hall.press("set/degree", "ArrowRight");
    assert.match(await hall.text("#poll"), /Yes ✓/);
    assert.equal((await hall.get()).degree, 9);
    await hall.page.reload();
    await hall.settle();
    await hall.press("set/degree", "PageUp");
    assert.equal((await hall.get()).lambda, 0.5);
    assert.equal(await hall.page.evaluate(() => history.length), entries);

    await lab.page.reload();
    await lab.settle();
    await lab.button("Lecture");
    assert.equal(await lab.page.locator(".slides > li").count(), 2);
  },
);

labTest("the ready lectures are legible at 1024 × 768", { screen: PROJECTOR }, async (lab) => {
  for (const name of ["bagging", "trees"]) {
    await lab.open(`#lecture=${name}&slide=1`);
    while ((await lab.part("slide/next").getAttribute("aria-disabled")) !== "true") {
      const where = `${name}, slide ${await lab.part("slide/number").innerText()}`;
      const { smallest, spare } = await lab.page.evaluate(() => {
        const stage = document.querySelector(".stage");
        const heights = [...stage.querySelectorAll("text:not([transform])")].map((text) => text.getBoundingClientRect());
        return {
          smallest: Math.min(99, ...heights.filter((box) => box.width > 0).map((box) => box.height)),
          spare: stage.clientHeight - stage.scrollHeight,
        };
      });
      assert.ok(smallest >= 17 && spare >= -1, `${where}: a line of text is ${smallest} px tall, with ${spare} px to spare`);
      assert.deepEqual(await layoutFaults(lab.page), [], where);
      await lab.press("slide/next", "PageDown");
    }
  }
});

labTest(
  "a static host explains what a live room needs",
  { path: "neighbors/", host: "export", expectErrors: true },
  async (lab) => {
    await lab.button("Go live");
    await lab.shows("fitlab serve --lan", "overlay");
    await lab.open("#room=ABCDEFG");
    await lab.shows("has no live rooms", "room");
  },
);
