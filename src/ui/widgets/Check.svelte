<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean | undefined } = $props()
</script>

<label class="row"><input type="checkbox" bind:checked />{label}</label>

<style>
  label {
    min-height: var(--control);
    cursor: pointer;
  }
  /* A box must stand nearer its own words than its neighbor's. */
  @supports selector(:has(*)) {
    label:has(+ :global(label)) {
      margin-inline-end: 0.6rem;
    }
  }
</style>
