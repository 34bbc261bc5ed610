<script lang="ts">
  import type { Desk } from '../../../systems/homebrew/desk'
  import Toggle from '../../widgets/Toggle.svelte'

  let { options, taken = $bindable() }: { options: Desk['options']; taken: string[] } = $props()
</script>

{#each options as { id, name } (id)}
  <Toggle
    label={name}
    bind:on={() => taken.includes(id), (on) => (taken = on ? [...taken, id] : taken.filter((one) => one !== id))}
  />
{/each}
