import demos from '../../../resources/homebrew/demos.json'
import reference from '../../../resources/homebrew/reference.json'
import { warn, type Game } from '../../core/game/game'
import { cast } from './cast'
import { CONSEQUENCE_COMMANDS, owedWords } from './consequences'
import { amend, amendable, lift, strike } from './corrections'
import { DESK_QUERIES, stakes } from './desk'
import { gameDocument } from './document'
import { EDITING_COMMANDS, games } from './editing'
import { due, FACTS, refund, type SeenFact } from './facts'
import { formOf, sheetFrom } from './fit-sheet'
import { houseRules, sorcerersOf } from './kit'
import { gameIn, SYSTEM } from './library'
import { narrate } from './narrate'
import { readDocument } from './problems'
import { forecast, fullAt, prospects } from './prospects'
import { recover, recoveryRulesOf, timesBetween } from './recovery'
import { rest } from './rest'
import { seat } from './seat'
import { charge, form, leftIn, mainStores, poolOf, sheet, type SeenSheet, type Sheet, type SheetForm } from './sheet'
import { card, playerCard, view } from './views'

/** Plays any game that is written as a document. See docs/own-game.md. */
export const homebrew = {
  id: SYSTEM,
  name: 'A game of your own',
  form,
  sheet,
  facts: FACTS,
  stored: { due, refund, document: gameDocument },
  houseRules,
  commands: [cast, rest, stakes, ...CONSEQUENCE_COMMANDS, amend, ...EDITING_COMMANDS],
  queries: [...DESK_QUERIES, forecast, amendable, games],
  reference,
  demo: demos.mana,
  demos,
  readDocument,
  sheetFrom,
  formOf,
  pool: poolOf,
  card,
  playerCard,
  seat,
  view,
  prospects,
  owedWords,
  narrate,
  passTime(tx, { sheet }, from, to) {
    recover(gameIn(tx, sheet.game), sheet, timesBetween(tx.campaign, from, to))
  },
  fullAt,
  inScene: (world, { sheet }) =>
    sheet.stores.some(
      (store) =>
        store.spent > 0 &&
        recoveryRulesOf(gameIn(world, sheet.game), sheet, store).some(({ when }) => when === 'scene'),
    ),
  sceneEnded(tx) {
    for (const { sheet } of sorcerersOf(tx))
      recover(gameIn(tx, sheet.game), sheet, ({ when }) => Number(when === 'scene'))
  },
  movePool(tx, { name, sheet }, by, cause) {
    const [store] = mainStores(sheet)
    if (store?.kind !== 'pool') {
      warn(tx, `${name} has no pool of points. Change the sheet by hand.`)
      return 0
    }
    // Only a lift may take a pool below zero, since it must restore exactly what the strike changed.
    const lifting = tx.history.entry(cause)?.fact.type === 'pool'
    return 0 - charge(sheet, store.key, lifting ? 0 - by : Math.min(0 - by, Math.max(0, leftIn(store))))
  },
  strike,
  lift,
} satisfies Game<SheetForm, Sheet, SeenSheet, SeenFact>
