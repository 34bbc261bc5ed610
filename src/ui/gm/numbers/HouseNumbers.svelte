<script lang="ts">
  import { asked } from '../host.svelte'
  import Editor from './Editor.svelte'

  const { system }: { system: string } = $props()

  const game = asked(() => ({ type: 'house-numbers', system }))
</script>

{#if game.value}<Editor {system} game={game.value} />{/if}
