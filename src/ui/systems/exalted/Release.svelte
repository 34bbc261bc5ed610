<script lang="ts">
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
{#if spell.ghosts}<p class="small caution">It acts on ghosts: blood must be spilled.</p>{/if}
<p class="small muted">
  {#if shaped}
    Still no Charms, Combos, speech or movement.
  {:else}
    No Charms or Combos, even reflexive ones, and no speech or movement. The anima and Charms already running go on. Any
    other action loses the spell, with no refund.
  {/if}
</p>
{#if shaped && rejoin}
  <Rejoin {draft} {rejoin} aim="Join Battle gives the Cast its Speed" />
{/if}

<style>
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
</style>
