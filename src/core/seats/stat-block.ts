// What a player sees of their own stat block, and may do with it, whatever their game.
import * as z from 'zod'
import type { Character } from '../characters/character'
import { counterIn, findNumber, statsOf } from '../characters/stat-block'
import { STAT_LIMITS, type Attack, type Counter } from '../characters/stats'
import * as field from '../fields'
import type { World } from '../game/game'
import {
  PLAIN_TERMS,
  type ProposedCast,
  type SeatAction,
  type SeatForm,
  type SheetPart,
  type Terms,
} from '../game/seat'
import type { Entry } from '../journal/entry'
import { readEntry } from '../journal/reading'
import { refuse } from '../refusal'
import { baseGame } from '../rolls/base-game'
import { chanceOfSuccess, checkFields, checkOf, type Check, type Declared } from '../rolls/check'
import { hasDice } from '../rolls/commands'
import { throwWords } from '../rolls/narrate'
import { checkWords } from '../rolls/queries'
import { rerollable } from '../rolls/reroll'
import { guarded } from '../secrecy/readers'
import { dotted, listed, numeral, percent, present, signed } from '../words'

const attackWords = ({ bonus, damage }: Attack): string => dotted(signed(bonus), damage !== undefined && `${damage}`)
const damageDiceOf = (attack: Attack | null | undefined): string | undefined =>
  hasDice(attack?.damage) ? attack.damage : undefined
const counterWords = ({ current, max }: Counter): string => numeral(current) + (max === undefined ? '' : ` of ${max}`)

/** It leaves out the numbers that their game's own parts show. */
export function statParts({ stats }: Character, onPaper: boolean): SheetPart[] {
  const { numbers = {}, attacks = [], counters = [] } = stats ?? {}
  const rows = [
    ...Object.entries(numbers).map(([name, value]) => [name, typeof value === 'number' ? numeral(value) : value]),
    ...attacks.map((attack) => [attack.name, attackWords(attack)]),
    ...counters.map((one) => [one.name, onPaper && one.max ? `At most ${one.max}` : counterWords(one)]),
  ]
  return rows.length > 0 ? [{ title: 'Stat block', rows }] : []
}

const DECLARED = { with: 'anyone', modifier: 'anyone', extraDice: 'anyone' } as const
const ROLL = guarded(z.object({ type: z.literal('character.roll'), ...checkFields }), DECLARED)
const ATTACK = guarded(
  z.object({ type: z.literal('character.attack'), attack: field.name, target: field.id, ...checkFields }),
  { ...DECLARED, attack: 'anyone', target: 'character' },
)
const REROLL = guarded(z.object({ type: z.literal('journal.reroll'), entry: field.entry, counter: field.name }), {
  entry: 'anyone',
  counter: 'anyone',
})
const COUNT = guarded(z.object({ type: z.literal('character.count'), counter: field.name, by: z.number() }), {
  counter: 'anyone',
  by: 'anyone',
})

const action = <Seen>(given: SeatAction<unknown, Seen>): SeatAction => given as SeatAction

const EXTRA_DICE = [
  { value: 0, label: 'Usual' },
  { value: 1, label: 'Bonus' },
  { value: -1, label: 'Penalty' },
]
const HINT = 'each face, or their sum'

export const diceOf = ({ dice, attack }: Check): Terms['dice'] => ({
  roll: throwWords(dice),
  hint: dice.hit === null ? HINT : 'each face, or the successes',
  handful: { count: dice.count, sides: dice.sides },
  damage: damageDiceOf(attack),
})

/** Null unless a whole number is typed, or nothing is. */
function askNumber(form: SeatForm, question: string, blank: number): number | null {
  const typed = Number(form.line(question).replace(/[−–]/, '-').replace(' ', '') || blank)
  return Number.isInteger(typed) && Math.abs(typed) <= STAT_LIMITS.size ? typed : null
}

