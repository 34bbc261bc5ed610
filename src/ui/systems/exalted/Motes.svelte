<script lang="ts">
  import { count, numeral } from '../../../core/words'
  import { PACE_NAMES, PACES, POOLS, type PoolName } from '../../../systems/exalted/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Check from '../../widgets/Check.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { named } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { exaltBy } from './battle'

  const { id: sorcerer, close }: { id: string; close: () => void } = $props()

  const exalt = $derived(exaltBy(sorcerer))
  const { fields } = new Form(
    () => ({
      amounts: {} as { motes?: number; willpower?: number; reason?: string },
      from: 'personal' as PoolName,
      anima: undefined as number | undefined,
      unseen: false,
    }),
    () => ['motes', 'characters', sorcerer],
  )

  const closing = (done: unknown): unknown => done && close()
  const wake = (): unknown =>
    send({
      type: 'exalted.anima',
      sorcerer,
      from: fields.from,
      motes: fields.anima ?? room,
      visibility: fields.unseen ? 'gm' : undefined,
    }).then(closing)

  let waking = $state<HTMLElement>()
  const room = $derived(exalt?.anima ? Math.max(1, exalt.anima.max - exalt.anima.current) : 1)

  /** Enter does what the box that it is pressed in is for. */
  const submit = (): unknown =>
    waking?.contains(document.activeElement)
      ? wake()
      : send({ type: 'exalted.spend', sorcerer, from: fields.from, ...fields.amounts })
</script>

<Dialog title="Motes of {exalt?.name}" width={34} onsubmit={submit}>
  {#if exalt}
    {const { motes, willpower } = $derived(exalt)}
    <dl class="row">
      {#each Object.entries( { Personal: motes.personal, Peripheral: motes.peripheral, Willpower: willpower } ) as [name, { current, max }] (name)}
        <div class="grow">
          <dt class="muted small">{name}</dt>
          <dd class="serif muted"><b>{numeral(current)}</b> / {max}</dd>
        </div>
      {/each}
      <div class="grow">
        <dt class="muted small">Committed</dt>
        <dd class="serif"><b>{motes.committed}</b></dd>
      </div>
    </dl>
    <h3>Charms, stunts and sleep</h3>
    <div class="fields">
      <NumberField label="Motes" min={0} placeholder="0" bind:value={fields.amounts.motes} />
      <NumberField label="Willpower" min={0} placeholder="0" bind:value={fields.amounts.willpower} />
      <SelectField label="Spent first" options={POOLS} bind:value={fields.from} />
    </div>
    <div class="row level">
      <div class="grow">
        <TextField label="For the journal" field="reason" placeholder="Optional" bind:value={fields.amounts.reason} />
      </div>
      <button type="button" onclick={() => send({ type: 'exalted.regain', sorcerer, ...fields.amounts }).then(closing)}>
        Regain
      </button>
      <button class="primary">Spend</button>
    </div>
    {#if exalt.anima}
      {const { current, max } = $derived(exalt.anima)}
      <h3>No Moon anima: {current} of {count(max, 'mote')}</h3>
      <div class="row level" bind:this={waking}>
        <NumberField
          label="Motes off each spell this scene"
          field="anima"
          min={1}
          placeholder={String(room)}
          bind:value={fields.anima}
        />
        <Check label="GM only" bind:checked={fields.unseen} />
        <button type="button" onclick={wake}> Wake the anima </button>
      </div>
    {/if}
    <h3>As time passes</h3>
    <div class="row">
      <Choice
        label="As time passes"
        {...named(PACE_NAMES, PACES)}
        bind:value={() => exalt.pace, (pace) => send({ type: 'exalted.pace', sorcerer, pace })}
      />
      <span class="muted">{count(motes.hourly, 'mote')} an hour</span>
    </div>
  {/if}
</Dialog>

<style>
  dd {
    font-size: 1.1rem;
  }
  b {
    color: var(--fire);
    font-size: 1.7rem;
    font-weight: inherit;
  }
</style>
