<script lang="ts">
  import Field from './Field.svelte'

  interface Props {
    label: string
    field?: string
    /** Undefined while the box is empty. */
    value: number | undefined
    min?: number
    max?: number
    step?: number | 'any'
    /** With one, the box may be left empty. */
    placeholder?: string
  }
  let { label, field, value = $bindable(), min, max, step, placeholder }: Props = $props()
</script>

<Field {label} {field}>
  <input
    type="number"
    {min}
    {max}
    {step}
    {placeholder}
    required={placeholder === undefined}
    bind:value={() => value, (typed) => (value = typed ?? undefined)}
  />
</Field>
