<script lang="ts">
  import Heart from '~icons/lucide/heart'
  import Skull from '~icons/lucide/skull'
  import { numeral } from '../../core/words'

  const { health }: { health: { current: number; max: number } } = $props()
</script>

<span class={['row whole', { bad: health.current <= health.max / 2 }]}>
  {#if health.current > 0}<Heart />{:else}<Skull />{/if}
  <span class="unseen">{health.current > 0 ? 'Health' : 'Down at'}</span>{numeral(health.current)}/{health.max}
</span>

<style>
  .row {
    gap: 0.2em;
    font-variant-numeric: tabular-nums;
  }
</style>
