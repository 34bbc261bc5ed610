<script lang="ts">
  import type { GameDocument } from '../../../../systems/homebrew/document'
  import { MOST } from '../../../../systems/homebrew/words'
  import GameField from './GameField.svelte'
  import List from './List.svelte'
  import NameAndId from './NameAndId.svelte'
  import Spends from './Spends.svelte'

  let { game = $bindable() }: { game: GameDocument } = $props()
</script>

<p class="muted small">What a caster may add to any cast. Each is a switch on the desk.</p>
<List
  bind:items={game.options}
  path="options"
  noun="an option"
  most={MOST.options}
  blank={() => ({ id: '', name: '', roll: '', dice: '', price: '', spends: [] })}
>
  {#snippet fields(option, at, nth)}
    <NameAndId bind:item={game.options[nth] as typeof option} path={at} />
    <div class="fields across">
      <GameField label="Adds to the price" path="{at}.price" placeholder="0" bind:value={option.price} />
      <GameField label="Adds to the roll" path="{at}.roll" placeholder="0" bind:value={option.roll} />
      <GameField label="Adds dice" path="{at}.dice" placeholder="0" bind:value={option.dice} />
    </div>
    <Spends bind:spends={option.spends} path={at} {game} />
  {/snippet}
</List>
