// A frozen display is drawn from how things stood, and so still obeys whatever the GM hides afterward.
import { eventsOn } from '../calendar/events'
import { lookUp, deepCopy, type Campaign } from '../campaign/campaign'
import { snapshotOf, worldAt } from '../campaign/past-world'
import type { Character } from '../characters/character'
import type { World } from '../game/game'
import type { Entry } from '../journal/entry'
import { dayOf } from '../time/minutes'
import { POOL_DISPLAYS, STAGED_KINDS } from '../words'
import { liveView } from './live-view'

type Frozen = NonNullable<Campaign['display']['frozen']>

export function freeze(world: World): Frozen {
  const { campaign, history } = world
  const read = new Map<number, Entry>()
  const kept = <Found extends Entry | undefined>(entry: Found): Found => {
    if (entry) read.set(entry.id, entry)
    return entry
  }
  const watched = { ...history, entry: (id: number) => kept(history.entry(id)) }
  liveView({ ...world, history: { ...watched, staged: (after) => history.staged(after).map(kept) } })
  const entries = [...read.values()].sort((a, b) => b.id - a.id)
  const { settings, calendar, moons, houseRules, houseNumbers, documents, characters, stage, clock } = campaign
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
    documents,
  }
  // One who was only mentioned may be named in what is shown.
  return deepCopy({ state: { ...snapshotOf(campaign), characters }, stage, entries, setting }) as Frozen
}

/** Under the name and in the role that they had, unless today's tells less. */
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
  const still = entries.map((entry: Entry) => ({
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
      entry: (id) => still.find((entry) => entry.id === id),
      staged: (after) => still.values().filter(({ id, kind }) => id > after && STAGED_KINDS.includes(kind)),
    },
  }
}
