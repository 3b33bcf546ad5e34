// Every game and the editor, on both back ends, by keys, mouse, touch and pad.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { BACKENDS, DESKTOP, PHONE, TABLET, carom, open, serve, until } from "./rig.js";

const { page: site } = await serve();
const address = (query = "") => `${site}?log&${query}`;

/** The share of a picture's pixels that are far from the colour of its corner. */
function inked(bytes) {
  const { data } = PNG.sync.read(bytes);
  return data.filter((value, at) => at % 4 === 2 && Math.abs(value - data[2]) > 40).length / (data.length / 4);
}

/** The height of the middle of each paddle of Pong, as a share of the stage's. */
async function paddles(player) {
  const { data, width } = PNG.sync.read(await player.page.screenshot());
  const [top, bottom] = [await player.onPage(0, 0), await player.onPage(1280, 720)];
  return [[0, 0.08], [0.92, 1]].map(([from, to]) => {
    const rows = [];
    for (let x = Math.ceil(top.x + (bottom.x - top.x) * from); x < top.x + (bottom.x - top.x) * to; x++) {
      for (let y = Math.ceil(top.y); y < bottom.y; y++) {
        const [red, , blue] = data.subarray(4 * (y * width + x));
        rows.push(...(Math.abs(red - blue) > 120 ? [y] : []));
      }
    }
    return (rows.reduce((sum, y) => sum + y, 0) / rows.length - top.y) / (bottom.y - top.y);
  });
}

for (const backend of BACKENDS) {
  test(`${backend}: each game is played by keys and mouse`, async (t) => {
    const player = await open(t, backend, DESKTOP, address());
    const { keyboard, mouse } = player.page;
    assert.ok(inked(await player.picture(`${backend}-desktop-home`)) > 0.02);
    assert.doesNotMatch(await player.words(), /Quit/);
    for (const mode of ["classic", "campaign", "adventure", "swarm"]) {
      await player.go(address(`play=arkanoid&set=mode=${mode}&seed=3`));
      await mouse.click(500, 300);
      await player.sees("Launch");
      await mouse.click(500, 300);
      await until("a launch", async () => !(await player.words()).includes("Launch"));
      await player.picture(`${backend}-desktop-${mode}`);
    }
    for (const game of ["pong", "duel", "survival"]) {
      await player.go(address(`play=${game}&seed=3`));
      await keyboard.press("Enter");
      await keyboard.down("w");
      await player.event("stats", ({ tick }) => tick > 100);
      await keyboard.up("w");
      assert.ok(game !== "pong" || (await paddles(player))[0] < 0.2);
      await player.picture(`${backend}-desktop-${game}`);
    }
    await player.go(address("play=tanks&set=level=Hills&seed=3"));
    await keyboard.press("Enter");
    await player.at("playing");
    await player.press("Shoot");
    await player.event("blast");
    await player.picture(`${backend}-desktop-tanks`);
  });

  test(`${backend}: each game is played by touch on a phone, inside its safe area`, async (t) => {
    const player = await open(t, backend, PHONE, address());
    await player.protocol.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    for (const game of ["Arkanoid", "Pong", "Duel", "Survival", "Tanks"]) {
      await player.press(game);
      await player.press("New game");
      await player.at("ready");
      await player.press("Tap to start");
      await player.at("playing");
      await player.drag([[400, 300], [300, 400]]);
      if (game === "Arkanoid") {
        await player.press("Tap to launch");
        await until("a launch", async () => !(await player.words()).includes("Tap to launch"));
      } else if (game === "Tanks") {
        await player.sees("45°");
        await player.pressButton("aim_left");
        await player.sees("46°");
        await player.press("Shoot");
        await player.event("fired");
      }
      const { targets, text } = await player.look();
      for (const [x, y, width, height] of targets.map(({ area }) => area)) {
        assert.ok(Math.min(width, height) >= 44 && x >= 47 && x + width <= 797.5 && y + height <= 369.5);
      }
      assert.ok(text.every(({ area }) => area[3] >= 11));
      await player.picture(`${backend}-phone-${game}`);
      await player.pressButton("pause");
      await player.press("Main menu");
    }
    await player.picture(`${backend}-phone-home`);
  });

  test(`${backend}: a match goes on after a reload, and a level that was drawn by finger is kept`, async (t) => {
    const player = await open(t, backend, TABLET, address("play=duel&set=p1=hard&set=p2=hard"));
    await player.press("Tap to start");
    await player.event("stats", ({ tick }) => tick > 330);
    await player.go();
    await player.press("Duel");
    await player.press("Continue");
    await player.at("paused");
    await player.press("Resume");
    assert.ok((await player.event("stats")).tick > 250);

    await player.go();
    await player.press("Tanks");
    await player.press("Level Creator");
    await player.drag([[200, 120], [1100, 160]]);
    await player.picture(`${backend}-tablet-editor`);
    await player.press("Save");
    await player.page.locator("#typing.bar input:focus").fill("Месечина");
    await player.page.keyboard.press("Enter");
    await player.event("notice", ({ text }) => text.includes("Месечина"));
    await player.rest();
    await player.go();
    await player.press("Tanks");
    await player.press("Level Select");
    await player.press("Месечина");
    const file = await player.download(() => player.press("Download"));
    assert.equal(JSON.parse(carom("levels", "check", file)).levels, 1);
  });

  test(`${backend}: a lost context is made again, with the match paused`, async (t) => {
    const keepDevices = (context) => context.addInitScript(() => {
      const request = GPUAdapter.prototype.requestDevice;
      GPUAdapter.prototype.requestDevice = async function (...words) {
        return (window.device = await request.apply(this, words));
      };
    });
    const player = await open(t, backend, DESKTOP, address("play=pong"), keepDevices);
    await player.page.keyboard.press("Enter");
    for (let loss = 0; loss < 2; loss++) {
      await player.at("playing");
      player.log.length = 0;
      await player.page.evaluate(() => {
        document.querySelector("canvas").getContext("webgl2")?.getExtension("WEBGL_lose_context").loseContext();
        window.device?.destroy();
      });
      await player.event("screen", ({ name }) => name === "paused");
      await until("a picture", async () => inked(await player.page.screenshot()) > 0.01);
      await player.press("Resume");
    }
  });

  test(`${backend}: a screenshot and a clip are downloaded`, async (t) => {
    const player = await open(t, backend, DESKTOP, address("play=pong"));
    assert.ok(inked(readFileSync(await player.download(() => player.page.keyboard.press("F12")))) > 0.01);
    await player.page.keyboard.press("Enter");
    await player.event("stats");
    await player.page.keyboard.press("Escape");
    const clip = readFileSync(await player.download(() => player.page.keyboard.press("F9")));
    assert.ok(clip.toString("latin1", 0, 6) === "GIF89a" && clip.length > 5000);
  });
}

