import type { Chapter, Log, LogLine } from '../../src/core/logs/log'
import { writeLog as writeLazily } from '../../src/formats/logs'

export const line = (fields: Partial<LogLine>): LogLine => ({
  when: 'Day 3, 23:40',
  scene: 'Warehouse',
  round: null,
  who: '',
  kind: 'cast',
  story: '',
  details: [],
  secret: false,
  amended: false,
  ...fields,
})

export const chapter = (fields: Partial<Chapter>): Chapter => ({
  session: 3,
  title: 'Session 3: The Ferry',
  span: '',
  lines: [],
  standing: [],
  burning: [],
  pools: [],
  ...fields,
})

export const log = (chapters: Chapter[], fields: Partial<Log> = {}): Log => ({
  campaign: 'The Painted Mask',
  title: 'Session 3: The Ferry',
  handle: 'Session 003',
  audience: 'players',
  names: ['Asha', 'Mira'],
  sessions: chapters.flatMap(({ session }) => session ?? []),
  chapters,
  ...fields,
})

export const ferry = chapter({
  span: 'Day 3, 23:40 to Day 4, 06:00',
  lines: [
    line({
      round: 1,
      who: 'Asha',
      story: "Asha boils a thug's blood (4 damage), & he drops the lamp!",
      details: ['First Harm: 4 + 2 + Mind 2 + rank 3 = 11 against 9', '-4 Fire, 9 of 13 left'],
    }),
    line({ round: 1, who: 'Mira', story: 'Mira is held.', amended: true }),
    line({ when: 'Day 4, 06:00', scene: '', kind: 'note', story: 'The widow waits.\nShe has the mask.' }),
  ],
  standing: [{ name: 'Asha', text: '9 of 13 Fire' }],
  burning: [{ name: 'Door ward', text: '6 hours left' }],
  pools: [{ name: 'Asha', unit: 'Fire', max: 13, points: [13, 9, -2, 3] }],
})

/** With one part, or for Discord one a message. */
export function writeLog(...args: Parameters<typeof writeLazily>) {
  const { parts, between, ...rest } = writeLazily(...args)
  return { ...rest, parts: between ? [...parts] : [[...parts].join('')] }
}
