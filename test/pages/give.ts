import type { Page } from '@playwright/test'

export const file = (name: string, contents: string | Buffer, type = '') => ({
  name,
  type,
  base64: Buffer.from(contents).toString('base64'),
})

/** Drops or pastes files, or text, on whatever has the focus. */
export function give(gm: Page, how: 'drop' | 'paste', ...things: (string | ReturnType<typeof file>)[]) {
  return gm.evaluate(
    ([how, things]) => {
      const transfer = new DataTransfer()
      for (const one of things)
        if (typeof one === 'string') transfer.setData('text/plain', one)
        else
          transfer.items.add(new File([Uint8Array.from(atob(one.base64), (byte) => byte.charCodeAt(0))], one.name, one))
      const init = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer }
      document.activeElement.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init))
    },
    [how, things],
  )
}
