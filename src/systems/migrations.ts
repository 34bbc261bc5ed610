import { migration as amber } from './amber/migration'
import { migration as exalted } from './exalted/migration'
import type { GameMigration, Past } from './format-1'
import { migration as secretFire } from './secret-fire/migration'
import { migration as spelljammer } from './spelljammer/migration'

/** The registry of the games that format 1 had. */
export const GAME_MIGRATIONS: Record<string, (past: Past) => GameMigration> = {
  'secret-fire': secretFire,
  amber,
  exalted,
  spelljammer,
}
