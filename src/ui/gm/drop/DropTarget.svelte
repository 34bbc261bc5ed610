<script lang="ts">
  import { getContext } from 'svelte'
  import type { Given } from '../../../host/contract'
  import { Overlay, overlays } from '../dialogs/overlays.svelte'
  import { readAll, sourceIn } from '../input/files'

  /** Takes whatever is pasted or dropped while its dialog is on top, but for text in a field. An empty `data-source` box is no field. */
  const { take }: { take: (given: Given[]) => void } = $props()

  const overlay = getContext<Overlay>(Overlay)
  const onTop = $derived(overlays.at('center') === overlay)

  function given(event: Event, transfer: DataTransfer | null): void {
    const source = sourceIn(transfer)
    const { target } = event
    const isEditing =
      target instanceof HTMLInputElement ||
      (target instanceof HTMLTextAreaElement && (target.value || !('source' in target.dataset)))
    if (!onTop || !source || (isEditing && typeof source === 'string')) return
    event.preventDefault()
    event.stopImmediatePropagation()
    const sources = typeof source === 'string' ? [source] : [...(transfer?.files ?? [])]
    void readAll(sources).then((read) => read.length > 0 && take(read))
  }
</script>

<svelte:document
  onpastecapture={(event) => given(event, event.clipboardData)}
  ondropcapture={(event) => given(event, event.dataTransfer)}
  ondragover={(event) => onTop && event.preventDefault()}
/>
