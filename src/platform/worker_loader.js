// Starts the worker. A failed download is thrown anew, as only a throw reaches the page.
/* global wasm_bindgen */
importScripts("./worker.js");
// @ts-expect-error The script above defines it.
wasm_bindgen({ module_or_path: "./worker_bg.wasm" }).catch(function (/** @type {unknown} */ error) {
  setTimeout(function () {
    throw error;
  });
});