function rollActions(world: World, one: Character): SeatAction[] {
  const rules = baseGame(world).roll
  if (!rules) return []
  const stats = statsOf(world, one)
  const { numbers, attacks } = stats
  const guards = present(rules.less, rules.meets, rules.protection).map((name) => findNumber(stats, name)?.[0])
  const added = Object.entries(numbers).flatMap(([name, value]) =>
    typeof value === 'number' && !guards.includes(name) ? { value: name, label: name, hint: numeral(value) } : [],
  )
  const finish = (form: SeatForm, command: ProposedCast): ProposedCast | string => {
    const [extraDice, modifier] = [form.one('Dice', EXTRA_DICE), askNumber(form, 'A modifier from the GM', 0)]
    return modifier === null
      ? 'A modifier is a whole number, such as −1.'
      : { ...command, character: one.id, extraDice, modifier }
  }
  const termsOf = (given: Declared): Omit<Terms, 'title'> => {
    const check = checkOf(world, one, given)
    const { attack } = check
    const chance = chanceOfSuccess(check)
    return {
      ...PLAIN_TERMS,
      price: '',
      odds: chance === null ? '' : percent(chance) + (attack && rules.less ? ` before ${rules.less}` : ''),
      lines: present(checkWords(check), attack?.damage !== undefined && `A hit deals ${attack.damage}`),
      dice: diceOf(check),
    }
  }
  return [
    ...attacks.map((attack) =>
      action({
        label: attack.name,
        hint: attackWords(attack),
        command: ATTACK,
        ask(_, form) {
          const [target] = form.targets('At', 1)
          return target ? finish(form, { type: 'character.attack', attack: attack.name, target }) : 'Choose a target.'
        },
        terms: (_, { target, ...given }) => ({ ...termsOf(given), title: `Attack with ${given.attack}`, at: [target] }),
      }),
    ),
    action({
      label: 'Roll',
      command: ROLL,
      unasked: true,
      ask: (_, form) => finish(form, { type: 'character.roll', with: form.some('With', added, 10) }),
      terms: (_, given) => ({ ...termsOf(given), title: `Roll ${listed(given.with)}`.trim() }),
    }),
  ]
}

function counterActions(world: World, one: Character): SeatAction[] {
  const counters = one.stats?.counters ?? []
  const spendable = counters.filter(({ current }) => current > 0)
  const viewer = { seat: one.id }
  // A frozen display has only the entries that it shows.
  const latest = (): Entry | undefined =>
    rerollable(world, one.id, viewer).flatMap(({ id }) => world.history.entry(id) ?? [])[0]
  const doubtsOf = ({ name, current }: Counter, cost: number): string[] =>
    present(cost > 0 && cost > current && `${name}: only ${numeral(current)} left`)
  const reroll = action({
    label: 'Reroll',
    command: REROLL,
    isOffered: () => spendable.length > 0 && Boolean(latest()),
    ask(_, form) {
      const options = spendable.map((value) => ({ value, label: value.name, hint: counterWords(value) }))
      return { type: 'journal.reroll', entry: latest()?.id, counter: form.one('Spend one of', options).name }
    },
    terms(_, { entry: id, counter: name }) {
      const [entry, counter] = [latest(), counterIn(one, name)]
      if (entry?.id !== id) refuse('changed', 'That can no longer be rerolled.')
      const attack = one.stats?.attacks.find(({ name }) => name === entry.again?.command.attack)
      return {
        ...PLAIN_TERMS,
        title: 'Reroll',
        price: `${counter.name} −1`,
        lines: present(readEntry(world, viewer, entry)?.story),
        doubts: doubtsOf(counter, 1),
        dice: { roll: 'the same dice', hint: HINT, damage: damageDiceOf(attack) },
      }
    },
  })
  const changes = counters.map((counter) =>
    action({
      label: counter.name,
      hint: counterWords(counter),
      command: COUNT,
      ask(_, form) {
        const sign = form.one('Change', [
          { value: -1, label: 'Spend' },
          { value: 1, label: 'Gain' },
        ])
        const many = askNumber(form, 'How many, if more than one', 1) ?? 0
        if (many < 1) return 'Give a whole number from 1.'
        return { type: 'character.count', character: one.id, counter: counter.name, by: sign * many }
      },
      terms: (_, { counter: name, by }) => ({
        ...PLAIN_TERMS,
        title: `${name} ${signed(by)}`,
        price: '',
        doubts: doubtsOf(counterIn(one, name), -by),
      }),
    }),
  )
  return counters.length > 0 ? [reroll, ...changes] : []
}

/** `world` has only the modifiers, and `one` only the sheet, that the viewer knows. No target's number is read. */
export function statActions(world: World, one: Character): SeatAction[] {
  return [...rollActions(world, one), ...counterActions(world, one)]
}
