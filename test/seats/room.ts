import { expect, onTestFinished } from 'vitest'
import { gmCalls } from '../../src/host/calls/gm'
import { Host } from '../../src/host/host'
import { openPreferences } from '../../src/host/preferences/preferences'
import { connectSeat } from '../../src/host/seats/seat-calls'
import { scratchFolder, Table } from '../support/table'

export const sorcerer = (id: string, system: string, sheet: object, more = {}) => ({
  ...{ type: 'sorcerer.add', id, name: id[0].toUpperCase() + id.slice(1), role: 'player', system, sheet },
  ...more,
})

export const PARTY = [
  sorcerer('asha', 'secret-fire', { path: 'blood', rank: 3, mind: 2 }),
  { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 12 },
  { type: 'character.add', id: 'orlo', name: 'Orlo', role: 'npc', hidden: false, knownAs: 'the hooded man' },
  { type: 'character.add', id: 'lurker', name: 'Lurker', role: 'npc' },
]

export const BOLT = { Domain: ['Harm'], Magnitude: ['First'], 'What you call it': ['Bolt'] }
export const fire = (room: Room) => room.screen.campaign.sorcerers[0].fire.current

/** The first character's player has proposed this. */
export async function proposed(picks: object = BOLT, commands = PARTY) {
  const room = new Room(commands)
  const phone = room.sit(commands[0].id)
  expect(await phone.call('propose', picks)).toMatchObject({ ok: true })
  const own = async () => (await phone.view()).proposal
  return { room, phone, own }
}

/** A running host, with seats that speak to it as their pages do. */
export class Room {
  readonly home = scratchFolder()
  host = new Host(openPreferences(this.home), '')
  readonly file: string
  #keys = 0

  constructor(commands: readonly object[] = PARTY) {
    onTestFinished(() => this.host.stop())
    this.file = new Table(commands).file
    this.host.open(this.file)
  }

  get gm() {
    return gmCalls(this.host)
  }

  async restart() {
    await this.host.stop()
    this.host = new Host(openPreferences(this.home), '')
    this.host.open(this.file)
  }

  do(type: string, fields: object = {}) {
    return this.host.act({ type, ...fields }, String(++this.#keys), false)
  }

  get screen() {
    return this.host.screen()
  }

  get proposal() {
    return this.screen.seats.proposals[0]
  }

  answer(type: string, fields: object = {}) {
    return this.gm.answerProposal(this.proposal.id, { type, ...fields })
  }

  sit(character: string) {
    const { seats } = this.host
    const seat = seats.give(character)
    const answers = new Map()
    let hear
    const phone = {
      /** Every message that it was sent. */
      heard: [] as string[],
      closed: false,
      call: (m: string, ...a: unknown[]) =>
        new Promise<{ ok; value; error }>((resolve) => {
          const i = String(answers.size)
          answers.set(i, resolve)
          hear(JSON.stringify({ t: 'q', i, m, a }))
        }),
      view: async () => (await phone.call('view')).value,
      /** Lets the host send what it was about to. */
      async settle() {
        seats.send(seat)
        await new Promise(setImmediate)
        return phone.heard.length
      },
    }
    const post = (message: string) => {
      const { i, r } = JSON.parse(message)
      phone.heard.push(message)
      answers.get(i)?.(r)
    }
    connectSeat(seats, seat, { post, on: (listener) => (hear = listener) }, () => (phone.closed = true))
    return phone
  }
}
