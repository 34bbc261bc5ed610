import type { Done } from '../contract'
import type { OpenCampaign } from '../open-campaign'
import type { PlayersHost } from '../players'

/** All of the host that seats use. */
export interface SeatsHost extends PlayersHost {
  read<Result>(reader: (campaign: OpenCampaign) => Result): Result
  act(command: unknown, key: string, careful: boolean): Done
  /** Saves a player's whisper. */
  hear(seat: string, text: unknown): void
  publish(): void
}
