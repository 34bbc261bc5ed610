import * as z from 'zod'
import { characterIn } from '../../core/campaign/campaign'
import type { Character, Sorcerer } from '../../core/characters/character'
import { targetId } from '../../core/characters/roster'
import { rollSum } from '../../core/dice/added-dice'
import { amount, rollAmount, type Rolled } from '../../core/dice/amount'
import { applyEffects, effectsOfRow } from '../../core/effects/apply'
import { land, shareOf } from '../../core/effects/landing'
import { spanOf } from '../../core/effects/lasting'
import { lastingTerms } from '../../core/effects/modifiers'
import { readLasts, type Effect } from '../../core/effects/read'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { Transaction, World } from '../../core/game/game'
import { post } from '../../core/gauges/ledger'
import { overdraft, overdraw } from '../../core/gauges/overdraft'
import { refuse } from '../../core/refusal'
import { castWhileMaintaining, concentration } from '../../core/timers/concentration'
import { span, spanWords, type Span } from '../../core/timers/timer'
import { listed, TOOK } from '../../core/words'
import { amountOf, lengthOf } from './dice-formula'
import { workingIn, type GameDocument, type Outcome } from './document'
import type { Cast } from './facts'
import { linesFor } from './gauges'
import { owe, record, sorcererOf } from './kit'
import { gameIn } from './library'
import { outcomeOf, rollFor } from './outcome'
import { declared, obstaclesTo, paidFor, quoteFor, type Caster, type Quote } from './quote'
import { loseWorking, poolOf, type Sheet } from './sheet'
import { checkFor, rollForTarget } from './target-rolls'

export const targets = z
  .array(
    z.strictObject({
      character: field.id.optional(),
      name: field.name.optional().describe('Finds a character, or makes one'),
      took: z
        .enum(TOOK)
        .default('full')
        .describe('A lesser hit takes half the damage. Only a full one has its attack or save rolled'),
      dice: field.typedDice.optional().describe('The real dice of their save, or of the attack on them'),
      each: z.boolean().optional().describe('It falls on each member of a mob'),
    }),
  )
  .max(100)
  .default([])

const castFields = {
  ...declared,
  title: field.line.default('').describe('In place of the working’s name'),
  targets,
  dice: field.typedDice.optional().describe('Where casting needs no roll, those of the first attack'),
  damage: amount.optional().describe('Rolled by hand, or in place of the working’s'),
  healing: amount.optional().describe('The same'),
  lasts: span.nullable().optional().describe('In place of the working’s duration; null for instant'),
  ...field.secrecy,
  overdraw,
  concentration,
}
type CastFields = z.output<z.ZodObject<typeof castFields>>

export function casterOf(world: World, { id, sheet }: Sorcerer<Sheet>): Caster {
  return { game: gameIn(world, sheet.game), sheet, lasting: (...sum) => lastingTerms(world, id, ...sum) }
}

type Hit = Cast['targets'][number] & { each?: boolean | undefined; dice?: field.TypedDice | undefined }

function hitsOf(tx: Transaction, caster: string, { working }: Quote, given: CastFields['targets']): Hit[] {
  if (working.self && given.length > 0)
    refuse('invalid', `"targets" must be empty: ${working.name} falls on its caster.`)
  if (working.self) return [{ character: caster, took: 'full' }]
  const hits = given.map(({ character, name, ...hit }) => ({
    ...hit,
    character:
      targetId(tx, { character, name }, 'targets') ??
      refuse('invalid', '"targets" must each have a "character" or a "name".'),
  }))
  if (new Set(hits.map(({ character }) => character)).size < hits.length)
    refuse('invalid', '"targets" has someone twice.')
  return hits
}

/** Rolls each target's attack or save. Where casting needs no roll, the cast's own `dice` are the first attack's. */
function rollTargets(tx: Transaction, caster: Character, quote: Quote, aimed: Hit[], own?: field.TypedDice): Hit[] {
  const first = !quote.roll && quote.working.attack ? aimed.find(({ took }) => took === 'full') : undefined
  return aimed.map((target) => {
    const { dice, ...hit } = target
    const one = characterIn(tx.campaign, hit.character)
    const check = hit.took === 'full' && checkFor(tx, caster, quote, one)
    if (!check && dice !== undefined) refuse('dice', `"targets.dice" must be left out: ${one.name} rolls no save.`)
    // A reroll throws that attack anew, wherever its first dice were given.
    const isOwn = target === first && (own !== undefined || tx.replacing)
    const [typed, from] = isOwn ? [own, 'dice'] : [dice, 'targets.dice']
    return check ? { ...hit, ...rollForTarget(tx, quote, check, typed, from) } : hit
  })
}

function durationOf(tx: Transaction, { working, scope }: Quote, given: CastFields): Span | null {
  if (given.lasts !== undefined || !working.lasts) return given.lasts ?? null
  return spanOf(tx, readLasts(tx.campaign, lengthOf(working.lasts, scope), 'lasts'))
}

const effectsIn = (tx: Transaction, words: string): Effect[] =>
  words ? effectsOfRow(tx, `(effect: ${words})`, 'effect') : []

