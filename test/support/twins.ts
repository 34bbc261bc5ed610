import { expect } from 'vitest'
import { turnKind } from '../../src/core/fight/combatants'
import { tickTurnKind } from '../../src/core/fight/seen-ticks'
import { placeOf } from '../../src/core/fight/ticks'
import { seatable } from '../../src/core/seats/seated'
import { NOTES_AND_PICTURES } from './generators/notes'
import { isConfidant } from './generators/seats'
import { Pick, type Moves } from './moves'
import { attempt, company, FOES, openMove, secretMove } from './random-play'
import { watchForLeaks } from './secrets'
import { Table } from './table'

/** Left to chance, a short run may have none. */
const SECRET_WOUND = { type: 'character.wound', characters: ['mob'], amount: 3, visibility: 'gm' }

function isHiddenTurn({ state, view, campaign }: Table) {
  const { fight } = state
  if (!fight || fight.paused) return Boolean(fight)
  const kindOf = (id) =>
    fight.by === 'ticks' ? tickTurnKind(campaign.world, placeOf(campaign.world, id)) : turnKind(state, id)
  const { acting, places } = view.fight
  const anyKnown = places.some(({ id, tick }) => kindOf(id) === 'open' && (fight.by === 'rounds' || tick !== null))
  // A turn that began in the open stays so, though its NPC falls and is healed in secret.
  const beganOpenly = (id) =>
    fight.by === 'rounds' && !state.characters[id].hidden && !fight.combatants.find((place) => place.id === id).unseen
  return anyKnown && acting.length > 0 && !acting.some(beganOpenly) && acting.every((id) => kindOf(id) === 'hidden')
}

/** Two campaigns played alike in the open. One is also played in secret, and has hidden characters. */
export class Twins {
  readonly haunted: Table
  readonly innocent: Table
  /** The type of each command that went through. */
  readonly played = new Set<string>()
  hiddenTurns = 0
  /** The turns on which players took a foe's health to be other than it was. */
  secretWounds = 0
  /** An entry's number differs between the two, which is why players are never shown one. */
  readonly #hauntedEntry = new Map<number, number>()
  /** So may an id, where a name or an anchor that was first typed in secret needs no new one. */
  readonly #hauntedId = new Map<string, string>()
  #turn = 0

  constructor(
    private readonly games: Moves[],
    private readonly pick: Pick,
  ) {
    const everyone = [...company(games, pick), ...FOES, ...NOTES_AND_PICTURES]
    ;[this.haunted, this.innocent] = [new Table(), new Table()]
    // What a sorcerer joins with, such as a Mark, has the same id in both.
    for (const command of everyone) {
      const ids = ++this.#turn * 1_000
      for (const table of command.hidden ? [this.haunted] : [this.haunted, this.innocent])
        Object.assign(table, { ids }).campaign.act(command)
    }
  }

  static seeded(games: Moves[], seed: number) {
    return new Twins(games, new Pick(seed))
  }

  /** Commands of the types that are `wanted` come more often than by chance. */
  play(turns: number, wanted = new Set<string>()) {
    const { haunted, innocent } = this
    for (let turn = 0; turn < turns; turn++) {
      this.#inSecret(turn % 30 === 5 ? SECRET_WOUND : secretMove(haunted, this.games, this.pick))
      const command =
        this.#staged(turn, wanted) ?? this.#skirmish(turn) ?? this.#openMove(turn % 2 ? wanted : new Set())
      this.#inTheOpen(command)
      expect(haunted.players, JSON.stringify(command)).toEqual(innocent.players)
      if (FOES.some(({ id }) => haunted.state.characters[id].knownLost !== undefined)) this.secretWounds++
      const seats = seatable(innocent.state)
      const { id } = seats[turn % seats.length] ?? {}
      if (id && isConfidant(id)) attempt(() => haunted.campaign.hear(id, 'Nemesis'))
      else if (id) {
        if (this.pick.oneIn(4)) this.#rollFrom(id)
        const nth = this.pick.int(0, 99)
        expect(haunted.seatKnows(id, false, nth), JSON.stringify(command)).toEqual(innocent.seatKnows(id, false, nth))
      }
    }
    for (const { id } of seatable(innocent.state))
      if (!isConfidant(id)) expect(haunted.seatKnows(id)).toEqual(innocent.seatKnows(id))
    expect(haunted.allPlayersKnow).toEqual(innocent.allPlayersKnow)
    expect(haunted.log({ format: 'html' })).toBe(innocent.log({ format: 'html' }))
  }

