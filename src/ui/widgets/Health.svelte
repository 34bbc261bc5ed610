<script lang="ts">
  import Heart from '~icons/lucide/heart'
  import Skull from '~icons/lucide/skull'
  import { healthFigure } from '../../core/words'

  const { health }: { health: Parameters<typeof healthFigure>[0] } = $props()

  const figure = $derived(healthFigure(health, '/'))
</script>

<span class={['row whole', { bad: health.current <= health.max / 2 }]}>
  {#if health.current > 0}<Heart />{:else}<Skull />{/if}
  <span class="unseen">{health.current > 0 ? 'Health' : 'Down at'}</span>
  <span style:width="{figure.length - 0.4}ch"><span class="figures">{figure}</span></span>
</span>

<style>
  .row {
    gap: 0.2em;
    font-variant-numeric: tabular-nums;
  }
  /* Its size is fixed, so a wound lays out nothing around it. */
  @supports (height: 1lh) {
    .figures {
      display: block;
      height: 1lh;
      contain: size layout;
    }
  }
</style>
