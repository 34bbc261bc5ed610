import type { SheetForm } from '../../../systems/secret-fire/sheet'
import type { FireView } from '../../../systems/secret-fire/views'
import { SEVERITIES } from '../../../systems/secret-fire/words'
import { openLater } from '../../gm/dialogs/overlays.svelte'
import { gameScreen } from '../../gm/games.svelte'
import { send } from '../../gm/host.svelte'
import { board } from './board'
import Desk from './Desk.svelte'
import { drafts } from './draft.svelte'
import { openForecast, openMarks } from './open'
import Owed from './Owed.svelte'
import SheetFields from './SheetFields.svelte'

export default gameScreen<FireView, SheetForm>({
  Desk,
  staysUp: true,
  SheetFields,
  drafts,
  Owed,
  blankSheet: () => ({
    path: board().paths[0]?.id ?? '',
    rank: 1,
    apprenticeRank: 1,
    mind: 1,
    armor: 'none',
    firstReturnsAt: 'midnight',
    moonPhase: 'full',
    apprentice: '',
    boon: false,
    bonus: 0,
    lost: 0,
    spent: { cantrip: 0, first: 0, moon: 0 },
    marks: [],
  }),
  keys: [
    ['H O L R', 'First Harm, Control, Conceal, Reveal'],
    ['F B W V', 'First Transform, Bind, Ward, Travel'],
    ['Shift', 'With one of those: Second Magnitude'],
    ['Arrows', 'Move over the grid, from it or the dice box'],
    ['U Y E I', 'Haste, apprentice, resisted, ritual'],
    ['@', 'Aim: type a name, then Enter'],
    ['Enter', 'Go to the dice box'],
    ['Space', 'In the dice box: Cresset rolls'],
    ['K', 'Roll the Costs; with Shift, pick them'],
    ['Shift Tab', 'From the dice box to the damage dice'],
    ['Q', 'Name the working, or recall one cast before'],
    ['Shift Q', 'Examples of all four Magnitudes'],
    ['X', 'More about this working'],
    ['M', 'Marks of the Fire'],
    ['D', 'The forecast, for the days ahead'],
  ],
  actions: (sorcerer) => [
    { label: 'Forecast: when the Fire is back', key: 'D', run: openForecast },
    {
      label: 'Secret Fire house numbers: prices, targets, Paths, Domains',
      run: () => openLater(import('../../gm/settings/HouseNumbers.svelte'), { system: 'secret-fire' }),
    },
    ...(sorcerer
      ? [
          { label: `${sorcerer.name}: Marks of the Fire`, key: 'M', run: () => openMarks(sorcerer.id) },
          {
            label: `${sorcerer.name}: correct the recovery hour, phase or moon`,
            run: () => openLater(import('./Rhythm.svelte'), { sorcerer }),
          },
          ...SEVERITIES.map((severity) => ({
            label: `${sorcerer.name}: roll a ${severity} consequence`,
            run: () => send({ type: 'secret-fire.consequence', sorcerer: sorcerer.id, severity }),
          })),
        ]
      : []),
  ],
  tableHint:
    'End a Cost with its Paths, as in “Salt line (Blood, Road)”, to roll it only for them. End a consequence with “Mark: her hair whitens” to inflict that Mark. Either may carry “(effect: -1 die until dawn)”.',
  openBadge: ({ id }) => openMarks(id),
  openRite: ({ id }) => openLater(import('./Ritual.svelte'), { id }),
  amendment(line) {
    const { kind, character } = line
    if (kind === 'mark' && character) return () => openMarks(character)
    return kind === 'cast' ? () => openLater(import('./Amend.svelte'), { line }) : null
  },
})
