<script lang="ts">
  import { untrack } from 'svelte'
  import { loadGame } from '../games.svelte'
  import { host, liveQuery } from '../host.svelte'
  import { holdingKeys } from '../input/type-ahead'
  import CharacterForm from './CharacterForm.svelte'
  import { blankDraft, type Draft } from './traits'

  /** Hands the form someone as they stand. If `id` is null, it is a new one, who starts as `like`. */
  const { id, like, close }: { id: string | null; like?: Partial<Draft>; close: () => void } = $props()

  const isSorcerer = untrack(() => host.characters.get(id ?? '')?.system)
  const found = liveQuery(() =>
    id === null ? null : isSorcerer ? { type: 'sorcerer', sorcerer: id } : { type: 'character', character: id },
  )

  async function blank({ role = 'player', system = '', benched }: Partial<Draft> = {}): Promise<Draft> {
    return { ...blankDraft(role), benched, system, sheet: (await loadGame(system))?.blankSheet() ?? {} }
  }
</script>

{#if !id}
  {#await untrack(() => holdingKeys(blank(like))) then saved}<CharacterForm {id} {saved} {close} />{/await}
{:else if found.value}
  <CharacterForm
    {id}
    saved={{ system: '', sheet: {}, ...found.value, health: found.value.health ?? {} } as Draft}
    {close}
  />
{/if}
