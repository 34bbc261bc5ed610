function quantile(samples: number[], share: number) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1]
}

export const median = (samples: number[]) => quantile(samples, 0.5)

export function report(figure: string, samples: number[], unit: string, goal?: number) {
  const shown = (value: number) => value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0).padStart(9)
  const verdict = goal === undefined ? '' : `${goal} ${median(samples) <= goal ? 'met' : 'MISSED'}`
  const p95 = samples.length > 1 ? shown(quantile(samples, 0.95)) : ' '.repeat(9)
  console.log(`${figure.padEnd(58)}${shown(median(samples))}${p95} ${unit.padEnd(5)}${verdict}`)
}

export async function timed(work: () => unknown) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export async function repeat(times: number, sample: (nth: number) => Promise<number>) {
  const samples: number[] = []
  for (let nth = 0; nth < times; nth++) samples.push(await sample(nth))
  return samples
}
