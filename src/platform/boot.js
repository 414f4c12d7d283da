// Runs before the app, in syntax that old browsers know. If the app cannot start, it says why.
(function () {
  /** @param {string} sentence */
  function say(sentence) {
    // The app removes this element when it starts.
    var boot = document.getElementById("boot");
    if (boot) boot.textContent = sentence;
  }

  // A module whose one function has a local of type v128.
  var vectors = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(vectors))) {
    say("Sudoku Chart needs WebAssembly with SIMD, which this browser lacks or has turned off. " +
      "Please use a current Chrome, Edge, Firefox or Safari.");
  } else if (location.protocol === "file:") {
    say("Browsers do not run Sudoku Chart from a file. Please put this folder on any web server.");
  } else {
    var failed = function () {
      say("Sudoku Chart could not start. Please check your connection and reload, or try a newer browser.");
    };
    addEventListener("error", failed, true);
    addEventListener("unhandledrejection", failed);
  }
})();
