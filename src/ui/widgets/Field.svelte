<script lang="ts">
  import type { Snippet } from 'svelte'

  /** `span` is how many columns of a `.fields` grid it takes. */
  const { label, span, children }: { label: string; span?: number | 'all' | undefined; children: Snippet } = $props()
</script>

<label style:grid-column={span === 'all' ? '1 / -1' : span && `span ${span}`}>
  <span class="muted small">{label}</span>
  {@render children()}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }
</style>
