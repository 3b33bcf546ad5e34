// Real Chromium, the real binary as its server, and a player who works the page as a person would.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const SITE = join(ROOT, "dist/web");
export const BACKENDS = ["webgpu", "webgl2"];
export const DESKTOP = { viewport: { width: 1024, height: 576 } };
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

const PICTURES = join(ROOT, "dist/screenshots");
const PATIENCE = 60_000;
const QUIET = ["--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
const SOFTWARE = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--ignore-gpu-blocklist", "--enable-gpu"];
const FLAGS = {
  webgpu: [...SOFTWARE, "--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader"],
  webgl2: SOFTWARE,
  neither: ["--disable-gpu", "--disable-3d-apis", "--disable-software-rasterizer"],
};

const scratch = mkdtempSync(join(tmpdir(), "carom-web-"));
const [browsers, children] = [new Map(), []];
mkdirSync(PICTURES, { recursive: true });
after(async () => {
  for (const child of children) {
    child.kill();
  }
  await Promise.all([...browsers.values()].map((browser) => browser.close()));
  rmSync(scratch, { recursive: true, force: true });
});

export function newFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/** Runs the desktop's Carom to its end, and gives what it printed. */
export function carom(...words) {
  return execFileSync(process.env.CAROM, words, { encoding: "utf8" });
}

/** Starts the desktop's Carom with a folder of its own. `next` gives each JSON line that it prints. */
export function start(words, env = {}) {
  const options = { stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, ...env } };
  const child = spawn(process.env.CAROM, ["--data-dir", newFolder(), "--mute", ...words], options);
  children.push(child);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { child, next: async () => JSON.parse((await lines.next()).value) };
}

export function serve(folder = SITE) {
  return start(["serve", "--bind", "127.0.0.1:0", "--web", folder]).next();
}

export async function until(what, holds) {
  for (const begun = Date.now(); Date.now() - begun < PATIENCE; await sleep(40)) {
    const outcome = await holds();
    if (outcome) {
      return outcome;
    }
  }
  assert.fail(`waited in vain for ${typeof what === "function" ? await what() : what}`);
}

export function launchOptions(backend) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return { executablePath, headless: false, args: [...QUIET, ...FLAGS[backend]] };
}

/** A browser profile of its own, which is closed when the test `t` ends. */
export async function newContext(t, backend, device) {
  if (!browsers.has(backend)) {
    browsers.set(backend, await chromium.launch(launchOptions(backend)));
  }
  const context = await browsers.get(backend).newContext(device);
  t.after(() => context.close());
  return context;
}

/** Opens the game at `url`, which should have `?log`, and waits for its first frame. */
export async function open(t, backend, device, url, prepare = async () => {}) {
  const context = await newContext(t, backend, device);
  await prepare(context);
  const player = await Player.in(t, context, device);
  await player.go(url);
  assert.equal(await player.page.locator("#stage").getAttribute("data-backend"), backend);
  return player;
}

export class Player {
  /** The lines of the log, and the errors of the console. Any of those fails the test. */
  log = [];
  errors = [];

  static async in(t, context, device) {
    const player = new Player();
    player.page = await context.newPage();
    player.hasTouch = device.hasTouch;
    player.protocol = await context.newCDPSession(player.page);
    player.page.on("pageerror", (error) => player.errors.push(error.message));
    player.page.on("console", (message) => {
      if (message.type() === "error") {
        player.errors.push(`${message.text()} (${message.location().url})`);
      } else if (message.type() === "log") {
        player.log.push(JSON.parse(message.text()));
      }
    });
    t.after(() => assert.deepEqual(player.errors, []));
    return player;
  }

  async go(url) {
    this.log.length = 0;
    await (url ? this.page.goto(url) : this.page.reload());
    await until(() => `a first frame: ${this.errors}`, () => this.page.locator("#cover").isHidden());
  }

  events(name) {
    return this.log.filter((line) => line.event === name);
  }

  event(name, suits = () => true) {
    return until(() => `${name}, after ${JSON.stringify(this.log.slice(-4))}`, () => this.events(name).find(suits));
  }

  async look() {
    return JSON.parse(await this.page.evaluate(() => window.carom.look()));
  }

  async words() {
    return (await this.look()).text.map(({ text }) => text).join(" ");
  }

  async at(screen) {
    const where = async () => `${screen}, but it shows: ${await this.words()} ${this.errors}`;
    await until(where, async () => (await this.look()).screen === screen);
  }

  async sees(part) {
    await until(async () => `'${part}' in: ${await this.words()}`, async () => (await this.words()).includes(part));
  }

  async rest() {
    await until("its work to end", async () => !(await this.look()).busy);
  }

  /** The place on the page of one on the stage. */
  async onPage(x, y) {
    const area = await this.page.locator("#stage").boundingBox();
    const scale = Math.min(area.width / 1280, area.height / 720);
    return { x: area.x + area.width / 2 + (x - 640) * scale, y: area.y + area.height / 2 + (y - 360) * scale };
  }

  async pressAt({ x, y }) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** Only a click from the system gives the page the focus that a pointer lock needs. */
  async clickForReal() {
    const [x, y] = await this.page.evaluate(() => [screenX + outerWidth / 2, screenY + outerHeight / 2]);
    execFileSync("xdotool", ["mousemove", `${Math.round(x)}`, `${Math.round(y)}`, "click", "1"]);
  }

  async pressIn([x, y, width, height]) {
    await this.pressAt({ x: x + width / 2, y: y + height / 2 });
  }

  /** Taps or clicks the last text that reads `label`, after dragging down to it if need be. */
  async press(label) {
    const found = await until(async () => `'${label}' in: ${await this.words()}`, async () => {
      const find = async () => (await this.look()).text.findLast(({ text }) => text === label);
      const match = await find();
      if (!match && this.hasTouch) {
        await this.drag([[140, 500], [140, 300]]);
        return false;
      }
      // A list may still be gliding, and a tap would only stop it.
      await sleep(this.hasTouch ? 200 : 0);
      return `${match?.area}` === `${(await find())?.area}` && match;
    });
    await this.pressIn(found.area);
  }

  /** The button on the screen of the action with this key, or the way back. */
  async pressButton(key) {
    const gesture = key === "back" ? "Back" : `Hold("${key}")`;
    const target = await until(gesture, async () => (await this.look()).targets.find((it) => it.gesture === gesture));
    await this.pressIn(target.area);
  }

  /** Each stroke is a finger, or the mouse, from one place of the stage to another. */
  async drag(...strokes) {
    const along = (share) => Promise.all(strokes.map(async ([[x, y], [toX, toY]], id) => (
      { id, ...(await this.onPage(x + (toX - x) * share, y + (toY - y) * share)) }
    )));
    const touch = (type, touchPoints) => this.protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const share of [0, 0.25, 0.5, 0.75, 1]) {
      const points = await along(share);
      await (this.hasTouch ? touch(share ? "touchMove" : "touchStart", points) : this.page.mouse.move(points[0].x, points[0].y));
      if (!share && !this.hasTouch) {
        await this.page.mouse.down();
      }
    }
    // A finger that has come to rest does not fling.
    await sleep(200);
    await (this.hasTouch ? touch("touchEnd", []) : this.page.mouse.up());
  }

  picture(name) {
    return this.page.screenshot({ path: join(PICTURES, `${name}.png`) });
  }

  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: PATIENCE }), cause()]);
    const path = join(newFolder(), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async openFile(path) {
    await this.press("Files");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Open a file")]);
    await chooser.setFiles(path);
  }
}
