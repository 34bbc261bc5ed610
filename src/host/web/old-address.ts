import type { Context } from 'hono'

const ADVICE = {
  gm: 'Cresset gives the GM screen a new address each time it starts. Open the one that it printed where you started it. All that you played is saved.',
  player: 'Ask the GM for the new link. It is in the controls of the player display, which P opens on the GM screen.',
  seat: 'Ask the GM to show the code for your seat again. A seat opens only while its campaign is open and shared.',
}

const STYLE =
  ':root { color-scheme: dark light; font: clamp(1rem, 2.2vw, 2.6rem)/1.5 system-ui, sans-serif }' +
  'body { display: grid; place-content: center; min-height: 90vh; margin: 0 1.5rem }' +
  'h1 { margin: 0; font: 2em/1.2 Georgia, serif } p { max-width: 32em }'

/** For any address that no door has. It is the same whatever the token, and tells nothing of the campaign. */
export function oldAddress(context: Context): Response {
  const role = context.req.path.split('/')[1]
  const advice = ADVICE[role === 'gm' || role === 'seat' ? role : 'player']
  return context.html(
    `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Cresset</title>` +
      `<style>${STYLE}</style><main><h1>This address is out of date</h1><p>${advice}</p></main></html>`,
    404,
    { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'", 'cache-control': 'no-store' },
  )
}
