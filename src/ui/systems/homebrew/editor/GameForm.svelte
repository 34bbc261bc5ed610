<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { count } from '../../../../core/words'
  import type { GameDocument } from '../../../../systems/homebrew/document'
  import { liveQuery, send, type Answered } from '../../../gm/host.svelte'
  import DraftUndo from '../../../gm/input/DraftUndo.svelte'
  import { Form } from '../../../gm/input/form.svelte'
  import { committing } from '../../../gm/input/type-ahead'
  import BeforeAfter from '../../../gm/settings/BeforeAfter.svelte'
  import Choice from '../../../widgets/Choice.svelte'
  import { either } from '../../../widgets/options'
  import { gameDraftKey, isWithin, provideProblems, provideShowing } from './context'
  import { saveGame } from './files'
  import OptionsPart from './OptionsPart.svelte'
  import ResourcesPart from './ResourcesPart.svelte'
  import RollPart from './RollPart.svelte'
  import SheetPart from './SheetPart.svelte'
  import TablesPart from './TablesPart.svelte'
  import Trial from './Trial.svelte'
  import { withoutTexts } from './without-texts'
  import WorkingsPart from './WorkingsPart.svelte'

  interface Props {
    /** Null for a new game. */
    id: string | null
    saved: GameDocument
    isKept: boolean
    /** From a file, to take the place of any draft. */
    loaded: GameDocument | undefined
    onkept: (id: string) => void
  }
  const props: Props = $props()
  const { saved, isKept } = $derived(props)
  const id = untrack(() => props.id)

  const PARTS = [
    { name: 'Sheet', View: SheetPart, paths: ['name', 'about', 'emblem', 'sheet'] },
    { name: 'Resources', View: ResourcesPart, paths: ['resources', 'rests'] },
    { name: 'Workings', View: WorkingsPart, paths: ['workings'] },
    { name: 'Options', View: OptionsPart, paths: ['options'] },
    { name: 'Roll', View: RollPart, paths: ['roll', 'outcomes'] },
    { name: 'Tables', View: TablesPart, paths: ['tables'] },
  ] as const
  type Part = (typeof PARTS)[number]

  let part = $state.raw<Part>(PARTS[0])
  const form = new Form(
    () => saved,
    () => gameDraftKey(id, isKept),
  )
  const game = form.fields
  untrack(() => props.loaded && (form.fields = props.loaded))
  const json = $derived(JSON.stringify(game))
  const written = $derived(JSON.parse(json) as GameDocument)
  const { changed } = $derived(form)

  let tried = $state({ values: {}, options: [], dice: '', working: undefined as string | undefined })
  provideShowing((working) => Object.assign(tried, { working, slot: undefined }))
  const answer = liveQuery(() => ({ type: 'homebrew.trial', game: withoutTexts(written, tried.working), ...tried }))
  const problems = $derived(answer.value?.problems ?? [])
  provideProblems(() => problems)
  /** While the game has a problem, the desk stays as it last was. */
  let trial = $state.raw<Answered<'homebrew.trial'>['trial']>(null)
  $effect(() => void (answer.value?.trial && (trial = answer.value.trial)))

  const holds = ({ paths }: Part, path: string): boolean => paths.some((one) => isWithin(path, one))
  let editor: HTMLElement
  let comparing = $state(false)

  /** Opens the part, and then whatever is folded on the way to the field. */
  async function goToProblem(): Promise<void> {
    const path = problems[0]?.path ?? ''
    part = PARTS.find((one) => holds(one, path)) ?? part
    const nearest = (): HTMLElement | undefined =>
      [...editor.querySelectorAll<HTMLElement>('[data-path]')]
        .filter(({ dataset }) => isWithin(path, dataset.path ?? ''))
        .sort((a, b) => (b.dataset.path?.length ?? 0) - (a.dataset.path?.length ?? 0))[0]
    await tick()
    if (nearest()?.ariaExpanded === 'false') nearest()?.click()
    await tick()
    nearest()?.focus()
  }

  const command = $derived({ type: 'homebrew.keep', id: id ?? undefined, game: written } as const)

  const keep = committing(async () => {
    const done = await send(command)
    if (!done) return goToProblem()
    props.onkept(done.result.id)
  })
</script>

<div class="sides">
  <div class="stack" bind:this={editor}>
    <div class="row wrap snug" role="group" aria-label="Part of the game">
      {#each PARTS as one (one.name)}
        {const amiss = $derived(problems.some(({ path }) => holds(one, path)))}
        <button type="button" class={{ bad: amiss }} aria-pressed={one === part} onclick={() => (part = one)}>
          {one.name}{amiss ? ' !' : ''}
        </button>
      {/each}
      <span class="grow"></span>
      <DraftUndo bind:draft={form.fields} />
    </div>
    {#key part}<div class="stack grow scroll padded"><part.View bind:game={form.fields} /></div>{/key}
  </div>
  <div class="stack scroll padded desk">
    {#if isKept}<Choice
        label="Beside the form"
        {...either('Try the desk', 'See what the change does')}
        bind:value={comparing}
      />{/if}
    {#if comparing && isKept}
      <BeforeAfter command={changed ? { ...command, removing: true } : null} />
    {:else}
      <section class={['stack', { stale: problems.length > 0 }]} aria-label="Live desk">
        <h3>{problems.length > 0 ? 'The desk, as it was before the problem' : 'The desk, live'}</h3>
        {#if answer.error}<p class="bad small">{answer.error}</p>{/if}
        {#if trial}<Trial {trial} bind:tried />{/if}
      </section>
    {/if}
  </div>
</div>
<div class="row wrap">
  <button type="button" onclick={() => saveGame(written)}>Save as a file</button>
  {#if isKept && id}<button type="button" onclick={() => send({ type: 'homebrew.remove', game: id })}>
      Remove the game
    </button>{/if}
  <span class="grow"></span>
  {#if problems.length > 0}
    <button type="button" class="bad" onclick={goToProblem}>
      Go to {problems.length > 1 ? `the first of ${count(problems.length, 'problem')}` : 'the problem'}
    </button>
  {/if}
  <button type="button" class="primary" onclick={keep}>{isKept ? 'Keep changes' : 'Keep in this campaign'}</button>
</div>

<style>
  .sides {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 3fr);
    gap: 1rem;
    min-height: 0;
  }
  .sides :global(.fields) {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .padded {
    margin: -3px;
    padding: 3px;
  }
  .desk {
    margin: 0;
    padding: 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  section {
    flex: none;
    gap: 0.45rem;
  }
  .stale h3 {
    color: var(--bad);
  }
</style>
