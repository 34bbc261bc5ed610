import { lookUp } from '../../core/campaign/campaign'
import { totalOf } from '../../core/dice/sum'
import { bearer } from '../../core/effects/modifiers'
import { placeOf } from '../../core/fight/ticks'
import type { Card, Emblem, Meter, PlayerCard } from '../../core/game/card'
import type { World } from '../../core/game/game'
import type { Owed } from '../../core/owed/owed'
import { isSecret } from '../../core/secrecy/for-games'
import { whenWords } from '../../core/time/minutes'
import { capital, count, dotted, numeral, present } from '../../core/words'
import { animaLimit } from './essence'
import type { Due } from './facts'
import { rollsDue } from './invention'
import { joinPool, mustRejoin } from './join-battle'
import { rulesOf, sheetOf } from './kit'
import { motesOf, recoverableMotes, totalMotes } from './motes'
import { hourlyRate, minutesToRefill } from './recovery'
import { isShaped } from './shaping'
import { circlesIn, committedIn, type Exalt, type Initiation, type SeenSheet, type Sheet } from './sheet'
import type { Rhythm } from './spell'
import { ARTS, CIRCLES_OF, PACE_NAMES } from './words'

function emblemOf(sheet: Initiation & { noMoon?: boolean }): Emblem {
  return sheet.noMoon ? 'moon' : circlesIn(sheet, 'necromancy') > circlesIn(sheet, 'sorcery') ? 'skull' : 'sun'
}

function circlesOf(sheet: Initiation): string {
  const highest = ARTS.flatMap((art) => CIRCLES_OF[art][circlesIn(sheet, art) - 1] ?? [])
  return highest.map(capital).join(', ') || 'Uninitiated'
}

function meterOf(world: World, exalt: Exalt): Meter {
  const { sheet } = exalt
  const { now, willpower } = sheet
  const { current, max, unit } = motesOf(sheet)
  const [committed, missing] = [totalMotes(committedIn(sheet)), recoverableMotes(sheet)]
  const { calendar, clock } = world.campaign
  const full = clock.minute + minutesToRefill(world, sheet)
  const back = full > clock.minute ? `${missing} back ${whenWords(calendar, clock.minute, full)}` : `${missing} spent`
  const will = Math.max(0, now.willpower)
  return {
    figure: { value: current, of: max, unit },
    gauges: [
      {
        label: 'Motes',
        words: present(
          `${numeral(now.personal)} of ${sheet.personal} personal motes`,
          `${numeral(now.peripheral)} of ${sheet.peripheral} peripheral`,
          committed > 0 && `${committed} committed`,
        ).join(', '),
        runs: [
          { pip: 'lit', count: Math.max(0, current) },
          { pip: 'held', count: committed },
          { pip: 'spent', count: missing },
        ],
      },
      {
        label: 'Will',
        words: `${numeral(now.willpower)} of ${willpower} Willpower`,
        runs: [
          { pip: 'lit', count: will },
          { pip: 'spent', count: willpower - will },
        ],
      },
    ],
    status:
      dotted(
        committed > 0 && `${committed} committed`,
        missing > 0 && back,
        sheet.anima > 0 && `anima ${sheet.anima}`,
        now.willpower < 0 && `Willpower ${numeral(now.willpower)}`,
      ) || (will < willpower ? `${willpower - will} Willpower spent` : 'Full'),
  }
}

/** Motes that a secret spell holds look merely spent. The anima is for its own player to know. */
export function publicSheet(world: World, sheet: Sheet): Sheet {
  const isSeen = (id: string | null, cause: number | null = null): boolean => {
    const timer = lookUp(world.campaign.timers, id)
    return !isSecret(world, { cause: timer?.cause ?? cause, visibility: timer?.visibility ?? null })
  }
  const { shaping } = sheet
  return {
    ...sheet,
    anima: 0,
    shaping: shaping && isSeen(shaping.timer, shaping.cause) ? shaping : null,
    commitments: sheet.commitments.filter(({ timer }) => isSeen(timer)),
  }
}

