<script lang="ts">
  import { dotted } from '../../../core/words'
  import { diceCount } from '../../../systems/exalted/words'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import { joinEcho, POOL_DICE } from './battle'
  import type { Exalt } from './draft.svelte'

  const { exalt, ondone }: { exalt: Exalt; ondone: () => void } = $props()

  let row: HTMLElement
  let bonus = $state<number | null>(null)
  let after: HTMLElement | null = null

  /** The row goes once it is rolled, so the next one takes the focus. */
  function joined(): void {
    after?.focus()
    ondone()
  }

  function remember(): void {
    const boxes = [...(row.closest('dialog')?.querySelectorAll<HTMLElement>('input:not([type])') ?? [])]
    after = boxes[boxes.findIndex((box) => row.contains(box)) + 1] ?? null
  }
</script>

<div bind:this={row} class="joiner" role="group" aria-label={exalt.name} onfocusin={remember}>
  <div>
    <p class="serif clip">{exalt.name}</p>
    <p class={['small clip', exalt.hidden ? 'secret' : 'muted']}>
      {dotted(`Wits + Awareness: ${diceCount(exalt.joinDice)}`, exalt.hidden && 'hidden')}
    </p>
  </div>
  <RollBox
    type="exalted.join"
    fields={(dice) => ({ sorcerer: exalt.id, bonus: bonus ?? 0, dice })}
    echo={joinEcho}
    {...POOL_DICE}
    submit="Join"
    ondone={joined}
  />
  <input
    type="number"
    aria-label="Bonus dice"
    data-field="bonus"
    title="Bonus dice"
    placeholder="+0"
    bind:value={bonus}
  />
</div>

<style>
  .joiner {
    display: grid;
    grid-template-columns: 14.5rem 4rem minmax(0, 1fr);
    grid-auto-flow: dense;
    align-items: center;
    gap: 0.4rem;
  }
  .serif {
    font-size: 1.2rem;
    line-height: 1.15;
  }
  input {
    grid-area: 1 / 2;
    height: 2.35rem;
  }
</style>
