<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    label: string
    /** Its name in the command, where a refusal could not make the label from that. */
    field?: string | undefined
    /** How many columns of a `.fields` grid it takes. */
    span?: number | 'all' | undefined
    children: Snippet
  }
  const { label, field, span, children }: Props = $props()
</script>

<label style:grid-column={span === 'all' ? '1 / -1' : span && `span ${span}`}>
  <span class="muted small" data-field={field}>{label}</span>
  {@render children()}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }
</style>
