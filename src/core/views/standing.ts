import { company } from '../campaign/campaign'
import type { Meter } from '../game/card'
import { gameOf, type World } from '../game/game'
import type { Standing } from '../game/log'
import type { Viewer } from '../viewers/project'
import { count, dotted, numeral } from '../words'
import { playerSorcerer } from './live-view'
import { gmTimer, playerTimers, soonestFirst } from './timers'

function meterWords({ figure: { value, of, unit }, status }: Meter): string {
  return dotted(`${numeral(value)}${of === null ? '' : ` of ${of}`} ${unit}`, status)
}

export function standingOf(world: World, viewer: Viewer): Standing[] {
  return company(world.campaign).flatMap((sorcerer) => {
    const { name, role, hidden, system } = sorcerer
    if (viewer === 'gm') {
      const { meter, badge } = gameOf(world, system).card(world, sorcerer)
      return { name, text: dotted(meterWords(meter), badge?.text, hidden && 'hidden') }
    }
    const card = role === 'player' && playerSorcerer(world, viewer, sorcerer)
    if (!card) return []
    const { meter, vigor, marks, line } = card
    const text = dotted(meter && meterWords(meter), vigor, marks?.length ? count(marks.length, 'Mark') : '')
    return { name: card.name, text: text || line }
  })
}

export function burningIn(world: World, viewer: Viewer): Standing[] {
  if (viewer === 'gm')
    return soonestFirst(world.campaign).map((timer) => {
      const { title, line, left } = gmTimer(world, timer)
      return { name: title, text: dotted(line, left.words) }
    })
  return playerTimers(world, viewer)
    .map(({ whose, timer }) => ({ name: timer.title, text: dotted(whose?.name, timer.left?.words) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en') || a.text.localeCompare(b.text, 'en'))
}
