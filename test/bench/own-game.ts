import { preset, sorcerer } from '../homebrew/games'
import { App } from '../support/app'
import { gmLink } from './calls'
import { compare, inTurns, timed } from './report'

/** A preset with so many spells, of which each of six casters knows the last eight. */
async function tableWith(size: number, textLength: number) {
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
  await act({ type: 'homebrew.keep', id: 'game', game })
  const known = game.workings.spells.slice(-8).map(({ id }) => id)
  for (let nth = 0; nth < 6; nth++) await act(sorcerer(`caster-${nth}`, 'game', { spells: known }))
  const command = { type: 'homebrew.keep', id: 'game', game: { ...game, roll: { ...game.roll, target: '11 + tier' } } }
  const cases = {
    'A cast': () => act({ type: 'homebrew.cast', sorcerer: 'caster-0', working: known[0], dice: [15] }),
    'A freeze and a thaw': async () => {
      for (const frozen of [true, false]) await act({ type: 'display.set', frozen })
    },
    'The desk': () => call('ask', { type: 'homebrew.desk', sorcerer: 'caster-0' }),
    'The form’s live desk': () => call('ask', { type: 'homebrew.trial', game }),
    'Before and after for six': () => call('ask', { type: 'before-after', command }),
  }
  return { cases, app, close }
}

/** From the GM's call to its answer. Play must not slow as a game grows; its form sends the whole game, and does. */
export async function benchOwnGame() {
  const tables = [await tableWith(1_000, 6_000), await tableWith(8, 6_000)]
  for (const [nth, name] of Object.keys(tables[0].cases).entries()) {
    const isPlay = nth < 3
    const times = await inTurns(tables, isPlay ? 100 : 5, ({ cases }) => timed(cases[name]))
    compare(['1,000', '8 spells'], name, times, isPlay ? 1.2 : undefined)
  }
  for (const { app, close } of tables) {
    close()
    await app.dispose()
  }
}
