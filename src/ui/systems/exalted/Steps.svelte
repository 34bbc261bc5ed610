<script lang="ts">
  import Check from '~icons/lucide/check'
  import { capital, dotted, numeral } from '../../../core/words'
  import type { Step } from '../../../systems/exalted/board'

  /** Shape, shape, Cast. `rite` stands for the one Shape action of a dramatic spell that is still running. */
  interface Props {
    steps: Step[]
    dv: number
    rite?: string
    large?: boolean
  }
  const { steps, dv, rite = '', large = false }: Props = $props()

  const next = $derived(rite ? 0 : steps.findIndex(({ done }) => !done))
</script>

<ol class={{ large }} aria-label="Actions">
  {#each steps as { action, tick }, index (index)}
    <li class={{ done: index < next }} aria-current={index === next ? 'step' : null}>
      <span class="row">
        {#if index < next}<Check /><span class="unseen">Done:</span>{/if}
        <span class="clip">
          {capital(action)}{#if tick !== null}&nbsp;{large || steps.length < 4 ? 'on ' : ''}<b>{tick}</b>{/if}
        </span>
      </span>
      <small class="muted clip">{dotted(index === 0 && rite, `DV ${action === 'cast' ? '−0' : numeral(dv)}`)}</small>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex: none;
    gap: 0.3rem;
  }
  li {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 0.25em 0.2em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    text-align: center;
  }
  .row {
    justify-content: center;
    gap: 0.25em;
  }
  .large {
    flex: 1 0 auto;
    max-height: 14rem;
  }
  .large .row {
    font: 600 1.45rem/1.3 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .done {
    background: var(--raised);
    color: var(--muted);
  }
  [aria-current] {
    border-color: var(--fire);
    background: var(--ember);
  }
</style>
