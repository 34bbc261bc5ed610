import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import openBrowser from 'open'
import { Refusal, refuse } from '../../core/refusal'
import { Backups } from '../backups/backups'
import { OpenCampaign } from '../campaign/open-campaign'
import { freeFile, nameFromFile } from '../file/paths'
import { demoOf } from '../games/demos'
import { Host } from '../host'
import { foldersIn, type Folders } from '../preferences/folders'
import { newToken } from '../preferences/links'
import { openPreferences, readPreferences, savePreferences } from '../preferences/preferences'
import type { Seat } from '../seats/seat'
import { doorFor } from '../web/pages'
import { withSeats } from '../web/seat-doors'
import { pathOf, serve, type WebServer } from '../web/server'

export interface OpenOptions {
  browser?: boolean
  open: boolean
  port?: number
  demo?: string
  seats?: boolean
}

/** The campaign to open, made first if it is new. One that is gone, but whose play is kept, is not new. */
function prepare(given: string | undefined, demo: string | undefined, folders: Folders): string | null {
  const start = demo === undefined ? null : demoOf(demo)
  const file = given ? resolve(given) : start && freeFile(folders.demos, start.name)
  if (!file) return null
  if (!existsSync(file)) {
    if (!start && new Backups(folders.backups).keptOf(file)) return file
    if (!start && !file.endsWith('.cresset'))
      refuse('not-found', `There is no ${given}, and no such command. A new campaign’s name ends in .cresset.`)
    OpenCampaign.create(file, start ?? { name: nameFromFile(file), commands: [] }).file.close()
  } else if (start) console.error(`${given} exists already, so it opens as it is, not as a demo.`)
  return file
}

/** A file that will not open is worth serving for, if the screen can offer its backups. */
function openOrOffer(host: Host, file: string): void {
  try {
    host.open(file)
  } catch (fault) {
    const lost = fault instanceof Refusal && ['damaged', 'not-a-campaign', 'not-found'].includes(fault.code)
    if (!lost || (!host.trouble?.elsewhere && host.backups.list(file).length === 0)) throw fault
    console.error(`${fault.message} The GM screen offers what Cresset has kept of it.`)
  }
}

export async function open(
  given: string | undefined,
  options: OpenOptions,
  pages: string,
  openDesktop: (file: string | null) => Promise<string | null>,
): Promise<void> {
  const preferences = openPreferences()
  const file = prepare(given, options.demo, foldersIn(dirname(preferences.path)))
  if (!options.browser && !options.seats && options.open && options.port === undefined) {
    const obstacle = await openDesktop(file)
    if (!obstacle) return
    console.error(`${obstacle}\nServing the same screens to a browser instead.`)
  }

  const host = new Host(preferences, pages)
  const [gm, player] = [doorFor(host, 'gm', newToken()), doorFor(host, 'player', newToken())]
  const address = '127.0.0.1'
  const doors = options.seats ? withSeats([gm, player], host.seats) : [gm, player]
  const on = (port: number): Promise<WebServer> => serve(doors, address, port)
  const last = readPreferences(preferences).port
  const server = await (options.port === undefined ? on(last).catch(() => on(0)) : on(options.port))
  let seats: Seat[] = []
  try {
    if (file) openOrOffer(host, file)
    if (options.seats && host.file) seats = host.seats.giveAll()
  } catch (fault) {
    await server.close()
    throw fault
  }
  if (options.port === undefined && server.port !== last) savePreferences(preferences, { port: server.port })
  host.playerUrl = server.urlOf(player, address)
  const { origin } = new URL(host.playerUrl)
  if (options.seats) host.seats.localOrigin = origin
  let stopping: Promise<void> | undefined
  // Under npm, one Ctrl+C arrives twice, and the second must not cut the last backup short.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => void (stopping ??= server.close().then(() => host.stop())))
  const seated = seats.map(({ character, token }) => `\nSeat ${character}: ${origin}${pathOf({ role: 'seat', token })}`)
  console.log(`GM screen: ${server.urlOf(gm, address)}\nPlayer display: ${host.playerUrl}${seated.join('')}`)
  // The addresses are printed, so a machine with no browser to open loses nothing.
  if (options.open) await openBrowser(server.urlOf(gm, address)).catch(() => {})
}
