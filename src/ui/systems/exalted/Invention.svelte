<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import { untrack } from 'svelte'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery, send } from '../../gm/host.svelte'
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

  let adding = $state(false)
  const writing = $derived(adding || exalt?.projects === 0)
  let spell = $state(blankSpell())
  let notes = $state<number>()
  let hoursADay = $state(10)
  let secret = $state(untrack(() => exalt?.role === 'npc'))

  async function begin(): Promise<void> {
    const visibility = secret ? 'gm' : 'public'
    if (!(await send({ type: 'exalted.invent', sorcerer, spell, notes, hoursADay, visibility }))) return
    adding = false
    spell = blankSpell()
    notes = undefined
  }
</script>

<Dialog
  title="{exalt?.name} invents"
  width={42}
  submit={writing ? 'Begin the research' : undefined}
  onsubmit={() => (writing ? begin() : undefined)}
>
  {#snippet tools()}
    {#if adding}
      <button type="button" onclick={() => (adding = false)}>Back</button>
    {:else if !writing}
      <button type="button" onclick={() => (adding = true)}><Plus />Another spell</button>
    {/if}
  {/snippet}
  {#if writing}
    <SpellFields bind:spell />
    <h3>The research</h3>
    <div class="fields">
      <NumberField
        label="Known from notes, %"
        field="notes"
        min={0}
        max={99}
        placeholder="No notes"
        bind:value={notes}
      />
      <NumberField label="Hours a day" min={0} max={24} bind:value={hoursADay} />
      <Check label="In secret" bind:checked={secret} />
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
