<script lang="ts">
  import Monitor from '~icons/lucide/monitor'
  import X from '~icons/lucide/x'
  import { percent } from '../../../core/words'
  import { send, shown } from '../../gm/host.svelte'
  import Amount from './Amount.svelte'
  import { draft, type DeskView, type Exalt } from './draft.svelte'
  import Pool from './Pool.svelte'

  /** `open` is whether players can see the shaping. */
  const { sorcerer, odds, open }: { sorcerer: Exalt; odds: DeskView['concentration']; open: boolean } = $props()

  const outcomes = $derived([
    { name: 'Holds', chance: odds.holds, tone: 'good' },
    { name: 'Lost harmlessly', chance: odds.fails, tone: 'muted' },
    { name: 'Botch', chance: odds.botch, tone: 'bad' },
  ])

  const showStakes = (): unknown =>
    send(
      shown.campaign.display.stakes
        ? { type: 'display.clear' }
        : { type: 'exalted.stakes', sorcerer: sorcerer.id, levels: draft.levels, bonus: draft.terms.bonus },
    )
</script>

<div class="row">
  <h3 class="grow">Distracted</h3>
  <button
    class="slim"
    aria-label="Show the stakes"
    title="Show the players the stakes"
    aria-pressed={shown.campaign.display.stakes}
    disabled={sorcerer.hidden || !open}
    onclick={showStakes}
  >
    <Monitor />
  </button>
  <button class="quiet small" onclick={() => draft.clear()}><X />Never mind</button>
</div>
<div class="outcomes">
  {#each outcomes as { name, chance, tone } (name)}
    <span>{name}</span>
    <span class={tone}><i style:width="{chance * 100}%"></i></span>
    <b>{percent(chance)}</b>
  {/each}
</div>
<Pool pool={odds.pool} bind:bonus={draft.terms.bonus} aim="needs {odds.needs}">
  <Amount label="Levels lost" min={0} bind:value={draft.levels} />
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
