// Apart from the rulebook, so that reading a campaign loads no importer and none of the core's commands.
import { parsersFor } from '../../core/campaign/parsers'
import type { Game } from '../../core/game/game'
import { GAMES } from '../../systems'

export const games: readonly Game[] = GAMES

export const parsers = parsersFor(games)
