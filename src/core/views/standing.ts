import { company, lookUp } from '../campaign'
import type { Meter } from '../card'
import type { Audience } from '../entry'
import type { SessionEnd } from '../facts'
import { gameOf, type World } from '../game'
import type { Standing } from '../log'
import { count, dotted, numeral } from '../words'
import { playerSorcerer } from './player-view'
import { gmTimer, playerTimer, soonestFirst } from './timers'

/** The world at a session's end. Whoever was hidden then, or is now, counts as hidden. */
export function worldAt(world: World, { clock, sorcerers, timers }: SessionEnd['state']): World {
  const now = world.campaign.sorcerers
  const then = Object.values(now).map((sorcerer) => {
    const was = lookUp(sorcerers, sorcerer.id)
    const hidden = sorcerer.hidden || Boolean(was?.hidden)
    return [
      sorcerer.id,
      was ? { ...was, name: sorcerer.name, role: sorcerer.role, hidden } : { ...sorcerer, seat: 'gone' },
    ]
  })
  return { ...world, campaign: { ...world.campaign, clock, timers, boards: {}, sorcerers: Object.fromEntries(then) } }
}

function meterWords({ figure: { value, of, unit }, status }: Meter): string {
  return dotted(`${numeral(value)}${of === null ? '' : ` of ${of}`} ${unit}`, status)
}

export function standingOf(world: World, audience: Audience): Standing[] {
  return company(world.campaign).flatMap((sorcerer) => {
    const { name, role, hidden, system } = sorcerer
    if (audience === 'gm') {
      const { meter, badge } = gameOf(world, system).card(world, sorcerer)
      return [{ name, text: dotted(meterWords(meter), badge?.text, hidden && 'hidden') }]
    }
    if (hidden || role === 'npc') return []
    const { meter, vigor, marks, line } = playerSorcerer(world, sorcerer, [])
    const text = dotted(meter && meterWords(meter), vigor, marks?.length ? count(marks.length, 'Mark') : '')
    return [{ name, text: text || line }]
  })
}

export function burningIn({ campaign }: World, audience: Audience): Standing[] {
  const burning = soonestFirst(campaign).flatMap((timer) => {
    if (audience === 'gm') {
      const { title, line, left } = gmTimer(campaign, timer)
      return [{ name: title, text: dotted(line, left.words) }]
    }
    const seen = playerTimer(campaign, timer)
    const owner = timer.visibility === 'public' && lookUp(campaign.sorcerers, timer.sorcerer)?.name
    return seen ? [{ name: seen.title, text: dotted(owner, seen.left?.words) }] : []
  })
  return audience === 'gm' ? burning : burning.sort((a, b) => a.name.localeCompare(b.name, 'en'))
}
