<script lang="ts" generics="Value">
  import { capital } from '../../core/words'
  import Field from './Field.svelte'

  interface Props {
    label: string
    field?: string
    value: Value
    options: readonly Value[]
    /** By default, the option itself with a capital. */
    name?: (option: Value) => string
    span?: number | 'all'
  }
  let { label, field, value = $bindable(), options, name = (option) => capital(String(option)), span }: Props = $props()
</script>

<Field {label} {field} {span}>
  <select bind:value>
    {#each options as option (option)}<option value={option}>{name(option)}</option>{/each}
  </select>
</Field>
