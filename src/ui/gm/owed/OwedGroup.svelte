<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import { liveQuery, send } from '../host.svelte'
  import OwedRow from './OwedRow.svelte'

  /** One sorcerer's rows of one kind, newest first. Past a few, only the newest shows until the GM asks. */
  const { rows, first }: { rows: GmOwed[]; first: GmOwed } = $props()

  const FEW = 3
  const PAGE = 50

  let limit = $state(0)
  const { sorcerer, required, alike, data } = $derived(first)
  const older = liveQuery(() => (limit > 0 ? { type: 'owed', sorcerer, group: data.type, required, limit } : null))
  const listed = $derived(alike <= FEW ? rows : (older.value?.toReversed() ?? [first]))
</script>

{#each listed as owed (owed.id)}<OwedRow {owed} />{/each}
{#if alike > FEW}
  <li class="row small">
    {#if alike > listed.length && limit < 500}
      <button class="quiet small" onclick={() => (limit += PAGE)}>{alike - listed.length} more like this</button>
    {/if}
    {#if limit > 0}<button class="quiet small" onclick={() => (limit = 0)}>Fold them</button>{/if}
    {#if !required}
      <button class="quiet small" onclick={() => send({ type: 'owed.waive-optional', sorcerer, group: data.type })}>
        Waive all {alike}
      </button>
    {/if}
  </li>
{/if}

<style>
  li {
    margin: -0.15rem 0.3rem 0.25rem;
    justify-content: space-between;
  }
</style>
