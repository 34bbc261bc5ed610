import * as z from 'zod'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { recordBookkeeping, revise } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { listed, phaseName, PHASES, present } from '../../core/words'
import { rhythmOf } from './books'
import { sorcererOf } from './kit'
import { readLine, type Line } from './ledger'
import { recompute } from './recompute'
import { HOURS } from './words'

export const amendRhythm = command(
  'secret-fire.amend-rhythm',
  'Correct when Fire returns',
  {
    sorcerer: field.id,
    firstReturnsAt: z.enum(HOURS).optional(),
    moonPhase: z.enum(PHASES).optional(),
    moon: field.id.optional(),
    since: z.enum(['always', 'now']),
  },
  (tx, { sorcerer: id, since, ...given }) => {
    const { moon: moonId, ...times } = given
    const { moons } = tx.campaign
    const moon = moons.find((one) => one.id === moonId)
    if (moonId && !moon)
      refuse(
        'not-found',
        `"moon" must be ${listed(
          moons.map((one) => `"${one.id}"`),
          'or',
        )}.`,
      )
    const when = present(
      times.firstReturnsAt && `at ${times.firstReturnsAt}`,
      times.moonPhase && `at the ${phaseName(times.moonPhase)}`,
      moon && `with ${moon.name}`,
    )
    if (when.length === 0) refuse('invalid', '"firstReturnsAt", "moonPhase" or "moon" is missing: give what was wrong.')

    const sorcerer = sorcererOf(tx, id)
    const rhythm = rhythmOf(tx.campaign, Object.assign(sorcerer.sheet, given))
    const right = { ...times, ...(moon && { moon: rhythm.moon }) }
    for (const { entry, line } of since === 'always' ? tx.history.ledger(id) : []) {
      const then = readLine(line)
      if (then.rhythm) revise(tx, entry).ledger = { ...then, rhythm: { ...then.rhythm, ...right } } satisfies Line
    }
    const changes = recompute(tx, sorcerer)
    const story = `’s Fire ${since === 'always' ? 'has always returned' : 'returns from now on'} ${listed(when)}.`
    recordBookkeeping(tx, { character: id, ledger: { rhythm } satisfies Line }, story, ...changes).amended = true
    return { changes }
  },
)
