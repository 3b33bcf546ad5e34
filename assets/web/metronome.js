// A worker that posts a message every so many milliseconds, or stops at 0. Its timers keep time in a hidden tab.

/** @type {number | undefined} */
let timer;

self.onmessage = (/** @type {MessageEvent<number>} */ event) => {
  clearInterval(timer);
  if (event.data > 0) {
    timer = setInterval(() => self.postMessage(null), event.data);
  }
};
