/** Runs in the page: defines `timeClick`, the time from a click on `element` until `done` holds. */
module.exports = function stopwatch() {
  window.timeClick = async (element, done) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    element.click();
    // The app draws in microtasks, which are over before this one's hundredth turn. Should it put
    // any drawing off, the wait counts too.
    for (let turn = 0; turn < 100; turn++) await null;
    while (!done()) await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  };
};
