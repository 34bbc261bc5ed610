// Amber, from format 1 to format 2.
import type { EntryChange, GameMigration, OldEntry, OldOwed, OldSorcerer, OldTimer, TimerChange } from '../format-1'
import { claim, type Past, type Visibility } from '../format-1'

interface Named {
  sorcerer: string | null
  name: string
}

/** Both are as they stood in a sentence: “Sleep”, the spell behind “A chill”, a spell. */
interface Mention {
  title: string
  seen: string
}

interface Release {
  sorcerer: string
  spell: { name: string; kind: string; lasting: string }
  source: { speed: string }
}

interface Barrier {
  left: number
  timer: string | null
  seen: boolean
}

interface Cast extends Release {
  type: 'cast'
  counter: Release | null
  barriers: Barrier[]
  stopped: boolean
  outcomes: (Named & { shield: Barrier | null; arriving: number; verdict: string; ruled: boolean })[]
  shield: object | null
}

interface Shattering {
  type: 'shattering'
  spell: Mention
  release: Release
  succeeded: boolean
  energy: number
}

type Fact =
  | Cast
  | Shattering
  | { type: 'judged'; blow: string; target: Named; verdict: string }
  | { type: 'hanging' | 'hung'; name: string; rack: string }
  | { type: 'unraveling' | 'unraveled' | 'too-late' | 'dispelled'; spell: Mention }

interface Hung {
  id: string
  spell: { name: string }
  rack: string
  source: string
}

interface Sheet {
  constructs: { name: string }[]
  hung: Hung[]
  book: object[]
  drained: number
}

type TimerData =
  | { type: 'spell' | 'shield'; victim: Named | null }
  | { type: 'hanging'; hung: Hung }
  | { type: 'unraveling'; minutes: number; spell: Mention }

interface Due {
  blow: string
  target: Named
  visibility: Visibility
  timer: string | null
}

interface Origin {
  cause: number | null
  visibility: Visibility | null
}

const NAMELESS = 'the target'
const BACKLASH = 'The backlash'
const HOUR = 60

const quoted = (text: string): string => text.slice(text.indexOf('“') + 1, -1)
const keyOf = (name: string): string => name.toLowerCase().replaceAll('-', ' ').replace(/^the /, '')
const sameTarget = (a: Named, b: Named): boolean => a.sorcerer === b.sorcerer && a.name === b.name
const withIds = <Item>(items: Item[], kind: string): (Item & { id: string })[] =>
  items.map((item, index) => ({ ...item, id: `${kind}-${index + 1}` }))

