import * as z from 'zod'
import { checked } from '../fields'
import type { Action, Command, Query, Transaction, World } from './game'

type Fields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>
type Given<Type, Shape extends z.ZodRawShape> = z.input<z.ZodObject<Shape & { type: z.ZodLiteral<Type & string> }>>

function action<Scope, Type extends string, Shape extends z.ZodRawShape, Result>(
  type: Type,
  description: string,
  shape: Shape,
  run: (scope: Scope, input: Fields<Shape>) => Result,
): Action<Scope, Type, Given<Type, Shape>, Result> {
  // Built on first use: a command line that runs one command need not pay for a hundred.
  let schema: z.ZodType | undefined
  const schemaOf = (): z.ZodType =>
    (schema ??= z.strictObject({ type: z.literal(type), ...shape }).describe(description))
  return {
    type,
    get schema() {
      return schemaOf() as z.ZodType<unknown, Given<Type, Shape>>
    },
    run(scope, input) {
      const { type: _, ...fields } = checked(schemaOf(), input) as { type: Type }
      return run(scope, fields as Fields<Shape>)
    },
  }
}

export function command<Type extends string, Shape extends z.ZodRawShape, Result>(
  type: Type,
  label: string,
  shape: Shape,
  run: (tx: Transaction, input: Fields<Shape>) => Result,
  { undoable = true, rerolls = false } = {},
): Command<Type, Given<Type, Shape>, Result> {
  return Object.assign(action(type, label, shape, run), { label, undoable, rerolls })
}

export function query<Type extends string, Shape extends z.ZodRawShape, Result>(
  type: Type,
  shape: Shape,
  run: (world: World, input: Fields<Shape>) => Result,
): Query<Type, Given<Type, Shape>, Result> {
  return action(type, '', shape, run)
}

export type InputOf<Some> = Some extends { schema: z.ZodType<unknown, infer Input> } ? Input : never
export type ResultOf<Some, Type> = Some extends { type: Type; run(...args: never[]): infer Result } ? Result : never
