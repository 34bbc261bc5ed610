<script lang="ts">
  import type { Visibility } from '../../../core/words'
  import Secrecy from '../../gm/desk/Secrecy.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import { drafts, stepped, type Mage } from './draft.svelte'

  interface Props {
    sorcerer: Mage
    ranged: boolean
    visibility: Visibility
    openMore: () => void
  }
  const { sorcerer, ranged, visibility, openMore }: Props = $props()
  const draft = drafts.onDesk

  const { increaseRange, slow } = $derived(draft.casting)
</script>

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
<Secrecy bind:visibility={() => visibility, (chosen) => (draft.secrecy.visibility = chosen)} hidden={sorcerer.hidden} />
<button title="Modifiers, components, and levels picked by hand (X)" onclick={openMore}>More…</button>

<style>
  button {
    font-variant-numeric: tabular-nums;
  }
</style>
