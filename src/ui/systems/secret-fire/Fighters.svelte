<script lang="ts">
  import { shown } from '../../gm/host.svelte'
  import { draft } from './draft.svelte'

  /** Those in the fight, each one click from being a target. The other side comes first. */
  const { fighters, onpick }: { fighters: string[]; onpick: () => void } = $props()

  const characters = $derived(new Map(shown.campaign.characters.map((one) => [one.id, one])))
  const isAlly = (id: string): boolean => characters.get(id)?.role === characters.get(draft.sorcerer)?.role
  const sorted = $derived(fighters.toSorted((a, b) => Number(isAlly(a)) - Number(isAlly(b))))

  function pick(id: string): void {
    draft.toggle(id)
    onpick()
  }
</script>

<div class="row" role="group" aria-label="Targets in the fight">
  <span class="muted small whole">At</span>
  {#each sorted as id (id)}
    {const one = $derived(characters.get(id))}
    <button
      class={['slim', { secret: one?.hidden }]}
      title={one?.name}
      aria-pressed={draft.working.targets.some(({ character }) => character === id)}
      onclick={() => pick(id)}
    >
      <span class="clip">{one?.name}</span>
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
