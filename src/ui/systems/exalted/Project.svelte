<script lang="ts">
  import { onMount } from 'svelte'
  import { capital, count, dotted, percent } from '../../../core/words'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import { notify } from '../../gm/dialogs/notices.svelte'
  import { send, type Answered } from '../../gm/host.svelte'
  import Gauges from '../../widgets/Gauges.svelte'
  import SentNumber from '../../widgets/SentNumber.svelte'
  import { echoing, openSkip, POOL_DICE } from './battle'
  import Pool from './Pool.svelte'

  interface Props {
    sorcerer: string
    project: Answered<'exalted.projects'>[number]
    bonus: number | undefined
    first: boolean
  }
  let { sorcerer, project, first, bonus = $bindable() }: Props = $props()

  const { id, spell, notes, successes, goal, due, wait, difficulty, gains, finishes, botch } = $derived(project)
  let box = $state<{ focus(): void }>()
  const NUMBERS = [
    ['successes', 'Successes'],
    ['hours', 'Hours done'],
    ['hoursADay', 'Hours a day'],
  ] as const
  const runs = $derived([
    { pip: 'lit' as const, count: successes },
    { pip: 'spent' as const, count: goal - successes },
  ])

  onMount(() => (first ? box?.focus() : undefined))
</script>

<section class="stack" aria-label={spell.name}>
  <div class="row">
    <span class="serif clip name">{spell.name}</span>
    <span class="muted small grow whole">
      {dotted(capital(spell.circle), notes !== null && `${notes}% from notes`)}
    </span>
    <b class="whole">{successes} of {goal}</b>
    <button
      type="button"
      class="quiet"
      onclick={() => send({ type: 'exalted.abandon-project', sorcerer, project: id })}
    >
      Abandon
    </button>
  </div>
  <Gauges gauges={[{ label: 'Progress', words: `${successes} of ${goal} successes`, runs }]} />
  <div class="row level">
    {#each NUMBERS as [key, label] (key)}
      <SentNumber
        {label}
        field={key}
        min={0}
        value={project[key]}
        send={(value) => send({ type: 'exalted.edit-project', sorcerer, project: id, [key]: value })}
      />
    {/each}
    {#if wait}
      <button type="button" class="last" onclick={() => openSkip(wait.minutes)}>
        Skip to the next roll, {wait.words}
      </button>
    {:else}
      <p class={['last', due > 0 ? 'good' : 'muted']}>{due > 0 ? `${count(due, 'roll')} earned` : 'Set aside'}</p>
    {/if}
  </div>
  <Pool
    pool={project.pool}
    bind:bonus
    aim={dotted(
      `Difficulty ${difficulty}`,
      `${percent(gains)} to advance`,
      `${percent(finishes)} to finish`,
      `${percent(botch)} to botch`,
    )}
  />
  <RollBox
    bind:this={box}
    type="exalted.research"
    fields={(dice) => ({ sorcerer, project: id, bonus, dice })}
    echo={({ result }) =>
      echoing(result, result.finished ? 'finished' : `${result.progress} of ${goal}`, result.gained > 0)}
    {...POOL_DICE}
    submit="Research"
    ondone={({ told }) => notify(told.map(({ story }) => story).join(' '))}
  />
</section>

<style>
  section:not(:first-child) {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  .name {
    font-size: 1.2rem;
  }
  .grow.whole {
    flex: 1 0 auto;
  }
  .last {
    margin-left: auto;
    line-height: calc(var(--control) - 2px);
  }
</style>
