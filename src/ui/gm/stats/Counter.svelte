<script lang="ts">
  import Minus from '~icons/lucide/minus'
  import Plus from '~icons/lucide/plus'
  import type { Stats } from '../../../core/characters/stats'
  import Words from '../../widgets/Words.svelte'
  import { send } from '../host.svelte'
  import { onEnter } from '../input/hotkeys'

  const { character, counter }: { character: string; counter: Stats['counters'][number] } = $props()

  const { name, max, current = 0 } = $derived(counter)
  let box: HTMLInputElement

  const move = (by: number): Promise<unknown> => send({ type: 'character.count', character, counter: name, by })

  async function typed(): Promise<void> {
    const by = box.valueAsNumber - current
    if (by) await move(by)
    // It may have been refused, or have stopped at the maximum.
    if (box) box.valueAsNumber = current
  }
</script>

<div class="row" role="group" aria-label={name}>
  <span class="clip"><Words text={name} /></span>
  <button class="quiet" data-repeats aria-label="Spend one" title="Spend one" onclick={() => move(-1)}>
    <Minus />
  </button>
  <input
    bind:this={box}
    type="number"
    aria-label="{name} now"
    style:width="{String(current).length + 1.5}ch"
    value={current}
    onchange={typed}
    onkeydown={onEnter(() => box.blur())}
  />
  {#if max !== undefined}<span class="muted whole">/ {max}</span>{/if}
  <button
    class="quiet"
    data-repeats
    aria-label="Gain one"
    title="Gain one"
    disabled={current === max}
    onclick={() => move(1)}
  >
    <Plus />
  </button>
</div>

<style>
  div {
    gap: 0.15rem;
    max-width: 100%;
  }
  input {
    min-width: 24px;
    min-height: max(24px, 1.75rem);
    padding: 0;
    color: var(--fire);
    font-weight: 600;
    text-align: center;
    appearance: textfield;
  }
  input:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
