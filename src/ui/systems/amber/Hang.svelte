<script lang="ts">
  import { untrack } from 'svelte'
  import { LIMITS, numeral, sameName } from '../../../core/words'
  import { PERSONAL, plainSpell, SHADOW, type Spell } from '../../../systems/amber/words'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { livePreview, send, type Fields } from '../../gm/host.svelte'
  import { boundsIn } from '../../gm/input/bounds'
  import { Form } from '../../gm/input/form.svelte'
  import { committing } from '../../gm/input/type-ahead'
  import Check from '../../widgets/Check.svelte'
  import Field from '../../widgets/Field.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { amberSorcerer, drafts } from './draft.svelte'
  import SourceField from './SourceField.svelte'
  import { partsOf, SpellNaming } from './spell-naming'
  import SpellFields from './SpellFields.svelte'

  /** Hangs a new spell, starting from `like`, or rehangs or corrects the one `hung`. */
  interface Props {
    id: string
    hung?: string | undefined
    like?: Spell
    close: () => void
  }
  const { id, hung, like, close }: Props = $props()

  const sorcerer = $derived(amberSorcerer(id))
  const old = untrack(() => sorcerer?.hung.find((one) => one.id === hung))
  const form = new Form(
    () => ({
      spell: partsOf(old?.spell ?? like ?? plainSpell()),
      rack: old?.rack ?? '',
      source: old && old.source !== old.rack ? old.source : undefined,
      atOnce: false,
      takes: undefined as number | undefined,
      days: undefined as number | undefined,
      seen: sorcerer?.role === 'player' && !drafts.of(id).isSecret,
    }),
    () => [`hang ${hung ?? like?.name ?? ''}`, 'characters', id],
  )
  const typed = form.fields
  const { spell } = $derived(typed)
  // A spell that is being rehung keeps its own parts, whatever it is renamed to.
  const naming = new SpellNaming(() => (old ? [] : (sorcerer?.book ?? [])), typed)
  naming.begin(typed.spell)
  let nameBox = $state<HTMLInputElement>()

  const fields = $derived<Fields<'amber.hang'>>({
    sorcerer: id,
    hung,
    spell: {
      ...spell,
      lynchpins: spell.lynchpins
        .join()
        .split(',')
        .flatMap((word) => word.trim() || []),
    },
    rack: typed.rack.trim() || undefined,
    source: typed.source,
    ...(typed.atOnce ? { takes: 0, days: typed.days } : { takes: typed.takes }),
    visibility: typed.seen ? 'public' : 'gm',
  })
  const plan = livePreview(() => ({
    type: 'amber.hang',
    ...fields,
    spell: { ...fields.spell, name: spell.name.trim() || 'A spell' },
    overdraw: true,
  }))
  const onItem = $derived(plan.value && !sorcerer?.sources.some(({ name }) => name === plan.value?.result.rack))
  const inBook = $derived(sorcerer?.unhung.some(({ name }) => sameName(name, spell.name)))

  const hang = (): Promise<unknown> => send({ type: 'amber.hang', ...fields })

  const another = committing(async () => {
    if (!nameBox?.reportValidity() || !(await hang())) return
    naming.begin(plainSpell())
    form.sent()
    nameBox?.focus()
  })

  async function remove(): Promise<void> {
    const book = sorcerer?.book.filter(({ name }) => !sameName(name, spell.name))
    const done = await send(
      hung ? { type: 'amber.take-down', sorcerer: id, hung } : { type: 'sorcerer.edit', sorcerer: id, sheet: { book } },
    )
    if (done) close()
  }

  const bounds = boundsIn('amber', 'amber.hang')
</script>

<Dialog
  title="{sorcerer?.name ?? ''} {old ? 'rehangs' : 'hangs'} a spell"
  place="desk"
  submit={!typed.atOnce ? 'Begin hanging' : old ? 'Keep changes' : 'Put it on the rack'}
  onsubmit={hang}
