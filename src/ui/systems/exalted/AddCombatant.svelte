<script lang="ts">
  import { tick } from 'svelte'
  import { LIMITS, sameName } from '../../../core/words'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import { host } from '../../gm/host.svelte'
  import { people } from '../../gm/people/people.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { DICE_HINT, isFighting, joinEcho } from './battle'

  const other = $state({ name: '', speed: 5, pool: 4, hidden: false, player: false })
  let size = $state<{ count?: number; health?: number }>({})
  let character = $state('')
  const idle = $derived(people.labeled.filter(({ id }) => people.byId.get(id)?.system !== 'exalted' && !isFighting(id)))
  /** A count makes someone new, so that the second "Thug" is "Thug 2". */
  const twin = $derived(
    host.campaign.characters.find(
      ({ id, name, hidden }) => hidden === other.hidden && sameName(name, other.name) && isFighting(id),
    ),
  )
  const who = $derived(
    character
      ? { character, speed: other.speed, pool: other.pool }
      : // Unticked, it says nothing: a name may find a player's character.
        {
          ...other,
          ...size,
          ...(twin && { name: twin.name, count: size.count ?? 1 }),
          player: other.player || undefined,
        },
  )
  // Gone if the dialog is closed before the host answers.
  let fields: HTMLElement | null
  let box = $state<{ focus(): void }>()

  function added(): void {
    // An ambush is added one after another, so Hidden stays.
    Object.assign(other, { name: '', player: false })
    size = {}
    character = ''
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
  <div bind:this={fields} class={['other', { picked: character }]}>
    <div class="who">
      {#if !character}<TextField label="Name" placeholder="A beast, or guards" bind:value={other.name} />{/if}
      {#if idle.length > 0}
        <SelectField
          label={character ? 'Who' : 'Or pick someone'}
          options={['', ...idle.map(({ id }) => id)]}
          name={(id) => idle.find((one) => one.id === id)?.label ?? 'Someone new'}
          bind:value={character}
        />
      {/if}
    </div>
    {#if !character}
      <NumberField label="Health" min={1} placeholder="None" bind:value={size.health} />
      <NumberField label="How many" field="count" min={1} max={LIMITS.mob} placeholder="1" bind:value={size.count} />
    {/if}
    <NumberField label="Speed" min={0} bind:value={other.speed} />
    <NumberField label="Join Battle dice" field="pool" min={1} bind:value={other.pool} />
    {#if !character}
      <Check label="A player’s" bind:checked={other.player} />
      <Check label="Hidden" bind:checked={other.hidden} />
    {/if}
  </div>
  <RollBox
    bind:this={box}
    type="exalted.add-combatant"
    fields={(dice) => ({ ...who, dice })}
    echo={joinEcho}
    word="botch"
    hint={DICE_HINT}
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
