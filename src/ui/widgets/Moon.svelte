<script lang="ts">
  /** `age` runs from 0 at the new moon, through a half at the full, to 1. */
  const { age, label }: { age: number; label: string } = $props()

  const waxing = $derived(age < 0.5)
  const bulge = $derived(Math.cos(age * 2 * Math.PI))
  const lit = $derived(
    `M0-10A10 10 0 0 ${Number(waxing)} 0 10A${Math.abs(bulge) * 10} 10 0 0 ${Number(bulge > 0 !== waxing)} 0-10`,
  )
</script>

<svg viewBox="-10.5 -10.5 21 21" role="img" aria-label={label}>
  <title>{label}</title>
  <circle r="10" fill="#2b2a35" stroke="#55546a" stroke-width="0.4" />
  <path d={lit} fill="#dfe6fb" />
</svg>

<style>
  svg {
    width: 1em;
    height: 1em;
  }
</style>
