<script lang="ts">
  import { untrack } from 'svelte'
  import GameField from './GameField.svelte'

  /** The name of a part, and the word that formulas know it by. A new part's word follows its name. */
  let { item = $bindable(), path }: { item: { id: string; name: string }; path: string } = $props()

  let follows = untrack(() => item.id === '')

  function rename(name: string): void {
    item.name = name
    if (follows) item.id = (name.toLowerCase().match(/\p{L}[\p{L}\p{M}\p{N}]*/gu) ?? []).join('_').slice(0, 32)
  }

  function reword(id: string): void {
    follows = false
    item.id = id
  }
</script>

<GameField label="Name" path="{path}.name" bind:value={() => item.name, rename} />
<GameField label="In formulas" path="{path}.id" bind:value={() => item.id, reword} />
