<script lang="ts">
  import { capital, count } from '../../../core/words'
  import { inScene, skipTo } from '../../gm/calendar/skipping'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery } from '../../gm/host.svelte'
  import { selection } from '../../gm/selection.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import ForecastChart from './ForecastChart.svelte'

  const RANGES: Record<number, string> = { 3: '3 days', 28: '4 weeks', 112: '16 weeks' }

  let days = $state(28)
  let favored = $state(true)
  let id = $state(selection.sorcerer?.id ?? '')

  const forecast = liveQuery(() => ({ type: 'secret-fire.forecast', days }))
  const all = $derived(forecast.value?.sorcerers ?? [])
  const pool = $derived(all.find((one) => one.id === id) ?? all[0])
  const full = $derived(pool?.steps.at(-1))
</script>

{#snippet go(moment: { in: number; when: string })}
  <span class={['whole', { good: moment.in === 0 }]}>{moment.when}</span>
  {#if moment.in > 0}
    <button
      type="button"
      class="slim"
      aria-label="Skip to {moment.when}"
      onclick={() => skipTo(`${moment.in} min`, { endScene: inScene() })}
    >
      Go
    </button>
  {/if}
{/snippet}

<Dialog title="The forecast" place="desk">
  {#snippet tools()}
    <Choice
      label="How far"
      options={Object.keys(RANGES).map(Number)}
      name={(range) => RANGES[range] ?? count(range, 'day')}
      bind:value={days}
    />
  {/snippet}
  {#if forecast.value && pool}
    <div class="halves">
      <ForecastChart
        forecast={forecast.value}
        moon={pool.moon}
        bind:chosen={() => pool.id, (chosen) => (id = chosen)}
      />
      <div class="stack">
        <div class="fields">
          <SelectField
            label="When can"
            options={all.map((one) => one.id)}
            name={(one) => all.find((other) => other.id === one)?.name ?? ''}
            bind:value={() => pool.id, (chosen) => (id = chosen)}
          />
          <SelectField
            label="Afford a working"
            options={[true, false]}
            name={(yes) => (yes ? 'In the Path' : 'Outside it')}
            bind:value={favored}
          />
        </div>
        {#each pool.affords.filter((one) => one.favored === favored) as { magnitude, price, at } (magnitude)}
          <div class="row">
            <span class="grow">{capital(magnitude)} <span class="muted">{price} Fire</span></span>
            {#if at}{@render go(at)}{:else}<span class="muted">never, on a pool of {pool.max}</span>{/if}
          </div>
        {/each}
        {#if full}<div class="row">
            <span class="grow">Full <span class="muted">{pool.max} Fire</span></span>{@render go(full)}
          </div>{/if}
      </div>
    </div>
  {/if}
</Dialog>

<style>
  .halves {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 1fr 20rem;
    gap: 1.2rem;
    min-height: 0;
  }
  .row {
    min-height: 1.8rem;
  }
</style>
