<script lang="ts">
  import Square from '@lucide/svelte/icons/square'
  import SquareCheck from '@lucide/svelte/icons/square-check'

  let { label, on = $bindable(), title }: { label: string; on: boolean; title?: string } = $props()
</script>

<button type="button" aria-pressed={on} {title} onclick={() => (on = !on)}>
  {#if on}<SquareCheck />{:else}<Square />{/if}{label}
</button>