/** Each roll of damage, with those on whom it falls. A critical hit doubles its dice, so it is rolled apart. */
function rollDamage(tx: Transaction, { working, scope }: Quote, given: CastFields, hits: Hit[]): [Rolled, Hit[]][] {
  return [...Map.groupBy(hits, ({ critical }) => (critical ? 2 : 1))].flatMap(([times, some]) => {
    const damage = given.damage ?? amountOf(working.damage, scope, times)
    return damage === undefined ? [] : [[rollAmount(tx.roll, damage, 'damage'), some]]
  })
}

/** Applies the rest of a successful working to its targets. */
function applyWorking(
  tx: Transaction,
  { id: sorcerer }: Sorcerer<Sheet>,
  { working, scope }: Quote,
  given: CastFields,
  cast: { cause: number; title: string; lasts: Span | null; hits: Hit[] },
): void {
  const { cause, title, lasts, hits } = cast
  land(tx, {
    cause,
    // A working on its own caster is shown once, as their working, and not again as a condition.
    targets: working.self ? hits.map((hit) => ({ ...hit, share: { targeted: false } })) : hits,
    healing: hits.length > 0 ? (given.healing ?? amountOf(working.healing, scope)) : undefined,
    effects: { title, list: effectsIn(tx, working.effect) },
    working: lasts
      ? {
          title,
          sorcerer,
          lasts,
          effect: given.effect,
          hold: working.maintained ? 'concentration' : 'unaided',
        }
      : undefined,
  })
}

/** What an outcome leaves owed, and does to the caster. */
function applyOutcome(tx: Transaction, game: GameDocument, sorcerer: string, outcome: Outcome, cause: number): void {
  const table = game.tables.find(({ id }) => id === outcome.table)
  if (table) owe(tx, { sorcerer, cause, required: true, data: { type: 'table', table: table.id, name: table.name } })
  if (outcome.mark) owe(tx, { sorcerer, cause, required: true, data: { type: 'mark', suggestion: '' } })
  applyEffects(tx, effectsIn(tx, outcome.effect), { characters: [sorcerer], cause })
}

export const cast = command(
  'homebrew.cast',
  'Cast a working',
  castFields,
  (tx, given) => {
    const sorcerer = sorcererOf(tx, given.sorcerer)
    const { id, name, sheet } = sorcerer
    const caster = casterOf(tx, sorcerer)
    const { game } = caster
    const quote = quoteFor(caster, workingIn(game, given.working), given)
    const { working, price } = quote
    // The dice are read first, so that the GM is never asked to allow a cast that is then refused.
    const roll = quote.roll && rollFor(tx.roll, { ...quote.roll, bonus: rollSum(tx, quote.roll.bonus) }, given.dice)
    const aimed = hitsOf(tx, id, quote, given.targets)
    const outcome = outcomeOf(game, quote, roll)
    const { works } = outcome
    const hits = works ? rollTargets(tx, sorcerer, quote, aimed, given.dice) : aimed
    const attack = roll ? undefined : hits.find((hit) => hit.attack)
    if (!roll && !attack && given.dice !== undefined)
      refuse('dice', `"dice" must be left out: ${working.name} needs no roll.`)
    const obstacles = obstaclesTo(caster, quote)
    if (obstacles.length > 0)
      overdraft(tx, given.overdraw, `${name} ${listed(obstacles)}.`, 'Cast something else', {
        allow: 'cast it anyway',
        state: 'Allowed',
      })

    const paid = paidFor(sheet, quote, outcome)
    post(tx, ...linesFor(id, paid))
    const rest = game.rests.find((one) => one.id === outcome.lostUntil)
    if (rest && (sheet.spells?.includes(working.id) ?? true))
      loseWorking(sheet, { working: working.id, rest: rest.id, cause: tx.replacing?.id ?? tx.history.lastId() + 1 })
    const [title, lasts] = [given.title || working.name, works ? durationOf(tx, quote, given) : null]
    const damages = works ? rollDamage(tx, quote, given, hits) : []
    for (const [rolled, some] of damages)
      for (const hit of some) if (hit.took !== 'none') hit.damage = shareOf(rolled.total, hit.took)
    const { id: cause } = record<Cast>(tx, {
      kind: 'cast',
      character: id,
      visibility: given.visibility,
      effect: works ? given.effect : undefined,
      fact: {
        type: 'cast',
        working: working.id,
        title,
        options: quote.options.map((option) => option.name),
        price: price && { resource: game.workings.resource, sum: price },
        paid,
        roll,
        outcome: outcome.name,
        works,
        lostUntil: rest?.name ?? '',
        targets: working.self ? [] : hits.map(({ each, dice, ...hit }) => hit),
        lasts: lasts ? spanWords(lasts) : '',
      },
    })
    if (working.maintained && (lasts || given.concentration === 'drop'))
      castWhileMaintaining(tx, sorcerer, given.concentration, cause)
    for (const [damage, targets] of damages) land(tx, { cause, targets, damage })
    if (works) applyWorking(tx, sorcerer, quote, given, { cause, title, lasts, hits })
    applyOutcome(tx, game, id, outcome, cause)
    return {
      entry: cause,
      works,
      outcome: outcome.name,
      roll,
      total: (roll ?? attack?.attack)?.total ?? null,
      succeeded: works && attack?.hit !== false,
      pool: poolOf(sheet).current,
    }
  },
  { rerolls: true },
)
