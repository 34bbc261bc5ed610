import { whenWords } from '../../core/time/calendar'
import type { Card, Emblem, Meter, PlayerCard } from '../../core/game/card'
import type { World } from '../../core/game/game'
import { capital, count, dotted, numeral, present } from '../../core/words'
import { totalOf } from '../../core/dice/sum'
import { joinPool, placeOf } from './battle'
import { animaLimit } from './essence'
import { rollsDue } from './invention'
import { rulesOf } from './kit'
import { allOf, committedIn, hourlyRate, minutesToRefill, missingFrom, motesOf } from './motes'
import { isShaped, obviousness, type Shaping } from './shaping'
import type { Exalt, Sheet } from './sheet'
import { actionsToShape, artOf, dvPenalty } from './spell'
import { ARTS, CIRCLES_OF, PACE_NAMES } from './words'

function emblemOf({ noMoon, sorcery, necromancy }: Sheet): Emblem {
  return noMoon ? 'moon' : necromancy > sorcery ? 'skull' : 'sun'
}

function circlesOf(sheet: Sheet): string {
  const highest = ARTS.flatMap((art) => CIRCLES_OF[art][sheet[art] - 1] ?? [])
  return highest.map(capital).join(', ') || 'Uninitiated'
}

function meterOf(world: World, exalt: Exalt): Meter {
  const { sheet } = exalt
  const { now, willpower } = sheet
  const { current, max, unit } = motesOf(sheet)
  const [committed, missing] = [allOf(committedIn(sheet)), missingFrom(sheet)]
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
      ) || 'Full',
  }
}

/** "2 of 3 · DV −4". */
function stageWords({ spell, actions }: Shaping): string {
  return dotted(`${actions} of ${actionsToShape(spell)}`, `DV ${numeral(dvPenalty(spell.circle))}`)
}

function researchDue({ projects }: Sheet): number {
  return totalOf(projects.map(rollsDue))
}

export function card(world: World, exalt: Exalt): Card {
  const { sheet, role } = exalt
  const { shaping, essence, pace } = sheet
  const rolls = researchDue(sheet)
  return {
    emblem: emblemOf(sheet),
    line: dotted(`Essence ${essence}`, role === 'npc' && 'NPC', circlesOf(sheet)),
    meter: meterOf(world, exalt),
    badge: { flames: 0, text: rolls > 0 ? count(rolls, 'research roll') : PACE_NAMES[pace] },
    doing: shaping && !shaping.timer ? `Shaping ${stageWords(shaping)} · ${shaping.spell.name}` : '',
  }
}

export function playerCard(world: World, exalt: Exalt): PlayerCard {
  const { sheet, role } = exalt
  const { shaping } = sheet
  const seen = shaping && !shaping.timer && obviousness(world, shaping) === 'public'
  return {
    emblem: emblemOf(sheet),
    line: circlesOf(sheet),
    meter: meterOf(world, exalt),
    doing: seen ? dotted(`Shaping ${artOf(shaping.spell.circle)}`, role === 'player' && stageWords(shaping)) : '',
    marks: null,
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
  /** Of their next action, if they have a place on the track. */
  tick: number | null
  projects: number
  researchDue: number
}

export function view(world: World, { id, sheet }: Exalt): ExaltView {
  const { pace, spells, trials, sorcery, necromancy, shaping } = sheet
  const { current, max } = motesOf(sheet)
  const level = (gauge: keyof Sheet['now']): Level => ({ current: sheet.now[gauge], max: sheet[gauge] })
  return {
    motes: {
      current,
      max,
      committed: allOf(committedIn(sheet)),
      hourly: hourlyRate(world, sheet),
      personal: level('personal'),
      peripheral: level('peripheral'),
    },
    willpower: level('willpower'),
    shaping: shaping && {
      spell: shaping.spell.name,
      actions: shaping.actions,
      of: actionsToShape(shaping.spell),
      dv: dvPenalty(shaping.spell.circle),
      shaped: isShaped(world, shaping),
      rite: shaping.timer !== null,
    },
    anima: sheet.noMoon && rulesOf(world).noMoonAnima ? { current: sheet.anima, max: animaLimit(sheet) } : null,
    joinDice: joinPool(sheet).total,
    tick: placeOf(world, id)?.next ?? null,
    projects: sheet.projects.length,
    researchDue: researchDue(sheet),
    pace,
    spells,
    trials,
    sorcery,
    necromancy,
  }
}
