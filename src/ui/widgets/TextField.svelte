<script lang="ts">
  import { LIMITS } from '../../core/words'
  import Field from './Field.svelte'

  interface Props {
    label: string
    field?: string
    value: string | undefined
    placeholder?: string
    required?: boolean
    span?: number | 'all'
  }
  let { label, field, value = $bindable(), placeholder, required, span }: Props = $props()
</script>

<Field {label} {field} {span}>
  <input bind:value {placeholder} {required} maxlength={LIMITS.name} autocomplete="off" />
</Field>
