// dist/web as static files: its size, any folder of any host, no network, and a new version.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { DESKTOP, Player, SITE, launchOptions, newContext, newFolder, serve, until } from "./rig.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** A plain web host, which has a copy of the game in a folder, and knows nothing of wasm. */
async function staticHost(t) {
  const folder = newFolder();
  cpSync(SITE, folder, { recursive: true });
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://host").pathname.split("/games/arcade/")[1] || "index.html";
    const bytes = await readFile(join(folder, name)).catch(() => null);
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { folder, stop, url: `http://127.0.0.1:${server.address().port}/games/arcade/` };
}

test("all of it is at most 5 MB gzipped", () => {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const total = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  assert.ok(total <= 5_000_000, `${total} bytes`);
});

test("it installs from any folder, takes a new version whole, and starts with no network", async (t) => {
  const host = await staticHost(t);
  const context = await chromium.launchPersistentContext(newFolder(), { ...launchOptions("webgl2"), ...DESKTOP });
  t.after(() => context.close());
  const [player, asked] = [await Player.in(t, context, DESKTOP), []];
  player.page.on("request", (request) => asked.push(request.url()));
  const keepsOnly = (version) => until(version, async () => {
    const names = await player.page.evaluate(() => navigator.serviceWorker.controller && caches.keys());
    return names?.length === 1 && names[0].endsWith(version);
  });
  const old = readdirSync(host.folder).find((name) => name.startsWith("v-"));
  await player.go(`${host.url}?log`);
  await keepsOnly(old);
  assert.deepEqual(asked.filter((url) => !url.startsWith(host.url)), []);
  assert.deepEqual((await player.protocol.send("Page.getInstallabilityErrors")).installabilityErrors, []);

  renameSync(join(host.folder, old), join(host.folder, "v-next"));
  for (const path of ["index.html", "keeper.js"].map((name) => join(host.folder, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, "v-next"));
  }
  asked.length = 0;
  await player.go();
  await keepsOnly("v-next");
  host.stop();
  await player.go(`${host.url}?log&play=pong`);
  await player.at("ready");
  assert.deepEqual(asked.filter((url) => url.includes(old)), []);
});

test("a bar shows while it loads, and with no graphics the page says so in words", async (t) => {
  const player = await Player.in(t, await newContext(t, "neither", DESKTOP), DESKTOP);
  const slow = { offline: false, latency: 0, downloadThroughput: 6_000_000, uploadThroughput: -1 };
  await player.protocol.send("Network.enable");
  await player.protocol.send("Network.emulateNetworkConditions", slow);
  await player.page.goto((await serve()).page, { waitUntil: "commit" });
  await until("the bar to move", () => player.page.evaluate(() => document.querySelector("progress")?.position > 0.2));
  await player.picture("loading");
  await player.page.getByText("Carom needs WebGPU or WebGL2").waitFor();
  await player.picture("no-graphics");
});
