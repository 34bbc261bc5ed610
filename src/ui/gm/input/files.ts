/** Text that was pasted, or a file that was chosen, dropped or pasted. */
export type Source = string | File

export const MAX_BYTES = 5 * 1024 * 1024

export function sourceIn(transfer: DataTransfer | null): Source {
  const file = transfer?.files[0]
  // Cells copied from a spreadsheet come with a picture of themselves.
  return file && !file.type.startsWith('image/') ? file : transfer?.getData('text/plain') || (file ?? '')
}

/** Null if it cannot be read. */
export function dataUrlOf(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : null)
    reader.readAsDataURL(file)
  })
}

export async function base64Of(file: File): Promise<string | null> {
  return (await dataUrlOf(file))?.replace(/^.*,|^data:$/, '') ?? null
}
