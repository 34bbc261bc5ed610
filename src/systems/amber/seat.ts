// What an Amber sorcerer's own player sees, and may propose. It has no dice, and its numbers stay the GM's.
import * as z from 'zod'
import type { ProposedCast, Seated, SeatForm, SeatRules, SheetPart, Terms } from '../../core/game/seat'
import { refuse } from '../../core/refusal'
import { guarded, type SeenOf } from '../../core/secrecy/readers'
import { lengthWords } from '../../core/time/minutes'
import { capital, count, dotted, listed, present } from '../../core/words'
import { rulesOf } from './kit'
import { isStale } from './racks'
import { declared } from './resolve'
import type { Hung, SeenSheet } from './sheet'
import { spellFrom } from './spell'
import { KINDS, LASTINGS, MOST_TARGETS, spellWords } from './words'

type Racked = Pick<Hung, 'id' | 'spell' | 'age'>
type Seat = Seated<SeenSheet & { hung?: Racked[] }>

const working = guarded(z.object({ type: z.literal('amber.cast'), ...declared }), {
  hung: 'anyone',
  spell: { name: 'anyone', kind: 'anyone', attacks: 'anyone', lasting: 'anyone' },
  targets: { character: 'character', sorcerer: 'character' },
})

const KIND_HINTS = { direct: 'on body or mind', indirect: 'a blow from outside', shield: 'around you' }

const racksOf = ({ sheet }: Seat): Racked[] => sheet.hung ?? []

function hungWords({ world }: Seat, hung: Racked): string {
  return dotted(spellWords(hung.spell), isStale(world, hung) && 'stale')
}

function parts(seat: Seat): SheetPart[] {
  const { hangingMinutes, lynchpinsToDouble, staleDays, restHours } = rulesOf(seat.world)
  const racks = racksOf(seat).map((hung) => {
    const { name, lynchpins } = hung.spell
    return [name, present(hungWords(seat, hung), lynchpins.length > 0 && `Lynchpins: ${listed(lynchpins)}`).join('\n')]
  })
  const times = [
    ['Hanging a spell', `${lengthWords(hangingMinutes)}, doubled by ${count(lynchpinsToDouble, 'lynchpin')}`],
    ['A hung spell', staleDays > 0 ? `Goes stale in ${count(staleDays, 'day')}` : 'Never goes stale'],
    ['A drain', `Wears off in ${count(restHours, 'hour')}`],
  ]
  return [...(racks.length > 0 ? [{ title: 'Hung spells', rows: racks }] : []), { title: 'Recovery', rows: times }]
}

function ask(seat: Seat, form: SeatForm): ProposedCast | string {
  const hung = form.one<Racked | null>('Spell', [
    ...racksOf(seat).map((value) => ({ value, label: value.spell.name, hint: hungWords(seat, value) })),
    { value: null, label: 'One worked on the spot', hint: 'It drains you' },
  ])
  const name = hung?.spell.name ?? form.line('What you call it')
  const kinds = KINDS.map((value) => ({ value, label: capital(value), hint: KIND_HINTS[value] }))
  const kind = hung?.spell.kind ?? form.one('Kind', kinds)
  const lastings = LASTINGS.map((value) => ({ value, label: capital(value) }))
  const lasting = hung || kind === 'shield' ? 'instant' : form.one('Lasts', lastings)
  const targets = kind === 'shield' ? [] : form.targets('Aimed at', MOST_TARGETS).map((character) => ({ character }))
  for (const lynchpin of hung?.spell.lynchpins ?? []) form.aside(capital(lynchpin))
  if (!name && lasting !== 'instant') return 'Name a spell that lasts, so that it can be known again.'
  return { type: 'amber.cast', ...(hung ? { hung: hung.id } : { spell: { name, kind, lasting } }), targets }
}

function terms(seat: Seat, given: SeenOf<typeof working>): Terms {
  const hung = racksOf(seat).find(({ id }) => id === given.hung)
  if (given.hung && !hung && seat.sheet.hung) refuse('not-found', 'That spell is no longer hung.')
  const spell = hung?.spell ?? spellFrom(given.spell ?? {})
  return {
    title: spell.name || (spell.kind === 'shield' ? 'A mystic shield' : 'A spell'),
    at: given.targets.flatMap(({ character, sorcerer }) => character ?? sorcerer ?? []),
    price: given.hung ? 'It leaves the rack' : 'It drains the caster',
    odds: '',
    lines: present((hung || !given.hung) && spellWords(spell)),
    sums: [],
    doubts: present(
      hung && isStale(seat.world, hung) && 'It has gone stale',
      spell.kind !== 'shield' && given.targets.length === 0 && 'It is aimed at nobody, so nobody resists it',
    ),
    dice: null,
  }
}

export const seat = { working, parts, ask, terms } satisfies SeatRules<Seat['sheet'], SeenOf<typeof working>>