  /** Left to chance, a fight seldom lasts until a hidden turn. So every so often everyone joins one, and it goes on. */
  #skirmish(turn: number) {
    if (turn % 30 === 10) return { type: 'fight.join-all', initiative: 'd6' }
    return turn % 30 > 10 && turn % 30 < 25 && !this.pick.oneIn(4) ? { type: 'fight.next' } : undefined
  }

  /** Brings about the owed rows that the `wanted` commands settle: a player is wounded while maintaining, and the fight ends. */
  #staged(turn: number, wanted: Set<string>) {
    if (![...wanted].some((type) => /\.(recover|concentration)$/.test(type))) return undefined
    const sorcerer = `${this.games[0].system}-first`
    return {
      24: { type: 'timer.add', title: 'Vigil', sorcerer, hold: 'concentration', lasts: { kind: 'broken' } },
      25: { type: 'character.wound', characters: [sorcerer], amount: 1 },
      26: { type: 'fight.end' },
    }[turn % 30]
  }

  #openMove(wanted: Set<string>) {
    const table = Object.create(this.innocent, { view: { value: this.innocent.view } })
    for (let tries = wanted.size > 0 ? 40 : 0; ; tries--) {
      const command = openMove(table, this.games, this.pick)
      if (tries === 0 || (wanted.has(command.type) && !this.played.has(command.type))) return command
    }
  }

  #rollFrom(seat: string) {
    const seed = ++this.#turn
    const [there, here] = [this.haunted, this.innocent].map((table) =>
      attempt(() => Object.assign(table, { seed }).campaign.rollFrom(seat, { 'What you do': ['Roll'] }, undefined)),
    )
    expect(there?.result).toEqual(here?.result)
    if (here) this.#hauntedEntry.set(here.told[0].id, there.told[0].id)
  }

  #act(table: Table, command) {
    const step = table.campaign.file.steps.next('undo')?.id
    const done = attempt(() => table.campaign.act(command))
    if (done) this.played.add(command.type)
    return done && { told: done.told, undoable: table.campaign.file.steps.next('undo')?.id !== step }
  }

  #inSecret(command) {
    const { haunted } = this
    Object.assign(haunted, { ids: ++this.#turn * 1_000 })
    const [before, check] = [this.#bearing(), watchForLeaks(haunted)]
    const done = this.#act(haunted, command)
    const reachesOn = check(command) || this.#bearing() !== before
    if (done?.undoable && (reachesOn || this.pick.oneIn(10))) this.#act(haunted, { type: 'undo' })
  }

  /**
   * What open play depends on. A secret that changes it, such as by breaking a shield, is checked and then undone: the
   * next public cast would rightly come out otherwise. Secret wounds and harm on known foes stay.
   */
  #bearing() {
    const { state, owed } = this.haunted
    const known = (id) => state.characters[id]?.hidden === false
    const isFoe = (id) => FOES.some((foe) => foe.id === id)
    const bears = ({ sorcerer, on, harm, modifiers, visibility, cause }) =>
      known(sorcerer) ||
      (visibility ?? this.haunted.line(cause)?.visibility) !== 'gm' ||
      /d/.test(harm) ||
      on.some((id) => known(id) && (modifiers || (harm && !isFoe(id))))
    const sheets = Object.values(state.characters).filter(({ id }) => known(id) && !isFoe(id))
    const places = state.fight?.by === 'ticks' ? state.fight.combatants.filter(({ id }) => known(id)) : []
    const rows = owed.filter(({ sorcerer }) => known(sorcerer))
    const lines = sheets.map(({ id }) => this.haunted.campaign.world.history.ledger(id).length)
    const blocks = FOES.map(({ id }) => state.characters[id].stats)
    return JSON.stringify([Object.values(state.timers).filter(bears), sheets, blocks, lines, places, rows])
  }

  /** The GM plays out hidden turns, and the display stands still meanwhile. Gives what the last press told. */
  #passHiddenTurns(table: Table, turn: number) {
    let told = []
    while (isHiddenTurn(table)) {
      if (table === this.haunted && this.pick.oneIn(3)) {
        this.#inSecret(secretMove(table, this.games, this.pick))
        continue
      }
      this.hiddenTurns++
      const shown = table.players
      Object.assign(table, { seed: turn, ids: turn * 1_000 })
      const done = this.#act(table, { type: 'fight.next' })
      // A hidden sorcerer who is due to Cast is taken out instead.
      if (!done) this.#act(table, { type: 'fight.leave', character: table.view.fight.active })
      if (table.state.fight.paused) expect(table.players, 'a hidden turn').toEqual(shown)
      told = done?.told ?? []
    }
    return told
  }

  /** With nobody known beside them, hidden combatants rightly have rounds of their own. */
  #keepHiddenCompany() {
    const { fight } = this.haunted.view
    const hidden = fight?.order.filter((id) => this.haunted.state.characters[id].hidden) ?? []
    if (fight?.by === 'rounds' && fight.order.length - hidden.length < 2)
      for (const character of hidden) this.#act(this.haunted, { type: 'fight.leave', character })
  }

  #pairIds(turn: number) {
    const [there, here] = [this.haunted, this.innocent].map(({ owed, state }) =>
      [...owed, ...Object.values(state.timers)]
        .filter(({ id, sorcerer }) => id.slice(0, -3) === `id${turn}` && !state.characters[sorcerer]?.hidden)
        .map(({ id }) => id),
    )
    if (there.length === here.length) for (const [at, id] of here.entries()) this.#hauntedId.set(id, there[at])
  }

  #inTheOpen(command) {
    const both = [this.haunted, this.innocent]
    // A hidden sorcerer may have begun a fight by ticks.
    if (/^(fight\.|prep\.play)/.test(command.type) && this.haunted.state.fight?.by !== this.innocent.state.fight?.by)
      return
    this.#keepHiddenCompany()
    if (command.type === 'fight.next') for (const table of both) this.#passHiddenTurns(table, ++this.#turn)
    const entries = command.entries ?? (command.entry ? [command.entry] : [])
    const same = entries.map((id) => this.#hauntedEntry.get(id))
    if (same.includes(undefined)) return
    // A secret reminder would stop a rest early, and the clock is no secret.
    if (command.type.endsWith('.rest')) command = { ...command, through: true }
    const translated = {
      ...command,
      ...(command.entry && { entry: same[0] }),
      ...(command.entries && { entries: same }),
      ...(this.#hauntedId.has(command.owed) && { owed: this.#hauntedId.get(command.owed) }),
      ...(this.#hauntedId.has(command.timer) && { timer: this.#hauntedId.get(command.timer) }),
    }

    const turn = ++this.#turn
    for (const table of both) Object.assign(table, { seed: turn, ids: turn * 1_000 })
    const there = this.#act(this.haunted, translated)
    const paused = there && this.haunted.state.fight?.paused
    const goesOn = /\.next$/.test(command.type) && !there?.told.some(({ kind }) => kind === 'cast')
    if (paused && goesOn) expect(this.haunted.players, 'going on to a hidden turn').toEqual(this.innocent.players)
    const unmatched = [...(there?.told ?? []), ...(paused ? this.#passHiddenTurns(this.haunted, turn) : [])]
    const here = this.#act(this.innocent, command)
    // Open play adds hidden NPCs too, so either twin may have a hidden turn that the other lacks.
    const eitherPaused = paused || (here && this.innocent.state.fight?.paused)
    if (eitherPaused) this.#passHiddenTurns(this.innocent, turn)
    this.#pairIds(turn)
    for (const { id, story, character } of here?.told ?? []) {
      const at = unmatched.findIndex((line) => line.story === story && line.character === character)
      if (at >= 0) this.#hauntedEntry.set(id, unmatched.splice(at, 1)[0].id)
    }
    if (there?.undoable && here?.undoable && !eitherPaused && this.pick.oneIn(10))
      for (const table of both) for (const type of ['undo', 'redo']) this.#act(table, { type })
    if (this.haunted.state.fight?.by === 'rounds') for (const table of both) this.#passHiddenTurns(table, turn)
  }
}
