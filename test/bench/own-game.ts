import { preset, sorcerer } from '../homebrew/games'
import { App } from '../support/app'
import { gmLink } from './calls'
import { repeat, report, timed } from './report'

/** A preset, and the same with as many spells as a game may have. From the GM's call to its answer. */
export async function benchOwnGame() {
  for (const size of [8, 300]) {
    const game = preset('roll-to-cast')
    const { spells } = game.workings
    game.workings.spells = Array.from({ length: size }, (_, nth) => ({
      ...spells[nth % 8],
      id: `s${nth}`,
      name: `Spell ${nth}`,
    }))
    const app = new App()
    await app.start(app.file)
    const { act, call, close } = await gmLink(app)
    const ask = (query: object) => call('ask', query)
    await act({ type: 'homebrew.keep', id: 'game', game })
    for (let nth = 0; nth < 6; nth++) await act(sorcerer(`caster-${nth}`, 'game'))
    const command = {
      type: 'homebrew.keep',
      id: 'game',
      game: { ...game, roll: { ...game.roll, target: '11 + tier' } },
    }
    const cases = {
      'A cast': () => act({ type: 'homebrew.cast', sorcerer: 'caster-0', working: 's0', dice: [15] }),
      'The desk': () => ask({ type: 'homebrew.desk', sorcerer: 'caster-0' }),
      'The form’s live desk': () => ask({ type: 'homebrew.trial', game }),
      'Before and after for six': () => ask({ type: 'before-after', command }),
    }
    for (const [name, work] of Object.entries(cases))
      report(`${name}, ${size} spells`, await repeat(30, () => timed(work)), 'ms')
    close()
    await app.dispose()
  }
}
