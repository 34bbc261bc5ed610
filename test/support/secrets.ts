// What a secret may change for the players: the party's own figures, and the end of something that is the party's.
import { expect } from 'vitest'
import { allies } from '../../src/core/characters/roster'
import { isDown } from '../../src/core/gauges/health'
import type { Table } from './table'

const FIGURES = ['health', 'healthWord', 'count', 'meter', 'vigor']
/** Amber gives its figures in words. */
const AMBER = /Drained|Nothing hung|Spells (hung and ready|going stale)/g
const DOINGS = ['workings', 'doing', 'note']

function partyIn({ state }: Table) {
  const members = Object.values(state.characters).filter((one) => !one.hidden && allies(state)(one))
  const ids = members.map(({ id }) => id)
  const timers = Object.values(state.timers).filter(({ sorcerer, on }) =>
    [sorcerer, ...on].some((id) => ids.includes(id)),
  )
  return {
    figures: JSON.stringify(members.map(({ health, sheet, stats }) => [health, sheet, stats])),
    things: [
      ...timers.map(({ id }) => id),
      ...members.flatMap(({ sheet }) => sheet?.shaping?.cause ?? []),
      ...members.filter(({ role }) => role === 'npc').map((one) => `${one.id} ${isDown(one)}`),
    ],
  }
}

function without(known: string[], keys: string[], ended: boolean) {
  const [display, ...logs] = known
  return [
    JSON.parse(display.replace(AMBER, ''), function (key, value) {
      if (ended && ['effects', 'signs', 'conditions', 'next', 'now'].includes(key)) return undefined
      return this.ally && keys.includes(key) ? undefined : value
    }),
    // A log closes with the party's figures and the timers that run.
    ...logs.map((log) =>
      JSON.parse(log, (key, value) =>
        key === 'standing' || key === 'pools' || (ended && key === 'burning') ? undefined : value,
      ),
    ),
  ]
}

const labelsIn = (display: string) => new Set(display.match(/\d+ committed|anima \d+/g))

/**
 * Call it before a secret command, and what it gives afterward. That checks that players can tell nothing, and says
 * whether the party's own figures or things changed.
 */
export function watchForLeaks(table: Table) {
  const [known, party, { stakes }] = [table.allPlayersKnow, partyIn(table), table.players]
  return (command: unknown) => {
    const [now, { figures, things }] = [table.allPlayersKnow, partyIn(table)]
    const ended = party.things.some((thing) => !things.includes(thing))
    // Stakes are shown on purpose, and any cast by that sorcerer takes them down.
    const unstaked = Boolean(stakes) && !table.players.stakes
    if (unstaked) known[0] = JSON.stringify({ ...JSON.parse(known[0]), stakes: null }, null, 1)
    const exempt = ended || figures !== party.figures
    const keys = ended ? [...FIGURES, ...DOINGS] : FIGURES
    const [is, was] = [now, known].map((all) => (exempt ? without(all, keys, ended) : all))
    expect(is, JSON.stringify(command)).toEqual(was)
    if (!ended) expect([...labelsIn(now[0]).difference(labelsIn(known[0]))]).toEqual([])
    return exempt || unstaked
  }
}
