import type { Pick } from '../support/moves'

const TEXTS = [
  ...['a', 'Boiling blood', '', ' ', 'constructor', '__proto__', 'toString', '0', '-1', '1e999'],
  ...['<script>', '"; DROP TABLE journal', '$& ${x} {0}', '\u0000', '\ud800', '🔥', '\u202eאש', 'a\nb'],
  ...['7', '6 2', '=12', '=-9999', '2d6+1', '200d9999', 'd66', '99d9999', 'data:image/png;base64,AAAA'],
  ...['dawn', '14:30', '3 days', '999 years', 'the full moon', 'day 300000', '2 rounds', '9999999 rounds', '1 scene'],
]
const JUNK = [
  null,
  true,
  0,
  -1,
  0.5,
  1e308,
  '',
  'x',
  [],
  [[]],
  {},
  { length: 1e9 },
  JSON.parse('{"__proto__":{"a":1}}'),
]

/** Values that a JSON Schema allows, drawn toward its extremes, with now and then one that it does not. */
export class Drawer {
  constructor(
    private readonly pick: Pick,
    private readonly root,
    /** What a field of this name might refer to in the campaign as it stands. */
    private readonly known: (field: string) => unknown[],
  ) {}

  draw(schema, field = '', depth = 0) {
    const { pick } = this
    if ('const' in schema) return schema.const
    if (depth > 8 || (depth > 0 && pick.oneIn(150))) return pick.of(JUNK)
    if (schema.$ref) return this.draw(this.root.$defs[schema.$ref.split('/').at(-1)], field, depth + 1)
    const forms = schema.anyOf ?? schema.oneOf ?? schema.allOf
    if (forms) return this.draw(pick.of(forms), field, depth)
    if (schema.enum) return pick.of(schema.enum)

    const type = Array.isArray(schema.type) ? pick.of(schema.type) : schema.type
    const known = this.known(field).filter((one) => typeof one === (type === 'integer' ? 'number' : type))
    if (known.length > 0 && !pick.oneIn(12)) return pick.of(known)
    switch (type) {
      case 'object':
        return this.#object(schema, depth)
      case 'array':
        return this.#array(schema, field, depth)
      case 'string':
        return this.#string(schema)
      case 'integer':
      case 'number':
        return this.#number(schema)
      case 'boolean':
        return pick.oneIn(2)
      case 'null':
        return null
      default:
        return pick.of(JUNK)
    }
  }

  #object({ properties, required = [], additionalProperties }, depth) {
    if (!properties) {
      const key = this.pick.of(['constructor', 'rank', ...this.known('id')])
      return this.pick.oneIn(2) ? {} : { [key]: this.draw(additionalProperties || {}, '', depth + 1) }
    }
    const sparseness = this.pick.of([2, 4, 12])
    const fields = Object.keys(properties).filter((name) => required.includes(name) || this.pick.oneIn(sparseness))
    return Object.fromEntries(fields.map((name) => [name, this.draw(properties[name], name, depth + 1)]))
  }

  #array({ items = {}, prefixItems, minItems = 0, maxItems = 300 }, field, depth) {
    const length = this.pick.oneIn(15) && depth < 2 ? Math.min(maxItems, 300) : minItems + this.pick.int(0, 2)
    return (prefixItems ?? Array(length).fill(items)).map((item) => this.draw(item, field, depth + 1))
  }

  #string({ pattern = '', maxLength }) {
    const { pick } = this
    if (pick.oneIn(12)) return pick.of(['9', 'a', 'a ', 'd6+']).repeat(20_000).slice(0, maxLength)
    const fitting = TEXTS.filter((text) => new RegExp(pattern, 'u').test(text))
    return pick.of(fitting.length > 0 ? fitting : TEXTS)
  }

  #number({ type, exclusiveMinimum, minimum = exclusiveMinimum ?? -1e308, maximum = 1e308 }) {
    const usual = Math.min(maximum, Math.max(minimum, this.pick.int(0, 6)))
    const fraction = type === 'number' ? [usual + 0.1, minimum + Number.MIN_VALUE] : []
    return this.pick.of([usual, usual, usual, usual, minimum, maximum, ...fraction])
  }
}
