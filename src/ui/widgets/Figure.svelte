<script lang="ts">
  import type { Meter } from '../../core/game/card'
  import { numeral } from '../../core/words'

  const { figure }: { figure: Meter['figure'] } = $props()
</script>

<span class="figure serif whole">
  <b class={{ bad: figure.value < 0 }}>{numeral(figure.value)}</b>
  {#if figure.of !== null}/ {figure.of}{/if}<span class={figure.of === null ? 'word' : 'unseen'}>{figure.unit}</span>
</span>

<style>
  .figure {
    position: relative;
    color: var(--muted);
    font-size: 1.2em;
    line-height: 1;
  }
  b {
    font-size: 1.95em;
    font-weight: inherit;
  }
  b:not(.bad) {
    color: var(--fire);
  }
</style>
