<script lang="ts">
  import type { Purpose } from '../../core/timers/timer'

  const { share, purpose, urgent = false }: { share: number; purpose: Purpose; urgent?: boolean } = $props()

  const COLORS: Record<Purpose, string> = { working: 'fire', rite: 'moon', ripening: 'hidden', reminder: 'spark' }
</script>

<svg viewBox="0 0 20 20" fill="none" stroke-width="3" aria-hidden="true">
  <circle cx="10" cy="10" r="8" stroke="var(--line)" />
  <circle
    cx="10"
    cy="10"
    r="8"
    pathLength="1"
    stroke="var(--{urgent ? 'bad' : COLORS[purpose]})"
    stroke-dasharray="{Math.max(share, 0.06)} 1"
    stroke-linecap="round"
  />
</svg>

<style>
  svg {
    width: var(--ring, 1.2em);
    height: var(--ring, 1.2em);
    transform: rotate(-90deg);
  }
</style>
