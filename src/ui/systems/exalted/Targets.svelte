<script lang="ts">
  import X from '~icons/lucide/x'
  import { shown } from '../../gm/host.svelte'
  import { labeled } from '../../gm/people/labeled'

  /** The ids of the characters whom a spell falls on. */
  let { chosen = $bindable() }: { chosen: string[] | undefined } = $props()

  const all = $derived(labeled(shown.campaign.characters))
  const has = (id: string): boolean => chosen?.includes(id) ?? false

  function add({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    chosen = [...(chosen ?? []), list.value]
    list.value = ''
  }
</script>

<div class="row wrap small" role="group" aria-label="Targets">
  {#each all.filter(({ id }) => has(id)) as { id, label } (id)}
    <button class="slim" aria-label="Not {label}" onclick={() => (chosen = chosen?.filter((other) => other !== id))}>
      <bdi class="clip">{label}</bdi><X />
    </button>
  {/each}
  <select aria-label="Add a target" onchange={add}>
    <option value="">Add a target…</option>
    {#each all.filter(({ id }) => !has(id)) as { id, label } (id)}<option value={id}>{label}</option>{/each}
  </select>
</div>

<style>
  div {
    flex: none;
    gap: 0.3rem;
  }
  button,
  select {
    max-width: 10rem;
  }
</style>
