import { Table } from '../support/table'

/** A fight by rounds. Each is named for their id, and one whose id starts with "x" is hidden. */
export class Melee extends Table {
  constructor(initiatives: Record<string, number> = {}) {
    super([{ type: 'fight.begin' }])
    for (const [id, initiative] of Object.entries(initiatives)) this.enter(id, { initiative })
  }

  enter(id: string, place: object, traits: object = {}) {
    this.do('character.add', { id, name: id, health: 10, hidden: id.startsWith('x'), ...traits })
    this.do('fight.join', { character: id, ...place })
    return this
  }

  get fight() {
    return this.view.fight!
  }

  /** Takes so many turns, and gives whose they were: "1a 1b+c 2a". */
  turns(count = 1) {
    return Array.from({ length: count }, () => {
      this.do('fight.next')
      return this.now
    }).join(' ')
  }

  get now() {
    return `${this.fight.round}${this.fight.acting.join('+')}`
  }

  /** The display's round and order, with the marker as a star. */
  get shown() {
    const { round, fight } = this.players
    return [round, ...(fight?.order ?? []).map(({ name, now }) => (now ? `*${name}` : name))].join(' ')
  }

  get running() {
    return this.view.timers.map(({ title }) => title)
  }

  health(id: string) {
    return this.state.characters[id].health!.current
  }

  lasting(title: string, rounds: number, on: string, more: object = {}) {
    return this.do('character.condition', { characters: [on], title, lasts: { kind: 'rounds', rounds }, ...more })
  }
}
