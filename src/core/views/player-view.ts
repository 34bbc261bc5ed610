// Everything the player display is ever sent. Each field is copied by name, so a new secret stays out by default.
import { DAY } from '../time/calendar'
import { company, lookUp, type Campaign, type Sorcerer } from '../campaign'
import type { Emblem, Meter, PlayerBoard } from '../card'
import type { Pool, Spotlight } from '../entry'
import { gameOf, type World } from '../game'
import { mayKnowPool, tell, visibilityNow } from '../telling'
import { dotted } from '../words'
import { skyOf, type Sky } from '../time/sky'
import { playerTimer, soonestFirst, type PlayerTimer } from './timers'

export interface PlayerSorcerer {
  name: string
  portrait: string | null
  emblem: Emblem
  line: string
  meter: Meter | null
  /** The pool in a word, where the GM shows pools vaguely. */
  vigor: string
  doing: string
  marks: string[] | null
  workings: PlayerTimer[]
}

interface KnownNpc {
  name: string
  portrait: string | null
  signs: string[]
}

export interface OpenView {
  curtain: false
  campaign: string
  sky: Sky
  scene: string
  round: number | null
  sorcerers: PlayerSorcerer[]
  npcs: KnownNpc[]
  /** With no known cause, or nobody's at the table. */
  effects: PlayerTimer[]
  boards: PlayerBoard[]
  spotlight: Spotlight | null
  stakes: { caption: string; title: string; lines: string[]; terms: string } | null
}

export type PlayerView = OpenView | { curtain: true; campaign: string }

export function playerView(world: World): PlayerView {
  const { display, settings } = world.campaign
  return display.curtain ? { curtain: true, campaign: settings.name } : (display.frozen ?? liveView(world))
}

export function liveView(world: World): OpenView {
  const { campaign } = world
  const known = company(campaign).filter(({ hidden, seat }) => !hidden && seat === 'table')
  const workings = seenWorkings(campaign, known)
  return {
    curtain: false,
    campaign: campaign.settings.name,
    sky: skyOf(campaign),
    scene: campaign.clock.scene,
    round: campaign.clock.round,
    sorcerers: known
      .filter(({ role }) => role === 'player')
      .map((sorcerer) => playerSorcerer(world, sorcerer, workings.get(sorcerer.id) ?? [])),
    npcs: known.filter(({ role }) => role === 'npc').map((npc) => knownNpc(world, npc, workings.get(npc.id) ?? [])),
    effects: workings.get(null) ?? [],
    boards: world.games.flatMap((game) => game.playerBoard?.(world) ?? []),
    spotlight: spotlightOf(world),
    stakes: stakesOf(campaign),
  }
}

function seenWorkings(campaign: Campaign, known: Sorcerer[]): Map<string | null, PlayerTimer[]> {
  const byOwner = new Map<string | null, PlayerTimer[]>([null, ...known.map(({ id }) => id)].map((id) => [id, []]))
  for (const timer of soonestFirst(campaign)) {
    const seen = playerTimer(campaign, timer)
    const owner = visibilityNow(campaign, timer) === 'public' && byOwner.has(timer.sorcerer) ? timer.sorcerer : null
    if (seen) byOwner.get(owner)?.push(seen)
  }
  // Ordered by time left, an untimed effect would tell the players which ends first.
  for (const seen of byOwner.values())
    seen.sort((a, b) => (a.left || b.left ? Number(!a.left) - Number(!b.left) : a.title.localeCompare(b.title, 'en')))
  return byOwner
}

function vigorOf({ current, max }: Pool): string {
  if (current <= 0) return 'Spent'
  return current >= max ? 'Full' : current > (max * 2) / 3 ? 'Strong' : current > max / 3 ? 'Waning' : 'Low'
}

export function playerSorcerer(world: World, sorcerer: Sorcerer, workings: PlayerTimer[]): PlayerSorcerer {
  const game = gameOf(world, sorcerer.system)
  const card = game.playerCard(world, sorcerer)
  const { pools } = world.campaign.settings
  const pool = pools === 'vague' && game.pool?.(sorcerer.sheet)
  return {
    name: sorcerer.name,
    portrait: sorcerer.portrait,
    emblem: card.emblem,
    line: card.line,
    meter: pools === 'exact' ? card.meter : null,
    vigor: pool ? vigorOf(pool) : '',
    doing: card.doing,
    marks: card.marks,
    workings,
  }
}

function knownNpc(world: World, npc: Sorcerer, workings: PlayerTimer[]): KnownNpc {
  const { doing, marks } = gameOf(world, npc.system).playerCard(world, npc)
  const signs = [doing, ...workings.map(({ title }) => title), ...(marks ?? [])].filter(Boolean)
  return { name: npc.name, portrait: npc.portrait, signs }
}

function spotlightOf(world: World): Spotlight | null {
  const { stage, clock } = world.campaign
  const entry = stage.entry === null ? undefined : world.history.entry(stage.entry)
  const words = entry && clock.minute - entry.at < DAY / 2 && tell(world, entry, 'players')
  if (!words) return null
  return words.spotlight ?? { caption: '', verdict: words.story, tone: 'plain', roll: null, note: '' }
}

function stakesOf(campaign: Campaign): OpenView['stakes'] {
  const { stakes } = campaign.stage
  const sorcerer = stakes && lookUp(campaign.sorcerers, stakes.sorcerer)
  if (!stakes || !sorcerer || sorcerer.hidden || sorcerer.seat === 'gone') return null
  return {
    caption: sorcerer.name,
    title: stakes.title,
    lines: stakes.lines,
    terms: dotted(
      mayKnowPool(campaign, sorcerer, 'players') && stakes.price,
      sorcerer.role === 'player' && stakes.odds,
    ),
  }
}

/** Images pass the same gate: players get one only while their display shows it. */
export function showsImage(view: PlayerView, id: string): boolean {
  return !view.curtain && [...view.sorcerers, ...view.npcs].some(({ portrait }) => portrait === id)
}
