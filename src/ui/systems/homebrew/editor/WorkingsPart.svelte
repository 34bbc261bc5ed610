<script lang="ts">
  import { dotted, listed, sameName } from '../../../../core/words'
  import type { WorkingRules, GameDocument } from '../../../../systems/homebrew/document'
  import { MOST } from '../../../../systems/homebrew/words'
  import Check from '../../../widgets/Check.svelte'
  import { blankDoings, newId } from './blanks'
  import { showOnDesk } from './context'
  import GameField from './GameField.svelte'
  import List from './List.svelte'

  let { game = $bindable() }: { game: GameDocument } = $props()

  const { workings } = $derived(game)
  const fromSlots = $derived(game.resources.some(({ id, kind }) => id === workings.resource && kind === 'slots'))
  const summary = ({ name, tier, tag }: WorkingRules & { name: string; tag?: string }): string =>
    dotted(name || 'Unnamed', `${workings.tierName} ${tier}`, tag)

  /** A choice that mostly mirrors the columns, where one of the two has been renamed without the other. */
  const strays = $derived(
    game.sheet.flatMap(({ name, choices }) => {
      const unmatched = choices.filter((choice) => !workings.columns.some((column) => sameName(column.name, choice)))
      return unmatched.length > 0 && unmatched.length < choices.length / 2 ? { name, choices: unmatched } : []
    }),
  )
  const show = showOnDesk()

  function rollFor(one: WorkingRules, kind: '' | 'attack' | 'half' | 'nothing'): void {
    one.attack = kind === 'attack' ? 'tier' : undefined
    one.save = kind && kind !== 'attack' ? { number: '', target: '10 + tier', ...one.save, success: kind } : undefined
  }
</script>

{#snippet doings(one: WorkingRules, at: string)}
  <GameField label={workings.tierName} path="{at}.tier" number bind:value={one.tier} />
  {#if workings.resource || one.price}<GameField
      label="Its own price"
      path="{at}.price"
      placeholder="The usual"
      bind:value={one.price}
    />{/if}
  <GameField label="Lasts" path="{at}.lasts" placeholder="3 rounds, 1 hour…" bind:value={one.lasts} />
  <GameField label="Damage" path="{at}.damage" placeholder="2d6, (tier)d6…" bind:value={one.damage} />
  <GameField label="Healing" path="{at}.healing" placeholder="1d8, 4…" bind:value={one.healing} />
  <GameField
    label="Effect on its targets"
    path="{at}.effect"
    span={2}
    placeholder="+2 to casting; stunned for 1d3 rounds…"
    bind:value={one.effect}
  />
  <Check label="On the caster" bind:checked={() => one.self, (on) => (one.self = Boolean(on))} />
  <Check label="Maintained" bind:checked={() => one.maintained, (on) => (one.maintained = Boolean(on))} />
  <GameField
    label="Attack or save"
    path="{at}.save.success"
    choices={{ '': 'Neither', attack: 'An attack', half: 'A save for half', nothing: 'A save for nothing' }}
    bind:value={() => one.save?.success ?? (one.attack === undefined ? '' : 'attack'), (kind) => rollFor(one, kind)}
  />
  {#if one.attack !== undefined}
    <GameField label="Attack’s bonus" path="{at}.attack" span={2} bind:value={one.attack} />
  {/if}
  {#if one.save}
    <GameField label="Saves with" path="{at}.save.number" placeholder="Dexterity" bind:value={one.save.number} />
    <GameField label="Save’s target" path="{at}.save.target" span={2} bind:value={one.save.target} />
  {/if}
  <GameField label="In a few words" path="{at}.text" span="all" long bind:value={one.text} />
{/snippet}

<div class="fields">
  <GameField
    label="Laid out as"
    path="workings.kind"
    choices={{ list: 'A list of spells', grid: 'A grid' }}
    bind:value={workings.kind}
  />
  <GameField label="A tier is called" path="workings.tierName" bind:value={workings.tierName} />
  <GameField
    label="Paid from"
    path="workings.resource"
    choices={[['', 'Nothing'], ...game.resources.map(({ id, name }): [string, string] => [id, name])]}
    bind:value={workings.resource}
  />
  {#if workings.resource || workings.price !== 'tier'}
    <GameField
      label={fromSlots ? 'Least slot level' : 'Price'}
      path="workings.price"
      span="all"
      placeholder="tier * 2"
      bind:value={workings.price}
    />
  {/if}
</div>
{#if workings.kind === 'list'}
  <h3>Spells</h3>
  <List
    bind:items={workings.spells}
    path="workings.spells"
    noun="a spell"
    most={MOST.spells}
    onopen={({ id }) => show(id)}
    {summary}
    blank={() => ({ id: newId(), name: '', tag: '', ...blankDoings() })}
  >
    {#snippet fields(spell, at)}
      <GameField label="Name" path="{at}.name" span={2} bind:value={spell.name} />
      <GameField label="Tag" path="{at}.tag" placeholder="Its school" bind:value={spell.tag} />
      {@render doings(spell, at)}
    {/snippet}
  </List>
{:else}
  <h3>Rows: how strong</h3>
  <List
    bind:items={workings.rows}
    path="workings.rows"
    noun="a row"
    most={MOST.axis}
    onopen={({ id }) => show(`${id}/${workings.columns[0]?.id}`)}
    {summary}
    blank={() => ({ id: newId(), name: '', ...blankDoings(workings.rows.length + 1) })}
  >
    {#snippet fields(row, at)}
      <GameField label="Name" path="{at}.name" span={3} bind:value={row.name} />
      {@render doings(row, at)}
    {/snippet}
  </List>
  <h3>Columns: what kind</h3>
  <p class="muted small">Formulas call the column’s name tag.</p>
  {#each strays as { name, choices }, nth (nth)}
    <p class="bad small">No column matches {listed(choices, 'or')}, which a sheet can have as its {name}.</p>
  {/each}
  <List
    bind:items={workings.columns}
    path="workings.columns"
    noun="a column"
    narrow
    most={MOST.axis}
    blank={() => ({ id: newId(), name: '' })}
  >
    {#snippet fields(column, at)}<GameField
        label="Name"
        path="{at}.name"
        span="all"
        bind:value={column.name}
      />{/snippet}
  </List>
{/if}
