import type { SheetForm } from '../../../systems/amber/sheet'
import type { AmberView } from '../../../systems/amber/views'
import { RANKS, SORCERY_COST } from '../../../systems/amber/words'
import { openLater } from '../../gm/dialogs/overlays.svelte'
import { gameScreen } from '../../gm/games.svelte'
import Desk from './Desk.svelte'
import { drafts, SPELL_KEYS } from './draft.svelte'
import { openBreak, openHang, openStance } from './open'
import Owed from './Owed.svelte'
import SheetFields from './SheetFields.svelte'

export default gameScreen<AmberView, SheetForm>({
  Desk,
  SheetFields,
  drafts,
  Owed,
  blankSheet: () => ({
    psyche: RANKS.Amber,
    strength: RANKS.Amber,
    endurance: RANKS.Amber,
    warfare: RANKS.Amber,
    sorcery: SORCERY_COST,
    pattern: 0,
    logrus: 0,
    brokenPattern: 0,
    constructs: [],
    armor: '',
    stance: 'aware',
    hung: [],
    book: [],
    known: [],
    drained: 0,
    rested: 0,
  }),
  keys: [
    [`${SPELL_KEYS.slice(0, 4).join(' ')} …`, 'Choose a spell, by the letter on it; Enter then casts it'],
    ['Q', 'Type a spell on the spot; with Shift, the target’s damage or numbers'],
    ['@', 'Aim: type a name, then Enter'],
    ['F', 'The next target; with Shift, the one before'],
    ['D', 'The target’s next defense, or the next judgment of a blow'],
    ['H', 'Hang a spell'],
    ['B', 'Break a standing spell'],
    ['X', 'More about this cast'],
  ],
  actions: (sorcerer) => [
    {
      label: 'Amber house numbers: Power, defense, shields',
      run: () => openLater(import('../../gm/settings/HouseNumbers.svelte'), { system: 'amber' }),
    },
    ...(sorcerer
      ? [
          { label: `${sorcerer.name}: hang a spell`, key: 'H', run: () => openHang(sorcerer.id) },
          { label: `${sorcerer.name}: change stance`, run: () => openStance(sorcerer.id) },
        ]
      : []),
    { label: 'Break a standing spell: shatter, unravel, dispel', key: 'B', run: () => openBreak() },
    { label: 'Place a standing spell that nobody here cast', run: () => openLater(import('./PlaceSpell.svelte'), {}) },
  ],
  openBadge: ({ id }) => openStance(id),
  openRite: ({ id }) => openLater(import('./Rite.svelte'), { id }),
  openWorking: ({ id }) => openBreak(id),
  amendment: (line) =>
    ['cast', 'shattering'].includes(line.type) ? () => openLater(import('./Amend.svelte'), { line }) : null,
})