export function migration(past: Past): GameMigration {
  /** The latest cast that left a spell of each title standing, and each sorcerer's latest shield. */
  const [standing, shields] = [new Map<string, number>(), new Map<string | null, number>()]
  /** Blows that were judged or waived later. A backlash has no target here. */
  const blows: { id: number; sorcerer: string | null; blow: string; target?: Named }[] = []
  /** Rites that were finished later, the first to be begun last. */
  const rites: { id: number; key: string }[] = []
  const hangings = new Map<string, { hung: string | null }>()
  const drains = new Map<string, number[]>()
  const constructs = new Map<string | null, { id: string; name: string }[]>()
  /** The outcomes that an owed blow has been matched to. */
  const matched = new Set<object>()

  /** Format 1 tied a backlash to the last thing that its shattering dispelled, if it dispelled any. */
  function strikerOf({ entry }: OldOwed): OldEntry<Cast | Shattering> | undefined {
    let found = past.entry<Fact>(entry)
    while (found && found.fact.type !== 'cast' && found.fact.type !== 'shattering') found = past.entry(found.id - 1)
    return found as OldEntry<Cast | Shattering> | undefined
  }

  const unjudged = past.owed.filter(({ data }) => 'blow' in (data as object)) as OldOwed<Due>[]
  const stillOwed = Map.groupBy(unjudged, (row) => strikerOf(row)?.id)
  const isStillOwed = (id: number, target?: Named): boolean =>
    stillOwed.get(id)?.some(({ data }) => !target || sameTarget(data.target, target)) ?? false

  function characterOf({ sorcerer, name }: Named, told: boolean): string | null {
    return sorcerer ?? (name === NAMELESS ? null : past.named(name, told))
  }

  /** A name that may be a door's or a bridge's is a character's only if someone has it, or players read it as one. */
  function victimOf(named: Named, told: boolean): { character: string | null; thing: string } {
    const character = told ? characterOf(named, true) : (named.sorcerer ?? past.called(named.name, false) ?? null)
    return { character, thing: character ? '' : named.name }
  }

  /** The cast is a guess by its title, so it is dropped where it would take back what players have read. */
  function originOf(cast: number | undefined, visibility: Visibility): Origin {
    const entry = past.entry(cast)
    const cause = entry?.sorcerer && !past.isHidden(entry.sorcerer) ? entry.id : null
    return { cause, visibility: past.choice(cause, visibility) }
  }

  function mention(old: Mention): { title: string; seen: Origin | null; felt: object | null } {
    const title = quoted(old.title)
    const [cause, open] = [standing.get(title), old.seen === old.title]
    const seen = { ...originOf(cause, 'public'), title }
    const felt = !open && old.seen.endsWith('”') && { ...originOf(cause, 'effect'), effect: quoted(old.seen) }
    return { title, seen: open ? seen : null, felt: felt || null }
  }

  function barrier({ seen, ...met }: Barrier, around: string | null): object {
    const origin = seen ? originOf(met.timer ? shields.get(around) : undefined, 'public') : originOf(undefined, 'gm')
    return { ...met, stops: met.left === 0, origin }
  }

  function spend(id: number, { sorcerer, source }: Release): void {
    if (source.speed === 'power') return
    const ids = drains.get(sorcerer) ?? []
    ids.push(id)
    drains.set(sorcerer, ids)
  }

  function cast({ id, sorcerer, visibility, fact }: OldEntry<Cast>): EntryChange {
    const { spell, counter, stopped } = fact
    const barriers = fact.barriers.map((one) => barrier(one, sorcerer))
    const outcomes = fact.outcomes.map((outcome) => {
      const { sorcerer: whose, name, shield, ...rest } = outcome
      const blow = spell.name ? `“${spell.name}”` : 'A spell'
      if (rest.verdict === 'open' && !isStillOwed(id, outcome)) blows.push({ id, sorcerer, blow, target: outcome })
      const character = characterOf(outcome, visibility === 'public' && (rest.ruled || !stopped))
      return { ...rest, character, shield: shield && barrier(shield, whose) }
    })
    for (const release of counter ? [fact, counter] : [fact]) spend(id, release)
    const held = fact.outcomes.some(({ verdict }) => verdict !== 'none' && verdict !== 'stopped')
    const lasts = spell.lasting !== 'instant' && (held || (outcomes.length === 0 && !stopped))
    if (fact.shield) shields.set(sorcerer, id)
    if (fact.shield || lasts) standing.set(spell.name || 'Mystic shield', id)
    return { fact: { ...fact, barriers, outcomes } }
  }

  function judged({ sorcerer, visibility, fact }: OldEntry<Fact & { type: 'judged' }>): EntryChange {
    const { blow, target, verdict } = fact
    const told = visibility === 'public'
    const cause = claim(
      blows,
      (one) => one.sorcerer === sorcerer && one.blow === blow && (!one.target || sameTarget(one.target, target)),
    )?.id
    if (blow !== BACKLASH)
      return { fact: { type: 'judged', blow, character: characterOf(target, told), verdict }, cause }
    const victim = victimOf(target, told)
    const seen = told || victim.character ? { ...originOf(undefined, 'public'), character: victim.character } : null
    return { fact: { type: 'backlash', ...victim, verdict, seen }, cause }
  }

  /** The entry that begins a rite is kept, and the one that finishes it becomes its step. */
  function rite({ id, sorcerer }: OldEntry, about: string, begins: boolean): Pick<EntryChange, 'cause' | 'step'> {
    const key = `${sorcerer} ${about}`
    if (begins && past.fateOf(id) === 'finished') rites.unshift({ id, key })
    return begins ? {} : { cause: claim(rites, (one) => one.key === key)?.id, step: true }
  }

  function hungOf(sorcerer: string | null, { rack, source, ...hung }: Hung): object {
    const place = (name: string): object => ({
      id: constructs.get(sorcerer)?.find((one) => keyOf(one.name) === keyOf(name))?.id ?? null,
      name,
    })
    return { ...hung, rack: place(rack), source: place(source) }
  }

  function standingOn(victim: Named, timer: OldTimer): TimerChange & { thing: string } {
    const { id, entry, note, visibility, sorcerer } = timer
    const cause = past.entry(entry)
    const told = cause?.visibility === 'public'
    const placed = sorcerer === null
    const character = placed ? victimOf(victim, false).character : characterOf(victim, told)
    if (!character) return { thing: victim.name }
    // A public timer never named them. It does now only if its cast did, and a miss may yet have to end it.
    const named = told && !past.isHidden(character) && !cause.unnamed?.includes(character)
    const mayMiss = unjudged.some(({ data }) => data.timer === id)
    return {
      thing: '',
      on: [character],
      targeted: !placed && ((named && mayMiss) || visibility !== 'public'),
      note: note.replace(`on ${victim.name}`, '').replace(/^, /, ''),
    }
  }

  return {
    secretLengths: true,

    entry(old: OldEntry<Fact>) {
      const { id, sorcerer, fact } = old
      switch (fact.type) {
        case 'cast':
          return cast({ ...old, fact })
        case 'judged':
          return judged({ ...old, fact })
        case 'shattering':
          spend(id, fact.release)
          if (fact.succeeded && !isStillOwed(id)) blows.push({ id, sorcerer, blow: BACKLASH })
          return { fact: { ...fact, spell: mention(fact.spell) } }
        case 'hanging':
          return { fact, ...rite(old, `${fact.name} on ${fact.rack}`, true) }
        case 'hung': {
          const hung = { ...fact, hung: null }
          hangings.set(`${sorcerer} ${fact.name} on ${fact.rack}`, hung)
          return { fact: hung, ...rite(old, `${fact.name} on ${fact.rack}`, false) }
        }
        default:
          return {
            fact: { ...fact, spell: mention(fact.spell) },
            ...rite(old, fact.spell.title, fact.type === 'unraveling'),
          }
      }
    },

    sheet({ id, sheet }: OldSorcerer<Sheet>, today) {
      constructs.set(id, withIds(sheet.constructs, 'construct'))
      // So that striking a hanging takes its spell down.
      for (const hung of today ? sheet.hung : []) {
        const hanging = hangings.get(`${id} ${hung.spell.name} on ${hung.rack}`)
        if (hanging) hanging.hung = hung.id
      }
      const firstDrain = sheet.drained > 0 ? drains.get(id)?.slice(-sheet.drained)[0] : undefined
      return {
        ...sheet,
        constructs: constructs.get(id),
        book: withIds(sheet.book, 'spell'),
        hung: sheet.hung.map((hung) => hungOf(id, hung)),
        drainedAfter: firstDrain ? firstDrain - 1 : 0,
      }
    },

    timer(timer: OldTimer<TimerData>) {
      const { data, sorcerer, entry } = timer
      if (data.type === 'hanging') return { data: { ...data, hung: hungOf(sorcerer, data.hung) } }
      if (data.type === 'unraveling') {
        const circle = past.entry<{ circle: number }>(entry)?.fact.circle ?? 0
        return { data: { ...data, spell: mention(data.spell), byHand: data.minutes !== circle * HOUR } }
      }
      const { victim, ...numbers } = data
      const { thing, ...lying } = victim ? standingOn(victim, timer) : { thing: '' }
      return { ...lying, data: { ...numbers, thing } }
    },

    owed(row: OldOwed<Due>) {
      const { blow, target, visibility, timer } = row.data
      const cause = strikerOf(row)
      if (cause?.fact.type === 'cast') {
        const { outcomes } = cause.fact
        const outcome = outcomes.find((one) => one.verdict === 'open' && sameTarget(one, target) && !matched.has(one))
        if (outcome) matched.add(outcome)
        const strength = outcome?.arriving ?? 0
        const guard = row.label.slice(`Strength ${strength} at ${target.name} · `.length)
        const character = characterOf(target, cause.visibility === 'public')
        const place = outcome ? outcomes.indexOf(outcome) : 0
        return { data: { type: 'blow', blow, character, target: place, strength, guard, timer } }
      }
      // Players were never told whom a placed spell lay on.
      const seen = visibility === 'public' && cause ? mention(cause.fact.spell).seen : null
      const backlash = { type: 'backlash', ...victimOf(target, false), strength: cause?.fact.energy ?? 0 }
      return { data: { ...backlash, seen: seen?.cause ? seen : null }, cause: cause?.id, lapses: true }
    },
  }
}
