<script lang="ts">
  import { percent } from '../../../core/words'
  import type { Terms } from '../../../systems/spelljammer/terms'
  import { LEVEL_NAMES, USE_NAMES, type Level, type Use } from '../../../systems/spelljammer/words'
  import SumLine from '../../gm/desk/SumLine.svelte'
  import { SYSTEM } from './draft.svelte'

  /** The seven levels: every use's odds side by side, and what each level comes to for one of them. */
  const { terms, overall }: { terms: Terms; overall: boolean } = $props()

  const BRIEF: Partial<Record<Level, string>> = {
    'absolute-success': 'Absolute',
    near: 'Near',
    partial: 'Partial',
    'absolute-failure': 'Abs. Fail',
  }
  const nameOf = (level: Level): string => (terms.uses.length > 1 && BRIEF[level]) || LEVEL_NAMES[level]

  let wanted = $state<Use>()
  const told = $derived(terms.uses.find(({ use }) => use === wanted) ?? terms.uses.at(-1))
  const whole = $derived(
    `Over every roll, ${percent(terms.overall.works)} that each use works in some measure, and ${percent(terms.overall.backfires)} that it backfires`,
  )
</script>

{#if told}
  <div class="levels small">
    <table aria-label="Odds of each level">
      <thead>
        <tr>
          <th scope="col" class="name"><span class="unseen">Level</span></th>
          {#each terms.uses as { use } (use)}
            <th scope="col" class="chance">
              <button
                class="quiet"
                aria-label="Levels of {USE_NAMES[use]}"
                aria-pressed={use === told.use}
                title="Show what each level of {USE_NAMES[use]} comes to"
                onclick={() => (wanted = use)}
              >
                {use === 'displacement' ? 'Displace' : USE_NAMES[use]}
              </button>
            </th>
          {/each}
          <th scope="col" class="words clip" title={overall ? whole : null}>
            {#if overall}{percent(terms.overall.works)} overall{:else}<span class="unseen">Result</span>{/if}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each told.levels as { level, words, chance: toldChance }, row (level)}
          <tr>
            <th scope="row" class="name" title={LEVEL_NAMES[level]}>{nameOf(level)}</th>
            {#each terms.uses as { use, levels } (use)}
              {const chance = $derived(levels[row]?.chance ?? 0)}
              <td class={['chance', level, { muted: chance === 0 }]}>
                {percent(chance)}
              </td>
            {/each}
            <td class={['words clip', { muted: toldChance === 0 }]} title={words}>{words}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p>d100<SumLine sum={told.skill} system={SYSTEM} follows /></p>
  </div>
{/if}

<style>
  .levels {
    flex: none;
    margin-top: -0.25rem;
  }
  table {
    width: 100%;
    line-height: clamp(1.3em, 2.5vh, 1.75em);
    white-space: nowrap;
  }
  th,
  td {
    padding: 0;
    font-weight: 400;
    text-align: start;
  }
  .name,
  .chance {
    width: 1%;
  }
  .name {
    padding-inline: 0.3em;
  }
  .chance {
    text-align: end;
  }
  td.chance {
    padding-inline: 0.35em;
    color: var(--good);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  td.failure {
    color: var(--text);
  }
  td:is(.absolute-failure, .blunder) {
    color: var(--bad);
  }
  td.chance.muted {
    color: var(--muted);
    font-weight: 400;
  }
  tbody tr:nth-child(odd) {
    background: var(--raised);
  }
  .words {
    max-width: 0;
    padding-left: 0.5em;
  }
  button.quiet {
    min-height: 24px;
  }
  button[aria-pressed='true'] {
    color: var(--fire);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  p {
    margin-top: 0.15rem;
  }
</style>
