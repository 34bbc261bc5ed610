<script lang="ts">
  import { liveQuery } from '../host.svelte'
  import CharacterForm from './CharacterForm.svelte'
  import { blankTraits } from './traits'

  /** Someone with no sheet, or a new one if `id` is null. */
  const { id, close }: { id: string | null; close: () => void } = $props()

  const found = liveQuery(() => (id ? { type: 'character', character: id } : null))
  const saved = $derived(id ? found.value && { ...found.value, health: found.value.health ?? {} } : blankTraits('npc'))
</script>

{#if saved}<CharacterForm {id} {saved} {close} />{/if}
