// What the desk shows, for a sorcerer in play or for a game that is still being written.
import * as z from 'zod'
import { characterIn } from '../../core/campaign/campaign'
import { sum, sumWords, type Sum } from '../../core/dice/sum'
import { showStakes } from '../../core/display/stakes'
import * as field from '../../core/fields'
import { command, query } from '../../core/game/action'
import { refusalOf } from '../../core/refusal'
import { chanceOfSuccess } from '../../core/rolls/check'
import { capital, dotted, LIMITS, numeral, percent, plus, present, signed } from '../../core/words'
import { casterOf } from './cast'
import { amountOf, lengthOf } from './dice-formula'
import { knownTo, workingIn, type GameDocument, type Outcome, type Working } from './document'
import { numberOf, termsOf } from './evaluate'
import type { Rolled } from './facts'
import { freshSheet, sheetScope } from './fit-sheet'
import { sorcererOf } from './kit'
import { chancesOf, chanceToWork, outcomeOf, rollFor } from './outcome'
import { parseGame } from './problems'
import {
  adjustments,
  declared,
  obstaclesTo,
  quoteFor,
  rollSpecWords,
  spendsOf,
  unmodifiedCaster,
  type Adjustments,
  type Caster,
  type Quote,
} from './quote'
import { hasLost, leftIn, values, workingKey } from './sheet'
import { checkFor } from './target-rolls'
import { priceWords } from './words'

export interface Tile {
  id: string
  name: string
  /** "4 Mana", "level 2". Empty where it is free. */
  price: string
  /** The same as a number. */
  cost: number
  /** Its tier and tag, to find it by. */
  kind: string
  self: boolean
  /** What is rolled for each target. */
  rolls: 'attack' | 'save' | null
  maintained: boolean
  chance: number | null
  /** The first rule that casting it would break, or empty. */
  obstacle: string
  lost: boolean
}

export interface Terms extends Pick<Working, 'id' | 'name' | 'text'> {
  tier: string
  price: Sum | null
  paid: string
  /** The levels of slot that would do, and the one that is spent. */
  slots: { levels: number[]; chosen: number } | null
  roll: {
    words: string
    pool: boolean
    handful: { count: number; sides: number }
    dice: Sum
    bonus: Sum
    target: Sum
  } | null
  chance: number | null
  outcomes: { name: string; works: boolean; chance: number; follows: string }[]
  /** What it does if it works: "3d6 damage". */
  does: string[]
  deals: 'damage' | 'healing' | null
  /** It lasts, and Cresset only times it: whatever its text says of bonuses is not counted. */
  onlyTimed: boolean
  obstacles: string[]
}

export interface Desk {
  /** Null for a list. */
  grid: { rows: string[]; columns: string[] } | null
  tiles: Tile[]
  options: { id: string; name: string }[]
  /** Null if the sorcerer knows no workings. */
  terms: Terms | null
}

const outcomeName = ({ name, works }: Outcome): string => name || (works ? 'Works' : 'Fails')

function consequenceWords({ game, sheet }: Caster, { scope }: Quote, outcome: Outcome): string {
  const spends = spendsOf(sheet, outcome.spends, scope)
  const rest = game.rests.find(({ id }) => id === outcome.lostUntil)
  const table = game.tables.find(({ id }) => id === outcome.table)
  return present(
    outcome.name && (outcome.works ? 'works' : 'fails'),
    outcome.refund && 'costs nothing',
    spends.length > 0 && priceWords(spends),
    table && `roll on ${table.name}`,
    outcome.mark && 'a Mark',
    rest && `lost until ${rest.name}`,
    outcome.effect,
  ).join(', ')
}

const kindWords = ({ workings }: GameDocument, { tier, tag }: Working): string =>
  dotted(`${workings.tierName} ${tier}`, workings.kind === 'list' && tag)

