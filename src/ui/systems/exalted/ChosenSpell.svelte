<script lang="ts">
  import Pencil from '~icons/lucide/pencil'
  import { count, dotted, listed, present } from '../../../core/words'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import Amount from './Amount.svelte'
  import type { DeskView, Draft } from './draft.svelte'
  import Steps from './Steps.svelte'

  /** The chosen spell, before anything is spent. `edit` is null for one that is not in the book. */
  interface Props {
    draft: Draft
    offer: NonNullable<DeskView['offer']>
    edit: (() => void) | null
  }
  const { draft, offer, edit }: Props = $props()

  const { spell, price, drawn, willpower, shortfall, doubts } = $derived(offer)
  const sources = $derived(
    present(
      drawn.personal > 0 && `${drawn.personal} personal`,
      drawn.peripheral > 0 && `${drawn.peripheral} peripheral`,
    ),
  )
</script>

<div class="row">
  <h3 class="clip grow" title={spell.name}>{spell.name}</h3>
  {#if edit}<button class="quiet small" onclick={edit}><Pencil />Edit</button>{/if}
</div>
<Steps steps={offer.steps} dv={offer.dv} rite={spell.scale === 'dramatic' ? spell.takes : ''} />
<div class="small scroll notes">
  <p class="muted">
    {dotted(
      spell.target && `Target: ${spell.target}`,
      spell.scale === 'long-ticks' && 'In long ticks',
      offer.does,
      offer.lasting,
    )}
  </p>
  {#if spell.ghosts}<p class="caution">It acts on ghosts: blood must be spilled.</p>{/if}
  {#if offer.ruled.length > 0}<p class="ruled">Table ruling: {listed(offer.ruled)}</p>{/if}
  {#each doubts as doubt (doubt)}<p class="caution">{doubt}</p>{/each}
  {#if shortfall}<p class="bad">The sorcerer {shortfall}.</p>{/if}
</div>
<div class="row level sums">
  <Amount label="Adjust" bind:value={draft.terms.adjustment} />
  <div class="grow small">
    <p><b>{count(price.total, 'mote')}</b> = <SumLine sum={price} system="exalted" /></p>
    <p><span class="muted">{dotted(listed(sources), ' ')}</span><b>{willpower} Willpower</b></p>
  </div>
</div>

<style>
  .notes {
    min-height: 1.45em;
  }
  .ruled {
    color: var(--moon);
  }
  .sums {
    margin-top: auto;
    text-align: end;
  }
  p {
    line-height: 1.45;
    overflow-wrap: anywhere;
  }
</style>
