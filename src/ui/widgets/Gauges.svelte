<script lang="ts">
  import type { PipRow } from '../../core/game/card'
  import Glyph from './Glyph.svelte'

  const { gauges }: { gauges: PipRow[] } = $props()

  /** More than this cannot be counted at a glance, so they are drawn as a bar. */
  const COUNTABLE = $derived(gauges.length > 1 ? 12 : 24)

  function piecesOf({ runs }: PipRow): PipRow['runs'] {
    const all = runs.reduce((total, run) => total + run.count, 0)
    if (all === 0) return [{ pip: 'spent', count: 1 }]
    if (all > COUNTABLE) return runs.filter((run) => run.count > 0)
    return runs.flatMap(({ pip, count }) => Array.from({ length: count }, () => ({ pip, count: 1 })))
  }
</script>

<div class="gauges">
  {#each gauges as gauge (gauge.label)}
    <div class={['gauge', { several: gauges.length > 1 }]} role="img" aria-label={gauge.words} title={gauge.words}>
      {#if gauges.length > 1}<span class="muted whole">{gauge.label}</span>{/if}
      {#each piecesOf(gauge) as { pip, count }, index (index)}
        <i class={pip} style:flex-grow={count === 1 ? null : count}>
          {#if pip === 'spark' || pip === 'sun' || pip === 'moon'}<Glyph shape={pip} />{/if}
        </i>
      {/each}
    </div>
  {/each}
</div>

<style>
  .gauges {
    display: flex;
    flex: none;
    gap: 0.8em;
  }
  .gauge {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.22em;
    height: 1.15em;
  }
  .several {
    gap: 0.14em;
  }
  span {
    margin-right: 0.25em;
    font-size: 0.85em;
  }
  i {
    --glyph: 0.8em;
    display: flex;
    align-items: center;
    justify-content: center;
    flex: 1 1 0;
    height: 100%;
    border: var(--hair, 1px) solid;
    border-radius: 0.28em;
    color: var(--edge);
  }
  @supports (color: color-mix(in srgb, red, red)) {
    i {
      border-color: color-mix(in srgb, currentColor 60%, transparent);
    }
  }
  .lit {
    border: 0;
    background: var(--flame);
  }
  .held {
    background: repeating-linear-gradient(135deg, currentColor 0 0.12em, transparent 0 0.32em);
    color: var(--fire);
  }
  .spark {
    color: var(--spark);
  }
  .sun {
    color: var(--sun);
  }
  .moon {
    color: var(--moon);
  }
</style>
