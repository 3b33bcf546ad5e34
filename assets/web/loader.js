// Fetches the program behind a progress bar, starts it, and has the browser keep it for when there is no network.

import start, { look, verify } from "./carom.js";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const stage = element("stage");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @returns {Promise<Response>} The program, which moves the bar as it is read. */
async function fetchProgram() {
  const response = await fetch(new URL("carom_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`the program was not served: ${response.status}`);
  }
  // A server that compresses it says another length, so the page has the real one.
  progress.max = Number(stage.dataset.bytes);
  const counter = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  // Not every server knows this type.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @returns {Promise<string>} The address of this site's relay, or nothing. */
async function fetchRelay() {
  const response = await fetch("relay.txt", { cache: "no-cache" }).catch(() => null);
  return response?.ok ? response.text() : "";
}

try {
  const [program, relay] = await Promise.all([fetchProgram(), fetchRelay()]);
  stage.dataset.relay = relay;
  stage.dataset.metronome = new URL("metronome.js", import.meta.url).href;
  await start({ module_or_path: program });
  Object.assign(window, { carom: { look, verify } });
} catch (error) {
  progress.hidden = true;
  element("words").textContent = `${element("words").dataset.failure}\n(${error})`;
}

try {
  await navigator.serviceWorker.register("keeper.js");
} catch {
  // There is none on plain HTTP or in some private windows, and the game does without.
}
