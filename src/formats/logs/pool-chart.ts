import type { PoolTrace } from '../../core/logs/log'

const PLOT = { left: 24, right: 236, top: 8, bottom: 72 }

function rounded(value: number): number {
  return Math.round(value * 10) / 10
}

/** A step chart of a pool, with one step for each entry that changed it. */
export function poolChart({ max, points }: PoolTrace): string {
  const lowest = points.reduce((a, b) => Math.min(a, b))
  const floor = Math.min(0, lowest)
  const ceiling = points.reduce((a, b) => Math.max(a, b), Math.max(max, floor + 1))
  const x = (step: number): number => rounded(PLOT.left + ((PLOT.right - PLOT.left) * step) / points.length)
  const y = (level: number): number =>
    rounded(PLOT.bottom - ((PLOT.bottom - PLOT.top) * (level - floor)) / (ceiling - floor))
  const guide = (level: number): string =>
    `<path class="guide" d="M${PLOT.left} ${y(level)}H${PLOT.right}"/><text x="${PLOT.left - 5}" y="${y(level) + 3}">${level}</text>`
  const stair = points.map((level, step) => `${step ? 'V' : `M${PLOT.left} `}${y(level)}H${x(step + 1)}`).join('')
  const roomBelowZero = y(floor) - y(0) > 9
  return (
    `<svg viewBox="0 0 240 80" role="img" aria-label="From ${points[0]} to ${points.at(-1)}; lowest ${lowest}">` +
    `${guide(max)}${guide(0)}${roomBelowZero ? guide(floor) : ''}` +
    `<path class="fill" d="${stair}V${y(0)}H${PLOT.left}Z"/><path class="level" d="${stair}"/></svg>`
  )
}
