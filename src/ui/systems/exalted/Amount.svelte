<script lang="ts">
  import NumberField from '../../widgets/NumberField.svelte'

  /** A narrow number beside other things, where empty means what is `usual`. */
  interface Props {
    label: string
    value: number | undefined
    min?: number
    usual?: number
  }
  let { label, value = $bindable(), min, usual = 0 }: Props = $props()
</script>

<div><NumberField {label} {min} placeholder={String(usual)} bind:value /></div>

<style>
  div {
    flex: none;
    width: 5.2rem;
    text-align: start;
    white-space: nowrap;
  }
</style>
