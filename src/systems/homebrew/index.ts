import demos from '../../../resources/homebrew/demos.json'
import reference from '../../../resources/homebrew/reference.json'
import type { Game } from '../../core/game/game'
import { addSpells } from './add-spells'
import { cast } from './cast'
import { CONSEQUENCE_COMMANDS, owedWords } from './consequences'
import { amend, amendable, lift, strike } from './corrections'
import { DESK_QUERIES, stakes } from './desk'
import { gameDocument, knownPart } from './document'
import { EDITING_COMMANDS, games } from './editing'
import { due, FACTS, refund, type SeenFact } from './facts'
import { formOf, sheetFrom } from './fit-sheet'
import { houseRules } from './kit'
import { gameIn, SYSTEM } from './library'
import { narrate } from './narrate'
import { readDocument } from './problems'
import { forecast, fullAt, prospects } from './prospects'
import { gauges, poolLine, recoveryRulesOf } from './gauges'
import { rest } from './rest'
import { seat } from './seat'
import { form, poolOf, sheet, type SeenSheet, type Sheet, type SheetForm } from './sheet'
import { card, playerCard, view } from './views'

/** Plays any game that is written as a document. See docs/own-game.md. */
export const homebrew = {
  id: SYSTEM,
  name: 'A game of your own',
  base: 'd20',
  form,
  sheet,
  facts: FACTS,
  stored: { due, refund, document: gameDocument },
  houseRules,
  commands: [cast, rest, stakes, ...CONSEQUENCE_COMMANDS, amend, ...EDITING_COMMANDS, addSpells],
  queries: [...DESK_QUERIES, forecast, amendable, games],
  reference,
  demo: demos.mana,
  demos,
  readDocument,
  documentInUse: (world, id, sheets) =>
    knownPart(
      gameIn(world, id),
      sheets.filter(({ game }) => game === id),
    ),
  sheetFrom,
  formOf,
  statNumbers: (world, { game, values }) =>
    Object.fromEntries(
      gameIn(world, game).sheet.flatMap(({ id, name }) => (typeof values[id] === 'number' ? [[name, values[id]]] : [])),
    ),
  pool: poolOf,
  gauges,
  card,
  playerCard,
  seat,
  view,
  prospects,
  owedWords,
  narrate,
  fullAt,
  inScene: (world, { sheet }) =>
    sheet.stores.some(
      (store) =>
        store.spent > 0 &&
        recoveryRulesOf(gameIn(world, sheet.game), sheet, store).some(({ when }) => when === 'scene'),
    ),
  poolLine,
  strike,
  lift,
} satisfies Game<SheetForm, Sheet, SeenSheet, SeenFact>
