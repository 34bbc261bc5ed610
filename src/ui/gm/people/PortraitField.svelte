<script lang="ts">
  import X from '~icons/lucide/x'
  import Portrait from '../../widgets/Portrait.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { redrawn } from '../input/redraw'
  import { filling } from '../input/type-ahead'

  let { portrait = $bindable() }: { portrait: string | undefined } = $props()

  /** Enough for the television, where a portrait can be shown as a picture. */
  const SIDE = 768
  let picker: HTMLInputElement

  async function take(): Promise<void> {
    const file = picker.files?.[0]
    picker.value = ''
    if (!file) return
    const drawn = await redrawn(file, (width, height) => {
      const side = Math.min(width, height)
      return { x: (width - side) / 2, y: (height - side) / 5, width: side, height: side, scale: SIDE / side }
    })
    if ('fault' in drawn) notify(drawn.fault, 'refusal')
    else portrait = drawn.data
  }
</script>

<div class="row">
  <input
    bind:this={picker}
    type="file"
    accept="image/*"
    hidden
    aria-label="Portrait file"
    onchange={() => filling(take)}
  />
  {#if portrait}
    <Portrait image={portrait} />
    <button type="button" class="quiet" aria-label="Remove the portrait" onclick={() => (portrait = undefined)}>
      <X />
    </button>
  {:else}
    <button type="button" onclick={() => picker.click()}>Portrait…</button>
  {/if}
</div>

<style>
  div {
    --portrait: var(--control);
  }
</style>
