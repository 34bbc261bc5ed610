import { App } from '../support/app'
import { gmLink } from './calls'
import { repeat, report, timed } from './report'

/** From the GM's call to its answer: rules, the commit and both views. */
export async function benchFights() {
  for (const size of [6, 60, 600]) {
    const app = new App()
    await app.start(app.file)
    const { act, close } = await gmLink(app)
    const ids = Array.from({ length: size }, (_, nth) => `fighter-${nth}`)
    for (const [nth, id] of ids.entries()) {
      const role = nth % 3 === 0 ? 'player' : 'npc'
      await act({ type: 'character.add', id, name: `Fighter ${nth}`, role, hidden: nth % 6 === 5, health: 500 })
      await act({ type: 'fight.join', character: id, initiative: 'd20' })
    }
    const characters = ids.slice(0, 20)
    await act({ type: 'character.condition', characters, title: 'Burning', harm: 1 })
    const times = (command: object) => repeat(60, () => timed(() => act(command)))
    report(`Next turn, ${size} characters`, await times({ type: 'fight.next' }), 'ms')
    report(
      `A wound to ${characters.length} of them`,
      await times({ type: 'character.wound', characters, amount: 1 }),
      'ms',
    )
    close()
    await app.dispose()
  }
}
