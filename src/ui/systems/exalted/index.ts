import type { SheetForm } from '../../../systems/exalted/form'
import type { ExaltView } from '../../../systems/exalted/views'
import { PACE_NAMES, PACES } from '../../../systems/exalted/words'
import { openLater } from '../../gm/dialogs/overlays.svelte'
import { gameScreen } from '../../gm/games.svelte'
import { send } from '../../gm/host.svelte'
import Battle from './Battle.svelte'
import Desk from './Desk.svelte'
import { drafts } from './draft.svelte'
import { openBattle, openInvention, openMotes, openRoll, openSpell, openTrials } from './open'
import Owed from './Owed.svelte'
import SheetFields from './SheetFields.svelte'
import Track from './Track.svelte'
import Turn from './Turn.svelte'
import { nextTick, playNext } from './turns'

export default gameScreen<ExaltView, SheetForm>({
  Desk,
  SheetFields,
  drafts,
  Owed,
  Side: Track,
  Battle,
  Turn,
  blankSheet: () => ({
    essence: 2,
    willpower: 5,
    personal: 11,
    peripheral: 28,
    wits: 2,
    intelligence: 2,
    occult: 3,
    lore: 1,
    awareness: 1,
    sorcery: 1,
    necromancy: 0,
    noMoon: false,
    pace: 'ease',
    spells: [],
    trials: [],
  }),
  keys: [
    ['Q', 'Find a spell in the book'],
    ['E', 'Enter a new spell'],
    ['F', 'Go forward: shape, shape again, or Cast'],
    ['@', 'Aim: type a name, then Enter'],
    ['D', 'Distracted while shaping'],
    ['Arrows', 'Another spell, or more health levels lost'],
    ['B', 'Join Battle, and other combatants'],
    ['Y', 'Next tick'],
    ['W', 'Whoever is next on the track acts'],
    ['M', 'Motes, Willpower, anima and rest'],
    ['I', 'Inventing spells'],
    ['L', 'The trials of initiation'],
    ['R', 'Roll any pool of dice'],
  ],
  actions: (sorcerer) => [
    {
      label: 'Exalted house numbers: circles, dice, invention',
      run: () => openLater(import('../../gm/settings/HouseNumbers.svelte'), { system: 'exalted' }),
    },
    { label: 'Join Battle, or add a combatant', key: 'B', run: () => openBattle() },
    { label: 'Next tick', key: 'Y', run: nextTick },
    { label: 'Whoever is next on the track acts', key: 'W', run: playNext },
    { label: 'End the battle', run: () => send({ type: 'exalted.end-battle' }) },
    { label: 'Roll a pool of d10', key: 'R', run: openRoll },
    ...PACES.map((pace) => ({
      label: `Every player’s Exalt: ${PACE_NAMES[pace].toLowerCase()}`,
      run: () => send({ type: 'exalted.pace', pace }),
    })),
    ...(sorcerer
      ? [
          { label: `${sorcerer.name}: a new spell`, key: 'E', run: () => openSpell(sorcerer.id) },
          { label: `${sorcerer.name}: motes, Willpower and anima`, key: 'M', run: () => openMotes(sorcerer.id) },
          { label: `${sorcerer.name}: inventing spells`, key: 'I', run: () => openInvention(sorcerer.id) },
          { label: `${sorcerer.name}: the five trials`, key: 'L', run: () => openTrials(sorcerer.id) },
        ]
      : []),
  ],
  amendment: (line) =>
    ['shape', 'cast', 'anima'].includes(line.type) ? () => openLater(import('./Amend.svelte'), { line }) : null,
  openBadge: ({ id, researchDue }) => (researchDue > 0 ? openInvention(id) : openMotes(id)),
})
