import { anyone, statBlock, type Generators, type Play } from '../moves'

const seen = ({ secret, pick }: Play) => (secret ? 'gm' : pick.of([undefined, undefined, 'public', 'gm']))

/** Anyone may roll in secret. In an upgraded campaign, nobody has an attack yet. */
function roller({ view, pick, secret }: Play) {
  const able = view.characters.filter(({ hidden }) => secret || !hidden)
  return pick.of(able.filter(({ stats }) => stats.attacks.length > 0)) ?? pick.of(able)
}

function declared(play: Play) {
  const { pick, secret } = play
  return {
    character: roller(play).id,
    with: pick.of([[], ['Brawn']]),
    modifier: pick.int(-1, 2),
    extraDice: pick.of([0, 0, 1, -1]),
    title: pick.of(['', secret ? 'Doom' : 'A bold try']),
    visibility: seen(play),
  }
}

function owed({ view, pick, secret }: Play, type: string) {
  const row = pick.of(view.owed.filter((one) => one.data.type === type && (one.visibility === 'gm') === secret))
  return row && { owed: row.id }
}

export const rollLine = (play: Play) =>
  `${roller(play).name} ${play.pick.of(['2d6+3 vs 9', 'rolls Brawn + 1', '3d8 vs 12'])} ${play.secret ? 'Doom' : 'tries'}`

export const baseGame = ({ table, pick }: Play) => ({ base: pick.of(Object.keys(table.ask('bases'))) })

export const newStats = ({ pick }: Play) => ({ stats: statBlock(pick) })

export default {
  'character.roll': (play) => ({ ...declared(play), target: play.pick.of([undefined, 7, 12]) }),
  'character.attack'(play) {
    const { view, pick, secret } = play
    const known = view.characters.filter(({ hidden, presence }) => !hidden && presence !== 'mentioned')
    const target = secret ? anyone(view, pick) : pick.of(known).id
    return { ...declared(play), attack: 'Blade', target, hit: pick.of([undefined, undefined, true]) }
  },
  'character.count': (play) => ({
    character: roller(play).id,
    counter: 'Luck',
    by: play.pick.of([-1, 1]),
    visibility: seen(play),
  }),
  'journal.reroll'({ table, view, pick, secret }) {
    const latest = view.characters.flatMap(({ id }) => table.ask('rerollable', { character: id }) ?? [])
    // A cast that only its dice kept from players, such as by Trickery, may be noticed when it is thrown again.
    const fits = ({ entry }) =>
      secret ? table.campaign.world.history.entry(entry).visibility === 'gm' : table.line(entry).visibility !== 'gm'
    const found = pick.of(latest.filter(fits))
    return found && { entry: found.entry, counter: 'Luck' }
  },
  'owed.hit': (play) => owed(play, 'hit') && { ...owed(play, 'hit'), hit: !play.pick.oneIn(3) },
  'owed.recover': (play) => !play.secret && owed(play, 'recovery'),
} satisfies Generators
