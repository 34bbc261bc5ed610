<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import { capital, numeral } from '../../../core/words'
  import {
    BLOW_NAMES,
    JUDGMENTS,
    MOST_TARGETS,
    RANKS,
    STANCE_NAMES,
    STANCES,
    type Attribute,
  } from '../../../systems/amber/words'
  import TargetPicker from '../../gm/desk/TargetPicker.svelte'
  import { characterOf } from '../../gm/desk/targets'
  import { people } from '../../gm/people/people.svelte'
  import Damage from './Damage.svelte'
  import { amberSorcerer, drafts, type DeskView } from './draft.svelte'
  import Verdict from './Verdict.svelte'

  /** Whom the spell is for, and how they meet it. */
  const { desk, ondone }: { desk: DeskView | undefined; ondone: () => void } = $props()
  const draft = drafts.onDesk

  // Neither can be a character's id.
  const [NOBODY, STRANGER] = ['', '*']
  const BLOWS = [undefined, ...JUDGMENTS]

  let picker: TargetPicker

  const { target, spell } = $derived(draft)
  const character = $derived(characterOf(target))
  const sheeted = $derived(amberSorcerer(character?.id))
  const here = $derived(people.all.filter(({ presence }) => presence === 'table'))
  const who = $derived(target ? (target.character ?? STRANGER) : NOBODY)
  const stance = $derived(target?.stance ?? sheeted?.stance ?? 'aware')
  const needed = $derived<Attribute[]>(
    spell.kind === 'indirect'
      ? ['warfare']
      : [...new Set<Attribute>(['psyche', spell.attacks, stance === 'pattern' ? 'endurance' : 'psyche'])],
  )

  function after<Item>(items: readonly Item[], item: Item, by: number): Item {
    return items.at((items.indexOf(item) + by) % items.length) as Item
  }

  export function nextTarget(by: number): void {
    const ids = [...here.map(({ id }) => id), STRANGER, ...(draft.targets.length < 2 ? [NOBODY] : [])]
    const id = after(ids, who, by)
    draft.aim(id === NOBODY ? null : id === STRANGER ? {} : { character: id })
  }

  export function nextDefense(by: number): void {
    if (target && spell.kind === 'indirect') target.ruled = after(BLOWS, target.ruled, by)
    else if (target) target.stance = after(STANCES, stance, by)
  }

  function addTarget(): void {
    draft.targets = [...draft.targets, {}]
    draft.inView = draft.targets.length - 1
    picker.focus()
  }
</script>

<div class="row snug" role="group" aria-label="Target">
  <TargetPicker
    bind:this={picker}
    strangers
    atHand={[]}
    picked={target ? [target] : []}
    onpick={(aim) => draft.aim(aim)}
    ondrop={() => draft.aim(null)}
    {ondone}
  />
  <kbd title="The next target">F</kbd><span class="grow"></span>
  {#if target && character?.health}<Damage bind:damage={target.damage} />{/if}
  {#if target && draft.targets.length < MOST_TARGETS}
    <button aria-label="Add a target" title="Add a target" onclick={addTarget}><Plus /></button>
  {/if}
</div>

{#if draft.targets.length > 1}
  <div class="row wrap snug small" role="group" aria-label="Targets">
    {#each desk?.cast.outcomes ?? [] as outcome, index (index)}
      <button class="slim chip" aria-pressed={index === draft.inView} onclick={() => (draft.inView = index)}>
        <span class="clip">{outcome.name}</span><Verdict {outcome} />
      </button>
    {/each}
  </div>
{/if}

{#if target && !sheeted}
  <div class="row snug">
    {#each needed as attribute (attribute)}
      <label class="row whole muted small snug score" title="Human is −25, Chaos −10 and Amber 0">
        {needed.length > 2 ? capital(attribute).slice(0, 3) : capital(attribute)}
        <input
          type="number"
          min={RANKS.Human}
          placeholder={numeral(draft.metAs(target)[attribute] ?? desk?.usual[attribute] ?? RANKS.Human)}
          bind:value={() => draft.scores[attribute], (score) => draft.score(attribute, score ?? undefined)}
        />
      </label>
    {/each}
  </div>
{/if}

{#if !target}
  <p class="muted small">With no target, nothing resists the spell. Its Power says how much it can do.</p>
{:else if spell.kind === 'indirect'}
  <div class="four" role="group" aria-label="The blow">
    {#each BLOWS as ruled (ruled ?? '')}
      <button aria-pressed={target.ruled === ruled} onclick={() => (target.ruled = ruled)}>
        {ruled ? BLOW_NAMES[ruled] : 'Judge later'}
      </button>
    {/each}
  </div>
{:else}
  <div class="four" role="group" aria-label="Defense">
    {#each STANCES as one, index (one)}
      {const outcome = $derived(desk?.stances[index]?.outcome)}
      <button aria-pressed={one === stance} title="{STANCE_NAMES[one]} (D)" onclick={() => (target.stance = one)}>
        {capital(one)}
        {#if outcome}<Verdict {outcome} />{/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  .chip {
    max-width: 11rem;
  }
  .score input {
    width: 4.3rem;
    padding-inline: 0.4em 0;
    color: var(--text);
  }
  .four {
    display: grid;
    flex: none;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.25rem;
    height: 2.8rem;
    font-size: 0.86rem;
  }
  .four button {
    flex-direction: column;
    gap: 0;
    padding: 0;
  }
  .four button:not([aria-pressed='true']) {
    background: none;
  }
</style>
