// Figures are printed as the Markdown tables of docs/performance.md.
function quantile(samples: number[], share: number) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1]
}

export const median = (samples: number[]) => quantile(samples, 0.5)

const shown = (value: number) => value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)
const verdict = (value: number, goal?: number) => (goal === undefined ? '' : value <= goal ? 'met' : '**missed**')

let columns = ''

function print(heads: string[], [figure, ...cells]: string[]) {
  const line = (first: string, rest: string[]) =>
    console.log(`| ${[first.padEnd(60), ...rest.map((cell) => cell.padStart(10))].join(' | ')} |`)
  if (columns !== (columns = heads.join())) {
    console.log()
    line('Figure', [...heads, 'Goal', ''])
    line('---', [...heads.map(() => '--:'), '--:', '---'])
  }
  line(figure, cells)
}

export function heading(title: string) {
  console.log(`\n### ${title}`)
  columns = ''
}

export function report(figure: string, samples: number[], unit: string, goal?: number) {
  const p95 = samples.length > 1 ? shown(quantile(samples, 0.95)) : ''
  const named = unit === 'ms' ? figure : `${figure} (${unit})`
  print(['Median', 'p95'], [named.trim(), shown(median(samples)), p95, `${goal ?? ''}`, verdict(median(samples), goal)])
}

/** For samples that were taken in turns, one side for each of the two `heads`. The goal is first over second. */
export function compare(heads: string[], figure: string, sides: number[][], goal?: number) {
  if (sides.length === 1) return report(figure, sides[0], 'ms')
  const [first, second] = sides.map(median)
  const ratio = first / second
  print(
    [...heads, 'Ratio'],
    [figure, shown(first), shown(second), `${ratio.toFixed(2)}×`, goal ? `${goal}×` : '', verdict(ratio, goal)],
  )
}

export async function timed(work: () => unknown) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export async function repeat<Sample>(times: number, sample: (nth: number) => Promise<Sample>) {
  const samples: Sample[] = []
  for (let nth = 0; nth < times; nth++) samples.push(await sample(nth))
  return samples
}

/** Turn about, so that every side meets the same disk and the same noise. Gives each side's samples. */
export async function inTurns<Side, Sample>(
  sides: Side[],
  times: number,
  sample: (side: Side, nth: number) => Promise<Sample>,
) {
  const turns = await repeat(times, (nth) => repeat(sides.length, (index) => sample(sides[index], nth)))
  return sides.map((_, index) => turns.map((turn) => turn[index]))
}
