<script lang="ts">
  import { dotted } from '../../../../core/words'
  import type { SheetForm } from '../../../../systems/homebrew/sheet'
  import { poolName } from '../../../../systems/homebrew/words'
  import SumLine from '../../../gm/desk/SumLine.svelte'
  import type { Answered } from '../../../gm/host.svelte'
  import type { Plan } from '../draft.svelte'
  import Options from '../Options.svelte'
  import Terms from '../Terms.svelte'
  import Tiles from '../Tiles.svelte'
  import Values from '../Values.svelte'

  /** The game's desk, for a sorcerer who is made up for it. Nothing done here is kept. */
  interface Props {
    trial: NonNullable<Answered<'homebrew.trial'>['trial']>
    tried: Plan & { values: SheetForm['values']; dice: string }
  }
  let { trial, tried = $bindable() }: Props = $props()

  const { fields, stores, desk, verdict } = $derived(trial)
</script>

<div class="fields"><Values {fields} bind:values={tried.values} /></div>
{#each stores.filter(({ level }) => level === null) as store (store.key)}
  <p class="small">
    <b>{poolName(store)} {store.max}</b>
    {#if store.sum.terms.length > 1}<span class="muted">from <SumLine sum={store.sum} system="homebrew" /></span>{/if}
  </p>
{/each}
{#if stores.some(({ level }) => level !== null)}
  <p class="small">
    {dotted(...stores.map(({ level, max }) => level !== null && max > 0 && `${max} of level ${level}`)) || 'No slots'}
  </p>
{/if}
<div class="tiles scroll">
  <Tiles {desk} chosen={desk.terms?.id} onpick={(working) => Object.assign(tried, { working, slot: undefined })} />
</div>
{#if desk.options.length > 0}<div class="row wrap">
    <Options options={desk.options} bind:taken={tried.options} />
  </div>{/if}
{#if desk.terms}<div class="stack snug"><Terms terms={desk.terms} onslot={(slot) => (tried.slot = slot)} /></div>{/if}
{#if desk.terms?.roll}
  <div class="row">
    <input
      aria-label="Try some dice"
      placeholder="Try dice"
      autocomplete="off"
      maxlength={200}
      bind:value={tried.dice}
    />
    <output class={['small', verdict?.works ? 'good' : 'bad']}>{verdict?.words}</output>
  </div>
{/if}

<style>
  .tiles {
    flex: none;
    max-height: 11.5rem;
    margin: -3px;
    padding: 3px;
    --tile: 2rem;
  }
  input {
    flex: none;
    width: 6rem;
  }
</style>
