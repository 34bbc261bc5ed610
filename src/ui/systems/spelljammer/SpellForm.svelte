<script lang="ts">
  import { untrack } from 'svelte'
  import { COMPONENT_NAMES, COMPONENTS } from '../../../systems/spelljammer/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { send } from '../../gm/host.svelte'
  import { boundsIn } from '../../gm/input/bounds'
  import { Form } from '../../gm/input/form.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { named } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import SpanField from '../../widgets/SpanField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { drafts, type BookSpell } from './draft.svelte'

  /** A page of the spell book: `spell` to rewrite, or a new one that may have a `name` already. */
  interface Props {
    sorcerer: string
    spell: BookSpell | null
    name: string
    close: () => void
  }
  const { sorcerer, spell, name, close }: Props = $props()

  const was = untrack(() => spell)
  const { fields } = new Form(
    () => ({
      page: {
        name: was?.name ?? untrack(() => name),
        chance: was?.chance,
        cost: was?.cost ?? 1,
        duration: was?.duration ?? null,
        damage: was?.damage ?? '',
        effects: was?.effects,
        components: was?.components ?? 'both',
        ritual: was?.ritual ?? false,
      },
      reach: (typeof was?.range === 'string' ? was.range : 'feet') as 'feet' | 'touch' | 'self',
      feet: typeof was?.range === 'number' ? was.range : undefined,
    }),
    () => [`spell ${was?.id ?? name}`, 'characters', sorcerer],
  )

  /** A spell that was named on the desk goes straight to its chance. */
  function skipName(fields: HTMLElement): void {
    if (name) fields.querySelector('[type=number]')?.setAttribute('data-first', '')
  }

  async function write(): Promise<boolean> {
    const done = await send({
      type: 'spelljammer.learn',
      sorcerer,
      replaces: was?.id,
      ...fields.page,
      chance: fields.page.chance ?? 0,
      damage: fields.page.damage.trim() || null,
      range: fields.reach === 'feet' ? fields.feet : fields.reach,
    })
    if (done) {
      const draft = drafts.of(sorcerer)
      draft.pick({ id: done.result.id, ranged: fields.reach === 'feet' && fields.feet !== 0 })
      draft.wantsDice = true
    }
    return Boolean(done)
  }

  async function forget(): Promise<void> {
    if (was && (await send({ type: 'spelljammer.forget', sorcerer, spell: was.id }))) close()
  }

  const bounds = boundsIn('spelljammer', 'spelljammer.learn')
</script>

<Dialog
  title={was ? was.name : 'A new spell'}
  place="side"
  submit={was ? 'Keep changes' : 'Write it in'}
  onsubmit={write}
>
  <div class="fields" {@attach skipName}>
    <TextField label="Name" required span="all" bind:value={fields.page.name} />
    <NumberField label="Cast chance, %" {...bounds('chance')} bind:value={fields.page.chance} />
    <NumberField label="Spell points" {...bounds('cost')} bind:value={fields.page.cost} />
    <TextField label="Damage" placeholder="None, or 8d6" span="all" bind:value={fields.page.damage} />
    <TextField label="Effects" placeholder="None, or −10 to casting" span="all" bind:value={fields.page.effects} />
    <SelectField
      label="Components"
      span="all"
      {...named(COMPONENT_NAMES, COMPONENTS)}
      bind:value={fields.page.components}
    />
  </div>
  <div class="fields">
    <SelectField label="Range" options={['feet', 'touch', 'self'] as const} bind:value={fields.reach} />
    {#if fields.reach === 'feet'}<NumberField
        label="How many feet"
        placeholder="Any"
        {...bounds('range')}
        bind:value={fields.feet}
      />{/if}
  </div>
  <div class="fields">
    <SpanField
      label="Lasts"
      none="Instant"
      bind:value={() => fields.page.duration, (lasts) => (fields.page.duration = lasts ?? null)}
    />
  </div>
  <Check label="A ritual, which the Spell Pool cannot help" bind:checked={fields.page.ritual} />
  {#snippet footer()}
    {#if was}<button type="button" onclick={forget}>Forget it</button>{/if}
  {/snippet}
</Dialog>
