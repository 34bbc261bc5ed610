import * as z from 'zod'
import { sorcererIn } from '../campaign/campaign'
import type { Sorcerer } from '../characters/character'
import * as field from '../fields'
import { command } from '../game/action'
import { gameOf, type Command, type Transaction, type World } from '../game/game'
import { refuse } from '../refusal'
import { firstStep } from '../secrecy/causes'
import type { Entry, Steps } from './entry'
import { lift, noteCorrection, stepsOf, strike } from './strike'

const common = { entry: field.entry, strike: z.boolean().optional().describe('False lifts a strike') }

type Amend<System extends string, Shape extends z.ZodRawShape> = Command<
  `${System}.amend`,
  z.input<z.ZodObject<Shape & typeof common>> & { type: `${System}.amend` },
  { changes: string[] }
>

/**
 * Builds a game's command for correcting an old action. `amend` edits the steps and their ledger lines in place, calls
 * `refold`, and returns the changes as sentences. It never sees a struck action: the strike is lifted first and reapplied
 * after.
 */
export function amendment<System extends string, Shape extends z.ZodRawShape, Sheet>(
  system: System,
  shape: Shape,
  amend: (tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: Steps, given: z.output<z.ZodObject<Shape>>) => string[],
): Amend<System, Shape> {
  return command(`${system}.amend`, 'Amend an old cast', { ...shape, ...common }, (tx, input) => {
    const { entry, strike: wanted, ...given } = input as z.output<z.ZodObject<typeof common>>
    const steps = stepsOf(tx, entry)
    const [first] = steps
    if (first.system !== system || !first.character)
      refuse('invalid', `"entry" must be a ${gameOf(tx, system).name} cast, and ${entry} is not.`)
    const sorcerer = sorcererIn(tx.campaign, first.character, 'entry') as Sorcerer<Sheet>
    const facts = (): string => JSON.stringify(steps.map(({ fact }) => fact))
    const [was, wasStruck] = [facts(), Boolean(first.struck)]
    const correcting = Object.keys(given).length > 0
    let changes = wasStruck && (correcting || wanted === false) ? lift(tx, entry).changes : []
    const amended = correcting ? amend(tx, sorcerer, steps, given as z.output<z.ZodObject<Shape>>) : []
    if (facts() !== was) {
      for (const step of steps) step.amended = true
      changes = noteCorrection(tx, first, 'is amended', amended).changes
    } else if ((wanted ?? wasStruck) === wasStruck) {
      refuse('invalid', 'That is how the entry stands. Change something in it, or strike it from the record.')
    }
    return (wanted ?? wasStruck) && !first.struck ? strike(tx, entry) : { changes }
  }) as unknown as Amend<System, Shape>
}

/** The first step of the action that an entry belongs to, for a page that is about to amend it. */
export function actionAt(world: World, id: number): Entry | undefined {
  const entry = world.history.entry(id)
  return entry && firstStep(world, entry)
}
