import { preset, sorcerer } from '../homebrew/games'
import { App } from '../support/app'
import { gmLink } from './calls'
import { repeat, report, timed } from './report'

/** A preset, and the same with as many spells as a game may have, of which each caster knows eight. From the GM's call to its answer. */
export async function benchOwnGame() {
  for (const [size, textLength] of [
    [8, 100],
    [1_000, 100],
    [1_000, 20_000],
  ]) {
    const game = preset('roll-to-cast')
    const { spells } = game.workings
    game.workings.spells = Array.from({ length: size }, (_, nth) => ({
      ...spells[nth % 8],
      id: `s${nth}`,
      name: `Spell ${nth}`,
      text: 'The air turns cold. '.repeat(textLength / 20),
    }))
    const app = new App()
    await app.start(app.file)
    const { act, call, close } = await gmLink(app)
    const ask = (query: object) => call('ask', query)
    await act({ type: 'homebrew.keep', id: 'game', game })
    const known = game.workings.spells.slice(-8).map(({ id }) => id)
    for (let nth = 0; nth < 6; nth++) await act(sorcerer(`caster-${nth}`, 'game', { spells: known }))
    const command = {
      type: 'homebrew.keep',
      id: 'game',
      game: { ...game, roll: { ...game.roll, target: '11 + tier' } },
    }
    const cases = {
      'A cast': () => act({ type: 'homebrew.cast', sorcerer: 'caster-0', working: known[0], dice: [15] }),
      'A freeze and a thaw': async () => [
        await act({ type: 'display.set', frozen: true }),
        await act({ type: 'display.set', frozen: false }),
      ],
      'The desk': () => ask({ type: 'homebrew.desk', sorcerer: 'caster-0' }),
      'The form’s live desk': () => ask({ type: 'homebrew.trial', game }),
      'Before and after for six': () => ask({ type: 'before-after', command }),
    }
    for (const [name, work] of Object.entries(cases))
      report(
        `${name}, ${size} spells of ${textLength} characters`,
        await repeat(/form|Before/.test(name) ? 5 : 30, () => timed(work)),
        'ms',
      )
    close()
    await app.dispose()
  }
}
