// Works a lab's controls with real input, and times each move.

/** @typedef {import("../test/lab-page.js").LabPage} LabPage @typedef {{ id: string, kind: string }} Control */

/** Runs in the page. It times each input from the browser's stamp on it until its answer is in the DOM. @returns {void} */
export function watch() {
  Object.assign(window, { delays: [], longTasks: [], answered: () => {} });
  let stamp = 0;
  for (const type of ["keydown", "keyup", "pointermove"]) {
    const note = (event) => {
      // A check box changes when the space bar comes up.
      if (type !== "keyup" || event.key === " ") {
        stamp = event.timeStamp;
        console.timeStamp("input");
      }
    };
    addEventListener(type, note, true);
  }
  window.Worker = class extends Worker {
    asked = [];
    constructor(url) {
      super(url);
      this.addEventListener("message", () => this.asked[0] && console.timeStamp("received"));
    }
    postMessage(message) {
      // This comes after the page's own listener, and so after its patch. News from the middle of an event has no header.
      this.onmessage ??= ({ data }) => {
        if (data.header && this.asked.shift()) {
          console.timeStamp("patched");
          if (stamp > 0) delays.push(performance.now() - stamp);
          stamp = 0;
          answered();
        }
      };
      super.postMessage(message);
      if (message.event && this.asked[this.asked.push(/"type":"(enter|move|tap)"/.test(message.event)) - 1]) {
        console.timeStamp("asked");
      }
    }
  };
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((entry) => entry.duration))).observe({
    type: "longtask",
  });
}

/** Runs in the worker. It marks each answer to an input, and can slow it, as Chromium slows only the page. @returns {void} */
export function watchWorker() {
  const handle = self.fitlabHandle;
  self.slowdown = 1;
  self.fitlabHandle = (event, bytes) => {
    const [began, timed] = [performance.now(), /"type":"(enter|move|tap)"/.test(event)];
    if (timed) console.timeStamp("began");
    const reply = handle(event, bytes);
    if (timed) console.timeStamp("ended");
    const until = began + self.slowdown * (performance.now() - began);
    while (performance.now() < until);
    return reply;
  };
}

/**
 * Returns the CPU time of each move in a trace, in ms: the page's until it asks, the worker's, and the page's to patch.
 * That leaves out the turns of other programs, and also all waiting.
 * @param {{ name: string, ts: number, tts: number }[]} stamps @returns {{ worker: number, page: number }[]}
 */
export function cpuTimes(stamps) {
  const [moves, last] = [[], {}];
  for (const { name, tts } of stamps.toSorted((a, b) => a.ts - b.ts)) {
    last[name] = tts / 1000;
    if (name === "asked") {
      last.asking = last.asked - last.input;
    } else if (name === "patched") {
      moves.push({ worker: last.ended - last.began, page: last.asking + last.patched - last.received });
    }
  }
  return moves.filter(({ worker, page }) => worker >= 0 && page >= 0);
}

/**
 * Each move comes about a frame after the last one's answer, so simulations are still running.
 * The pauses differ, or every move would fall at the same place between two frames, and wait as long for the next.
 */
/** @param {LabPage} lab @param {(i: number) => Promise<unknown>} move @param {number} moves @returns {Promise<number[]>} */
async function time(lab, move, moves) {
  await lab.page.evaluate(() => delays.splice(0));
  for (let i = 0, answers = 0; i < moves && answers > i - 3; i++) {
    await move(i);
    answers = await lab.page.evaluate(async (count) => {
      if (delays.length < count)
        await new Promise((resolve) => setTimeout(Object.assign(window, { answered: resolve }).answered, 2000));
      await new Promise((resolve) => setTimeout(resolve, 8 + ((7 * count) % 17)));
      return delays.length;
    }, answers + 1);
  }
  return lab.page.evaluate(() => delays);
}

/** @param {LabPage} lab @returns {Promise<Control[]>} */
export function controlsOf(lab) {
  return lab.page.evaluate(() => {
    const inputs = document.querySelectorAll(
      "#settings :is([type=range], [type=checkbox], [type=radio]:checked, select)",
    );
    const buttons = document.querySelectorAll("#settings button:not(#play, #back, #upload, #carry, [aria-disabled])");
    const handles = [...document.querySelectorAll(".stage [data-drag=hold][id]")];
    return [...inputs, ...buttons, ...handles].map((element) => ({ id: element.id, kind: element.type ?? "drag" }));
  });
}

/** Takes hold of a control, and returns a way to move it to and fro about its opening value. */
/** @param {LabPage} lab @param {Control} control @returns {Promise<(i: number) => Promise<unknown>>} */
export async function grip(lab, { id, kind }) {
  const { keyboard, mouse } = lab.page;
  if (kind === "drag") {
    // Points are grabbed through one path, which starts at the first of them.
    const { x, y } = await lab.part(id).evaluate((handle) => {
      const box = handle.getBoundingClientRect();
      const start = handle.matches(".spots") && handle.getPointAtLength(0).matrixTransform(handle.getScreenCTM());
      return start ? { x: start.x, y: start.y } : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    await mouse.move(x, y);
    await mouse.down();
    return (i) => mouse.move(x + 30 * Math.sin(i / 3 + 1), y + 30 * Math.sin(i / 5 + 1));
  }
  await lab.part(id).focus();
  if (kind === "checkbox") return () => keyboard.press("Space");
  if (kind === "button") return (i) => (i % 2 && id === "step" ? lab.part("back") : lab.part(id)).press("Enter");
  const keys = kind === "range" ? ["ArrowRight", "ArrowLeft"] : ["ArrowDown", "ArrowUp"];
  const atEnd = await lab
    .part(id)
    .evaluate((input) => (input.options ? input.selectedIndex === input.length - 1 : input.value === input.max));
  return (i) => keyboard.press(keys[(i + atEnd) % 2]);
}

/** @param {LabPage} lab @returns {Promise<void>} */
export async function letGo(lab) {
  await lab.page.mouse.up();
  await lab.page.locator("#reset").dispatchEvent("click");
  await lab.settle();
}

/** Returns the delay of each move, in ms. @param {LabPage} lab @param {Control} control @param {number} moves @returns {Promise<number[]>} */
export async function measure(lab, control, moves) {
  await lab.page.evaluate(() => {
    for (const fold of document.querySelectorAll("details.fold")) fold.open = true;
  });
  const delays = await time(lab, await grip(lab, control), moves);
  await letGo(lab);
  if (delays.length === 0) throw new Error(`${control.id} never answered`);
  return delays;
}
