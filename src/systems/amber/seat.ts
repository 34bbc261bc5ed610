// What an Amber sorcerer's own player sees, and may propose. It has no dice, and its numbers stay the GM's.
import * as z from 'zod'
import { sumWords } from '../../core/dice/sum'
import * as field from '../../core/fields'
import {
  PLAIN_TERMS,
  type Option,
  type ProposedCast,
  type Seated,
  type SeatAction,
  type SeatForm,
  type SeatRules,
  type SheetPart,
  type Terms,
} from '../../core/game/seat'
import { spellNamed } from '../../core/game/spell-book'
import { refuse } from '../../core/refusal'
import { guarded, type SeenOf } from '../../core/secrecy/readers'
import { lengthWords } from '../../core/time/minutes'
import { capital, count, dotted, listed, present } from '../../core/words'
import { hangingTime } from './hanging'
import { rulesOf } from './kit'
import { isStale } from './racks'
import { declared } from './resolve'
import type { Hung, SeenSheet, Sheet } from './sheet'
import { spellFrom, spellFromBook, storedSpell, typedSpell } from './spell'
import { KINDS, LASTINGS, MOST_TARGETS, spellWords, type Spell } from './words'

/** Which spell a rite is hanging, if it is a hanging. */
const rite = guarded(z.object({ data: z.object({ hung: z.object({ id: z.string() }).optional() }) }), {
  data: { hung: { id: 'anyone' } },
})

type Racked = Pick<Hung, 'id' | 'spell' | 'age'>
type Seat = Seated<SeenSheet & Pick<Sheet, 'book'> & { hung?: Racked[] }, SeenOf<typeof rite>>
type Typed = z.output<typeof typedSpell>

const SPELL = { id: 'anyone', name: 'anyone', kind: 'anyone', attacks: 'anyone', lasting: 'anyone' } as const

const working = guarded(z.object({ type: z.literal('amber.cast'), ...declared }), {
  hung: 'anyone',
  spell: SPELL,
  targets: { character: 'character', sorcerer: 'character' },
})

const KIND_HINTS = { direct: 'on body or mind', indirect: 'a blow from outside', shield: 'around you' }

const racksOf = ({ sheet }: Seat): Racked[] => sheet.hung ?? []

function hungWords({ world }: Seat, hung: Racked): string {
  return dotted(spellWords(hung.spell), isStale(world, hung) && 'stale')
}

function parts(seat: Seat): SheetPart[] {
  const { hangingMinutes, lynchpinsToDouble, staleDays, restHours } = rulesOf(seat.world)
  const row = ({ name, lynchpins }: Spell, words: string): string[] => [
    name,
    present(words, lynchpins.length > 0 && `Lynchpins: ${listed(lynchpins)}`).join('\n'),
  ]
  const times = [
    ['Hanging a spell', `${lengthWords(hangingMinutes)}, doubled by ${count(lynchpinsToDouble, 'lynchpin')}`],
    ['A hung spell', staleDays > 0 ? `Goes stale in ${count(staleDays, 'day')}` : 'Never goes stale'],
    ['A drain', `Wears off in ${count(restHours, 'hour')}`],
  ]
  return [
    { title: 'Hung spells', rows: racksOf(seat).map((hung) => row(hung.spell, hungWords(seat, hung))) },
    { title: 'Spell book', rows: seat.sheet.book.map((spell) => row(spell, spellWords(spell))) },
    { title: 'Recovery', rows: times },
  ].filter(({ rows }) => rows.length > 0)
}

/** A spell on a rack, a page of the book, or neither, for one that is new. */
type Choice = { hung?: Racked; page?: Sheet['book'][number] }

/** A new spell is asked for. One that turns out to be in the book is that spell, so that nothing rewrites it. */
function spellFor(
  { sheet }: Seat,
  form: SeatForm,
  chosen: Choice,
): { spell: Spell; fields: { hung: string } | { spell: Typed } } {
  if (chosen.hung) return { spell: chosen.hung.spell, fields: { hung: chosen.hung.id } }
  const name = chosen.page?.name ?? form.line('What you call it')
  const page = chosen.page ?? spellNamed(sheet.book, name)
  if (page) return { spell: page, fields: { spell: { id: page.id, name: page.name } } }
  const kind = form.one(
    'Kind',
    KINDS.map((value) => ({ value, label: capital(value), hint: KIND_HINTS[value] })),
  )
  const lastings = LASTINGS.map((value) => ({ value, label: capital(value) }))
  const typed = { name, kind, lasting: kind === 'shield' ? 'instant' : form.one('Lasts', lastings) } as const
  return { spell: spellFrom(typed), fields: { spell: typed } }
}

