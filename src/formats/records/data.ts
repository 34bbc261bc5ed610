// Records from JSON, Foundry packs and YAML, whose nested values are flattened to labeled fields.
import { getNodeValue, type Node } from 'jsonc-parser'
import { parse, YAMLParseError } from 'yaml'
import { refuse } from '../../core/refusal'
import { capital, present } from '../../core/words'
import { FRONT_MATTER } from '../grid'
import { field, itemsOf, jsonTree, latestOf } from '../json'
import { fromFoundry, fromMarkdown, tidy } from '../plain-words'
import { dig, isObject, labelKey, withinLimit, type Field, type SourceRecord } from './record'

/** What a program keeps for itself. */
const BOOKKEEPING =
  /^(?:_.*|id|index|slug|key|url|ima?ge?|img_main|(?:prototype)?token|flags|permission|ownership|folder|sort|layout|statblock|updated_at|document.*)$/i
/** Objects that only group fields. */
const GROUP =
  /^(?:data|system|fields|properties|attributes|abilit(?:ies|y_?scores)|aptitudes|resources|details|stats|combat|components)$/i
const DESCRIPTIONS = ['desc', 'description', 'text', 'entries']
const MAX_DEPTH = 8

export const ABILITIES = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma']

function paragraphs(text: string): string {
  const plain = /[<@&]|\[\[/.test(text) ? fromFoundry : tidy
  // 5etools writes "{@hit 4} to hit. {@h}5 ({@damage 1d6 + 2})".
  const untagged = text
    .replace(/\{@hit (?=\d)/g, '{@hit +')
    .replaceAll('{@h}', 'Hit: ')
    .replace(/\{@(dc)?\w*(?: ([^{}|]*)(?:\|[^{}]*)?)?\}/g, (_tag, dc?: string, shown = '') =>
      dc ? `DC ${shown}` : shown,
    )
  return present(...untagged.split(/\n|<\/p>|<br ?\/?>/).map(plain)).join('\n')
}

/** Foundry keeps all but an item's name in `system`, and before v10 in `data`. */
export const partsOf = (item: unknown): unknown => dig(item, 'system') ?? dig(item, 'data') ?? item

export function descriptionOf(item: unknown, depth = 0): string {
  return wordsOf(DESCRIPTIONS.map((key) => dig(partsOf(item), key)).find(Boolean), depth + 1)
}

/** Any value in plain words. */
export function wordsOf(data: unknown, depth = 0): string {
  if (typeof data === 'string') return paragraphs(data)
  if (typeof data === 'number') return String(data)
  if (depth > MAX_DEPTH) return ''
  if (Array.isArray(data)) {
    const parts = present(...data.slice(0, 1_000).map((item) => wordsOf(item, depth + 1)))
    return parts.join(parts.some((part) => part.length > 40) ? '\n' : ', ')
  }
  if (!isObject(data)) return data === true ? 'yes' : ''
  const description = descriptionOf(data, depth)
  if (typeof data.name === 'string' && (description || partsOf(data) !== data)) {
    const usage = wordsOf(data.usage, depth + 1)
    return present(tidy(data.name) + (usage && ` (${usage})`), description).join('. ')
  }
  if ('value' in data && ['key', 'label', 'min', 'max'].some((key) => key in data))
    return wordsOf(data.value, depth + 1)
  const parts = Object.entries(data).flatMap(([key, value]) => {
    const words = BOOKKEEPING.test(key) || (value === 0 && key !== 'value') ? '' : wordsOf(value, depth + 1)
    return words ? (/^(?:name|value|type)$/.test(key) || dig(value, 'name') ? words : `${labelKey(key)} ${words}`) : []
  })
  return parts.join(parts.length === 2 && 'value' in data ? ' ' : ', ')
}

function fieldsOf(data: unknown, depth = 0): Field[] {
  return Object.entries(isObject(data) && depth < MAX_DEPTH ? data : {}).flatMap(([key, value]): Field[] => {
    if (BOOKKEEPING.test(key)) return []
    if (GROUP.test(key) && isObject(value)) return fieldsOf(value, depth + 1)
    if (GROUP.test(key) && Array.isArray(value) && value.length === 6 && !value.some(isObject))
      return ABILITIES.map((label, nth) => ({ label, text: wordsOf(value[nth]) }))
    const text = wordsOf(value)
    return text
      ? [
          {
            label: /^\p{Lu}/u.test(key) ? tidy(key) : key.length < 3 ? key.toUpperCase() : capital(labelKey(key)),
            text,
            data: value,
          },
        ]
      : []
  })
}

/** One object, a list of them, or an object that holds them in a list or under their names. */
function recordNodes(node: Node): { node: Node; name?: string }[] {
  const items = itemsOf(node)
  if (items) return latestOf(items).flatMap(recordNodes)
  if (node.type !== 'object' || field(node, '$$deleted')) return []
  const entries = (node.children ?? []).flatMap(({ children: [key, value] = [] }) =>
    value && !BOOKKEEPING.test(key?.value) ? { name: String(key?.value), node: value } : [],
  )
  if (entries.length > 0 && entries.every(({ name, node }) => node.type === 'object' && !GROUP.test(name)))
    return entries
  const lists = entries.filter(({ node }) => itemsOf(node)?.[0]?.type === 'object')
  const holders = field(node, 'name')
    ? lists.filter(({ name }) => /^(?:monsters?|creatures|foes|actors|spells)$/i.test(name) && entries.length < 8)
    : lists
  return holders.length > 0 ? holders.flatMap(({ node }) => recordNodes(node)) : [{ node }]
}

export function jsonRecords(json: string): SourceRecord[] {
  const { root, lineOf } = jsonTree(json)
  return withinLimit(root ? recordNodes(root) : []).map(({ node, name }) => ({
    line: lineOf(node),
    fields: fieldsOf({ name, ...getNodeValue(node) }),
  }))
}

function parseYaml(yaml: string, firstLine: number): unknown {
  try {
    return parse(yaml, { uniqueKeys: false, logLevel: 'error' })
  } catch (fault) {
    const line = firstLine + (fault instanceof YAMLParseError ? (fault.linePos?.[0].line ?? 1) - 1 : 0)
    return refuse(
      'broken-yaml',
      `Line ${line}: this YAML is broken. Check its indents, and quote text that has a colon.`,
    )
  }
}

const FENCE = /^(?:```|~~~)+ *(?:statblock|ya?ml)\b.*\n([^]*?)(?:^(?:```|~~~).*|(?![^]))/gm
const BARE_YAML = /^(?:---\n)?(?:- )?(?:name|_id): .*\n *[a-z_]+:/

/**
 * The `statblock` fences of a note, or its properties if `isRecord` says so of their keys, or a file of YAML. The rest
 * of a note that holds one record is that record's notes.
 */
export function yamlRecords(text: string, isRecord: (keys: string[]) => boolean): SourceRecord[] {
  const [properties = ''] = FRONT_MATTER.exec(text) ?? []
  const blocks = withinLimit([...text.matchAll(FENCE)]).map(({ 1: yaml = '', index }) => ({ yaml, index: index + 1 }))
  if (blocks.length === 0 && isRecord(properties.match(/^[\w ]+(?=:)/gm) ?? []))
    blocks.push({ yaml: properties.slice(4, -3), index: 0 })
  let [line, counted] = [1, 0]
  const recordsIn = (yaml: string, index: number): SourceRecord[] => {
    line += text.slice(counted, (counted = index)).split('\n').length - 1
    return withinLimit([parseYaml(yaml, line + Number(yaml !== text))].flat()).map((data) => ({
      line,
      fields: fieldsOf(data),
    }))
  }
  if (blocks.length === 0) return !properties && BARE_YAML.test(text) ? recordsIn(text, 0) : []
  const records = blocks.flatMap(({ yaml, index }) => recordsIn(yaml, index))
  const [only, other] = records
  if (!only || other) return records
  const prose = text.slice(properties.length).replace(FENCE, '')
  const [heading = '', title = ''] = /^#+ +(.*)/m.exec(prose) ?? []
  const isNamed = only.fields.some(({ label }) => label === 'Name')
  if (title && !isNamed) only.fields.unshift({ label: 'Name', text: fromMarkdown(title) })
  const notes = present(...prose.replace(heading, '').split('\n').map(fromMarkdown)).join('\n')
  return [{ ...only, fields: [...only.fields, { label: 'Notes', text: notes }] }]
}
