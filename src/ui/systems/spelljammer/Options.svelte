<script lang="ts">
  import Secrecy from '../../gm/Secrecy.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import { draft, stepped, type Mage } from './draft.svelte'

  const { sorcerer, ranged, openMore }: { sorcerer: Mage; ranged: boolean; openMore: () => void } = $props()

  const { increaseRange, slow, split } = $derived(draft.casting)
</script>

<input
  class="grow"
  aria-label="Targets"
  placeholder={split > 1 ? 'On whom: Ana, Bo…' : 'On whom (optional)'}
  autocomplete="off"
  bind:value={draft.targets}
/>
<button
  aria-pressed={increaseRange > 1}
  title={ranged
    ? 'Increase Range: press for double, triple, off (I)'
    : 'A range of 0, Self or Touch cannot be increased'}
  disabled={!ranged}
  onclick={() => draft.declare({ increaseRange: stepped(increaseRange) })}
>
  Range ×{increaseRange}
</button>
<Toggle
  label="Slow"
  title="A slow cast takes minutes, and backfires less (L)"
  bind:on={() => slow, (on) => draft.declare({ slow: on })}
/>
<Secrecy bind:visibility={draft.casting.visibility} hidden={sorcerer.hidden} />
<button title="Modifiers, components, and levels picked by hand (X)" onclick={openMore}>More…</button>

<style>
  button {
    font-variant-numeric: tabular-nums;
  }
</style>
