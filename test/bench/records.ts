import { throws } from 'node:assert'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { foeData, foeText, spellData } from '../formats/record-sources'
import { App } from '../support/app'
import { cresset } from './calls'
import { compare, inTurns, repeat, report, timed } from './report'

const many = <Item>(size: number, make: (name: string) => Item) =>
  Array.from({ length: size }, (_, nth) =>
    make(`Thing ${nth.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`),
  )

const SOURCES = [
  ['foes', 'JSON', (size) => JSON.stringify(many(size, foeData), null, 2)],
  ['foes', 'pasted text', (size) => many(size, foeText).join('\n\n')],
  [
    'foes',
    'YAML',
    (size) =>
      many(size, (name) => `\`\`\`statblock\nname: ${name}\nhp: 9\nac: 12\nstats: [8, 14, 10, 9, 9, 7]\n\`\`\``).join(
        '\n\n',
      ),
  ],
  ['foes', 'CSV', (size) => `Name,HP,AC,Attack\n${many(size, (name) => `${name},9,12,"Spear +1, d6"`).join('\n')}`],
  ['spells', 'JSON', (size) => JSON.stringify(many(size, spellData), null, 2)],
] as const

/** The whole command, from the start of its process. */
export async function benchRecords() {
  const app = new App()
  const written = (name: string, text: string) => (writeFileSync(join(app.home, name), text), join(app.home, name))
  const times = []
  for (const [command, form, source] of SOURCES) {
    const files = [3_500, 350].map((size) => written(`${size}.txt`, source(size)))
    const sides = await inTurns(files, 3, (file) =>
      timed(() => {
        const stdout = cresset(app, [command, file])
        if (JSON.parse(stdout).length !== (file === files[0] ? 3_500 : 350)) throw new Error(`${form} was misread.`)
      }),
    )
    times.push([`cresset ${command}, ${form}`, sides] as const)
  }
  for (const [figure, sides] of times) report(`${figure}, 350`, sides[1], 'ms', 1_000)
  const huge = written('huge.txt', 'Name,HP\n'.repeat(10_000_000))
  report(
    'cresset foes, refusing 80 MB',
    await repeat(3, () => timed(() => throws(() => cresset(app, ['foes', huge]), /over 22 MB/))),
    'ms',
    1_000,
  )
  for (const [figure, sides] of times) compare(['3,500', '350'], figure, sides, 10)
  await app.dispose()
}
