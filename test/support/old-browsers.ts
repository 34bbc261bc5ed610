// What iOS 16 and Chromium 87 lack, by MDN's compatibility data: to find it in the build, and to take it out of a page.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { parse } from 'acorn'
import { full } from 'acorn-walk'
import * as csstree from 'css-tree'

const require = createRequire(import.meta.url)
const { api, css, javascript } = require('@mdn/browser-compat-data')

const OLDEST = { chrome: 87, safari_ios: 16 }
const BUILT = join(import.meta.dirname, '../../out/renderer')

/** Filled in by `src/ui/old-browsers.ts`. */
const POLYFILLED = ['.at', 'Object.hasOwn', 'reportError']
/** A page is whole without these, or the build puts a prefixed twin beside them. */
const HARMLESS = ['accent-color', 'scrollbar-color', 'scrollbar-width', 'user-select', 'line-clamp', 'resize', 'cursor']

const hasIn = (feature, browser: string) =>
  [feature.__compat.support[browser] ?? []]
    .flat()
    .some(
      ({ version_added, version_removed, prefix, alternative_name, flags }) =>
        !(prefix || alternative_name || flags || (version_removed && parseFloat(version_removed) <= OLDEST[browser])) &&
        parseFloat(String(version_added).replace('≤', '')) <= OLDEST[browser],
    )
const isLacking = (feature, browsers = Object.keys(OLDEST)) =>
  Boolean(feature?.__compat) && !browsers.every((browser) => hasIn(feature, browser))

/** The scripts and styles that a built page loads, at once or later. */
export function filesOf(page: string) {
  const files = new Map([[page, readFileSync(join(BUILT, page), 'utf8')]])
  for (const text of files.values())
    for (const [, name] of text.matchAll(/(?:\.\/|assets\/)([\w.-]+\.(?:js|css))["'`]/g))
      if (!files.has(name)) files.set(name, readFileSync(join(BUILT, 'assets', name), 'utf8'))
  files.delete(page)
  return files
}

/** The data files these under groups, not by name. */
const NEW_UNITS = /^([dsl]v(w|h|i|b|min|max)|cq\w+|r?lh|r?cap|r?ic|rex|rch|vi|vb)$/
const NEW_ALIGNMENTS = /^(safe|unsafe)$/

function typeNamed(name: string) {
  const { types } = css
  return types[name] ?? ['color', 'image', 'gradient', 'basic-shape'].map((group) => types[group]?.[name]).find(Boolean)
}

/** Leaves out what is inside `@supports`. */
export function lackingInStyles(text: string) {
  const found = new Set<string>()
  const note = (name: string, lacking: boolean) => void (lacking && found.add(name))
  csstree.walk(csstree.parse(text, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node
    const within = this.declaration?.property
    if (type === 'Atrule' && name === 'supports') return this.skip
    if (type === 'Atrule') note(`@${name}`, isLacking(css['at-rules'][name]))
    if (type === 'FeatureRange') note('a range in a query', true)
    if (type === 'NestingSelector') note('&', true)
    if (/^Pseudo/.test(type)) note(`:${name}`, isLacking(css.selectors[name]))
    if (type === 'Dimension') note(unit, NEW_UNITS.test(unit))
    if (type === 'Function') note(`${name}()`, isLacking(typeNamed(name)))
    if (HARMLESS.includes(property ?? within) || (property ?? within)?.startsWith('-webkit-')) return
    if (type === 'Declaration') note(property, isLacking(css.properties[property]))
    if (type === 'Identifier' && within) {
      const isFlexEnd = within === 'justify-content' && /^(start|end)$/.test(name)
      note(`${within}: ${name}`, isFlexEnd || NEW_ALIGNMENTS.test(name) || isLacking(css.properties[within]?.[name]))
    }
  })
  return [...found]
}

const OWNERS = { ...api, ...javascript.builtins }
const EVERYDAY = ['Array', 'String', 'Object', 'Map', 'Set', 'Promise', 'RegExp', 'Element', 'HTMLElement', 'Document']
const EVERYDAY_DOM = ['HTMLFormElement', 'HTMLDialogElement', 'Crypto', 'AbortSignal']

/** A method's owner is not known from the text, so it counts by name, unless some older method has the same one. */
function isLackingMethod(name: string) {
  const owners = [...EVERYDAY, ...EVERYDAY_DOM].map((owner) => OWNERS[owner])
  const isOld = (owner) => Object.hasOwn(owner, name) && !isLacking(owner[name])
  return owners.some((owner) => isLacking(owner[name])) && !Object.values(OWNERS).some(isOld)
}

const methodOf = (node) => node.type === 'CallExpression' && !node.callee.computed && node.callee.property?.name

export function lackingInScript(text: string) {
  const found = new Set<string>()
  const note = (name: string, lacking: boolean) => void (lacking && !POLYFILLED.includes(name) && found.add(name))
  // Both browsers have all of the 2022 edition's syntax, but for what is noted below.
  full(parse(text, { ecmaVersion: 2022, sourceType: 'module' }), (node) => {
    const { type, name, object, property, regex, value } = node
    note('a static block', type === 'StaticBlock')
    note('#field in', node.left?.type === 'PrivateIdentifier')
    if (type === 'Literal') note('lookbehind', /\(\?<[=!]/.test(regex?.pattern ?? value))
    if (type === 'TemplateElement') note('lookbehind', /\(\?<[=!]/.test(value.raw))
    if (regex) note('the d flag', regex.flags.includes('d'))
    if (type === 'Identifier') note(name, name.length > 3 && isLacking(OWNERS[name] ?? api.Window[name]))
    if (type === 'MemberExpression' && !node.computed) {
      const owner = OWNERS[object.name]
      note(`${object.name}.${property.name}`, isLacking(owner?.[`${property.name}_static`] ?? owner?.[property.name]))
    }
    const method = methodOf(node)
    const from = node.callee?.object
    // A call with `?.(` has allowed for the lack.
    if (!method || node.optional || (/^[A-Z]/.test(from.name) && OWNERS[from.name])) return
    const isOnIterator = /^(keys|values|entries|matchAll)$/.test(methodOf(from)) && from.callee.object.name !== 'Object'
    note(`.${method}`, isLackingMethod(method) || (isOnIterator && isLacking(OWNERS.Iterator[method])))
  })
  return [...found]
}

/** Emulates Chromium 87: deletes each built-in that it lacks, and fails every `@supports`. */
export async function makeOld(page: Page) {
  const lacking = Object.entries<object>(OWNERS).flatMap(([owner, members]) => {
    const isWhole = isLacking(members, ['chrome']) && owner !== 'Iterator'
    const names = Object.keys(members).filter((name) => isLacking(members[name], ['chrome']))
    return isWhole ? [['window', owner]] : names.map((name) => [owner, name.replace(/_static$/, '')])
  })
  await page.addInitScript((all) => {
    for (const [owner, name] of all)
      for (const holder of [globalThis[owner], globalThis[owner]?.prototype])
        if (holder) Reflect.deleteProperty(holder, name)
  }, lacking)
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replace(/@supports[^{]*/g, '@supports (old: 1)') })
  })
}
