<script lang="ts">
  import Square from '~icons/lucide/square'
  import SquareCheck from '~icons/lucide/square-check'

  let { label, on = $bindable(), title }: { label: string; on: boolean; title?: string } = $props()
</script>

<button type="button" aria-pressed={on} {title} onclick={() => (on = !on)}>
  {#if on}<SquareCheck />{:else}<Square />{/if}{label}
</button>
