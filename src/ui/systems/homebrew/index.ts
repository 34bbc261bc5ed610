import type { SheetForm } from '../../../systems/homebrew/sheet'
import type { OwnView } from '../../../systems/homebrew/views'
import { openLater } from '../../gm/dialogs/overlays.svelte'
import { gameScreen, type Action } from '../../gm/games.svelte'
import { host, send } from '../../gm/host.svelte'
import Desk from './Desk.svelte'
import { drafts, TILE_KEYS, type OwnSorcerer } from './draft.svelte'
import { openEditor, openForecast, openMarks, openRest } from './open'
import Owed from './Owed.svelte'
import Settings from './Settings.svelte'
import SheetFields from './SheetFields.svelte'

/** With no sorcerer in hand, the party rests as its first sorcerer of this game does. */
function restsOf(chosen: OwnSorcerer | undefined): Action[] {
  const ofTheParty = host.campaign.sorcerers.find(
    ({ system, role, benched }) => system === 'homebrew' && role === 'player' && !benched,
  )
  const sorcerer = chosen ?? (ofTheParty as OwnSorcerer | undefined)
  if (!sorcerer) return []
  return sorcerer.rests.map(({ id, name }, nth) => ({
    label: `Rest: ${name}`,
    key: nth === 0 ? 'Z' : undefined,
    run: () => openRest(sorcerer, id),
  }))
}

export default gameScreen<OwnView, SheetForm>({
  Desk,
  SheetFields,
  Owed,
  Settings,
  drafts,
  previews: {
    game: (given) => openLater(import('./editor/Editor.svelte'), { first: null, given }),
    spells: (given) => openLater(import('./SpellsPreview.svelte'), { given }),
  },
  blankSheet: () => ({ game: '', values: {}, spent: {}, spells: null, lost: [], marks: [] }),
  keys: [
    [`${TILE_KEYS.slice(0, 4).join(' ')}…`, 'The spell or the column that shows that letter'],
    ['@', 'Aim: type a name, then Enter'],
    ['F', 'Find a spell, among many'],
    ['Arrows', 'Move among the workings, from them or the dice box'],
    ['Enter', 'Go to the dice box, and from there cast'],
    ['Space', 'In the dice box: Cresset rolls'],
    ['Z', 'Rest'],
    ['X', 'More about this cast'],
    ['M', 'Marks'],
    ['D', 'The forecast, for the days ahead'],
  ],
  actions: (sorcerer) => [
    { label: 'Edit your own game, or make another', run: () => openEditor(sorcerer?.game ?? null) },
    { label: 'Forecast: when things come back', key: 'D', run: openForecast },
    ...restsOf(sorcerer),
    ...(sorcerer
      ? [
          { label: `${sorcerer.name}: Marks`, key: 'M', run: () => openMarks(sorcerer.id) },
          ...sorcerer.tables.map(({ id, name }) => ({
            label: `${sorcerer.name}: roll on ${name}`,
            run: () => send({ type: 'homebrew.consequence', sorcerer: sorcerer.id, table: id }),
          })),
        ]
      : []),
  ],
  openBadge: ({ id }) => openMarks(id),
  amendment: (line) => (line.kind === 'cast' ? () => openLater(import('./Amend.svelte'), { line }) : null),
})
