// Someone with no Amber sheet keeps the attributes that the last cast at them gave.
import { deepCopy } from '../../core/campaign/campaign'
import type { World } from '../../core/game/game'
import { same } from '../../core/settings/merge-patch'
import type { Cast, Scores } from './facts'
import { defenderOf, type Target } from './target'
import { ATTRIBUTES, RANKS, SYSTEM } from './words'

const HUMAN: Scores = Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, RANKS.Human]))

const scoresOf = ({ psyche, strength, endurance, warfare, armor }: Scores): Scores =>
  deepCopy({ psyche, strength, endurance, warfare, armor })

/** Only a cast that changed someone's scores has a topic, so few entries are read. */
function storedScores({ history }: World): NonNullable<Cast['met']> {
  return history.topics(SYSTEM).flatMap(({ entry }) => (entry.fact as Cast).met ?? [])
}

interface ScoredTargets {
  /** The targets, with missing scores filled in. */
  targets: Target[]
  /** Each target's default scores. */
  usual: Scores[]
  /** The targets whose scores changed, to be stored on the cast. */
  newScores: NonNullable<Cast['met']>
}

export function withScores(world: World, targets: Target[], human = false): ScoredTargets {
  const all: ScoredTargets = { targets: [], usual: [], newScores: [] }
  let before: ScoredTargets['newScores'] | undefined
  for (const [index, given] of targets.entries()) {
    const { character, sheet } = defenderOf(world, given, index)
    const isKept = character !== null && !sheet
    const was = (isKept && (before ??= storedScores(world)).find((one) => one.character === character)?.scores) || {}
    const usual = { ...(human && !sheet && HUMAN), ...was }
    const scores = scoresOf({ ...usual, ...scoresOf(given) })
    all.targets.push({ ...given, ...scores })
    all.usual.push(usual)
    if (isKept && !same(scores, scoresOf(was))) all.newScores.push({ character, scores })
  }
  return all
}
