// What reading a campaign needs, whether it is open for play or only being printed.
import type { World } from '../../core/game/game'
import { gmView } from '../../core/gm-view'
import { searchWords } from '../../core/journal/search'
import type { CampaignView } from '../contract'
import type { CampaignFile } from '../file/campaign-file'
import { MIGRATIONS } from '../file/migrations'
import type { Opening } from '../file/opening'
import { games } from '../games/games'

export function loadWorld(file: CampaignFile): World {
  return { campaign: file.load(), games, history: file.history }
}

/** A migration cannot put entries into words, so it leaves the search index to this. */
function indexWords(file: CampaignFile): void {
  const world = loadWorld(file)
  file.journal.rebuild((entry) => searchWords(world, entry))
}

export const OPENING: Opening = { lockTimeoutMs: 5_000, migrations: MIGRATIONS, finish: indexWords }

/** `owedRows` is how many of each group in the owed tray it holds. */
export function campaignView({ steps }: CampaignFile, world: World, owedRows: number): CampaignView {
  return {
    ...gmView(world, owedRows),
    undo: steps.next('undo')?.label ?? null,
    redo: steps.next('redo')?.label ?? null,
  }
}
