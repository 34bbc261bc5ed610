import type { SheetForm } from '../../../systems/spelljammer/sheet'
import type { MageView } from '../../../systems/spelljammer/views'
import { openLater } from '../../gm/dialogs/overlays.svelte'
import { gameScreen } from '../../gm/games.svelte'
import Desk from './Desk.svelte'
import { drafts } from './draft.svelte'
import Owed from './Owed.svelte'
import SheetFields from './SheetFields.svelte'
import { openRest, openSpell, poolOffers, spendPool, takeUp } from './steps'

export default gameScreen<MageView, SheetForm>({
  Desk,
  SheetFields,
  drafts,
  Owed,
  blankSheet: () => ({
    ma: 15,
    int: 15,
    rank: 1,
    singleClass: false,
    spellPoints: 20,
    pointsSpent: 0,
    poolSpent: 0,
    poolBonus: 0,
    spells: [],
  }),
  keys: [
    ['Q W E R', 'The first four spells in the book'],
    ['Arrows', 'Move over the book, from it or the dice box'],
    ['F', 'Find a spell, or name a new one'],
    ['U D O', 'Modify, Displacement, Trickery'],
    ['Shift U', 'Modify, and type the change'],
    ['V', 'Split among one more; with Shift, one fewer'],
    ['H', 'Triad: double, triple, off'],
    ['I', 'Increase Range: double, triple, off'],
    ['L', 'Cast slowly'],
    ['Space', 'In the dice box: Cresset rolls'],
    ['Y', 'Spend the Spell Pool on this mage’s miss'],
    ['@', 'Aim: type a name, then Enter'],
    ['B', 'The damage of the last cast'],
    ['X', 'More about this cast'],
    ['Z', 'A night’s rest'],
  ],
  actions(sorcerer) {
    return [
      { label: 'A night’s rest: refill Spell Pools', key: 'Z', run: openRest },
      {
        label: 'Spelljammer house numbers: bands, modifiers, the Spell Pool',
        run: () => openLater(import('../../gm/settings/HouseNumbers.svelte'), { system: 'spelljammer' }),
      },
      ...poolOffers().map((offer) => ({
        label: `${offer.who}: spend the Spell Pool`,
        run: () => spendPool(offer.sorcerer, offer.id),
      })),
      ...(sorcerer ? [{ label: `${sorcerer.name}: write a new spell`, run: () => openSpell(sorcerer.id, null) }] : []),
    ]
  },
  openRite: ({ id, sorcerer }) => sorcerer && takeUp(sorcerer, id),
  amendment: (line) => (line.kind === 'cast' ? () => openLater(import('./Amend.svelte'), { line }) : null),
})
