<script lang="ts">
  import Field from './Field.svelte'

  /** A number that is sent as soon as it is left or entered. If `send` is refused, it goes back to `value`. */
  interface Props {
    label: string
    field: string
    value: number | null
    min?: number
    send: (value: number) => Promise<unknown>
  }
  const { label, field, value, min, send }: Props = $props()

  async function changed({ currentTarget: box }: { currentTarget: HTMLInputElement }): Promise<void> {
    if (!(await send(box.valueAsNumber))) box.value = String(value ?? '')
  }

  /** Enter must not send the dialog too. */
  function pressed(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter') return
    event.preventDefault()
    event.currentTarget.blur()
    event.currentTarget.focus()
  }
</script>

<Field {label} {field}><input type="number" {min} {value} onchange={changed} onkeydown={pressed} /></Field>
