<script lang="ts">
  import { tick } from 'svelte'
  import { LIMITS, sameName } from '../../../core/words'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import { host } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import { people } from '../../gm/people/people.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { isFighting, joinEcho, POOL_DICE } from './battle'

  const NEWCOMER = { name: '', speed: 5, pool: 4, player: false }
  const form = new Form(
    () => ({
      other: { ...NEWCOMER, hidden: false },
      size: {} as { count?: number; health?: number },
      character: '',
    }),
    () => ['combatant'],
  )
  const typed = form.fields
  const idle = $derived(
    people.all
      .filter(({ id, system }) => system !== 'exalted' && !isFighting(id))
      .map(({ id }) => ({ id, name: people.labels.get(id) ?? '' })),
  )
  /** A count makes someone new, so that the second "Thug" is "Thug 2". */
  const twin = $derived(
    host.campaign.characters.find(
      ({ id, name, hidden }) => hidden === typed.other.hidden && sameName(name, typed.other.name) && isFighting(id),
    ),
  )
  const who = $derived(
    typed.character
      ? { character: typed.character, speed: typed.other.speed, pool: typed.other.pool }
      : // Unchecked, `player` is left out, since the name may match a player's character.
        {
          ...typed.other,
          ...typed.size,
          ...(twin && { name: twin.name, count: typed.size.count ?? 1 }),
          player: typed.other.player || undefined,
        },
  )
  // Gone if the dialog is closed before the host answers.
  let fields: HTMLElement | null
  let box = $state<{ focus(): void }>()

  function added(): void {
    // An ambush is added one after another, so Hidden stays.
    Object.assign(typed.other, NEWCOMER)
    typed.size = {}
    typed.character = ''
    form.sent()
    void tick().then(() => fields?.querySelector('input')?.focus())
  }

  function toDice(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !fields?.contains(event.target as Node)) return
    event.preventDefault()
    box?.focus()
  }
</script>

<svelte:document onkeydown={toDice} />

<div class="stack" role="group" aria-label="Another combatant">
  <div bind:this={fields} class={['other', { picked: typed.character }]}>
    <div class="who">
      {#if !typed.character}<TextField
          label="Name"
          placeholder="A beast, or guards"
          bind:value={typed.other.name}
        />{/if}
      {#if idle.length > 0}
        <SelectField
          label={typed.character ? 'Who' : 'Or pick someone'}
          {...among(idle, 'Someone new')}
          bind:value={typed.character}
        />
      {/if}
    </div>
    {#if !typed.character}
      <NumberField label="Health" min={1} placeholder="None" bind:value={typed.size.health} />
      <NumberField
        label="How many"
        field="count"
        min={1}
        max={LIMITS.mob}
        placeholder="1"
        bind:value={typed.size.count}
      />
    {/if}
    <NumberField label="Speed" min={0} bind:value={typed.other.speed} />
    <NumberField label="Join Battle dice" field="pool" min={1} bind:value={typed.other.pool} />
    {#if !typed.character}
      <Check label="A player’s" bind:checked={typed.other.player} />
      <Check label="Hidden" bind:checked={typed.other.hidden} />
    {/if}
  </div>
  <RollBox
    bind:this={box}
    type="exalted.add-combatant"
    fields={(dice) => ({ ...who, dice })}
    echo={joinEcho}
    {...POOL_DICE}
    submit="Add"
    ondone={added}
  />
</div>

<style>
  .other {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(3, 5rem) 7rem auto auto;
    align-items: end;
    gap: 0.7rem;
  }
  .picked {
    grid-template-columns: minmax(0, 1fr) 5rem 7rem;
  }
  .who {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: inherit;
  }
</style>
