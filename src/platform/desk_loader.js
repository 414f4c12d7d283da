// Fetches the desk for the page's wasm, which cannot import a module by itself.
{
  let failures = 0;
  /**
   * @param {string} address
   * @param {(takeOver?: Function) => void} loaded
   */
  const loadSudokuDesk = (address, loaded) => {
    // A browser remembers a failed import for good, so each further try has a fragment of its own.
    import(failures ? `${address}#${failures}` : address)
      .then(async (desk) => (await desk.default(), desk.takeOver))
      .catch(() => void failures++)
      .then(loaded);
  };
  Object.assign(globalThis, { loadSudokuDesk });
}
