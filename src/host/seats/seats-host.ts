import type { PlayersHost } from '../calls/players'
import type { OpenCampaign } from '../campaign/open-campaign'
import type { Done } from '../contract'

/** All of the host that seats use. */
export interface SeatsHost extends PlayersHost {
  read<Result>(reader: (campaign: OpenCampaign) => Result): Result
  write(writer: (campaign: OpenCampaign) => Done): Done
  publish(): void
}
