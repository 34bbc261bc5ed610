import * as z from 'zod'
import { memoize } from './memoize'
import { refuse } from './refusal'
import { count, LIMITS, listed, megabytes, VISIBILITIES } from './words'

export const id = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.:'-]{0,63}$/u, 'must be up to 64 letters, digits or dashes, such as "asha"')

/** Marks the schemas of free text, which the name guard reads. */
export const freeText = z.registry()

/** One line that may be empty. */
export const line = z
  .string()
  .max(LIMITS.name)
  .overwrite((typed) => typed.replace(/\s+/g, ' ').trim())
  .register(freeText)
export const name = line.min(1).register(freeText)
export const text = z.string().trim().min(1).max(LIMITS.text).register(freeText)
export const openOrSecret = z.enum(['public', 'gm'])

/** The fields that choose who sees an action. */
export const secrecy = {
  visibility: z.enum(VISIBILITIES).optional(),
  effect: line.optional().describe('All that players see, where the visibility is "effect"'),
}

export function whole(min: number, max: number): z.ZodNumber {
  return z.number().int().min(min).max(max)
}

/** A picture of at most this many bytes, as a data URL. */
export function image(bytes: number): z.ZodString {
  return z
    .string()
    .max(Math.ceil((bytes * 4) / 3), { error: `must be at most ${megabytes(bytes)}`, abort: true })
    .regex(/^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/, {
      error: 'must be a PNG, JPEG or WebP image, as a data URL',
      abort: true,
    })
}

export const entry = whole(1, Number.MAX_SAFE_INTEGER)

/** Real dice: their faces, or what the GM typed (`7`, `6 2 4`, `=12`). Left out, Cresset rolls. */
export const typedDice = z.union([z.array(z.number()).max(LIMITS.dice), z.string().max(LIMITS.dice * 5)], {
  error: 'must be a list of faces such as [4, 2], or text such as "7" or "=12"',
})
export type TypedDice = z.output<typeof typedDice>

/** Compiles a schema to code, for values that are parsed by the thousand. */
export const compiled = memoize(<Schema extends z.ZodType>(schema: Schema): Schema => z.compile(schema))

/** Parses, or refuses in a sentence that names the field and the fix. */
export function checked<Output>(schema: z.ZodType<Output>, input: unknown, within?: string): Output {
  const result = schema.safeParse(input, { error: fixFor })
  if (result.success) return result.data
  const faults = result.error.issues.slice(0, 3).map(({ path, message }) => {
    const field = [...(within ? [within] : []), ...path].join('.')
    return `${field ? `"${field}"` : 'The command'} ${message}.`
  })
  return refuse('invalid', faults.join(' '))
}

/** All that is wrong with a value, each with the path of its field. */
export function faultsIn(schema: z.ZodType, input: unknown): { path: PropertyKey[]; message: string }[] {
  return schema.safeParse(input, { error: fixFor }).error?.issues ?? []
}

const TYPE_NAMES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
}

function fixFor(issue: z.core.$ZodRawIssue): string {
  const missing = issue.input === undefined || issue.input === null
  const mustBe = (wanted: string): string => (missing ? `is missing: give ${wanted}` : `must be ${wanted}`)
  switch (issue.code) {
    case 'invalid_type':
      return mustBe(TYPE_NAMES[issue.expected] ?? 'an object with named fields')
    case 'invalid_value':
      return mustBe(choices(issue.values))
    case 'invalid_union':
      return `must be ${Array.isArray(issue.options) ? choices(issue.options) : 'one of the forms in "cresset schema"'}`
    case 'too_small':
      if (issue.origin === 'string') return 'is empty: type something'
      return issue.origin === 'array'
        ? `needs at least ${count(Number(issue.minimum), 'item')}`
        : `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`
    case 'too_big':
      if (issue.origin === 'string') return `is too long: keep it to ${issue.maximum} characters`
      return issue.origin === 'array' ? `takes at most ${issue.maximum} items` : `must be at most ${issue.maximum}`
    case 'unrecognized_keys':
      return `has no field ${choices(issue.keys.slice(0, 3).map((key) => key.slice(0, 40)))}: check the spelling or leave it out`
    default:
      return 'is not in a form that Cresset reads'
  }
}

function choices(values: readonly unknown[]): string {
  return listed(
    values.map((value) => JSON.stringify(value)),
    'or',
  )
}
