<script lang="ts">
  import X from '~icons/lucide/x'
  import { numeral, sameName, TOOK } from '../../../core/words'
  import { figuresIn, type Figures } from '../../../systems/secret-fire/words'
  import { aimName, characterOf } from '../../gm/desk/targets'
  import { host } from '../../gm/host.svelte'
  import type { FireSorcerer, Targets } from './draft.svelte'

  /** How each target meets the working. If all simply take it, the picker says enough. */
  let { targets = $bindable() }: { targets: Targets } = $props()

  type Target = Targets[number]

  const TAKES = { full: 'In full', lesser: 'Lesser', none: 'No effect' }

  const sheetOf = (target: Target): FireSorcerer | undefined =>
    host.campaign.sorcerers.find(({ id, system }) => id === characterOf(target)?.id && system === 'secret-fire') as
      FireSorcerer | undefined
  const numbersOf = (target: Target): [string, number][] =>
    Object.entries(characterOf(target)?.stats.numbers ?? {}).filter(
      (one): one is [string, number] => typeof one[1] === 'number',
    )

  /** Those typed for this cast, or else the last one's. */
  function figuresOf(target: Target): Figures {
    const figures = figuresIn(target) ?? characterOf(target)?.resistance ?? {}
    return { ...figures, career: numbersOf(target).find(([name]) => sameName(name, figures.career ?? ''))?.[0] ?? '' }
  }

  const give = (target: Target, change: Figures): unknown => Object.assign(target, figuresOf(target), change)
</script>

{#if targets.some(({ took }) => took !== 'full')}
  {#each targets as target (target)}
    <div class="row" role="group" aria-label="Target: {aimName(target)}">
      <bdi class="grow clip" title={aimName(target)}>{aimName(target)}</bdi>
      <select
        class="takes"
        aria-label="How they take it"
        bind:value={() => target.took ?? '', (took) => (target.took = took || undefined)}
      >
        <option value="">Resists</option>
        {#each TOOK as took (took)}<option value={took}>{TAKES[took]}</option>{/each}
      </select>
      {#if !target.took}
        {const { career = '', modifier, boon } = $derived(figuresOf(target))}
        {const numbers = $derived(numbersOf(target))}
        {const mind = $derived(numbers.find(([name]) => sameName(name, 'Mind')))}
        {const careers = $derived(numbers.filter((number) => number !== mind))}
        {const added = $derived(careers.find(([name]) => name === career)?.[1])}
        {#if careers.length > 0}
          <select
            class="career"
            aria-label="Career"
            data-field="targets.career"
            title="The number that they add to their Mind"
            bind:value={() => career, (career) => give(target, { career, modifier: undefined })}
          >
            <option value="">{sheetOf(target) ? 'Best rank' : 'No career'}</option>
            {#each careers as [name, value] (name)}<option value={name}>{name} {numeral(value)}</option>{/each}
          </select>
        {/if}
        <input
          class="number"
          type="number"
          aria-label="Mind plus one career"
          data-field="targets.modifier"
          title="Mind plus one career"
          placeholder={added === undefined && (!mind || sheetOf(target))
            ? mind
              ? 'Sheet'
              : 'Mind'
            : numeral((mind?.[1] ?? 0) + (added ?? 0))}
          bind:value={() => modifier, (modifier) => give(target, { modifier: modifier ?? undefined })}
        />
        <label class="row whole small" title="The Resistance to Sorcery boon: a bonus die">
          <input
            type="checkbox"
            bind:checked={() => boon ?? sheetOf(target)?.boon ?? false, (boon) => give(target, { boon })}
          />Boon
        </label>
        <input
          class="dice"
          aria-label="Their dice"
          data-field="targets.dice"
          data-numbers
          title="Left empty, Cresset rolls"
          placeholder="Dice"
          bind:value={() => String(target.dice ?? ''), (dice) => (target.dice = dice.trim() ? dice : undefined)}
        />
      {/if}
      <button
        type="button"
        class="quiet"
        aria-label="Remove this target"
        onclick={() => (targets = targets.filter((other) => other !== target))}
      >
        <X />
      </button>
    </div>
  {/each}
{/if}

<style>
  .row {
    flex: none;
    gap: 0.25rem;
  }
  select {
    flex: none;
  }
  select,
  input:not([type='checkbox']) {
    min-height: max(24px, 1.75rem);
    padding-inline: 0.35em;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
  button {
    min-width: 24px;
    min-height: 24px;
    padding: 0;
  }
  .takes {
    width: 5.7rem;
  }
  .career {
    width: 5.6rem;
  }
  .number {
    flex: none;
    width: 3.2rem;
    appearance: textfield;
  }
  label {
    margin-inline: 0.2rem;
  }
  .dice {
    flex: none;
    width: 3rem;
  }
</style>
