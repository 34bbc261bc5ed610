<script lang="ts">
  import type { Die } from '../../core/dice/dice'

  const { die, index }: { die: Die; index: number } = $props()

  // Cells of a three by three grid.
  const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]
</script>

<svg
  class={{ dropped: die.dropped }}
  viewBox="0 0 40 40"
  style:animation-delay="{index * 40}ms"
  role="img"
  aria-label="{die.face}{die.dropped ? ', dropped' : ''}"
>
  {#if die.sides === 6}
    <rect x="2" y="2" width="36" height="36" rx="6" />
    {#each SPOTS[die.face - 1] ?? [] as spot (spot)}
      <circle cx={11.5 + (spot % 3) * 8.5} cy={11.5 + Math.floor(spot / 3) * 8.5} r="2.9" />
    {/each}
  {:else}
    <path d="M20 1.5 38.5 13v14L20 38.5 1.5 27V13z" />
    <text x="20" y="21" font-size={die.face > 99 ? 16 : 21}>{die.face}</text>
  {/if}
</svg>

<style>
  svg {
    width: 1.4em;
    height: 1.4em;
    fill: currentColor;
    animation: land 0.3s backwards;
  }
  rect,
  path {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 2.6;
  }
  text {
    dominant-baseline: central;
    text-anchor: middle;
  }
  .dropped {
    color: var(--edge);
    transform: scale(0.75);
  }
  @keyframes land {
    from {
      transform: translateY(-0.3em) rotate(-50deg);
    }
  }
</style>
