<script lang="ts">
  import type { PlayerTimer } from '../../core/timers/view'
  import Ring from '../widgets/Ring.svelte'
  import Words from '../widgets/Words.svelte'

  const { timers }: { timers: PlayerTimer[] } = $props()
</script>

{#each timers as { title, left, purpose }, index (index)}
  <p class="row">
    <Ring share={left?.share ?? 1} urgent={left?.urgent} {purpose} />
    <span class="grow"><Words text={title} /></span>
    <span class="muted">{left?.words}</span>
  </p>
{/each}
