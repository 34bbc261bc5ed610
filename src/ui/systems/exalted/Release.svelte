<script lang="ts">
  import Ban from '~icons/lucide/ban'
  import Check from '~icons/lucide/check'
  import { capital, count, dotted } from '../../../core/words'
  import SpanField from '../../widgets/SpanField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import type { DeskView, Draft } from './draft.svelte'
  import Rejoin from './Rejoin.svelte'

  /** The terms of the Cast, or while it is still to come, what is at stake. */
  interface Props {
    draft: Draft
    shaping: NonNullable<DeskView['shaping']>
    rejoin: DeskView['rejoin']
  }
  const { draft, shaping, rejoin }: Props = $props()

  const { spell, committed, lasts, lasting, does, shaped } = $derived(shaping)
</script>

<h3 class="clip">{dotted(`${capital(spell.circle)} Circle`, `${count(committed, 'mote')} committed`)}</h3>
{#if shaped}
  <div class="release">
    <TextField
      label="Cast on"
      field="target"
      placeholder={spell.target || 'A name, place or thing'}
      bind:value={draft.terms.target}
    />
    <SpanField
      label="Lasts"
      unset={capital(lasts || (spell.committed ? 'until let go' : 'an instant'))}
      bind:value={draft.terms.lasts}
    />
  </div>
{:else}
  <p class="muted">{dotted(spell.target && `Target: ${spell.target}`, does, lasting)}</p>
{/if}
{#if spell.ghosts}<p class="small blood">It acts on ghosts: blood must be spilled.</p>{/if}
{#if shaped}
  <p class="row small muted"><Ban />Still no Charms, Combos, speech or movement.</p>
{:else}
  <ul class="stack">
    <li class="row"><span class="row bad"><Ban /></span>No Charms or Combos, even reflexive ones</li>
    <li class="row"><span class="row bad"><Ban /></span>No speech and no movement</li>
    <li class="row"><span class="row bad"><Ban /></span>Any other action loses the spell, with no refund</li>
    <li class="row"><span class="row good"><Check /></span>The anima, and Charms already running</li>
  </ul>
{/if}
{#if shaped && rejoin}
  <Rejoin {draft} {rejoin} aim="Join Battle gives the Cast its Speed" />
{/if}

<style>
  h3 {
    flex: none;
  }
  p {
    overflow-wrap: anywhere;
  }
  .release {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
    gap: 0.5rem;
  }
  ul {
    gap: 0.4rem;
    margin-block: auto;
  }
  li span {
    flex: none;
  }
  .blood {
    color: var(--spark);
  }
</style>
