import type { Moves, Pick } from '../support/moves'

const spell = (pick: Pick, secret = false) => ({
  name: secret ? `Doom ${pick.int(1, 3)}` : pick.of(['Toad', 'Sleep', 'Lance', 'Ward']),
  kind: pick.of(['direct', 'direct', 'indirect', 'indirect', 'shield']),
  attacks: pick.of(['psyche', 'endurance', 'strength']),
  lasting: pick.of(['instant', 'permanent', 'maintained']),
  circle: pick.int(1, 4),
  lynchpins: ['who', 'where', 'when'].slice(pick.int(0, 3)),
})
const stance = (pick: Pick) => pick.of(['unaware', 'aware', 'power', 'pattern'])

const moves: Moves = {
  system: 'amber',
  sheet: (pick) => ({
    psyche: pick.int(-10, 80),
    endurance: pick.int(-25, 60),
    pattern: pick.of([0, 50]),
    logrus: pick.of([0, 45]),
    constructs: [{ name: 'Engine', points: pick.int(5, 60) }],
    hung: Array.from({ length: pick.int(0, 4) }, () => ({ spell: spell(pick), age: pick.int(0, 12_000) })),
  }),

  move(view, who, pick, secret) {
    const sorcerer = who.id
    // A secret stays one only while it touches nothing that the players can see.
    const peers = secret ? [who] : view.sorcerers.filter(({ system }) => system === 'amber')
    const ours = view.timers.filter(({ system }) => system === 'amber')
    const standing = ours.filter(({ purpose, visibility }) => purpose === 'working' && (!secret || visibility === 'gm'))
    const exposed = secret && ours.some((one) => one.sorcerer === sorcerer && one.visibility !== 'gm')
    const timer = pick.of(standing)?.id ?? 'none'
    const hung = pick.of((who as typeof who & { hung: { id: string }[] }).hung)?.id
    const release = hung && pick.oneIn(2) ? { hung } : { spell: spell(pick, secret) }
    const owed = pick.of(view.owed.filter((debt) => debt.sorcerer === sorcerer))?.id

    const cast = () => {
      const rival = pick.of(peers).id
      const stranger = { name: 'a guard', psyche: pick.int(-25, 60), strength: 0, endurance: pick.int(-25, 60) }
      const aimed = release.spell?.kind !== 'shield' && !pick.oneIn(5)
      return {
        type: 'amber.cast',
        sorcerer,
        ...release,
        targets: aimed ? [{ ...(pick.oneIn(2) ? { sorcerer: rival } : stranger), stance: stance(pick) }] : [],
        ...(aimed &&
          rival !== sorcerer &&
          pick.oneIn(4) && { counter: { sorcerer: rival, spell: { kind: 'indirect' } } }),
        dropShield: pick.oneIn(3),
        ...(!secret && { visibility: pick.of(['public', 'public', 'effect', 'gm']), effect: 'The air hums' }),
      }
    }
    const quiet = [
      () => ({
        type: 'amber.hang',
        sorcerer,
        ...release,
        ...(pick.oneIn(2) && { rack: 'A ring', source: pick.of(['Pattern', 'Logrus', 'Shadow', 'Engine']) }),
        ...(pick.oneIn(3) && { takes: 0 }),
      }),
      () => ({ type: 'amber.take-down', sorcerer, hung: hung ?? 'none' }),
      () => ({ type: 'amber.stance', sorcerer, stance: stance(pick) }),
      () => ({ type: 'amber.place', name: 'Doom of old', power: pick.int(10, 120), skill: pick.int(0, 90) }),
      () => ({ type: 'amber.correct', timer, circle: pick.int(1, 5) }),
    ]
    const loud = [
      cast,
      cast,
      cast,
      cast,
      () => (owed ? { type: 'amber.judge', owed, verdict: pick.of(['full', 'partial', 'none']) } : cast()),
      () => ({ type: 'amber.shatter', sorcerer, timer, ...(hung && { hung }) }),
      () => ({ type: 'amber.unravel', sorcerer, timer }),
      () => ({ type: 'amber.dispel', sorcerer, timer, anyway: pick.oneIn(2) }),
    ]
    return pick.of(exposed ? quiet : [...quiet, ...loud])()
  },
}

export default moves
