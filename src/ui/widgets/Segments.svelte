<script lang="ts">
  /** A clock face, filled clockwise from the top. */
  const { segments, filled }: { segments: number; filled: number } = $props()

  const gap = $derived(segments > 1 ? Math.min(0.3, segments / 40) : 0)
</script>

<svg viewBox="0 0 20 20" fill="none" stroke-width="7" aria-hidden="true">
  {#each { length: segments }, index (index)}
    <circle
      cx="10"
      cy="10"
      r="6.2"
      pathLength={segments}
      stroke="var(--{index >= filled ? 'edge' : filled === segments ? 'bad' : 'fire'})"
      stroke-opacity={index >= filled ? 0.55 : 1}
      stroke-dasharray="{1 - gap} {segments}"
      stroke-dashoffset={-index - gap / 2}
    />
  {/each}
</svg>

<style>
  svg {
    width: 1.6em;
    height: 1.6em;
    transform: rotate(-90deg);
  }
</style>
