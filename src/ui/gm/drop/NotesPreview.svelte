<script lang="ts">
  import type { Given } from '../../../host/contract'
  import Dialog from '../dialogs/Dialog.svelte'
  import { live, request } from '../host.svelte'
  import { tell } from './keep-each'
  import { keepNotes } from './notes'
  import ReadAs from './ReadAs.svelte'

  let { given }: { given: Given[] } = $props()

  const MOST_SHOWN = 5_000

  const text = live(() => (given[0] ? request('readText', given[0]) : null))

  async function keep(): Promise<boolean> {
    const [[source], words] = [given, text.value]
    if (!source || !words || text.error) return false
    const outcomes = await keepNotes(['name' in source ? new File([words], source.name) : words])
    tell(outcomes)
    return !outcomes.some(({ refused }) => refused)
  }
</script>

<Dialog title="Import notes" width={46} height={34} onsubmit={keep}>
  {#snippet tools()}<ReadAs kind="notes" {given} take={(next) => (given = next)} />{/snippet}
  {#if text.error}<p class="bad" role="alert">{text.error}</p>
  {:else}<p dir="auto">{text.value?.slice(0, MOST_SHOWN)}{(text.value?.length ?? 0) > MOST_SHOWN ? '…' : ''}</p>{/if}
  {#snippet footer()}
    <span class="grow muted small">Notes are for you alone.</span>
    <button class="primary" data-first>Keep as notes</button>
  {/snippet}
</Dialog>

<style>
  p {
    white-space: pre-wrap;
  }
</style>
