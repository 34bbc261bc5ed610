<script lang="ts">
  import X from '~icons/lucide/x'
  import { percent } from '../../../core/words'
  import Amount from './Amount.svelte'
  import type { DeskView, Draft } from './draft.svelte'
  import Pool from './Pool.svelte'

  interface Props {
    draft: Draft
    odds: DeskView['concentration']
  }
  const { draft, odds }: Props = $props()

  const say = (change: Draft['blow']): void => void (draft.blow = { ...draft.blow, ...change })

  const outcomes = $derived([
    { name: 'Holds', chance: odds.holds, tone: 'good' },
    { name: 'Lost harmlessly', chance: odds.fails, tone: 'muted' },
    { name: 'Botch', chance: odds.botch, tone: 'bad' },
  ])
</script>

<div class="row">
  <h3 class="grow">{odds.wound ? 'Wounded' : 'Distracted'}</h3>

  {#if !odds.wound}<button class="quiet small" onclick={() => (draft.blow = null)}><X />Never mind</button>{/if}
</div>
<div class="outcomes">
  {#each outcomes as { name, chance, tone } (name)}
    <span>{name}</span>
    <span class={tone}><i style:width="{chance * 100}%"></i></span>
    <b>{percent(chance)}</b>
  {/each}
</div>
{#if odds.tick !== null}
  <label class="row small muted">
    If it is lost, Join Battle counts from tick
    <input
      type="number"
      min="0"
      placeholder={String(odds.tick)}
      bind:value={() => draft.blow?.tick, (tick) => say({ tick: tick ?? undefined })}
    />
  </label>
{/if}
<Pool
  pool={odds.pool}
  bind:bonus={() => draft.blow?.bonus, (bonus) => say({ bonus })}
  aim="needs {odds.needs}{odds.ruled ? ', by table ruling' : ''}"
>
  <Amount
    label="Levels lost"
    min={0}
    usual={odds.wound?.levels}
    bind:value={() => draft.blow?.levels, (lost) => say({ levels: lost })}
  />
</Pool>

<style>
  .outcomes {
    display: grid;
    grid-template-columns: auto 1fr 2.8em;
    align-items: center;
    gap: 0.3rem 0.7rem;
  }
  input {
    width: 4rem;
  }
  i {
    display: block;
    height: 0.8rem;
    border-radius: 3px;
    background: currentColor;
  }
  b {
    text-align: end;
  }
</style>
