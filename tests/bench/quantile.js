/** The sample below which `share` of them lie, to three figures. */
module.exports = function quantile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  return Number(sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))]?.toPrecision(3));
};
