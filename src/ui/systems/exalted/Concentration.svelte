<script lang="ts">
  import Monitor from '~icons/lucide/monitor'
  import X from '~icons/lucide/x'
  import { percent } from '../../../core/words'
  import { send, shown } from '../../gm/host.svelte'
  import Amount from './Amount.svelte'
  import type { DeskView, Draft, Exalt } from './draft.svelte'
  import Pool from './Pool.svelte'

  interface Props {
    sorcerer: Exalt
    draft: Draft
    levels: number
    odds: DeskView['concentration']
    /** Whether players can see the shaping. */
    open: boolean
  }
  const { sorcerer, draft, levels, odds, open }: Props = $props()

  const staked = $derived(shown.campaign.display.stakes === sorcerer.id)
  const say = (change: Draft['blow']): void => void (draft.blow = { ...draft.blow, ...change })

  const outcomes = $derived([
    { name: 'Holds', chance: odds.holds, tone: 'good' },
    { name: 'Lost harmlessly', chance: odds.fails, tone: 'muted' },
    { name: 'Botch', chance: odds.botch, tone: 'bad' },
  ])

  const showStakes = (): unknown =>
    send(
      staked
        ? { type: 'display.drop-stakes' }
        : { type: 'exalted.stakes', sorcerer: sorcerer.id, levels, bonus: draft.blow?.bonus },
    )
</script>

<div class="row">
  <h3 class="grow">{odds.wound ? 'Wounded' : 'Distracted'}</h3>
  <button
    class="slim"
    aria-label="Show the stakes"
    title="Show the players the stakes"
    aria-pressed={staked}
    disabled={sorcerer.hidden || !open}
    onclick={showStakes}
  >
    <Monitor />
  </button>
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
  .row {
    flex: none;
  }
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
    font-weight: 600;
    text-align: end;
  }
</style>
