<script lang="ts">
  import Square from '~icons/lucide/square'
  import SquareCheck from '~icons/lucide/square-check'

  /** A `tool` is out of sight while it is off, until it is pointed at. */
  let {
    label,
    on = $bindable(),
    title,
    tool,
  }: { label: string; on: boolean; title?: string; tool?: boolean } = $props()
</script>

<button type="button" class={{ tool }} aria-pressed={on} {title} onclick={() => (on = !on)}>
  {#if on}<SquareCheck />{:else}<Square />{/if}{label}
</button>
