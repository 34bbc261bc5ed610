// How a schema says who may read each of its fields. A field that says nothing is the GM's.
import * as z from 'zod'

/**
 * Who may read a field, besides the GM. Each is judged by the character whose entry or sheet it is.
 * - `table`: everyone, if that is a player's character. An NPC's numbers are the GM's.
 * - `vague`: the same, unless the GM shows no pools.
 * - `pool`: the same, if the GM shows pools exactly.
 * - `own`: that character's own player.
 */
export type Gate = 'table' | 'vague' | 'pool' | 'own' | 'gm'

/**
 * A field that refers to something else. Where the viewer may not know of that, the object that holds the field goes
 * too: out of its list, or to null, or with the whole entry.
 * - `character`: a character's id.
 * - `owner`: the same, and the gates beside it are judged by that character.
 * - `cause`: an entry's id. A `visibility` beside it is the GM's choice for this object alone.
 * - `effect`: the same, but players get it only while they are told that entry's effect alone.
 */
export const LINKS = ['character', 'owner', 'cause', 'effect'] as const
type Link = (typeof LINKS)[number]

type Within<Value> = Value extends readonly (infer Item)[]
  ? Within<Item>
  : Value extends string
    ? 'character' | 'owner'
    : Value extends number
      ? 'cause' | 'effect'
      : Value extends object
        ? { readonly [Key in keyof Value]?: Readers<Value[Key]> }
        : never

/** A string applies to the whole value. An object gives readers field by field; a pair puts those behind a gate. */
export type Readers<Value> = 'anyone' | Gate | Within<Value> | readonly [Gate, Within<Value>]

export type AnyReaders = 'anyone' | Gate | Link | { readonly [key: string]: AnyReaders } | readonly [Gate, AnyReaders]

/** A character, under the name that the viewer knows. */
export interface Who {
  id: string
  name: string
  /** A mob, which takes a plural verb. */
  many?: true
}

type Gated = Gate | readonly unknown[]
type OpenKeys<Given> = { [Key in keyof Given]-?: Given[Key] extends Gated ? never : Key }[keyof Given]
type Inside<Given> = Given extends readonly [Gate, infer Inner] ? Inner : Given
type IfUnlinked<Value, Given> = Value extends readonly unknown[]
  ? never
  : Given extends object
    ? Extract<Given[keyof Given], Link> extends never
      ? never
      : null
    : never
type Field<Value, Given> = Seen<Value, Inside<Given>> | IfUnlinked<Value, Inside<Given>>

/** What is left of a value for some viewer: each field that not everyone may read may be missing. */
export type Seen<Value, Given> = Given extends 'anyone' | Gate
  ? Value
  : Given extends 'cause' | 'effect'
    ? { secret: boolean }
    : Value extends null | undefined
      ? Value
      : Value extends readonly (infer Item)[]
        ? Seen<Item, Given>[]
        : Given extends Link
          ? Who
          : { [Key in keyof Value as Extract<Key, OpenKeys<Given>>]: Field<Value[Key], Given[Key & keyof Given]> } & {
              [Key in keyof Value as Exclude<Key, OpenKeys<Given>>]?: Key extends keyof Given
                ? Field<Value[Key], Given[Key]>
                : Value[Key]
            }

export interface Guarded<Value = unknown, View = unknown> {
  schema: z.ZodType<Value>
  readers: AnyReaders
  /** Never set: it only carries the `View` type. */
  seen?: View
}

export type ValueOf<Some> = Some extends Guarded<infer Value> ? Value : never
export type SeenOf<Some extends Guarded> = NonNullable<Some['seen']>

export function guarded<Value, const Given extends Within<Value>>(
  schema: z.ZodType<Value>,
  readers: Given,
): Guarded<Value, Seen<Value, Given>> {
  return { schema, readers: readers as AnyReaders }
}

export interface FactKind<Value = unknown, View = unknown> extends Guarded<Value, View> {
  type: string
}

type Held<Type, Shape extends z.ZodRawShape> = (keyof Shape extends never ? unknown : z.output<z.ZodObject<Shape>>) & {
  type: Type
}

/** One kind of journal entry. Players learn nothing of one whose readers are `gm`, whatever is revealed. */
export function fact<Type extends string, Shape extends z.ZodRawShape, const Given extends Readers<Held<Type, Shape>>>(
  type: Type,
  shape: Shape,
  readers: Given,
): FactKind<Held<Type, Shape>, Seen<Held<Type, Shape>, Inside<Given>> & { type: Type }> {
  const schema = z.object({ ...shape, type: z.literal(type) }) as unknown as z.ZodType<Held<Type, Shape>>
  return { type, schema, readers: readers as AnyReaders }
}
