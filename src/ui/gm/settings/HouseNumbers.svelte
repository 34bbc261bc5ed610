<script lang="ts">
  import { liveQuery } from '../host.svelte'
  import HouseNumbersForm from './HouseNumbersForm.svelte'

  const { system }: { system: string } = $props()

  const game = liveQuery(() => ({ type: 'house-numbers', system }))
</script>

{#if game.value}<HouseNumbersForm {system} game={game.value} />{/if}
