import { Hono, type Context } from 'hono'
import { refused } from '../../core/refusal'
import type { WrittenLog } from '../../formats/logs'
import { asRefusal } from '../as-refusal'
import type { ExportHead } from '../contract'
import { exportLog } from '../export'
import type { Host } from '../host'
import { LOG_POLICY, streamed } from './streamed'

function* linesOf(write: () => WrittenLog): Generator<string> {
  const line = (value: ExportHead | string): string => `${JSON.stringify(value)}\n`
  let log: WrittenLog
  try {
    log = write()
  } catch (fault) {
    return yield line(refused(asRefusal(fault)))
  }
  const { parts, ...head } = log
  yield line({ ok: true, value: head })
  for (const part of parts) yield line(part)
}

/** The GM's logs, a chapter at a time: a long one neither fills the host's memory nor holds up play. */
export function logRoutes(host: Host): Hono {
  const asked = ({ req }: Context, fixed?: object): WrittenLog =>
    host.campaign.read((world) => exportLog(world, { ...JSON.parse(req.query('request') ?? '{}'), ...fixed }))
  return (
    new Hono()
      .get('/export', (context) =>
        streamed(
          linesOf(() => asked(context)),
          { 'content-type': 'application/x-ndjson' },
        ),
      )
      // The HTML log has styles of its own, so its preview cannot be written into the GM's page.
      .get('/log', (context) =>
        streamed(asked(context, { format: 'html' }).parts, {
          'content-type': 'text/html; charset=utf-8',
          'content-security-policy': LOG_POLICY,
        }),
      )
  )
}
