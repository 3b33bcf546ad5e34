// What the browser keeps, and what comes in and goes out as files.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BACKENDS, DESKTOP, PHONE, Player, ROOT, carom, newContext, newFolder, open, serve } from "./rig.js";

const site = `${(await serve()).page}?log`;
const FIXTURES = join(ROOT, "tests/fixtures");

/** What a desktop has, once it has imported this player's profile. */
async function onDesktop(player) {
  await player.press("Files");
  const [bundle, folder] = [await player.download(() => player.press("Export my profile")), newFolder()];
  carom("--data-dir", folder, "profile", "import", bundle);
  return { bundle, text: (name) => readFileSync(join(folder, name), "utf8"), list: (name) => readdirSync(join(folder, name)) };
}

async function drop(player, path, name) {
  await player.page.evaluate(([bytes, name]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    window.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, [[...readFileSync(path)], name]);
}

test("every released replay plays to the same line as on the desktop", async (t) => {
  // The one with teams is of a game that only the tests have.
  const names = readdirSync(FIXTURES, { recursive: true }).filter((name) => name.endsWith(".carom") && !/^faults|teams/.test(name));
  assert.ok(names.length > 50);
  const player = await open(t, BACKENDS[0], DESKTOP, site);
  await player.press("About");
  for (const path of names.map((name) => join(FIXTURES, name))) {
    const line = await player.page.evaluate((bytes) => window.carom.verify(new Uint8Array(bytes)), [...readFileSync(path)]);
    assert.equal(line, carom("replay", "--verify", path), path);
  }
});

test("two tabs that are open at once lose nothing of each other's", async (t) => {
  const first = await open(t, "webgl2", DESKTOP, site);
  const second = await Player.in(t, first.page.context(), DESKTOP);
  await second.go(site);
  for (const [player, setting, game] of [[first, "Reduce motion", "Pong"], [second, "Pad rumble", "Duel"]]) {
    await player.page.bringToFront();
    await player.press("Settings");
    await player.press(setting);
    await player.page.keyboard.press("Escape");
    await player.press(game);
    await player.press("New game");
    await player.at("ready");
    await player.page.keyboard.press("Enter");
    await player.event("stats");
    await player.page.keyboard.press("Escape");
    await player.rest();
  }
  await first.page.close();
  await second.go();
  const desktop = await onDesktop(second);
  assert.match(desktop.text("settings.toml"), /reduce_motion = true[^]*rumble = false/);
  assert.deepEqual(desktop.list("saves").map((name) => name.split("-")[0]), ["duel", "pong"]);
});

test("files come in by the picker and by a drop, and a profile goes to another browser", async (t) => {
  const player = await open(t, "webgl2", DESKTOP, site);
  await drop(player, join(FIXTURES, "level-2.lvl"), "level.lvl");
  await player.event("notice");
  await drop(player, join(FIXTURES, "level-2.lvl"), "photo.zip");
  await player.event("notice", ({ text }) => text.includes("photo.zip"));
  await player.openFile(join(FIXTURES, "replays-1/pong.carom"));
  await player.at("replay");
  await player.go();
  const [desktop, other] = [await onDesktop(player), await open(t, "webgl2", DESKTOP, site)];
  assert.equal(desktop.list("levels").length, 2);
  await other.openFile(desktop.bundle);
  await other.event("notice", ({ text }) => text.includes("with one new file"));
  await other.go();
  await other.openFile(join(FIXTURES, "profile-1.zip"));
  await other.event("notice", ({ text }) => text.includes("imported"));
  await other.rest();
  await other.go();
  await other.press("Tanks");
  await other.sees("Continue");
});

test("a phone continues every match of the first release's folder by touch", async (t) => {
  const [folder, bundle] = [newFolder(), join(newFolder(), "profile.zip")];
  cpSync(join(FIXTURES, "folder-1"), folder, { recursive: true });
  carom("profile", "export", bundle, "--data-dir", folder);
  const player = await open(t, "webgl2", PHONE, site);
  await player.openFile(bundle);
  await player.event("notice", ({ text }) => text.includes("imported"));
  await player.rest();
  await player.go();
  for (const game of ["Arkanoid", "Pong", "Duel", "Survival", "Tanks"]) {
    await player.press(game);
    await player.press("Continue");
    await player.press("Resume");
    await player.at("playing");
    await player.drag([[400, 300], [300, 400]]);
    assert.ok((await player.event("stats")).tick > 125, game);
    await player.picture(`first-release-${game}`);
    await player.pressButton("pause");
    await player.press("Main menu");
  }
});

test("where storage is refused it says so, plays on, and can still export", async (t) => {
  const refuse = (context) => context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  const player = await open(t, "webgl2", DESKTOP, `${site}&play=pong`, refuse);
  await player.event("notice", ({ text }) => text.includes("will not store"));
  await player.page.keyboard.press("Enter");
  await player.event("stats");
  await player.page.keyboard.press("Escape");
  await player.press("Main menu");
  await player.rest();
  assert.equal((await onDesktop(player)).list("saves").length, 1);
  assert.equal(player.events("notice").filter(({ text }) => text.includes("will not store")).length, 1);
});

test("where storage is full it says so, and stores the rest when there is room again", async (t) => {
  const player = await Player.in(t, await newContext(t, "webgl2", DESKTOP), DESKTOP);
  const limit = (quotaSize) => player.protocol.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize });
  await limit(12_000);
  await player.go(site);
  await drop(player, join(FIXTURES, "profile-1.zip"), "profile.zip");
  await player.event("notice", ({ text }) => text.includes("will not store"));
  await limit(undefined);
  await player.page.waitForTimeout(7000);
  await player.go();
  await player.press("Tanks");
  await player.sees("Continue");
});

test("a share code in a link opens once, in the language of the browser", async (t) => {
  const dare = readFileSync(join(FIXTURES, "share-1.txt"), "utf8").split("\n")[3];
  const player = await open(t, "webgl2", { ...DESKTOP, locale: "es-MX" }, `${site}#${dare}`);
  await player.at("ready");
  await player.sees("te reta");
  await player.go();
  await player.sees("Jugar con amigos");
});
