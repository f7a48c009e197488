// Counts each line of the chart, size after size, until a budget or an error stops it.

/** @typedef {{n: number, calls: number, depth: number, steps: number, open: () => void}} Point */
/**
 * `count` gives a point, or in `stop` why there is none. Without `sizes`, any size can be counted.
 * @typedef {{label: string, sizes?: number[], points: Point[], stop?: string,
 *   count: (n: number) => Promise<Omit<Point, "n"> & {stop: string}>}} Line
 */

/** Every size up to here is counted. If all lines get that far, the sizes go on by doubling. */
const EVERY_SIZE = 32;
const LARGEST = 4096;
/** A function may refuse the very smallest inputs. */
const LATEST_START = 4;
/** All of a line's runs together may take so many times the budget of one. */
const BUDGETS_A_LINE = 2;

/** @param {Line[]} lines @param {number} budget steps @param {() => void} changed @param {AbortSignal} signal */
export async function countAll(lines, budget, changed, signal) {
  for (const n of sizesOf(lines)) {
    if (n > EVERY_SIZE && lines.some(({ points }) => (points.at(-1)?.n ?? n) < EVERY_SIZE)) return;
    for (const line of lines) {
      const isCounted = line.points.some((point) => point.n === n);
      if (line.stop || isCounted || line.sizes?.includes(n) === false) continue;
      const { stop, ...point } = await line.count(n);
      if (signal.aborted) return;
      if (!stop) line.points.push({ n, ...point });
      else if (line.points.length || n >= LATEST_START) line.stop = `at n = ${n} it ${stop}.`;
      if (line.points.reduce((sum, { steps }) => sum + steps, 0) > BUDGETS_A_LINE * budget)
        line.stop ??= `after n = ${n} its budget is spent.`;
      changed();
    }
  }
}

/** @param {Line[]} lines */
function sizesOf(lines) {
  if (lines[0].sizes)
    return [...new Set(lines.flatMap(({ sizes = [] }) => sizes))].sort((a, b) => a - b);
  const sizes = Array.from({ length: EVERY_SIZE }, (_, at) => at + 1);
  for (let n = 2 * EVERY_SIZE; n <= LARGEST; n *= 2) sizes.push(n);
  return sizes;
}
