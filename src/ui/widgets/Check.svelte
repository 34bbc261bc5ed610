<script lang="ts">
  let { label, checked = $bindable() }: { label: string; checked: boolean | undefined } = $props()
</script>

<label class="row"><input type="checkbox" bind:checked />{label}</label>

<style>
  label {
    min-height: var(--control);
    cursor: pointer;
  }
</style>