export function termsFor(caster: Caster, quote: Quote): Terms {
  const { game, sheet } = caster
  const { working, scope, price, spends, roll, adjusted } = quote
  const chances = chancesOf(game, quote)
  const chosen = spends.find(({ main }) => main)?.level
  const levels = sheet.stores
    .filter((one) => one.resource === game.workings.resource && (one.level === chosen || leftIn(one) > 0))
    .flatMap(({ level }) => (level !== null && (level === chosen || level >= (price?.total ?? 0)) ? level : []))
  const [damage, healing] = [amountOf(working.damage, scope), amountOf(working.healing, scope)]
  const { attack, save, effect, self } = working
  const lasts = lengthOf(working.lasts, scope)
  return {
    id: working.id,
    name: working.name,
    text: working.text,
    tier: kindWords(game, working),
    price,
    paid: priceWords(spends),
    slots: chosen ? { levels, chosen } : null,
    roll: roll && {
      words: rollSpecWords(roll),
      pool: roll.hit !== null,
      handful: { count: roll.count, sides: roll.sides },
      dice: roll.dice,
      bonus: roll.bonus,
      target: roll.target,
    },
    chance: chanceToWork(quote, chances),
    outcomes: chances.map(({ outcome, chance }) => ({
      name: outcomeName(outcome),
      works: outcome.works,
      chance,
      follows: consequenceWords(caster, quote, outcome),
    })),
    does: present(
      attack && !self && `${signed(numberOf(attack, scope) + adjusted.modifier)} to hit`,
      damage !== undefined && `${damage} damage`,
      healing !== undefined && `heals ${healing}`,
      effect,
      save &&
        !self &&
        `${save.number} save against ${adjusted.target ?? numberOf(save.target, scope)}${save.success === 'half' ? ' for half' : ''}`,
      lasts && `lasts ${lasts}${working.maintained ? ', maintained' : ''}`,
    ),
    deals: damage !== undefined ? 'damage' : healing !== undefined ? 'healing' : null,
    onlyTimed: Boolean(lasts && working.text && !effect),
    obstacles: obstaclesTo(caster, quote).map(capital),
  }
}

function costOf(caster: Caster, quote: Quote): Pick<Tile, 'price' | 'cost' | 'chance' | 'obstacle'> {
  const main = quote.spends.filter((spend) => spend.main)
  return {
    price: main[0]?.level ? `level ${main[0].level}` : main.length > 0 ? priceWords(main) : '',
    cost: main[0]?.level ?? main[0]?.amount ?? 0,
    chance: quote.roll && chanceToWork(quote, chancesOf(caster.game, quote)),
    obstacle: capital(obstaclesTo(caster, quote)[0] ?? ''),
  }
}

/** A tile for each known working. Those of one tier, tag and price cost and roll alike, so that is worked out once. */
export function tilesFor(caster: Caster, given: Adjustments): Tile[] {
  const { game, sheet } = caster
  const costs = new Map<string, ReturnType<typeof costOf>>()
  return knownTo(game, sheet).map((working) => {
    const { id, name, tier, tag, price, self, maintained, attack, save } = working
    const lost = hasLost(sheet, id)
    const alike = JSON.stringify([tier, tag, price, lost && id])
    const cost = costs.get(alike) ?? costOf(caster, quoteFor(caster, working, { ...given, slot: undefined }))
    costs.set(alike, cost)
    const rolls = self ? null : attack ? 'attack' : save ? 'save' : null
    return { id, name, kind: kindWords(game, working), self, maintained, rolls, lost, ...cost }
  })
}

/** The game may have been edited since the page loaded, so an unknown working or option is ignored. */
function deskFor(
  caster: Caster,
  key: string | undefined,
  asked: Adjustments,
): { desk: Desk; quote: Quote | undefined } {
  const { game, sheet } = caster
  const slot = sheet.stores.some(({ level }) => level === asked.slot) ? asked.slot : undefined
  const given = { ...asked, slot, options: asked.options.filter((id) => game.options.some((one) => one.id === id)) }
  const known = knownTo(game, sheet)
  const working = known.find(({ id }) => id === key) ?? known[0]
  const quote = working && quoteFor(caster, working, given)
  const { kind, rows, columns } = game.workings
  const names = (items: { name: string }[]): string[] => items.map(({ name }) => name)
  const desk = {
    grid: kind === 'grid' ? { rows: names(rows), columns: names(columns) } : null,
    tiles: tilesFor(caster, given),
    options: game.options.map(({ id, name }) => ({ id, name })),
    terms: quote ? termsFor(caster, quote) : null,
  }
  return { desk, quote }
}

