<script lang="ts">
  import { capital } from '../../../../core/words'
  import type { GameDocument } from '../../../../systems/homebrew/document'
  import { EMBLEMS, MOST } from '../../../../systems/homebrew/words'
  import GameField from './GameField.svelte'
  import List from './List.svelte'
  import NameAndId from './NameAndId.svelte'

  let { game = $bindable() }: { game: GameDocument } = $props()

  /** The choices as they are being typed, with their commas and spaces. */
  let typing = $state.raw<{ of: object; text: string }>()

  function choose(field: GameDocument['sheet'][number], text: string): void {
    typing = { of: field, text }
    field.choices = text.split(',').flatMap((choice) => choice.trim() || [])
  }
</script>

<div class="fields">
  <GameField label="The game’s name" path="name" span={2} bind:value={game.name} />
  <GameField
    label="Emblem"
    path="emblem"
    choices={EMBLEMS.map((one) => [one, capital(one)])}
    bind:value={game.emblem}
  />
  <GameField label="About it" path="about" span="all" bind:value={game.about} />
</div>
<h3>On each sheet</h3>
<List
  bind:items={game.sheet}
  path="sheet"
  noun="a number or a choice"
  most={MOST.fields}
  blank={() => ({ id: '', name: '', start: 0, choices: [] })}
>
  {#snippet fields(field, at, nth)}
    <NameAndId bind:item={game.sheet[nth] as typeof field} path={at} />
    <GameField
      label="Choices, if any"
      path="{at}.choices"
      placeholder="Fire, Frost…"
      span={field.choices.length > 0 ? 2 : 1}
      bind:value={() => (typing?.of === field ? typing.text : field.choices.join(', ')), (text) => choose(field, text)}
    />
    {#if field.choices.length === 0}<GameField
        label="Starts at"
        path="{at}.start"
        number
        bind:value={field.start}
      />{/if}
  {/snippet}
</List>
