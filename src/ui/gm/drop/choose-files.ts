import type { Source } from '../input/files'

/** The kinds are loaded on first use. */
export async function takeLater(sources: Source[] | Promise<Source[]>): Promise<void> {
  await (await import('./take')).take(await sources)
}

export function chooseFiles(): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true })
  picker.onchange = () => takeLater([...(picker.files ?? [])])
  picker.click()
}