const chosen = { ...adjustments, working: workingKey.optional() }

const desk = query(
  'homebrew.desk',
  { sorcerer: field.id, ...chosen },
  (world, given) => deskFor(casterOf(world, sorcererOf(world, given.sorcerer)), given.working, given).desk,
)

/** The odds of the attack on each of `among`, or of their save. Empty if the working has neither. */
const targetRolls = query(
  'homebrew.saves',
  { ...declared, among: z.array(field.id).max(LIMITS.characters) },
  (world, given) => {
    const sorcerer = sorcererOf(world, given.sorcerer)
    const caster = casterOf(world, sorcerer)
    const quote = quoteFor(caster, workingIn(caster.game, given.working), given)
    return given.among.flatMap((id) => {
      const check = checkFor(world, sorcerer, quote, characterIn(world.campaign, id, 'among'))
      const theirs = check && (check.attack ? check.defense : check.bonus)
      return theirs
        ? { id, bonus: theirs.terms.length > 0 ? sumWords(theirs) : '', chance: chanceOfSuccess(check) }
        : []
    })
  },
)

/** The outcome of some typed dice, or why they do not fit the roll. */
function tryDice(game: GameDocument, quote: Quote, dice: string): { words: string; works: boolean } | undefined {
  const { roll } = quote
  if (!roll || !dice) return undefined
  const rolled = (): Rolled => rollFor(() => 1, roll, dice)
  const misread = refusalOf(rolled)
  if (misread) return { words: misread.replace('"dice"', 'That'), works: false }
  const outcome = outcomeOf(game, quote, rolled())
  return { words: `${numeral(rolled().total)}: ${outcomeName(outcome)}`, works: outcome.works }
}

/** The editor's preview: the desk of an unsaved game, for a made-up sorcerer. */
const trial = query(
  'homebrew.trial',
  { game: z.unknown(), values, ...chosen, dice: z.string().max(200).default('') },
  (world, given) => {
    const { game, problems } = parseGame(given.game, world.campaign)
    if (!game || problems.length > 0) return { problems: problems.slice(0, 50), trial: null }
    const sheet = freshSheet(game, given.values)
    const { desk, quote } = deskFor(unmodifiedCaster(game, sheet), given.working, given)
    const scope = sheetScope(game, sheet.values)
    const stores = sheet.stores.map((store) => {
      const { max = '', levels = [] } = game.resources.find(({ id }) => id === store.resource) ?? {}
      return { ...store, sum: sum(termsOf(store.level ? (levels[store.level - 1] ?? '') : max, scope)) }
    })
    const verdict = quote && tryDice(game, quote, given.dice)
    return { problems, trial: { fields: game.sheet, stores, desk, verdict } }
  },
)

export const stakes = command(
  'homebrew.stakes',
  'Show the stakes',
  { ...declared, title: field.line.default(''), visibility: field.secrecy.visibility },
  (tx, given) => {
    const caster = casterOf(tx, sorcererOf(tx, given.sorcerer))
    const { name, paid, roll, chance, outcomes, does } = termsFor(
      caster,
      quoteFor(caster, workingIn(caster.game, given.working), given),
    )
    const risks = outcomes.filter(({ works, follows }) => !works && follows)
    showStakes(tx, {
      sorcerer: given.sorcerer,
      visibility: given.visibility,
      title: given.title || name,
      numbers: present(
        capital(dotted(...does)),
        roll && `${roll.words}${roll.bonus.total ? ` ${plus(roll.bonus.total)}` : ''} against ${roll.target.total}`,
        dotted(...risks.map((risk) => `${risk.name} ${percent(risk.chance)}`)),
      ),
      odds: chance === null ? '' : `${percent(chance)} to work`,
      price: capital(paid),
    })
  },
)

export const DESK_QUERIES = [desk, targetRolls, trial]
