<script lang="ts">
  import { shown } from '../../gm/host.svelte'
  import { draft } from './draft.svelte'

  /** Those in the fight, each one click from being a target. The other side comes first. */
  const { fighters, onpick }: { fighters: string[]; onpick: () => void } = $props()

  const sorted = $derived.by(() => {
    const { characters } = shown
    const own = characters.get(draft.sorcerer)?.role
    const all = fighters.flatMap((id) => characters.get(id) ?? [])
    return [...all.filter(({ role }) => role !== own), ...all.filter(({ role }) => role === own)]
  })

  function pick(id: string): void {
    draft.toggle(id)
    onpick()
  }
</script>

<div class="row" role="group" aria-label="Targets in the fight">
  <span class="muted small whole">At</span>
  {#each sorted as { id, name, hidden } (id)}
    <button
      class={['slim', { secret: hidden }]}
      title={name}
      aria-pressed={draft.working.targets.some(({ character }) => character === id)}
      onclick={() => pick(id)}
    >
      <span class="clip">{name}</span>
    </button>
  {/each}
</div>

<style>
  div {
    flex: none;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
  button {
    max-width: 8rem;
    min-height: 24px;
    padding-inline: 0.4em;
  }
</style>
