<script lang="ts">
  import type { GameDocument, Spends } from '../../../../systems/homebrew/document'
  import { MOST } from '../../../../systems/homebrew/words'
  import GameField from './GameField.svelte'
  import List from './List.svelte'

  let { spends = $bindable(), path, game }: { spends: Spends; path: string; game: GameDocument } = $props()

  const counted = $derived(game.resources.filter(({ kind }) => kind !== 'slots'))
</script>

{#if counted.length > 0 || spends.length > 0}
  <List
    bind:items={spends}
    path="{path}.spends"
    noun="a cost from a pool or track"
    most={MOST.spends}
    inner
    blank={() => ({ resource: counted.at(-1)?.id ?? '', amount: '1' })}
  >
    {#snippet fields(spend, at)}
      <GameField label="Costs" path="{at}.amount" bind:value={spend.amount} />
      <GameField
        label="Of"
        path="{at}.resource"
        choices={counted.map(({ id, name }) => [id, name])}
        bind:value={spend.resource}
      />
    {/snippet}
  </List>
{/if}
