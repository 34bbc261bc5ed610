<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Check from '../../widgets/Check.svelte'
  import NumberField from '../../widgets/NumberField.svelte'
  import { exaltBy } from './battle'
  import { blankSpell } from './draft.svelte'
  import Project from './Project.svelte'
  import SpellFields from './SpellFields.svelte'

  const { id: sorcerer }: { id: string } = $props()

  const exalt = $derived(exaltBy(sorcerer))
  let bonus = $state<number>()
  const projects = liveQuery(() => ({ type: 'exalted.projects', sorcerer, bonus }))

  const form = new Form(
    () => ({
      adding: false,
      spell: blankSpell(),
      notes: undefined as number | undefined,
      hoursADay: 10,
      secret: exalt?.role === 'npc',
    }),
    () => ['invention', 'characters', sorcerer],
  )
  const { fields } = form
  const writing = $derived(fields.adding || exalt?.projects === 0)

  async function begin(): Promise<void> {
    const { spell, notes, hoursADay, secret } = fields
    const visibility = secret ? 'gm' : 'public'
    if (!(await send({ type: 'exalted.invent', sorcerer, spell, notes, hoursADay, visibility }))) return
    fields.adding = false
    fields.spell = blankSpell()
    fields.notes = undefined
    form.sent()
  }
</script>

<Dialog
  title="{exalt?.name} invents"
  width={42}
  submit={writing ? 'Begin the research' : undefined}
  onsubmit={() => (writing ? begin() : undefined)}
>
  {#snippet tools()}
    {#if fields.adding}
      <button type="button" onclick={() => (fields.adding = false)}>Back</button>
    {:else if !writing}
      <button type="button" onclick={() => (fields.adding = true)}><Plus />Another spell</button>
    {/if}
  {/snippet}
  {#if writing}
    <SpellFields bind:spell={fields.spell} />
    <h3>The research</h3>
    <div class="fields">
      <NumberField
        label="Known from notes, %"
        field="notes"
        min={0}
        max={99}
        placeholder="No notes"
        bind:value={fields.notes}
      />
      <NumberField label="Hours a day" min={0} max={24} bind:value={fields.hoursADay} />
      <Check label="In secret" bind:checked={fields.secret} />
    </div>
  {:else}
    {#each projects.value ?? [] as project, index (project.id)}<Project
        {sorcerer}
        {project}
        first={index === 0}
        bind:bonus
      />{/each}
  {/if}
</Dialog>