function racked(seat: Seat, suffix = ''): Option<Choice>[] {
  return racksOf(seat).map((hung) => ({
    value: { hung },
    label: hung.spell.name + suffix,
    hint: hungWords(seat, hung),
  }))
}

function inBook({ sheet }: Seat, suffix = ''): Option<Choice>[] {
  return sheet.book.map((page) => ({ value: { page }, label: page.name + suffix, hint: spellWords(page) }))
}

function spellIn(
  seat: Seat,
  given: { hung?: string | undefined; spell?: Typed | undefined },
): { hung: Racked | undefined; spell: Spell } {
  const hung = racksOf(seat).find(({ id }) => id === given.hung)
  if (given.hung && !hung && seat.sheet.hung) refuse('not-found', 'That spell is no longer hung.')
  return { hung, spell: hung?.spell ?? spellFromBook(seat.sheet.book, given.spell) }
}

function ask(seat: Seat, form: SeatForm): ProposedCast | string {
  const fresh = { value: {}, label: 'One worked on the spot', hint: 'It drains you' }
  const chosen = form.one<Choice>('Spell', [...racked(seat), fresh, ...inBook(seat, ', on the spot')])
  const { spell, fields } = spellFor(seat, form, chosen)
  const aimed = spell.kind === 'shield' ? [] : form.targets('Aimed at', MOST_TARGETS)
  for (const lynchpin of chosen.hung?.spell.lynchpins ?? []) form.aside(capital(lynchpin))
  if (!spell.name && spell.lasting !== 'instant') return 'Name a spell that lasts, so that it can be known again.'
  return { type: 'amber.cast', sorcerer: seat.id, ...fields, targets: aimed.map((character) => ({ character })) }
}

function terms(seat: Seat, given: SeenOf<typeof working>): Terms {
  const { hung, spell } = spellIn(seat, given)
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

const cast = { label: 'Cast a spell', command: working, changeable: true, ask, terms }

const hanging = guarded(
  z.object({ type: z.literal('amber.hang'), hung: field.id.optional(), spell: typedSpell.optional() }),
  {
    hung: 'anyone',
    spell: { ...SPELL, lynchpins: 'anyone' },
  },
)

const hang: SeatAction<Seat, SeenOf<typeof hanging>> = {
  label: 'Hang a spell',
  command: hanging,
  ask(seat, form) {
    const fresh = { value: {}, label: 'A new spell' }
    const idle = racked(seat, ', afresh').filter(
      ({ value }) => !seat.rites.some(({ data }) => data.hung?.id === value.hung?.id),
    )
    const chosen = form.one<Choice>('Spell to hang', [...inBook(seat), fresh, ...idle])
    const { spell, fields } = spellFor(seat, form, chosen)
    if ('spell' in fields && !fields.spell.id) {
      const typed = form.line('Lynchpins, with commas between').split(',')
      const lynchpins = typed.map((one) => one.trim()).filter(Boolean)
      fields.spell.lynchpins = field.checked(storedSpell.shape.lynchpins, lynchpins, 'Lynchpins')
    }
    return spell.name
      ? { type: 'amber.hang', sorcerer: seat.id, ...fields }
      : 'Name the spell, so that your rack can list it.'
  },
  terms(seat, given) {
    const { spell } = spellIn(seat, given)
    const time = hangingTime(seat.world, spell)
    return {
      ...PLAIN_TERMS,
      title: `${given.hung ? 'Rehang' : 'Hang'} ${spell.name}`,
      price: `${lengthWords(time.total)} of work`,
      lines: present(spellWords(spell), spell.lynchpins.length > 0 && `Lynchpins: ${listed(spell.lynchpins)}`),
      sums: [`Minutes: ${sumWords(time)}`],
    }
  },
}

export const seat: SeatRules<Seat> = { parts, actions: [cast, hang], rite }
