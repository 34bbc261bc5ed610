// The desktop app's entry. All of this must be done before Electron is ready, so nothing here is awaited.
import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { app, dialog, Menu, protocol } from 'electron'
import log from 'electron-log/node'
import { openPreferences } from '../src/host/preferences/preferences'
import { fileIn, x11Flags } from './app/argv'
import { SCHEME } from './app/guards'
import { run } from './app/run'

const PAGES = join(import.meta.dirname, '../renderer')
/** Standard error, which the launcher reads. `console.error` goes to the log. */
const tellLauncher = console.error

function keepLog(file: string): void {
  log.transports.file.setAppName(app.name)
  log.transports.file.resolvePathFn = () => file
  // The terminal that started the app may be long gone.
  log.transports.console.level = false
  log.errorHandler.startCatching({ showDialog: false })
  console.error = log.error
  log.info(`Cresset ${app.getVersion()} started on ${process.platform}.`)
}

function start(): void {
  const flags = x11Flags(process.argv, process.env)
  if (flags.length > 0) {
    app.relaunch({ args: [...process.argv.slice(1), ...flags] })
    return app.exit()
  }

  const preferences = openPreferences()
  const own = join(dirname(preferences.path), 'Desktop')
  mkdirSync(own, { recursive: true })
  // The lock belongs to this folder, so each CRESSET_HOME has an app of its own.
  app.setPath('userData', own)

  let campaign = fileIn(process.argv, !process.defaultApp, process.cwd())
  if (!app.requestSingleInstanceLock({ campaign })) return app.quit()

  const logFile = join(own, 'cresset.log')
  keepLog(logFile)
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ])
  Menu.setApplicationMenu(null)
  if (process.platform === 'win32') app.setAppUserModelId('app.cresset')

  const running = app.whenReady().then(() => run(preferences, { pages: PAGES, logFile, campaign }))
  running.then(() => console.log('Cresset is open.'), giveUp)
  const openFromOutside = (file: string | null): void => {
    if (app.isReady()) running.then((answer) => answer(file)).catch(log.error)
    else campaign = file
  }
  app.on('second-instance', (_event, _argv, _folder, data) =>
    openFromOutside((data as { campaign: string | null }).campaign),
  )
  app.on('open-file', (event, file) => {
    event.preventDefault()
    openFromOutside(file)
  })
}

function giveUp(fault: unknown): void {
  console.error('Cresset could not start:', fault)
  // The launcher goes on to serve the browser edition, which a box would hold up.
  if (process.defaultApp) tellLauncher(String(fault))
  else dialog.showErrorBox('Cresset could not start', String(fault))
  app.exit(1)
}

try {
  start()
} catch (fault) {
  giveUp(fault)
}
