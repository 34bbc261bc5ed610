import { writeFileSync } from 'node:fs'
import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import { Table } from './table'

/** A table at which the bytes of an older campaign have been opened for play. */
export function migrated(bytes: Buffer) {
  const table = new Table()
  table.campaign.file.close()
  writeFileSync(table.file, bytes)
  OpenCampaign.open(table.file, undefined, { backUp() {} }).file.close()
  // The old campaign drew its ids from the same counter.
  table.ids = 100_000
  return table.restart()
}
