<script lang="ts">
  import NumberField from '../../widgets/NumberField.svelte'

  /** A narrow number beside other things, where empty means none. */
  let { label, value = $bindable(), min }: { label: string; value: number | undefined; min?: number } = $props()
</script>

<div><NumberField {label} {min} placeholder="0" bind:value /></div>

<style>
  div {
    flex: none;
    width: 5.2rem;
    text-align: start;
    white-space: nowrap;
  }
</style>
