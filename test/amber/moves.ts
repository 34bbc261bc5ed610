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
const verdict = (pick: Pick) => pick.of(['full', 'partial', 'none'])
const source = (pick: Pick) => pick.of(['Pattern', 'Logrus', 'Shadow', 'engine'])

export default {
  system: 'amber',
  sheet: (pick) => ({
    psyche: pick.int(-10, 80),
    endurance: pick.int(-25, 60),
    pattern: pick.of([0, 50]),
    logrus: pick.of([0, 45]),
    constructs: [{ id: 'engine', name: 'Engine', points: pick.int(5, 60) }],
    hung: Array.from({ length: pick.int(0, 4) }, () => ({ spell: spell(pick), age: pick.int(0, 12_000) })),
  }),

  move(view, who, pick, secret) {
    const sorcerer = who.id
    const sometimes = (fields: object, times = 4) => (pick.oneIn(times) ? fields : {})
    const peers = view.sorcerers.filter(({ system }) => system === 'amber')
    const others = view.characters.filter((one) => one.presence !== 'mentioned')
    const ours = view.timers.filter(({ system }) => system === 'amber')
    const standing = ours.filter(({ purpose }) => purpose === 'working')
    const timer = pick.of(standing)?.id ?? 'none'
    const hung = pick.of((who as typeof who & { hung: { id: string }[] }).hung)?.id
    const release = hung && pick.oneIn(2) ? { hung } : { spell: spell(pick, secret) }
    const owed = pick.of(view.owed.filter((debt) => debt.sorcerer === sorcerer))?.id
    const past = view.journal.find((line) => line.character === sorcerer && /^(cast|shattering)$/.test(line.type))
    const openly = secret ? {} : sometimes({ visibility: pick.of(['public', 'gm']) })
    const shown = !secret && { visibility: pick.of(['public', 'public', 'effect', 'gm']), effect: 'The air hums' }
    const adjusted = sometimes({ adjustment: pick.int(-20, 80) })

    const target = () => {
      const numbers = { psyche: pick.int(-25, 60), strength: 0, endurance: pick.int(-25, 60) }
      return {
        ...pick.of([
          { sorcerer: pick.of(peers).id },
          { character: pick.of(others).id, ...numbers },
          { name: secret ? 'Lurker’s hound' : 'A guard', ...numbers },
          numbers,
        ]),
        stance: stance(pick),
        ...sometimes({ ruled: verdict(pick) }, 6),
        ...sometimes({ shield: pick.int(0, 70), power: 'Sorcery', points: 20, warfare: 5, armor: 'mail' }, 6),
        ...sometimes({ damage: pick.of([3, '1d6']) }),
        ...sometimes({
          effects: pick.of(['-5 to power', 'dazed for 1 hour; 2 damage', '+9 to defense for the scene']),
        }),
      }
    }
    const cast = () => {
      const rival = pick.of(peers).id
      const aimed = release.spell?.kind !== 'shield' && !pick.oneIn(5)
      return {
        type: 'amber.cast',
        sorcerer,
        ...release,
        ...adjusted,
        ...sometimes({ source: source(pick), strength: pick.int(1, 9) }),
        targets: aimed ? Array.from({ length: pick.of([1, 1, 2]) }, target) : [],
        ...(aimed && rival !== sorcerer && sometimes({ counter: { sorcerer: rival, spell: { kind: 'indirect' } } })),
        dropShield: pick.oneIn(3),
        ...shown,
      }
    }
    const moves = [
      () => ({
        type: 'amber.hang',
        sorcerer,
        ...release,
        ...openly,
        ...sometimes({ rack: 'A ring', source: source(pick), overdraw: true }, 2),
        ...sometimes({ takes: pick.of([0, 0, 30]), days: pick.int(0, 9) }, 3),
      }),
      () => ({ type: 'amber.take-down', sorcerer, hung: hung ?? 'none' }),
      () => ({ type: 'amber.stance', sorcerer, stance: stance(pick) }),
      () => ({
        type: 'amber.place',
        name: 'Doom of old',
        power: pick.int(10, 120),
        skill: pick.int(0, 90),
        circle: pick.int(1, 3),
        ...pick.of([{}, { on: 'Lurker’s door' }, { character: pick.of(others).id }]),
        ...shown,
      }),
      () => ({ type: 'amber.correct', timer, ...pick.of([{ circle: pick.int(1, 5) }, { power: 40, skill: 30 }]) }),
      () => ({
        type: 'sorcerer.edit',
        sorcerer,
        sheet: { constructs: [{ id: 'engine', name: pick.of(['Engine', 'Wheel']), points: pick.int(5, 60) }] },
      }),
      cast,
      cast,
      cast,
      cast,
      () => (owed ? { type: 'amber.judge', owed, verdict: verdict(pick), ...sometimes({ damage: 4 }, 2) } : cast()),
      () => ({ type: 'amber.shatter', sorcerer, timer, ...(hung && { hung }), ...adjusted, ...openly }),
      () => ({
        type: 'amber.unravel',
        sorcerer,
        timer,
        ...sometimes({ takes: pick.of([0, 9]) }),
        ...adjusted,
        ...openly,
      }),
      () => ({ type: 'amber.dispel', sorcerer, timer, anyway: pick.oneIn(2), ...openly }),
      () => {
        const change = [{ source: source(pick) }, { power: pick.int(2, 120) }, { circle: 6 }, { strike: !past?.struck }]
        return past ? { type: 'amber.amend', entry: past.id, ...pick.of(change) } : cast()
      },
    ]
    return pick.of(moves)()
  },
} satisfies Moves
