<script lang="ts">
  import type { SheetForm } from '../../../systems/homebrew/sheet'
  import { poolName } from '../../../systems/homebrew/words'
  import { liveQuery } from '../../gm/host.svelte'
  import { selection } from '../../gm/selection.svelte'
  import Check from '../../widgets/Check.svelte'
  import Finder from '../../widgets/Finder.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import type { OwnSorcerer } from './draft.svelte'
  import { withoutTexts } from './editor/without-texts'
  import { openEditor } from './open'
  import Values from './Values.svelte'

  let { sheet = $bindable(), adding, brief }: { sheet: SheetForm; adding: boolean; brief: boolean } = $props()

  const games = liveQuery(() => ({ type: 'homebrew.games' }))
  const game = $derived(games.value?.find(({ id }) => id === sheet.game)?.game)
  const trial = liveQuery(() =>
    game ? { type: 'homebrew.trial', game: withoutTexts(game), values: sheet.values } : null,
  )
  const stores = $derived(trial.value?.trial?.stores.filter(({ key, max }) => max > 0 || spentOn(key)) ?? [])
  const spells = $derived(game?.workings.kind === 'list' ? game.workings.spells : [])
  const workings = $derived(trial.value?.trial?.desk.tiles ?? [])

  function play(id: string): void {
    if (id !== sheet.game) sheet = { ...sheet, game: id, values: {}, spent: {}, spells: null, lost: [] }
  }

  $effect(() => {
    const usual = (selection.sorcerer as Partial<OwnSorcerer> | undefined)?.game ?? games.value?.[0]?.id
    if (!sheet.game && usual) play(usual)
  })

  // The game may be edited while this form is open.
  $effect(() => {
    if (!game || !adding) return
    const { sheet: fields } = game
    for (const [id, value] of Object.entries(sheet.values)) {
      const choices = fields.find((one) => one.id === id)?.choices
      if (!choices || (typeof value === 'string' ? !choices.includes(value) : choices.length > 0))
        delete sheet.values[id]
    }
  })

  const spentOn = (key: string): number | undefined =>
    (Object.hasOwn(sheet.spent, key) && sheet.spent[key]) || undefined
  const toggled = (ids: string[], id: string, on: boolean): string[] => [
    ...ids.filter((one) => one !== id),
    ...(on ? [id] : []),
  ]
</script>

{#snippet ticks(list: 'spells' | 'lost', items: { id: string; name: string; tag?: string }[])}
  {const ticked = $derived(new Set(sheet[list]))}
  <Finder label="Find a spell" {items} textsOf={({ name, tag = '' }) => [name, tag]} keeps={({ id }) => ticked.has(id)}>
    {#snippet children(shown)}
      {#each shown as { id, name } (id)}
        <Check
          label={name}
          bind:checked={() => ticked.has(id), (on) => (sheet[list] = toggled(sheet[list] ?? [], id, Boolean(on)))}
        />
      {/each}
    {/snippet}
  </Finder>
{/snippet}

{#if adding && games.value}
  <SelectField
    label="Which game"
    field="sheet.game"
    span={2}
    {...among(games.value.map(({ id, game, kept }) => ({ id, name: game.name + (kept ? '' : ' (preset)') })))}
    bind:value={() => sheet.game, play}
  />
  <button type="button" onclick={() => openEditor(sheet.game, play)}>Edit or make one…</button>
{/if}
{#if game}
  {#key sheet.game}<Values fields={game.sheet} bind:values={sheet.values} />{/key}
  {#each brief ? [] : stores as store (store.key)}
    <NumberField
      label="{poolName(store)}{store.kind === 'track' ? '' : ' spent'}, of {store.max}"
      field="spent.{store.key}"
      min={0}
      placeholder="0"
      bind:value={() => spentOn(store.key), (spent) => (sheet.spent[store.key] = spent ?? 0)}
    />
  {/each}
  {#if spells.length > 0}
    <fieldset class="row wrap across">
      <legend>Spells known</legend>
      <Check
        label="All of them"
        bind:checked={() => sheet.spells === null, (all) => (sheet.spells = all ? null : [])}
      />
      {#if sheet.spells}{@render ticks('spells', spells)}{/if}
    </fieldset>
  {/if}
  {#if adding && game.about}<p class="muted small across">{game.about}</p>{/if}
  {#if sheet.lost.length > 0 || (!adding && game.outcomes.some(({ lostUntil }) => lostUntil))}
    <fieldset class="row wrap across">
      <legend>Lost until a rest</legend>
      {@render ticks(
        'lost',
        workings.filter(({ id }) => sheet.spells?.includes(id) ?? true),
      )}
    </fieldset>
  {/if}
{/if}
