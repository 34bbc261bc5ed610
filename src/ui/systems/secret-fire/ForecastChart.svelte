<script lang="ts">
  import type { Answered } from '../../gm/host.svelte'
  import Moon from '../../widgets/Moon.svelte'

  type Forecast = Answered<'secret-fire.forecast'>

  /** One lane for each pool, from now on, under the phases of the chosen sorcerer's `moon`. */
  let { forecast, moon, chosen = $bindable() }: { forecast: Forecast; moon: string; chosen: string } = $props()

  const across = (minutes: number): number => Math.min(100, (minutes / forecast.minutes) * 100)
  const inSight = <Moment extends { in: number }>(all: Moment[]): Moment[] =>
    all.filter((one) => one.in <= forecast.minutes)

  function stairs({ steps, max }: Forecast['sorcerers'][number]): string {
    const height = (fire: number): number => 100 - (Math.max(0, fire) / Math.max(1, max)) * 100
    return `M0 100${inSight(steps)
      .map((step) => `H${across(step.in)}V${height(step.fire)}`)
      .join('')}H100V100`
  }

  /** Those far enough from the next to be labeled. */
  function labeled(steps: Forecast['sorcerers'][number]['steps']): typeof steps {
    return inSight(steps).filter((step, index) => across(steps[index + 1]?.in ?? Infinity) - across(step.in) > 3)
  }
</script>

<div class="chart">
  <div class="axis muted small">
    {#each forecast.dates.filter((date) => across(date.in) > 4 && across(date.in) < 95) as date (date.in)}<span
        style:left="{across(date.in)}%"
      >
        {date.when}
      </span>{/each}
  </div>
  <div class="axis">
    {#each forecast.moons.filter((one) => one.moon === moon) as { phase, when, in: minutes } (`${minutes} ${phase}`)}
      <span style:left="{across(minutes)}%">
        <Moon age={phase === 'full' ? 0.5 : 0} label="The {phase} moon: {when}" />
      </span>
    {/each}
  </div>
  <div class="lanes scroll">
    {#each forecast.sorcerers as pool (pool.id)}
      <button type="button" class="item" aria-current={pool.id === chosen} onclick={() => (chosen = pool.id)}>
        <span class="clip name">{pool.name}</span>
        <span class="lane small">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path d={stairs(pool)} /></svg>
          {#each labeled(pool.steps) as step (step.in)}<span
              class="fire"
              style:left="{across(step.in)}%"
              title={step.when}
            >
              {step.fire}
            </span>{/each}
          {#each inSight(pool.timers) as timer, index (index)}
            {const words = $derived(`${timer.title} ${timer.ripens ? 'takes effect' : 'ends'}: ${timer.when}`)}
            <i
              class={{ ripens: timer.ripens }}
              style:left="{across(timer.in)}%"
              role="img"
              aria-label={words}
              title={words}
            ></i>
          {/each}
        </span>
      </button>
    {/each}
  </div>
  <p class="muted small key"><i></i> a working ends <i class="ripens"></i> a delayed one takes effect</p>
</div>

<style>
  .chart {
    --name: 7rem;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .axis {
    position: relative;
    flex: none;
    height: 1.1rem;
    margin: 0 0.4rem 0 calc(var(--name) + 0.4rem);
  }
  .axis span {
    position: absolute;
    white-space: nowrap;
    translate: -50%;
  }
  .lanes {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(1.9rem, 3.4rem);
  }
  button.item {
    gap: 0;
    min-height: 0;
    padding: 0.12rem 0.35rem;
    outline-offset: -2px;
  }
  button.item[aria-current='true'] {
    background: none;
  }
  .name {
    flex: 0 0 var(--name);
  }
  .lane {
    position: relative;
    flex: 1;
    height: 100%;
    background: var(--ground);
  }
  svg,
  .fire,
  .lane i {
    position: absolute;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    fill: var(--ember);
    stroke: var(--fire);
    vector-effect: non-scaling-stroke;
  }
  .fire {
    bottom: 0;
    padding-left: 0.3em;
    white-space: nowrap;
  }
  i {
    top: -0.1rem;
    display: inline-block;
    width: 0.6rem;
    height: 0.6rem;
    margin-left: -0.3rem;
    border-radius: 50%;
    background: var(--moon);
  }
  .ripens {
    border-radius: 0;
    background: var(--hidden);
    rotate: 45deg;
  }
  .key {
    text-align: end;
  }
  .key i {
    margin-left: 0.8rem;
  }
</style>
