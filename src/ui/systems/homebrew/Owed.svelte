<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import { notify } from '../../gm/dialogs/notices.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { send } from '../../gm/host.svelte'
  import { openMarks } from './open'

  const { owed }: { owed: GmOwed } = $props()

  /** Puts the words where the GM can read them out. */
  async function roll(): Promise<void> {
    const line = (await send({ type: 'homebrew.consequence', owed: owed.id }))?.told[0]
    if (line) notify(line.story)
  }
</script>

{#if owed.data.type === 'mark'}
  <button type="button" class="slim" onclick={() => openMarks(owed.sorcerer, owed)}>Describe it</button>
{:else}
  <button type="button" class="slim" onclick={roll}>Roll</button>
  <button type="button" class="slim" onclick={() => openLater(import('./Pick.svelte'), { owed })}>Pick</button>
{/if}
