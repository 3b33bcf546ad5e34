// Browsers and desktops in one room, all on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { BACKENDS, DESKTOP, PHONE, SITE, carom, newFolder, open, serve, start, until } from "./rig.js";

const { page: site, relay } = await serve();
const NATIVE = ["--headless", "--bind", "127.0.0.1:0", "--relay", relay];

function scan(bytes) {
  const { data, width, height } = PNG.sync.read(bytes);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** The word is also beside each seat that is. */
async function declareReady(player) {
  await player.at("room");
  await player.pressIn((await player.look()).text.find(({ text }) => text === "Ready").area);
}

/** The result of the newest replay that a browser has. */
async function lastResult(player) {
  await player.rest();
  await player.go(`${site}?log`);
  await player.press("Replays");
  return JSON.parse(carom("replay", "--verify", await player.download(() => player.press("Download"))));
}

for (const [backend, device] of [[BACKENDS[0], DESKTOP], [BACKENDS[1], PHONE]]) {
  test(`${backend}: a link joins a desktop's room, and a reload comes back to the match`, async (t) => {
    const host = start(["host", "duel", "--set", "target=21", "--ticks", "1000", ...NATIVE]);
    const player = await open(t, backend, device, `${site}?log#${(await host.next()).invite}`);
    await declareReady(player);
    await player.picture(`${backend}-room`);
    await player.event("stats", ({ tick }) => tick > 60);
    await player.go();
    await player.at("playing");
    await player.drag([[900, 300], [900, 420]]);
    let result;
    do {
      result = await host.next();
    } while (!result.checksum);
    await player.at("parted");
    assert.deepEqual(await lastResult(player), result);
  });
}

test("a browser hosts, shows its link as a code, and a desktop joins by that link", async (t) => {
  const player = await open(t, "webgl2", DESKTOP, `${site}?log`);
  await player.press("Play with friends");
  await player.press("Host");
  await player.press("Phones");
  const link = await until("a code", async () => scan(await player.picture("webgl2-code")));
  assert.ok(link.startsWith(`${site}#carom1-`));
  await player.page.keyboard.press("Escape");
  const guest = start(["join", link, "--ticks", "200", ...NATIVE]);
  await player.event("joined", ({ seat }) => seat === 2);
  await player.press("Start");
  assert.ok((await guest.next()).ticks >= 200);
});

test("a desktop serves the game and a relay by itself, and a phone joins by its code", async (t) => {
  const folder = newFolder();
  const [log, window] = [join(folder, "log"), ["--windowed", "--size", "1280x720"]];
  const host = start(["host", "pong", "--bind", "127.0.0.1:0", "--log", log, ...window], { CAROM_WEB: SITE });
  const logged = (part) => until(part, () => readFileSync(log, "utf8").includes(part));
  const xdotool = (...words) => execFileSync("xdotool", words, { encoding: "utf8" }).trim();
  await host.next();
  await logged('"copy-invite"');
  const id = xdotool("search", "--sync", "--onlyvisible", "--pid", `${host.child.pid}`);
  xdotool("windowactivate", "--sync", id, "key", "Right", "Return");
  const link = await until("a code", () => scan(execFileSync("sh", ["-c", `xwd -silent -id ${id} | xwdtopnm -quiet | pnmtopng -quiet -force`])));
  const player = await open(t, "webgl2", PHONE, link.replace("#", "?log#"));
  await declareReady(player);
  await logged('"joined","seat":2');
  xdotool("windowactivate", "--sync", id, "key", "Escape", "Left", "Left", "Return");
  await player.event("stats", ({ tick }) => tick > 60);
  host.child.kill();
  await player.at("parted");
  // The relay has gone with its host.
  player.errors = player.errors.filter((error) => !error.includes("/relay") && !error.includes("/ping"));
});

test("on plain HTTP away from localhost it plays, and an invite with no relay is explained", async (t) => {
  const host = start(["host", "pong", "--headless", "--bind", "127.0.0.1:0"]);
  const player = await open(t, "webgl2", PHONE, `${site.replace("127.0.0.1", "sofa.test")}?log#${(await host.next()).invite}`);
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  await player.sees("only through a relay");
  await player.pressButton("back");
  await player.press("Play with friends");
  await player.press("Host");
  await player.press("Copy invite");
  await player.event("notice");
});
