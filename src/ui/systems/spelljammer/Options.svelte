<script lang="ts">
  import type { Visibility } from '../../../core/words'
  import Secrecy from '../../gm/desk/Secrecy.svelte'
  import type { DeskTarget } from '../../gm/desk/targets'
  import { onEnter } from '../../gm/input/hotkeys'
  import { people } from '../../gm/people/people.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import { drafts, stepped, type Mage } from './draft.svelte'

  interface Props {
    sorcerer: Mage
    ranged: boolean
    visibility: Visibility
    /** The targets of a cast in hand. */
    had: DeskTarget[]
    openMore: () => void
    toDice: () => void
  }
  const { sorcerer, ranged, visibility, had, openMore, toDice }: Props = $props()
  const draft = drafts.onDesk

  const list = $props.id()
  let box: HTMLInputElement

  export const focus = (): void => box.focus()

  function add(): void {
    draft.targets = draft.allTargets(had)
    draft.naming = ''
  }

  /** A choice from the list is a target at once, which leaves the box for the next. */
  function picked(event: Event): void {
    if (!(event instanceof InputEvent) || event.inputType === 'insertReplacementText') add()
  }

  const entered = onEnter(() => {
    add()
    toDice()
  })

  const { increaseRange, slow, split } = $derived(draft.casting)
</script>

<input
  bind:this={box}
  class="grow"
  aria-label="Targets"
  data-field="targets"
  title="Pick anyone, or type new names with commas between (O)"
  placeholder={split > 1 ? 'On whom: Ana, Bo…' : 'On whom (optional)'}
  autocomplete="off"
  {list}
  bind:value={draft.naming}
  oninput={picked}
  onkeydown={entered}
/>
<datalist id={list}>
  {#each people.labeled as { id, label } (id)}<option value={label}></option>{/each}
</datalist>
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
