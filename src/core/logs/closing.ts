import { allSorcerers, allCharacters } from '../campaign/campaign'
import { isPresent, isSorcerer, type Character, type Sorcerer } from '../characters/character'
import { playerSorcerer } from '../display/live-view'
import type { Meter } from '../game/card'
import { gameOf, type World } from '../game/game'
import { membersUp } from '../gauges/health'
import { whoIs, type Viewer } from '../secrecy/project'
import { gmTimer, playerTimers, soonestFirst } from '../timers/view'
import { count, dotted, healthFigure, numeral } from '../words'
import type { StatusLine } from './log'

function meterWords({ figure: { value, of, unit }, status }: Meter): string {
  return dotted(`${numeral(value)}${of === null ? '' : ` of ${of}`} ${unit}`, status)
}

function healthWords(one: Character): string {
  const { health, count: members } = one
  return dotted(members > 1 && `${membersUp(one)} of ${members} standing`, health && `${healthFigure(health)} health`)
}

function sorcererStatus(world: World, viewer: Viewer, sorcerer: Sorcerer): StatusLine | [] {
  const { name, role, hidden, system } = sorcerer
  if (viewer === 'gm') {
    const { meter, badge } = gameOf(world, system).card(world, sorcerer)
    return { name, text: dotted(meterWords(meter), badge?.text, healthWords(sorcerer), hidden && 'hidden') }
  }
  const card = role === 'player' && playerSorcerer(world, viewer, sorcerer)
  if (!card) return []
  const { meter, vigor, marks, line } = card
  const text = dotted(meter && meterWords(meter), vigor, marks?.length ? count(marks.length, 'Mark') : '')
  return { name: card.name, text: dotted(text || line, healthWords(sorcerer)) }
}

/** Sorcerers are in the GM's order and the rest are sorted by name, so the order gives no secret away. */
export function closingStatus(world: World, viewer: Viewer): StatusLine[] {
  const { campaign } = world
  const others = allCharacters(campaign).flatMap((one) => {
    const counts = isPresent(one) && !isSorcerer(one) && (viewer === 'gm' || one.role === 'player')
    const who = counts && whoIs(campaign, viewer, one.id)
    return who ? { name: who.name, text: dotted(healthWords(one), viewer === 'gm' && one.hidden && 'hidden') } : []
  })
  return [
    ...allSorcerers(campaign).flatMap((sorcerer) => sorcererStatus(world, viewer, sorcerer)),
    ...others.sort((a, b) => a.name.localeCompare(b.name, 'en')),
  ]
}

export function runningTimers(world: World, viewer: Viewer): StatusLine[] {
  if (viewer === 'gm')
    return soonestFirst(world.campaign).map((timer) => {
      const { title, line, left } = gmTimer(world, timer)
      return { name: title, text: dotted(line, left.words) }
    })
  return playerTimers(world, viewer)
    .map(({ whose, timer }) => ({ name: timer.title, text: dotted(whose?.name, timer.left?.words) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en') || a.text.localeCompare(b.text, 'en'))
}
