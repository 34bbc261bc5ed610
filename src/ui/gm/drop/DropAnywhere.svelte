<script lang="ts">
  import { openImport } from '../calendar/open'
  import { openLater } from '../dialogs/overlays.svelte'
  import { previewInGame } from '../games.svelte'
  import { HEADED, sourceIn, STAT_BLOCK } from '../input/files'
  import { takeLater } from './choose-files'
  import { registerPreviews } from './previews'

  registerPreviews({
    notes: (given) => openLater(import('./NotesPreview.svelte'), { given }),
    foes: (given) => openLater(import('./FoesPreview.svelte'), { given }),
    tables: (given) => openLater(import('../tables/Import.svelte'), { given }),
    calendar: openImport,
    spells: (given) => previewInGame('spells', given),
    game: (given) => previewInGame('game', given),
  })

  // A dialog that takes a file of its own does so first, with `DropTarget`.

  /** A drag that began on this page moves something. It brings nothing new. */
  let isOurs = false

  async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
    if (entry.isFile)
      return [await new Promise<File>((found, failed) => (entry as FileSystemFileEntry).file(found, failed))]
    const reader = (entry as FileSystemDirectoryEntry).createReader()
    const files: File[] = []
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((found, failed) => reader.readEntries(found, failed))
      if (batch.length === 0) return files
      for (const inner of batch) if (!inner.name.startsWith('.')) files.push(...(await filesUnder(inner)))
    }
  }

  async function filesIn({ items }: DataTransfer): Promise<File[]> {
    const each = [...items].map((item) => {
      const entry = item.webkitGetAsEntry()
      return entry?.isDirectory ? filesUnder(entry) : [item.getAsFile() ?? []].flat()
    })
    const files = (await Promise.all(each)).flat()
    return files.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
  }

  /** Text stays with the field that it is put in, except a page of Markdown or a stat block in a field of one line. */
  function isForUs(text: string, target: EventTarget | null): boolean {
    if (target instanceof HTMLTextAreaElement) return false
    return target instanceof HTMLInputElement && target.type !== 'checkbox'
      ? HEADED.test(text) || (text.trim().includes('\n') && STAT_BLOCK.test(text))
      : text.trim() !== ''
  }

  function given(event: Event, transfer: DataTransfer | null): void {
    const source = sourceIn(transfer)
    if (!transfer || event.defaultPrevented) return
    const isText = typeof source === 'string' && (event.type === 'paste' || transfer.files.length === 0)
    if (isText && !isForUs(source, event.target)) return
    event.preventDefault()
    void takeLater(isText ? [source] : event.type === 'paste' ? [...transfer.files].map(pasted) : filesIn(transfer))
  }

  /** Every pasted picture is called "image.png", and must not be taken for a newer copy of the last. */
  function pasted(file: File): File {
    return /^image\.\w+$/.test(file.name) ? new File([file], '', { type: file.type }) : file
  }
</script>

<svelte:window
  ondragstart={() => (isOurs = true)}
  ondragend={() => (isOurs = false)}
  onpointermove={() => (isOurs = false)}
  ondragover={(event) => isOurs || event.preventDefault()}
  ondrop={(event) => isOurs || given(event, event.dataTransfer)}
  onpaste={(event) => given(event, event.clipboardData)}
/>
