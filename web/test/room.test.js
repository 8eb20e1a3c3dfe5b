import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import jsQR from "jsqr";
import { startServer } from "../scripts/server.js";
import { CLASSROOM, labTest, PHONE, WIDE } from "./harness.js";

/** One student's wifi: it passes everything on to the port, until it is cut. */
async function startWifi(port) {
  const sockets = new Set();
  let working = true;
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).on("close", () => to.destroy());
      from.pipe(to);
    }
    if (!working) near.destroy();
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  const cut = () => {
    working = false;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://${CLASSROOM}:${relay.address().port}/`,
    cut,
    freeze: () => {
      for (const socket of sockets) socket.unpipe();
    },
    mend: () => {
      working = true;
    },
    stop: () => relay.close() && cut(),
  };
}

async function scan(lab) {
  const picture = (await lab.part("room/qr").screenshot()).toString("base64");
  const { width, height, pixels } = await lab.page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.drawImage(image, 0, 0, 200, 200);
    return { width: 200, height: 200, pixels: [...pen.getImageData(0, 0, 200, 200).data] };
  }, picture);
  return jsQR(Uint8ClampedArray.from(pixels), width, height)?.data;
}

// Sockets that fail are logged as errors, and this test makes them fail.
labTest("a presenter and three students, over plain HTTP", { expectErrors: true }, async ({ another }, _host, t) => {
  let server = await startServer();
  const { port } = new URL(server.url);
  const root = `http://${CLASSROOM}:${port}/`;
  const wifi = await startWifi(port);
  t.after(wifi.stop);
  t.after(() => server.stop());
  const presenter = await another(root, WIDE);
  const students = [await another(root, PHONE), await another(root, WIDE), await another(wifi.url, PHONE)];
  const [scanner, typist, unlucky] = students;
  const allSee = (text, within, who = students) => Promise.all(who.map((student) => student.shows(text, within)));
  const allFollow = async (who) => allSee(await presenter.caption(), "caption", who);
  let code;

  await t.test("they join by QR code, by typing and late", async () => {
    await presenter.open("polynomial/");
    assert.equal(await presenter.page.evaluate(() => isSecureContext), false);
    await presenter.button("Go live");
    const link = await presenter.page.getByRole("link", { name: "Join link" }).getAttribute("href");
    code = await presenter.part("room/code").innerText();
    assert.deepEqual([link, await scan(presenter)], [`${root}#room=${code}`, link]);
    await presenter.button("Close");
    await scanner.open(link.slice(root.length));
    // On this line the engine never comes.
    await typist.page.route("**/*.wasm", () => {});
    await typist.page.goto(root);
    await typist.page.getByRole("button", { name: "Join a lecture" }).click();
    for (const [typed, answer] of [
      ["ZZZZZZZ", "No lecture is live"],
      [code.toLowerCase(), "Following"],
    ]) {
      await typist.part("join/code").waitFor();
      await typist.page.keyboard.type(`${typed}\n`);
      await typist.shows(answer, "room");
    }
    await typist.page.unroute("**/*.wasm");
    await presenter.type("degree", 8);
    await unlucky.open(`#room=${code}`);
    await allFollow();
    await presenter.shows(`${code} · 3`, "room/open");
  });

  await t.test("touching a control detaches, and one tap rejoins", async () => {
    await scanner.takeControls();
    await allFollow([scanner]);
    await scanner.drag("set/degree", -100, 0);
    await scanner.shows("Exploring on your own", "room");
    await presenter.set({ lab: "ridge", lambda: 0.25 });
    await allFollow([typist, unlucky]);
    assert.equal((await scanner.get()).lab, "polynomial");
    await scanner.button("Rejoin");
    assert.equal((await scanner.get()).lambda, 0.25);
  });

  await t.test("a table travels once the presenter agrees", async () => {
    await presenter.button("Your data…");
    const rows = Array.from({ length: 3000 }, (_, i) => `${Math.sin(i)},${Math.cos(i * i)}`);
    await presenter.pick("marks.csv", ["revision,secret mark", ...rows].join("\n"));
    await presenter.tap("upload/accept");
    await allSee("has not been sent", "room");
    for (const student of students) assert.doesNotMatch(await student.page.content(), /secret( |%20)mark/);
    await presenter.tap("room/share");
    await allSee("secret mark", "root", [scanner]);
    await typist.page.waitForFunction(() => document.querySelector("#follower img")?.src.includes("secret%20mark"));
    await allFollow();
  });

  await t.test("a poll takes one changeable answer from each", async () => {
    await presenter.set({ lab: "bagging" });
    await presenter.tap("room/open");
    await presenter.button("Ask a question…");
    await presenter.part("question/preset").selectOption({ index: 1 });
    await presenter.settle();
    await presenter.button("Ask the room");
    await allSee("seven cards", "poll");
    for (const student of students) await student.tap("poll/1");
    await scanner.tap("poll/3");
    await typist.page.reload();
    await typist.shows("You chose A", "poll");
    await typist.tap("poll/3");
    await presenter.shows("3 of 3 answered", "poll");
    await allSee("You chose C", "poll", [scanner, typist]);
    wifi.cut();
    await unlucky.tap("poll/2");
    await presenter.page.reload();
    await presenter.shows("3 of 3 answered", "poll");
    await presenter.button("Show the tally");
    await unlucky.shows("Sending B…", "poll");
    wifi.mend();
    await unlucky.shows(/one \(yours\)/, "poll");
    await allSee(/shuffle0.*one.*1.*three.*2$/, "poll");
    await presenter.button("Show the answer");
    await allSee("Two or three ✓", "poll");
    await typist.takeControls();
    await typist.shows(/three ✓ \(yours\)/, "poll");
    await presenter.button("Put away");
  });

  await t.test("the class is the ensemble", async () => {
    await presenter.choose("scene", "class");
    const fourth = await another(root, PHONE);
    await fourth.open("join");
    await fourth.page.keyboard.type(`${code}\n`);
    await fourth.shows("of 2 students", "caption");
    await fourth.takeControls("room/enrol");
    await presenter.shows("of 3 students", "caption");
    await allFollow([...students, fourth]);
    const own = await Promise.all(
      [scanner, typist, fourth].map(async (student) => (await student.caption()).match(/Yours has (\S+)\./)[1]),
    );
    const [, average, beaten] = (await presenter.caption()).match(/MSE (\S+), and beats (\d)/);
    // Three digits may not part a member from the average.
    assert.ok(
      own.filter((error) => +error > +average).length <= +beaten &&
        +beaten <= own.filter((error) => +error >= +average).length,
    );
    assert.ok(new Set(own).size > 1, `all have ${own}`);
    await scanner.shows("yours", "panel/fit");
  });

  await t.test("a dropped connection delays nobody, and mends itself", async () => {
    wifi.cut();
    await unlucky.shows("Reconnecting", "room");
    await presenter.type("depth", 2);
    await allFollow([scanner, typist]);
    wifi.mend();
    await allFollow();
    await unlucky.shows("Following", "room");
    // A locked phone's socket dies without a word, and the heartbeat would take over 16 seconds to notice.
    wifi.freeze();
    await presenter.type("depth", 3);
    await unlucky.page.clock.install();
    await unlucky.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    const reconnected = unlucky.page.waitForEvent("websocket", { timeout: 0 });
    await unlucky.page.clock.runFor(2000);
    await reconnected;
    await allFollow();
  });

  await t.test("the lecture outlasts a reload and a restart", async () => {
    await presenter.page.reload();
    await presenter.shows(`${code} · 4`, "room/open");
    const [address, before] = [presenter.page.url(), await presenter.caption()];
    await server.stop();
    await presenter.shows("reconnecting", "room/open");
    await presenter.page.goto("about:blank");
    server = await startServer(port);
    await allSee("Waiting for the presenter", "room");
    await presenter.page.goto(address);
    await presenter.shows(before, "caption");
    await presenter.set({ lab: "tree", splits: 5 });
    await allFollow();
    await presenter.tap("room/open");
    await presenter.button("End the lecture…");
    await presenter.tap("room/end");
    await allSee(/ended/, "room");
    assert.deepEqual(await Promise.all(students.map((student) => student.thin())), [false, false, true]);
  });
});
