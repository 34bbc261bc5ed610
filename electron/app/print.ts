import { randomUUID } from 'node:crypto'
import { homeOf } from './guards'
import { serveSite, windowOn } from './sites'

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:",
}

/** Gives the function that prints. The page is served, since a long log would not fit in a data: address. */
export function openPrinter(): (html: string) => Promise<Uint8Array> {
  const waiting = new Map<string, string>()
  serveSite('print', ({ url }) => new Response(waiting.get(url), { headers: HEADERS }))

  return async (html) => {
    const address = homeOf('print') + randomUUID()
    waiting.set(address, html)
    const window = windowOn('print')
    try {
      await window.loadURL(address)
      await window.webContents.executeJavaScript('document.fonts.ready.then(() => {})')
      return await window.webContents.printToPDF({ printBackground: true, preferCSSPageSize: true })
    } finally {
      waiting.delete(address)
      window.destroy()
    }
  }
}