>
  {#snippet tools()}
    {#if old || inBook}<button type="button" onclick={remove}>{old ? 'Take it down' : 'Forget it'}</button>{/if}
    {#if !old}<button type="button" onclick={another}>This and another</button>{/if}
  {/snippet}
  <div class="fields">
    <Field label="Spell" span={2}>
      <input
        bind:this={nameBox}
        bind:value={() => spell.name, (name) => naming.rename(name)}
        list="amber-book"
        required
        maxlength={LIMITS.name}
        autocomplete="off"
      />
    </Field>
    <NumberField label="Circle" {...bounds('spell.circle')} bind:value={spell.circle} />
    <SpellFields bind:spell={typed.spell} />
  </div>
  <div class="fields">
    <TextField
      label="Lynchpins, with commas between"
      field="lynchpins"
      placeholder="the target, how long"
      span={2}
      bind:value={() => spell.lynchpins.join(', '), (typed) => (spell.lynchpins = typed ? typed.split(', ') : [])}
    />
    <Field label="Rack, or any item">
      <input
        bind:value={typed.rack}
        list="amber-racks"
        placeholder={plan.value?.result.rack}
        maxlength={LIMITS.name}
        autocomplete="off"
      />
    </Field>
    <SourceField
      label="Draws on"
      sources={sorcerer?.sources.filter(({ name }) => name !== PERSONAL) ?? []}
      usual={onItem ? SHADOW : 'As the rack'}
      bind:value={typed.source}
    />
    <NumberField
      label="Base minutes"
      placeholder="As usual"
      {...bounds('spell.minutes')}
      bind:value={() => spell.minutes ?? undefined, (minutes) => (spell.minutes = minutes ?? null)}
    />
    {#if typed.atOnce}
      <NumberField
        label="Days since hung"
        placeholder={old ? 'As it is' : '0'}
        {...bounds('days')}
        bind:value={typed.days}
      />
    {:else}
      <NumberField label="Minutes in all" placeholder="By the rule" {...bounds('takes')} bind:value={typed.takes} />
    {/if}
  </div>
  <div class="row wrap">
    <Check
      label={old ? 'Only correct it: no time passes' : 'Already hung: no time passes'}
      bind:checked={typed.atOnce}
    />
    {#if !typed.atOnce && !sorcerer?.hidden}<Check label="Players see it being hung" bind:checked={typed.seen} />{/if}
  </div>
  {#if plan.error}
    <p class="bad">{plan.error}</p>
  {:else if plan.value}
    {const { power, time, length, wait } = $derived(plan.value.result)}
    <p>
      <b>Power {numeral(power.total)}</b> = <SumLine sum={power} system="amber" />{#if length}. <b>Takes {length}</b> =
        <SumLine sum={time} system="amber" />{wait && `, after ${wait} of other work`}{/if}.
      <span class="bad">{plan.value.warnings.join(' ')}</span>
    </p>
  {/if}
  {#if !old && sorcerer && sorcerer.unhung.length > 0}
    <div class="row wrap small snug book" role="group" aria-label="From their book">
      <span class="muted">On no rack:</span>
      {#each sorcerer.unhung as one (one.id)}
        <button
          type="button"
          class="slim"
          aria-pressed={sameName(one.name, spell.name)}
          onclick={() => naming.begin(one)}
        >
          <span class="clip">{one.name}</span>
        </button>
      {/each}
    </div>
  {/if}
  <datalist id="amber-book">
    {#each sorcerer?.book ?? [] as { id, name } (id)}<option value={name}></option>{/each}
  </datalist>
  <datalist id="amber-racks">
    {#each sorcerer?.racks ?? [] as name (name)}<option value={name}></option>{/each}
  </datalist>
</Dialog>

<style>
  .fields {
    grid-template-columns: repeat(6, 1fr);
  }
  .book button {
    max-width: 14rem;
  }
</style>
