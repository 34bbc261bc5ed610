<script lang="ts">
  import { shown } from '../../gm/host.svelte'
  import Aimed from '../../gm/people/Aimed.svelte'
  import { labeled } from '../../gm/people/labeled'
  import type { Target } from './draft.svelte'

  /** The characters whom a spell falls on, and how much of it each takes. */
  let { chosen = $bindable() }: { chosen: Target[] | undefined } = $props()

  const others = $derived(
    labeled(shown.campaign.characters).filter(({ id }) => !chosen?.some(({ character }) => character === id)),
  )

  function add({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    chosen = [...(chosen ?? []), { character: list.value, took: 'full' }]
    list.value = ''
  }
</script>

<div class="row wrap small" role="group" aria-label="Targets">
  <select aria-label="Add a target" onchange={add}>
    <option value="">Add a target…</option>
    {#each others as { id, label } (id)}<option value={id}>{label}</option>{/each}
  </select>
  <Aimed bind:targets={() => chosen ?? [], (marked) => (chosen = marked as Target[])} removable />
</div>

<style>
  div {
    flex: none;
    gap: 0.3rem;
  }
  select {
    max-width: 10rem;
  }
</style>
