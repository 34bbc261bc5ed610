<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Sum } from '../../../core/dice/sum'
  import { diceCount } from '../../../systems/exalted/words'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import Amount from './Amount.svelte'

  /** The dice about to be rolled, term by term. It sits just above a `RollBox`. */
  interface Props {
    pool: Sum
    bonus: number | undefined
    aim: string
    children?: Snippet
  }
  let { pool, bonus = $bindable(), aim, children }: Props = $props()
</script>

<div class="row level pool">
  {@render children?.()}
  <Amount label="Bonus dice" bind:value={bonus} />
  <div class="grow small">
    <p><b>{diceCount(pool.total)}</b> = <SumLine sum={pool} system="exalted" /></p>
    <p class="muted">{aim}</p>
  </div>
</div>

<style>
  .pool {
    margin-top: auto;
    text-align: end;
  }
  p {
    line-height: 1.45;
  }
</style>