test("both back ends draw the same colours, at every quality", async (t) => {
  const players = [await open(t, "webgpu", DESKTOP, address()), await open(t, "webgl2", DESKTOP, address())];
  for (let quality = 0; quality < 3; quality++) {
    const pictures = [];
    for (const player of players) {
      await player.page.bringToFront();
      await player.go(address());
      await player.press("Settings");
      await player.press("Quality");
      await player.sees(["Low", "High", "Very high"][quality]);
      await player.rest();
      await player.go(address("play=tanks&set=level=Caldera&seed=1"));
      pictures.push(PNG.sync.read(await player.page.screenshot()).data);
    }
    const differing = pictures[0].filter((value, at) => Math.abs(value - pictures[1][at]) > 3).length;
    assert.ok(differing < pictures[0].length / 200, `${differing} channels differ at quality ${quality}`);
  }
});

test("two people play Pong on one tablet", async (t) => {
  const player = await open(t, "webgl2", TABLET, address("play=pong&set=p2=human"));
  await player.press("Tap to start");
  await player.drag([[300, 500], [300, 350]], [[1000, 200], [1000, 350]]);
  await until("both paddles to move", async () => {
    const [left, right] = await paddles(player);
    return left < 0.3 && right > 0.7;
  });
  await player.picture("webgl2-tablet-pong");
});

test("a phone that is turned upright pauses, and asks to be turned back", async (t) => {
  const player = await open(t, "webgl2", PHONE, address("play=pong"));
  await player.press("Tap to start");
  await player.at("playing");
  await player.page.setViewportSize({ width: 390, height: 844 });
  await player.at("paused");
  assert.ok(await player.page.getByText("Turn your phone").isVisible());
  await player.picture("webgl2-phone-upright");
  await player.page.setViewportSize(PHONE.viewport);
  await player.press("Resume");
  await player.at("playing");
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.at("paused");
});

test("sound starts with the first click, the pointer is locked while it steers, and F11 fills the screen", async (t) => {
  const listen = (context) => context.addInitScript(() => {
    const play = AudioBufferSourceNode.prototype.start;
    window.loudest = 0;
    AudioBufferSourceNode.prototype.start = function (...words) {
      window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
      play.apply(this, words);
    };
  });
  const player = await open(t, "webgl2", DESKTOP, address("play=arkanoid"), listen);
  const holds = (test) => until(test.toString(), () => player.page.evaluate(test));
  await player.clickForReal();
  await holds(() => window.loudest > 0.01);
  await holds(() => document.pointerLockElement !== null);
  execFileSync("xdotool", ["key", "Escape"]);
  await player.at("paused");
  await player.page.keyboard.press("F11");
  await holds(() => document.fullscreenElement !== null);
  await player.page.evaluate(() => document.exitFullscreen());
  await player.press("Settings");
  await player.sees("Full screen Off");
});

test("a pad works the menus and a paddle", async (t) => {
  const plugIn = (context) => context.addInitScript(() => {
    window.pad = { index: 0, connected: true, axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })) };
    navigator.getGamepads = () => [window.pad, null];
  });
  const player = await open(t, "webgl2", DESKTOP, address("play=pong"), plugIn);
  await player.page.evaluate(() => {
    window.dispatchEvent(new Event("gamepadconnected"));
    window.pad.buttons[0].value = 1;
  });
  await player.at("playing");
  await player.page.evaluate(() => (window.pad.axes[1] = 1));
  await until("the paddle to go down", async () => (await paddles(player))[0] > 0.8);
  await player.page.evaluate(() => (window.pad.connected = false));
  await player.at("paused");
});

test("a wrong address is named, and opens at home", async (t) => {
  const player = await open(t, "webgl2", DESKTOP, address());
  const cases = [["play=chess", "'chess' is none of"], ["play=pong&set=p2=cat", "cat"], ["play=pong&seed=x", "seed"], ["#carom1-abc", "cut short"]];
  for (const [query, cause] of cases) {
    await player.go(address(query));
    await player.event("notice", ({ text }) => text.includes(cause));
    await player.at("home");
  }
});
