<script lang="ts">
  import { onMount } from 'svelte'
  import type { GmOwed } from '../../../core/views/gm-view'
  import type { Due } from '../../../systems/spelljammer/facts'
  import { send } from '../../gm/host.svelte'
  import { onSingleKey } from '../../gm/keys'
  import { notify } from '../../gm/notices.svelte'
  import { openLater } from '../../gm/overlays.svelte'
  import { nearestOffer, spendPool, takeUp } from './steps'

  const { owed }: { owed: GmOwed } = $props()

  const due = $derived(owed.data as Due)
  const debt = $derived({ sorcerer: owed.sorcerer, owed: owed.id })
  const nearest = $derived(nearestOffer()?.id === owed.id)

  // Bound here and not on the desk, so that the key works whoever is chosen.
  onMount(() =>
    onSingleKey((key) => {
      if (key !== 'Y' || !nearest) return false
      void spendPool(owed.sorcerer)
      return true
    }),
  )

  async function rollBackfire(): Promise<void> {
    const story = (await send({ type: 'spelljammer.backfire', ...debt }))?.told[0]?.story
    if (story) notify(story)
  }
</script>

{#if due.type === 'pool'}
  <button
    class="slim"
    title="Spend {due.shortfall} from the Spell Pool to save “{due.cast.plan.spell.name}”"
    onclick={() => spendPool(owed.sorcerer)}
  >
    Spend {due.shortfall}{#if nearest}<kbd aria-hidden="true">Y</kbd>{/if}
  </button>
{:else if due.type === 'sorcery'}
  <button class="slim" onclick={() => send({ type: 'spelljammer.sorcery', ...debt })}>Roll</button>
  <button class="slim" title="Type real dice on the desk" onclick={() => takeUp(owed.sorcerer)}>Dice</button>
{:else}
  <button class="slim" title="For “{due.spell}”" onclick={rollBackfire}>Roll</button>
  <button class="slim" onclick={() => openLater(import('./Backfire.svelte'), { ...debt, spell: due.spell })}>
    Say
  </button>
{/if}
