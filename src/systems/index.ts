import { amber } from './amber'
import { exalted } from './exalted'
import { homebrew } from './homebrew'
import { secretFire } from './secret-fire'
import { spelljammer } from './spelljammer'

/** The registry of games. The first is the one a new campaign suggests. */
export const GAMES = [secretFire, amber, exalted, spelljammer, homebrew]
