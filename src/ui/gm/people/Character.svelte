<script lang="ts">
  import { liveQuery } from '../host.svelte'
  import { selection } from '../selection.svelte'
  import CharacterForm from './CharacterForm.svelte'
  import { blankTraits } from './traits'

  /** Someone with no sheet, or a new one if `id` is null. */
  const { id, close }: { id: string | null; close: () => void } = $props()

  const found = liveQuery(() => (id ? { type: 'character', character: id } : null))
  const saved = $derived(
    id
      ? found.value && { ...found.value, health: found.value.health ?? {} }
      : blankTraits(selection.numbered.length > 0 ? 'npc' : 'player'),
  )
</script>

{#if saved}<CharacterForm {id} {saved} {close} />{/if}
