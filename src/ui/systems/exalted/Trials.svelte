<script lang="ts">
  import { untrack } from 'svelte'
  import { capital, LIMITS } from '../../../core/words'
  import { ARTS, CIRCLES_OF, trialName, TRIALS, type Art, type Trial } from '../../../systems/exalted/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import Check from '../../widgets/Check.svelte'
  import Choice from '../../widgets/Choice.svelte'
  import { exaltBy } from './battle'

  const { id: sorcerer }: { id: string } = $props()

  const PROMPTS: Record<Trial, string> = {
    humility: 'What humbled them?',
    tutelage: 'Who taught them?',
    journey: 'Where did they wander?',
    fear: 'What did they face?',
    sacrifice: 'What did they give up?',
    'second-sacrifice': 'And for the second circle?',
    'third-sacrifice': 'And for the third?',
  }
  const exalt = $derived(exaltBy(sorcerer))
  let art = $state<Art>(untrack(() => (exalt && exalt.necromancy > exalt.sorcery ? 'necromancy' : 'sorcery')))
  const circle = $derived(exalt && CIRCLES_OF[art][exalt[art] - 1])

  let secret = $state(untrack(() => exalt?.role === 'npc'))
  const { fields } = new Form(
    () => ({
      /** What is typed, by art and trial, so that neither a tick nor an untick loses it. */
      notes: {} as Record<string, string>,
    }),
    () => ['trials', 'characters', sorcerer],
  )

  const passedOf = (trial: Trial): { note: string } | undefined =>
    exalt?.trials.find((one) => one.art === art && one.trial === trial)
  const noteOf = (trial: Trial): string => fields.notes[art + trial] ?? passedOf(trial)?.note ?? ''

  async function record(trial: Trial, passed: boolean): Promise<void> {
    const key = art + trial
    const note = (fields.notes[key] = noteOf(trial))
    const done = await send({
      type: 'exalted.trial',
      sorcerer,
      art,
      trial,
      note,
      passed,
      visibility: secret ? 'gm' : 'public',
    })
    if (done && passed && fields.notes[key] === note) delete fields.notes[key]
  }

  function noted(trial: Trial): void {
    if (passedOf(trial)?.note !== noteOf(trial).trim()) record(trial, true)
  }

  /** Leaving a note passes its trial, so a click on a checkbox must not blur the note first. */
  const keepFocus = (event: MouseEvent): void => event.preventDefault()
</script>

<Dialog title="Trials of {exalt?.name}" width={38}>
  <div class="row">
    <div class="grow"><Choice label="Art" options={ARTS} bind:value={art} /></div>
    <div role="presentation" onmousedown={keepFocus}><Check label="In secret" bind:checked={secret} /></div>
    <span class={circle ? 'good' : 'muted'}>
      {circle ? `Initiate of the ${capital(circle)} Circle` : 'Not initiated'}
    </span>
  </div>
  <div class="trials">
    {#each TRIALS as trial (art + trial)}
      <div role="presentation" onmousedown={keepFocus}>
        <Check
          label={capital(trialName(trial))}
          bind:checked={() => Boolean(passedOf(trial)), (checked) => record(trial, Boolean(checked))}
        />
      </div>
      <input
        aria-label="Note on {trialName(trial)}"
        placeholder={PROMPTS[trial]}
        maxlength={LIMITS.name}
        bind:value={() => noteOf(trial), (typed) => (fields.notes[art + trial] = typed)}
        onchange={() => noted(trial)}
      />
    {/each}
  </div>
  <p class="muted small">A note passes the trial, and players never read it. The last trial opens its circle.</p>
</Dialog>

<style>
  .trials {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.35rem 1rem;
  }
</style>
