import { bearer } from '../../core/effects/modifiers'
import type { Card, Emblem, Meter, PlayerCard } from '../../core/game/card'
import type { World } from '../../core/game/game'
import { DAY, dayOf } from '../../core/time/minutes'
import { count, dotted, numeral, sameName } from '../../core/words'
import { pendingHangings } from './hanging'
import { rulesOf } from './kit'
import { nameOf, powerOf, powersOf, sourceOfHung, sourcesOf } from './power'
import { hungView, isStale, unhung, type HungView } from './racks'
import type { Caster, Hung, SeenSheet, Sheet } from './sheet'
import { shieldOf } from './standing-spells'
import { defensesOf } from './target'
import { STANCE_NAMES } from './words'

function emblemOf({
  pattern = 0,
  logrus = 0,
  brokenPattern = 0,
}: Pick<SeenSheet, 'pattern' | 'logrus' | 'brokenPattern'>): Emblem {
  return logrus > pattern ? 'tendrils' : pattern + brokenPattern > 0 ? 'spiral' : 'sparkles'
}

function racksOf(sheet: Sheet, hung: Hung[]): string[] {
  return hung
    .map(({ rack }) => nameOf(sheet, rack))
    .filter((rack, at, all) => all.findIndex((one) => sameName(one, rack)) === at)
}

function meterOf(world: World, caster: Caster): Meter {
  const { sheet } = caster
  const coming = pendingHangings(world, caster)
  const stale = sheet.hung.filter((hung) => isStale(world, hung)).length
  const room = Math.max(1, racksOf(sheet, [...sheet.hung, ...coming]).length) * rulesOf(world).rackSize
  const words = dotted(
    sheet.hung.length === 0 ? 'Nothing hung' : `${sheet.hung.length} hung`,
    stale > 0 && `${stale} stale`,
  )
  const best = Math.max(...sourcesOf(sheet).map((source) => powerOf(bearer(world, caster), source).total))
  return {
    figure: { value: best, of: null, unit: 'Power' },
    gauges: [
      {
        label: 'Racks',
        words: dotted(words, coming.length > 0 && `${coming.length} being hung`, `racks hold ${room}`),
        runs: [
          { pip: 'lit', count: sheet.hung.length - stale },
          { pip: 'held', count: stale },
          { pip: 'moon', count: coming.length },
          { pip: 'spent', count: Math.max(0, room - sheet.hung.length - coming.length) },
        ],
      },
    ],
    status: dotted(words, sheet.drained > 0 && `drained ×${sheet.drained}`),
  }
}

export function card(world: World, caster: Caster): Card {
  const { sheet, role } = caster
  return {
    emblem: emblemOf(sheet),
    line: dotted(`Psyche ${numeral(sheet.psyche)}`, powersOf(sheet)[0]?.name, role === 'npc' && 'NPC'),
    meter: meterOf(world, caster),
    badge: { flames: 0, text: STANCE_NAMES[sheet.stance] },
    doing: '',
  }
}

/** Words and no meter: a player's card is on a screen that every rival can read. */
export function playerCard(sheet: SeenSheet, world: Parameters<typeof rulesOf>[0]): PlayerCard {
  const { hung, drained } = sheet
  const stale = hung?.some((one) => isStale(world, one))
  const racks = hung?.length === 0 ? 'Nothing hung' : stale ? 'Spells going stale' : 'Spells hung and ready'
  return { emblem: emblemOf(sheet), line: hung ? racks : 'Sorcerer', doing: drained ? 'Drained' : '', marks: null }
}

export interface AmberView extends Pick<Sheet, 'book' | 'known' | 'stance' | 'drained'> {
  hung: (HungView & { power: number; stale: boolean; since: string })[]
  unhung: Sheet['book']
  sources: { name: string; power: number }[]
  /** Where a spell can be hung: their powers, and the items in use. */
  racks: string[]
  defenses: string[]
  /** The strength of their shield, if they have one up. */
  shield: number | null
}

export function view(world: World, caster: Caster): AmberView {
  const { id, sheet } = caster
  const { book, known, stance, drained } = sheet
  return {
    hung: sheet.hung.map((hung) => ({
      ...hungView(sheet, hung),
      power: powerOf(bearer(world, caster), sourceOfHung(sheet, hung)).total,
      stale: isStale(world, hung),
      since: hung.age < DAY ? 'within the day' : `${count(dayOf(hung.age), 'day')} ago`,
    })),
    unhung: unhung(sheet),
    sources: sourcesOf(sheet).map((source) => ({
      name: source.name,
      power: powerOf(bearer(world, caster), source).total,
    })),
    racks: [...new Set([...powersOf(sheet).map(({ name }) => name), ...racksOf(sheet, sheet.hung)])],
    defenses: defensesOf(sheet).map(({ name }) => name),
    shield: shieldOf(world, id)?.data.power ?? null,
    book,
    known,
    stance,
    drained,
  }
}
