<script lang="ts">
  import { capital, OCCASION_NAMES, phaseName, PHASES } from '../../../../core/words'
  import type { GameDocument, Recovery } from '../../../../systems/homebrew/document'
  import { MOST, type ResourceKind } from '../../../../systems/homebrew/words'
  import { blankRecovery, blankResource, newId } from './blanks'
  import FieldProblem from './FieldProblem.svelte'
  import GameField from './GameField.svelte'
  import List from './List.svelte'
  import NameAndId from './NameAndId.svelte'

  let { game = $bindable() }: { game: GameDocument } = $props()

  const KINDS: Record<ResourceKind, string> = { pool: 'A pool', slots: 'Slots by level', track: 'A track that fills' }

  function occasion(rule: Recovery, when: Recovery['when']): void {
    rule.when = when
    if (when === 'rest') rule.rest ||= game.rests[0]?.id ?? ''
  }
</script>

<List
  bind:items={game.resources}
  path="resources"
  noun="a pool, slots or a track"
  most={MOST.resources}
  blank={blankResource}
>
  {#snippet fields(resource, at, nth)}
    <NameAndId bind:item={game.resources[nth] as typeof resource} path={at} />
    <GameField label="Kind" path="{at}.kind" choices={KINDS} bind:value={resource.kind} />
    {#if resource.kind === 'slots'}
      <div class="row across">
        <button
          type="button"
          class="slim"
          data-repeats
          disabled={resource.levels.length >= MOST.slotLevels}
          onclick={() => resource.levels.push('1')}
        >
          Add a level
        </button>
        <button
          type="button"
          class="slim"
          data-repeats
          disabled={resource.levels.length <= 1}
          onclick={() => resource.levels.pop()}
        >
          Drop the top level
        </button>
        <span class="muted small">by(level, 2, 3) is 2 at level 1, and 3 from then on.</span>
      </div>
      {#each resource.levels.keys() as level (level)}
        <GameField
          label="Slots of level {level + 1}"
          path="{at}.levels.{level}"
          span={2}
          bind:value={resource.levels[level] as string}
        />
      {/each}
      <FieldProblem path="{at}.levels" />
    {:else}
      <GameField label="Maximum" path="{at}.max" placeholder="10 + level * 2" bind:value={resource.max} />
    {/if}
    <List
      bind:items={resource.recovery}
      path="{at}.recovery"
      noun="a way that it {resource.kind === 'track' ? 'empties' : 'returns'}"
      most={MOST.recoveries}
      inner
      blank={blankRecovery}
    >
      {#snippet fields(rule, within)}
        <GameField
          label="How much"
          path="{within}.amount"
          placeholder="all, half, 1, level…"
          bind:value={rule.amount}
        />
        <GameField
          label="When"
          path="{within}.when"
          choices={OCCASION_NAMES}
          bind:value={() => rule.when, (when) => occasion(rule, when)}
        />
        {#if rule.when === 'rest'}
          <GameField
            label="Which rest"
            path="{within}.rest"
            choices={game.rests.map(({ id, name }) => [id, name])}
            bind:value={rule.rest}
          />
        {:else if rule.when === 'every'}
          <GameField label="Minutes apart" path="{within}.minutes" number bind:value={rule.minutes} />
        {:else if rule.when === 'moon'}
          <GameField
            label="Phase"
            path="{within}.phase"
            choices={PHASES.map((phase) => [phase, capital(phaseName(phase))])}
            bind:value={rule.phase}
          />
        {/if}
      {/snippet}
    </List>
  {/snippet}
</List>
<h3>Rests</h3>
<List
  bind:items={game.rests}
  path="rests"
  noun="a rest"
  most={MOST.rests}
  blank={() => ({ id: newId(), name: '', minutes: 480 })}
>
  {#snippet fields(rest, at)}
    <GameField label="Name" path="{at}.name" span={2} bind:value={rest.name} />
    <GameField label="Takes, in minutes" path="{at}.minutes" number bind:value={rest.minutes} />
  {/snippet}
</List>
