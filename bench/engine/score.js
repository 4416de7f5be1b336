// A match's result, with its uncertainty.

/** @param {number} share Of the points. */
export function elo(share) {
  return Math.round(-400 * Math.log10(1 / Math.min(Math.max(share, 0), 1) - 1));
}

/** @param {number[]} values */
export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** @param {number} share */
export function percent(share) {
  return `${(100 * share).toFixed(1)}%`;
}

/**
 * Wilson's 95% interval, which stays honest near a clean sweep.
 * @param {number} share
 * @param {number} trials As many tosses of a coin as would be equally telling.
 */
function wilson(share, trials) {
  const z = 1.96;
  const weight = (z * z) / trials;
  const margin = z * Math.sqrt((share * (1 - share) + weight / 4) / trials);
  return [-margin, margin].map((by) => (share + weight / 2 + by) / (1 + weight));
}

/**
 * The two games of a pair share an opening, so the interval is over pairs.
 * @param {number[]} scores One side's, in the order played.
 */
export function summarise(scores) {
  const pairs = scores.flatMap((score, game) => (game % 2 ? [(score + scores[game - 1]) / 2] : []));
  const share = mean(scores);
  const variance = mean(pairs.map((pair) => (pair - share) ** 2)) / (pairs.length - 1);
  const [low, high] = wilson(share, variance > 0 ? (share * (1 - share)) / variance : pairs.length);
  const [wins, draws, losses] = [1, 0.5, 0].map((result) => scores.filter((score) => score === result).length);
  return (
    `+${wins} =${draws} -${losses}, ${percent(share)} (95%: ${percent(low)} to ${percent(high)}), ` +
    `${elo(share)} Elo (${elo(low)} to ${elo(high)})`
  );
}
