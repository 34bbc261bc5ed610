<script lang="ts">
  import FolderOpen from '~icons/lucide/folder-open'
  import { getContext } from 'svelte'
  import type { SourceKind } from '../../../formats/kind-of'
  import type { Given } from '../../../host/contract'
  import { Overlay } from '../dialogs/overlays.svelte'
  import { readAll } from '../input/files'
  import DropTarget from './DropTarget.svelte'
  import { previewAs } from './previews'

  /** At the head of every preview: what its source is taken for, and the ways to give it another. */
  interface Props {
    kind: SourceKind
    given: Given[]
    take: (given: Given[]) => void
  }
  const { kind, given, take }: Props = $props()

  const NAMES: Record<SourceKind, string> = {
    notes: 'Notes',
    foes: 'Foes',
    spells: 'Spells',
    tables: 'Tables',
    calendar: 'A calendar',
    game: 'A game',
  }

  const overlay = getContext<Overlay>(Overlay)
  let picker: HTMLInputElement

  function readAs(other: SourceKind): void {
    previewAs(other, $state.snapshot(given))
    overlay.finish()
  }

  async function picked(): Promise<void> {
    const read = await readAll([...(picker.files ?? [])])
    // So that the same file, once mended, can be chosen again.
    picker.value = ''
    if (read.length > 0) take(read)
  }
</script>

<DropTarget {take} />
{#if given.length > 0}
  <label class="row whole">
    <span class="muted">Read as</span>
    <select bind:value={() => kind, readAs}>
      {#each Object.entries(NAMES) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </label>
{/if}
<button type="button" class="whole" onclick={() => picker.click()}><FolderOpen />Choose a file…</button>
<input
  bind:this={picker}
  type="file"
  aria-label="File to read"
  multiple={kind === 'foes' || kind === 'spells'}
  hidden
  onchange={picked}
/>