/** "2 of 3 · DV −4". */
function stageWords({ of, dv }: Rhythm, actions = 0): string {
  return dotted(`${actions} of ${of}`, `DV ${numeral(dv)}`)
}

function researchDue(world: World, { projects }: Sheet): number {
  return totalOf(projects.map((project) => rollsDue(world, project)))
}

export function card(world: World, exalt: Exalt): Card {
  const { sheet, role } = exalt
  const { shaping, essence, pace } = sheet
  const rolls = researchDue(world, sheet)
  return {
    emblem: emblemOf(sheet),
    line: dotted(`Essence ${essence}`, role === 'npc' && 'NPC', circlesOf(sheet)),
    meter: meterOf(world, exalt),
    badge: { flames: 0, text: rolls > 0 ? count(rolls, 'research roll') : PACE_NAMES[pace] },
    doing:
      shaping && !shaping.timer ? `Shaping ${stageWords(shaping.rhythm, shaping.actions)} · ${shaping.spell.name}` : '',
  }
}

export function playerCard(sheet: SeenSheet): PlayerCard {
  const { shaping } = sheet
  const stage = shaping?.rhythm && stageWords(shaping.rhythm, shaping.actions)
  const doing = shaping && !shaping.timer ? dotted(`Shaping ${shaping.art}`, stage) : ''
  return { emblem: emblemOf(sheet), line: circlesOf(sheet), doing, marks: null }
}

export function owedWords(world: World, { sorcerer, data }: Owed): { label: string; reason: string } {
  const due = data as Due
  switch (due.type) {
    case 'join':
      return { label: 'Join Battle', reason: '' }
    case 'cast':
      return { label: `“${sheetOf(world, sorcerer)?.shaping?.spell.name}” is shaped`, reason: '' }
    case 'distraction':
      return { label: 'Distraction', reason: `${count(due.levels, 'health level')} lost` }
    case 'botch':
      return { label: due.burn ? 'Botch' : 'Botched research', reason: `“${due.spell.name}”` }
  }
}

type Level = { current: number; max: number }

export interface ExaltView extends Pick<Sheet, 'pace' | 'spells' | 'trials' | 'sorcery' | 'necromancy'> {
  motes: Level & { committed: number; hourly: number; personal: Level; peripheral: Level }
  willpower: Level
  shaping: { spell: string; actions: number; of: number; dv: number; shaped: boolean; rite: boolean } | null
  /** Null for one who has no such anima. */
  anima: Level | null
  joinDice: number
  /** They lost a spell in battle, and owe Join Battle before they act again. */
  rejoining: boolean
  /** The tick of their next action; null outside a battle. */
  tick: number | null
  projects: number
  researchDue: number
}

export function view(world: World, exalt: Exalt): ExaltView {
  const { id, sheet } = exalt
  const { pace, spells, trials, shaping } = sheet
  const { current, max } = motesOf(sheet)
  const level = (gauge: keyof Sheet['now']): Level => ({ current: sheet.now[gauge], max: sheet[gauge] })
  return {
    motes: {
      current,
      max,
      committed: totalMotes(committedIn(sheet)),
      hourly: hourlyRate(world, sheet),
      personal: level('personal'),
      peripheral: level('peripheral'),
    },
    willpower: level('willpower'),
    shaping: shaping && {
      spell: shaping.spell.name,
      actions: shaping.actions,
      of: shaping.rhythm.of,
      dv: shaping.rhythm.dv,
      shaped: isShaped(world, shaping),
      rite: shaping.timer !== null,
    },
    anima: sheet.noMoon && rulesOf(world).noMoonAnima ? { current: sheet.anima, max: animaLimit(world, sheet) } : null,
    joinDice: joinPool(bearer(world, exalt)).total,
    rejoining: mustRejoin(world, id),
    tick: placeOf(world, id)?.next ?? null,
    projects: sheet.projects.length,
    researchDue: researchDue(world, sheet),
    pace,
    spells,
    trials,
    sorcery: circlesIn(sheet, 'sorcery'),
    necromancy: circlesIn(sheet, 'necromancy'),
  }
}
