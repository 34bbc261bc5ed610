import { PHASES, REPEATS } from '../../../src/core/words'
import type { Generators, Play } from '../moves'

const openly = (generate) => (play: Play) => (play.secret ? null : generate(play))

/** A secret command takes only an event that a secret one made. */
const event = ({ table, pick, secret }: Play) =>
  pick.of(table.ask('events').filter(({ title }) => (title === 'Doom') === secret))

const timing = ({ pick }: Play) => ({
  on: pick.of(['today', 'tomorrow', `in ${pick.int(2, 20)} days`]),
  hour: pick.of(['', 'dusk', '14:30']),
  repeats: pick.of(REPEATS),
  every: pick.int(1, 3),
})

const generators: Generators = {
  'event.add': (play) => ({
    title: play.secret ? 'Doom' : play.pick.of(['Market day', 'The fair']),
    notes: 'Doom',
    hidden: play.secret || play.pick.oneIn(5),
    days: play.pick.int(1, 3),
    ...timing(play),
  }),
  'event.edit'(play) {
    const { pick, secret } = play
    const change = pick.of([timing(play), { notes: 'Doom again' }, { hidden: secret || pick.oneIn(2) }])
    return event(play) && { event: event(play).id, ...change }
  },
  'event.remove': (play) => event(play) && { event: event(play).id },

  'moon.set': openly(({ pick }) => ({ cycle: pick.of([28, 29.5]), phase: pick.of([undefined, ...PHASES]) })),
  'calendar.set': openly(({ pick }) => ({ months: pick.of([[], [{ name: 'Thaw', days: 30 }]]) })),
  'calendar.import': openly(({ pick }) => ({ preset: pick.of(['gregorian', 'festivals', 'thirteen-moons']) })),
  'calendar.edit': openly(({ table, pick }) => {
    const { months, moons } = table.ask('calendar').form
    return pick.of([
      { name: 'Our reckoning', months: months.map((month) => ({ ...month, name: `New ${month.id}` })) },
      { weekdays: ['Work', 'Rest'].map((name) => ({ id: name, name })) },
      {
        moons: [
          { id: 'ral', name: 'Ral', cycle: 33, phase: pick.of(PHASES) },
          ...moons.filter(({ id }) => id !== 'ral'),
        ],
      },
    ])
  }),
}

export default generators
