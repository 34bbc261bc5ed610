<script lang="ts">
  import { LIMITS } from '../../core/words'
  import Field from './Field.svelte'

  interface Props {
    label: string
    value: string | undefined
    placeholder?: string
    required?: boolean
    span?: number | 'all'
  }
  let { label, value = $bindable(), placeholder, required, span }: Props = $props()
</script>

<Field {label} {span}><input bind:value {placeholder} {required} maxlength={LIMITS.name} autocomplete="off" /></Field>
