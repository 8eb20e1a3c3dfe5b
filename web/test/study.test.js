// Lessons, exercises, arithmetic and saved progress.
import assert from "node:assert/strict";
import { labs, labTest, PHONE } from "./harness.js";
import { LabPage } from "./lab-page.js";
import { layoutFaults } from "./layout.js";

labTest(
  "a whole lesson and an exercise, on a phone",
  { path: "polynomial/#degree=5&noise=0.1", screen: PHONE },
  async (lab) => {
    await lab.button("Lesson");
    await lab.button("Start the lesson");
    assert.match(await lab.text("#guide"), /1 of 7/i);
    await lab.button("RMSE");
    assert.match(await lab.text("#guide"), /It is 0\.462 on the training points/);
    await lab.button("Raise Degree M");
    assert.doesNotMatch(await lab.text("#guide"), /0\.462/);
    await lab.button("Next");
    await lab.tap(lab.page.locator("#guide mi[data-target]").first());
    assert.match(await lab.text("#guide"), /Prediction\./);

    await lab.button("Free play");
    assert.match(lab.page.url(), /#v=1&degree=5&noise=0.1$/);
    await lab.button("Lesson");
    await lab.button("Back to the lesson");
    for (let step = 2; step < 7; step++) await lab.button("Next");
    await lab.button("Exercise 1");
    assert.match(await lab.text('[id="panel/errors"]'), /Hidden until you predict/);
    await lab.button("The highest wins both");
    await lab.type("degree", 9);
    // It lies where the last button did, so a tap this soon would be half of a double tap.
    await lab.press("lock", "Enter");
    assert.match(await lab.text("#controls"), /That is the training winner/);
    await lab.type("degree", 3);
    await lab.tap("lock");
    await lab.tap("lesson/see");
    assert.match(await lab.text("#guide"), /Done\..*0\.374.*Your prediction was off/s);

    await lab.open("");
    assert.match(await lab.text(), /Predictions to revisit.*Which degree wins\?.*Lesson 7 of 7, exercises 1 of 3/s);
  },
);

/** Lists which of a step's plot and title are off the screen, or behind the dock. */
function hiddenFromLesson() {
  const dock = document.getElementById("controls");
  const inView = (element) =>
    element.getBoundingClientRect().top >= -1 &&
    element.getBoundingClientRect().bottom <= dock.getBoundingClientRect().top;
  const parts = ["#guided .figure", "#guide h3"].filter(
    (part) => document.querySelector(part) && !inView(document.querySelector(part)),
  );
  return parts.map((part) => `${part} is out of view`);
}

labTest("every step of every lesson fits a phone", { path: "", screen: PHONE }, async (lab) => {
  for (const { id } of labs) {
    await lab.page.evaluate((id) => fitlab.set({ lab: id, lesson: 2 }), id);
    await lab.part("lesson/back").tap();
    await lab.get();
    for (let more = true; more; ) {
      const faults = (await layoutFaults(lab.page)).filter((fault) => /formula|sideways|NaN/.test(fault));
      assert.deepEqual([...faults, ...(await lab.page.evaluate(hiddenFromLesson))], [], lab.page.url());
      more = (await lab.part("lesson/next").innerText()) === "Next";
      if (more) await lab.part("lesson/next").tap();
      await lab.get();
    }
  }
});

labTest("a number opens into its arithmetic, and a claim is rerun", { path: "polynomial/#degree=9" }, async (lab) => {
  await lab.tap("working/test");
  assert.match(await lab.text("dialog"), /489 more.*σ² = 0\.09.*square root\s+1\.29/s);
  await lab.button("Close");
  await lab.button("Does that always happen?");
  assert.match(await lab.text("dialog"), /held in 199 of 200/);
});

labTest("the course page finds a lab by its other names", { path: "" }, async (lab) => {
  const wanted = {
    "learning rate": "descent",
    "Gain ratio": "splits",
    "Bayes error": "bias-variance",
    "weight decay": "ridge",
    hyperparameter: "polynomial",
    MART: "boosting",
    GBRT: "boosting",
  };
  for (const [name, id] of Object.entries(wanted)) {
    await lab.part("search").clear();
    await lab.part("search").pressSequentially(name);
    await lab.settle();
    assert.ok((await lab.part(`lab/${id}`).count()) === 1 && (await lab.page.locator("#labs li").count()) < 7, name);
  }
});

labTest(
  "two tabs add to one progress, which can be exported and imported",
  { path: "polynomial/#exercise=wave" },
  async (lab) => {
    const other = new LabPage(await lab.page.context().newPage(), lab.root);
    await other.open("polynomial/#exercise=rescue");
    await other.tap("predict/1");
    await lab.tap("predict/3");
    await lab.choose("basis", "fourier");
    await other.type("n", 100);
    await lab.open("");
    await lab.button("Your progress");
    const summary = await lab.part("summary").inputValue();
    assert.match(
      summary,
      /Self-reported.*Rescue degree 9: prediction wrong, solved.*three weights: prediction right, solved/s,
    );

    const saved = await lab.download("progress/export");
    await lab.part("progress/erase").dblclick();
    await lab.settle();
    assert.equal(await lab.part("summary").inputValue(), summary);
    await lab.tap("progress/erase");
    assert.equal(await lab.page.evaluate(() => localStorage.length), 0);
    await lab.pick("progress.json", saved);
    assert.equal(await lab.part("summary").inputValue(), summary);
  },
);

labTest("damaged or full storage is told of, and breaks nothing", { path: "" }, async (lab) => {
  await lab.page.evaluate(() => {
    localStorage.setItem("fitlab.progress.1/tree/step1/read", "1");
    localStorage.setItem("fitlab.progress.1/tree/step2/read", "\u0000{");
  });
  await lab.open("polynomial/");
  assert.match(await lab.text(".notice"), /1 of the 2 entries of your saved progress could not be read/);
  await lab.page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await lab.button("Start the lesson");
  assert.match(await lab.text(".notice"), /blocked or full/);
  await lab.tap(lab.page.locator(".brand"));
  assert.equal((await lab.text()).match(/Lesson 1 of/g).length, 2);
});

labTest("an exercise's whole scene fits a laptop", { path: "" }, async (lab) => {
  await lab.resize({ width: 1366, height: 657 });
  for (const path of ["residuals/#exercise=3", "boosting/#exercise=2"]) {
    await lab.go(path);
    assert.match(await lab.text("#guide"), /Predict, then try/i);
    assert.deepEqual(await layoutFaults(lab.page), [], path);
  }
});
