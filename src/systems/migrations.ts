import { migration as amber } from './amber/migration'
import { toFormat3 as amber3 } from './amber/to-format-3'
import { migration as exalted } from './exalted/migration'
import { toFormat3 as exalted3 } from './exalted/to-format-3'
import type { GameMigration, Past } from './format-1'
import type { ToFormat3 } from './format-2'
import { toFormat3 as homebrew3 } from './homebrew/to-format-3'
import { migration as secretFire } from './secret-fire/migration'
import { toFormat3 as secretFire3 } from './secret-fire/to-format-3'
import { migration as spelljammer } from './spelljammer/migration'
import { toFormat3 as spelljammer3 } from './spelljammer/to-format-3'

/** The registry of the games that format 1 had. */
export const GAME_MIGRATIONS: Record<string, (past: Past) => GameMigration> = {
  'secret-fire': secretFire,
  amber,
  exalted,
  spelljammer,
}

/** The same for format 2. */
export const TO_FORMAT_3: Record<string, ToFormat3> = {
  'secret-fire': secretFire3,
  amber: amber3,
  exalted: exalted3,
  spelljammer: spelljammer3,
  homebrew: homebrew3,
}
