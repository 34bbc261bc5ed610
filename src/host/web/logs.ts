import { Hono, type Context } from 'hono'
import { refused } from '../../core/refusal'
import type { WrittenLog } from '../../formats/logs'
import { asRefusal } from '../calls/as-refusal'
import { beginExport, type Export } from '../campaign/export'
import type { ExportHead } from '../contract'
import type { Host } from '../host'
import { LOG_POLICY, streamed } from './streamed'

const AS_LINES = { 'content-type': 'application/x-ndjson' }

const line = (value: ExportHead | string): string => `${JSON.stringify(value)}\n`

function* linesOf({ parts, fileName, mediaType, between }: WrittenLog): Generator<string> {
  yield line({ ok: true, value: { fileName, mediaType, between } })
  for (const part of parts) yield line(part)
}

/** The GM's logs, a chapter at a time: a long one neither fills the host's memory nor holds up play. */
export function logRoutes(host: Host): Hono {
  const asked = ({ req }: Context, fixed?: object): Export =>
    beginExport(host.campaign.file, { ...JSON.parse(req.query('request') ?? '{}'), ...fixed })
  return (
    new Hono()
      .get('/export', (context) => {
        try {
          const log = asked(context)
          return streamed(linesOf(log), AS_LINES, log)
        } catch (fault) {
          return streamed([line(refused(asRefusal(fault)))], AS_LINES)
        }
      })
      // The HTML log has styles of its own, so its preview cannot be written into the GM's page.
      .get('/log', (context) => {
        const log = asked(context, { format: 'html' })
        const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': LOG_POLICY }
        return streamed(log.parts, headers, log)
      })
  )
}
