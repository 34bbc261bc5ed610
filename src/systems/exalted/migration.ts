// Exalted, from format 1 to format 2.
import type { EntryChange, GameMigration, OldEntry, OldOwed, OldSorcerer, OldTimer } from '../format-1'
import { claim, type Past, type Role, type Visibility } from '../format-1'

interface Named {
  name: string
  circle: string
}

interface Other {
  name: string
  player: boolean
}

type Fact =
  | { type: 'shape'; spell: Named; action: number }
  | { type: 'cast'; spell: Named; target: string }
  | { type: 'distraction'; spell: Named; roll: { botch: boolean }; held: boolean }
  | { type: 'interrupted'; spell: Named }
  | { type: 'join'; other: Other | null; timing: object | null }
  | { type: 'project'; spell: Named; change: 'begun' | 'abandoned' | 'finished' }
  | { type: 'research'; spell: Named; roll: { botch: boolean }; gained: number }
  | { type: 'awry'; research: boolean }
  | { type: 'burn' | 'anima' | 'trial' | 'roll' | 'battle-ended' }

interface Sheet {
  shaping: { spell: Named; visibility: Visibility; timer: string | null } | null
  projects: { spell: Named; visibility: Visibility }[]
}

interface Battle {
  combatants: { id: string; other: (Other & { hidden: boolean }) | null }[]
}

type Due = { type: 'join' | 'cast' } | { type: 'botch'; spell: Named; burn: object | null }

/** What one sorcerer has in hand, as the entries that later ones follow from. */
interface InHand {
  /** The latest Shape action. */
  shape?: number
  /** The latest loss of a spell, and whether they have joined battle since. */
  loss?: { id: number; rejoined: boolean }
  projects: { id: number; name: string }[]
  /** The latest research roll. */
  roll?: number
  botches: { id: number; research: boolean }[]
}

const SORCERY = ['terrestrial', 'celestial', 'solar']

const artOf = ({ circle }: Named): string => (SORCERY.includes(circle) ? 'sorcery' : 'necromancy')
const withArt = (spell: Named): object => ({ ...spell, art: artOf(spell) })
const roleOf = ({ player }: Other): Role => (player ? 'player' : 'npc')

export function migration(past: Past): GameMigration {
  const hands = new Map<string | null, InHand>()
  const targets = new Map<number | null, string[]>()
  const stillOwed = new Set(past.owed.map(({ entry, data }) => (data as Due).type === 'botch' && entry))

  function handOf(sorcerer: string | null): InHand {
    const hand = hands.get(sorcerer) ?? { projects: [], botches: [] }
    hands.set(sorcerer, hand)
    return hand
  }

  function entry({ id, sorcerer, visibility, fact }: OldEntry<Fact>): EntryChange {
    const hand = handOf(sorcerer)
    const told = visibility === 'public'
    const kept = { ...fact, ...('spell' in fact && { spell: withArt(fact.spell) }) }
    const step = { cause: hand.shape, step: true }
    const botched = 'roll' in fact && fact.roll?.botch
    if (botched && (fact.type === 'distraction' || fact.type === 'research') && !stillOwed.has(id))
      hand.botches.push({ id, research: fact.type === 'research' })
    if (fact.type === 'interrupted' || (fact.type === 'distraction' && !fact.held)) hand.loss = { id, rejoined: false }

    switch (fact.type) {
      case 'shape':
        hand.shape = id
        return { fact: { ...kept, begins: fact.action === 1 }, ...(fact.action > 1 && step) }
      case 'cast': {
        const victim = past.called(fact.target, told)
        if (victim) targets.set(id, [victim])
        return { fact: { ...kept, targets: victim ? [victim] : [], target: victim ? '' : fact.target }, ...step }
      }
      case 'distraction':
        return { fact: { ...kept, outcome: fact.held ? 'held' : botched ? 'botched' : 'lost' }, ...step }
      case 'interrupted':
        return { fact: kept, ...step }
      case 'burn':
      case 'awry': {
        const botch = claim(hand.botches, ({ research }) => research === ('research' in fact && fact.research))
        return { fact: kept, cause: botch?.id }
      }
      case 'join': {
        const { other, ...join } = fact
        if (other) return { fact: join, character: past.extra(other.name, roleOf(other), told) }
        const { loss } = hand
        const rejoins = loss && !loss.rejoined && fact.timing !== null
        if (loss) loss.rejoined = true
        return { fact: join, cause: rejoins ? loss.id : undefined }
      }
      case 'project':
      case 'research': {
        const { name } = fact.spell
        const project = hand.projects.find((one) => one.name === name)
        if (fact.type === 'research') {
          const outcome = botched ? 'botched' : fact.gained > 0 ? 'advanced' : 'stalled'
          hand.roll = id
          return { fact: { ...kept, outcome }, cause: project?.id }
        }
        const begun = fact.change === 'begun'
        hand.projects = begun ? [...hand.projects, { id, name }] : hand.projects.filter((one) => one !== project)
        if (fact.change === 'finished' && hand.roll === id - 1) return { fact: kept, cause: hand.roll, step: true }
        return { fact: kept, cause: begun ? undefined : project?.id }
      }
      case 'anima':
        return { fact: { ...kept, paid: null } }
      case 'battle-ended':
        for (const { loss } of hands.values()) if (loss) loss.rejoined = true
        return { system: null, fact: { type: 'fight-ended', rounds: 0 } }
      default:
        return { fact: kept }
    }
  }

  return {
    entry,

    board: ({ combatants, ...battle }: Battle) => ({
      ...battle,
      by: 'ticks',
      combatants: combatants.map(({ id, other, ...place }) => ({
        ...place,
        id: other ? past.seat({ id, name: other.name, role: roleOf(other), hidden: other.hidden }) : id,
      })),
    }),

    sheet({ id, seat, sheet }: OldSorcerer<Sheet>, today) {
      const hand = handOf(id)
      const begun = [...hand.projects]
      const projects = sheet.projects.map(({ visibility, ...project }) => {
        const at = begun.findIndex(({ name }) => name === project.spell.name)
        return { ...project, cause: begun.splice(at, 1)[0]?.id }
      })
      if (!sheet.shaping || hand.shape === undefined) return { ...sheet, opened: [], projects, shaping: null }
      const { visibility, ...shaping } = sheet.shaping
      if (today && seat !== 'gone') hand.shape = past.goOnFrom(hand.shape, visibility)
      return { ...sheet, opened: [], projects, shaping: { ...shaping, art: artOf(shaping.spell), cause: hand.shape } }
    },

    timer: ({ entry: cause, purpose, sorcerer }: OldTimer) =>
      purpose === 'rite' ? { cause: handOf(sorcerer).shape ?? cause } : { on: targets.get(cause) ?? [] },

    owed({ sorcerer, required, data }: OldOwed<Due>) {
      const { shape, loss } = handOf(sorcerer)
      if (data.type === 'botch') return { data: { type: 'botch', spell: withArt(data.spell), burn: data.burn } }
      return data.type === 'cast' ? { data, cause: shape } : { data, cause: loss?.id, lapses: !required }
    },
  }
}
