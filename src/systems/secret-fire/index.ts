import demo from '../../../resources/secret-fire/demo.json'
import reference from '../../../resources/secret-fire/reference.json'
import type { Game } from '../../core/game/game'
import { AMEND_COMMANDS, worldChanged } from './amend'
import { cast } from './cast'
import { CONSEQUENCE_COMMANDS } from './consequences'
import { DESK_COMMANDS, DESK_QUERIES } from './desk'
import type { Fact } from './facts'
import { forecast } from './forecast'
import { BOOKS, GRIMOIRE_QUERIES } from './grimoire'
import { houseRules } from './house-rules'
import { SYSTEM } from './kit'
import { entryShown, MARK_COMMANDS } from './marks'
import { narrate } from './narrate'
import { fullAt, owedIn, recover } from './pool'
import { RITUAL_COMMANDS } from './ritual'
import { fireOf, form, formOf, rhythmOf, sheetFrom, type Form, type Sheet } from './sheet'
import { TABLES } from './tables'
import { card, playerCard, view } from './views'

export const secretFire = {
  id: SYSTEM,
  name: 'Secret Fire',
  form,
  houseRules,
  commands: [cast, ...RITUAL_COMMANDS, ...CONSEQUENCE_COMMANDS, ...MARK_COMMANDS, ...AMEND_COMMANDS, ...DESK_COMMANDS],
  queries: [...DESK_QUERIES, forecast, ...GRIMOIRE_QUERIES],
  reference,
  tables: TABLES,
  books: BOOKS,
  demo,
  sheetFrom,
  formOf,
  pool: fireOf,
  card,
  playerCard,
  view,
  narrate,
  passTime({ campaign }, { sheet }, from, to) {
    if (owedIn(sheet.spent) > 0) Object.assign(sheet.spent, recover(sheet.spent, rhythmOf(campaign, sheet), from, to))
  },
  fullAt: ({ campaign }, { sheet }) => fullAt(sheet.spent, rhythmOf(campaign, sheet), campaign.clock.minute),
  worldChanged,
  entryShown,
} satisfies Game<Form, Sheet, Fact>
