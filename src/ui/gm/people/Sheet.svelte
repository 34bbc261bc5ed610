<script lang="ts">
  import { untrack } from 'svelte'
  import { loadGame } from '../games.svelte'
  import { liveQuery, host } from '../host.svelte'
  import { holdingKeys } from '../input/type-ahead'
  import { selection } from '../selection.svelte'
  import { blankTraits } from './traits'
  import SheetForm, { type Draft } from './SheetForm.svelte'

  /** Hands the form a sorcerer's sheet as it stands, or a blank one if `id` is null. One who is `prepared` waits offstage. */
  const { id, prepared, close }: { id: string | null; prepared?: true; close: () => void } = $props()

  const saved = liveQuery(() => (id ? { type: 'sorcerer', sorcerer: id } : null))

  async function blank(): Promise<Draft> {
    const system = selection.system ?? host.app.games[0]?.id ?? ''
    return {
      ...blankTraits(prepared ? 'npc' : 'player'),
      benched: prepared,
      system,
      sheet: (await loadGame(system))?.blankSheet() ?? {},
    }
  }
</script>

{#if !id}
  {#await untrack(() => holdingKeys(blank())) then saved}<SheetForm {id} {saved} {close} />{/await}
{:else if saved.value}
  <SheetForm {id} saved={{ ...saved.value, health: saved.value.health ?? {} } as Draft} {close} />
{/if}
