// A frozen display is redrawn from a snapshot, so that it still hides whatever the GM hides afterward.
import { eventsOn } from '../calendar/events'
import { allSorcerers, lookUp, deepCopy, type Campaign } from '../campaign/campaign'
import { snapshotOf, worldAt } from '../campaign/past-world'
import type { Character } from '../characters/character'
import { gameOf, type World } from '../game/game'
import type { Entry } from '../journal/entry'
import { dayOf } from '../time/minutes'
import { POOL_DISPLAYS, STAGED_KINDS } from '../words'
import { liveView } from './live-view'

type Frozen = NonNullable<Campaign['display']['frozen']>

function documentsInUse(world: World): Campaign['documents'] {
  const played = allSorcerers(world.campaign).filter(({ role }) => role === 'player')
  const used = Object.entries(world.campaign.documents).map(([id, kept]) => {
    const sheets = played.flatMap(({ system, sheet }) => (system === kept.system ? [sheet] : []))
    return [id, { ...kept, body: gameOf(world, kept.system).documentInUse?.(world, id, sheets) ?? kept.body }] as const
  })
  return Object.fromEntries(used)
}

export function freeze(world: World): Frozen {
  const { campaign, history } = world
  const read = new Map<number, Entry>()
  const remember = <Found extends Entry | undefined>(entry: Found): Found => {
    if (entry) read.set(entry.id, entry)
    return entry
  }
  const watched = { ...history, entry: (id: number) => remember(history.entry(id)) }
  liveView({ ...world, history: { ...watched, staged: (after) => history.staged(after).map(remember) } })
  const entries = [...read.values()].sort((a, b) => b.id - a.id)
  const { settings, calendar, moons, houseRules, houseNumbers, characters, stage, clock } = campaign
  const open = Object.values(campaign.events).filter(({ hidden }) => !hidden)
  const events = eventsOn({ calendar, moons, events: open }, dayOf(clock.minute))
  const setting = {
    name: settings.name,
    pools: settings.pools,
    calendar,
    moons,
    events,
    houseRules,
    houseNumbers,
    documents: documentsInUse(world),
  }
  // Keep every character, since an entry on the display may name one who was only mentioned.
  return deepCopy({
    state: { ...snapshotOf(campaign), characters },
    stage,
    last: history.lastId(),
    entries,
    setting,
  }) as Frozen
}

/** A character with the name and role that they had at the freeze, unless the current ones reveal less. */
function asShown(now: Character, then: Character | undefined): Character {
  if (!then) return now
  return { ...now, name: then.name, knownAs: then.knownAs || now.knownAs, role: then.role === 'npc' ? 'npc' : now.role }
}

function settingOf(now: Campaign, { name, pools, events, ...rest }: NonNullable<Frozen['setting']>): Partial<Campaign> {
  const vaguer = POOL_DISPLAYS.findLast((one) => one === pools || one === now.settings.pools) ?? pools
  const open = events.filter(({ id }) => lookUp(now.events, id)?.hidden === false)
  return {
    ...rest,
    settings: { ...now.settings, name, pools: vaguer },
    events: Object.fromEntries(open.map((event) => [event.id, event])),
  }
}

export function frozenWorld(world: World, { state, stage, entries, setting }: Frozen): World {
  const frozenEntries = entries.map((entry: Entry) => ({
    ...entry,
    withheld: world.history.entry(entry.id)?.withheld ?? entry.withheld,
  }))
  const then = worldAt(world, state)
  const characters = Object.fromEntries(
    Object.values(then.campaign.characters).map((one) => [one.id, asShown(one, lookUp(state.characters, one.id))]),
  )
  return {
    ...then,
    campaign: { ...then.campaign, stage, characters, ...(setting && settingOf(world.campaign, setting)) },
    history: {
      ...world.history,
      // A decoy that was added since has a cause that the display had not read.
      entry: (id) => frozenEntries.find((entry) => entry.id === id) ?? world.history.entry(id),
      staged: (after) => frozenEntries.values().filter(({ id, kind }) => id > after && STAGED_KINDS.includes(kind)),
    },
  }
}
