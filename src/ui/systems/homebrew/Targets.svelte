<script lang="ts">
  import X from '~icons/lucide/x'
  import { TOOK, type Took } from '../../../core/words'
  import Prompt from '../../gm/dialogs/Prompt.svelte'
  import { shown } from '../../gm/host.svelte'
  import { open } from '../../gm/overlays.svelte'
  import { people } from '../../gm/people/people.svelte'
  import Fighters from '../../gm/people/Fighters.svelte'
  import type { Targets } from './draft.svelte'

  /** Whom it lands on, and how much of it each takes. */
  interface Props {
    targets: Targets
    caster: string
    heals: boolean
    onpicked: () => void
  }
  let { targets = $bindable(), caster, heals, onpicked }: Props = $props()

  const TAKES: Record<Took, string> = { full: 'in full', lesser: 'lesser', none: 'no effect' }
  const TYPED = ' '
  const MOST_AT_HAND = 4

  const everyone = $derived(people.labeled.filter(({ id }) => shown.characters.get(id)?.presence !== 'mentioned'))
  const unaimed = $derived(everyone.filter(({ id }) => !targets.some(({ character }) => character === id)))
  /** In a fight, the first target is one click away: a foe who still stands, or for healing any friend. */
  const atHand = $derived(
    (targets.length > 0 ? [] : people.fightersFor(caster))
      .filter(({ foe, down }) => (heals ? !foe : foe && !down))
      .slice(0, MOST_AT_HAND),
  )

  let select: HTMLSelectElement
  export const focus = (): void => select.focus()

  function add(character: string): void {
    const use = (name: string): unknown => name.trim() && (targets = [...targets, { name }])
    select.value = ''
    onpicked()
    if (character === TYPED)
      open(Prompt, { title: 'Aim at someone new', label: 'Name', submit: 'Aim', initial: '', hint: '', use })
    else if (character) targets = [...targets, { character }]
  }

  /** A closed list changes at each letter or arrow, on the way to the name that is meant. */
  let browsing = false

  function pressed(event: KeyboardEvent): void {
    browsing = !event.altKey && (select.value !== '' || ![' ', 'Enter'].includes(event.key))
    if (event.key === 'Escape') select.value = ''
    if (event.key !== 'Enter' || !select.value) return
    event.preventDefault()
    add(select.value)
  }
</script>

<select
  bind:this={select}
  aria-label="Add a target"
  title="Aim (Z)"
  onkeydown={pressed}
  onpointerdown={() => (browsing = false)}
  onchange={() => browsing || add(select.value)}
  onblur={() => {
    browsing = false
    if (select.value) add(select.value)
  }}
>
  <option value="">{targets.length > 0 ? 'And…' : 'Aim at…'}</option>
  {#each unaimed as { id, label } (id)}<option value={id}>{label}</option>{/each}
  <option value={TYPED}>Someone new…</option>
</select>
<Fighters fighters={atHand} onpick={add} />
{#each targets as target, index (target)}
  {const known = $derived(everyone.find(({ id }) => id === target.character))}
  {const name = $derived(known?.label ?? target.name ?? 'Someone gone')}
  {const took = $derived(target.took ?? 'full')}
  <span class="row target" role="group" aria-label={name}>
    <button
      type="button"
      class="slim"
      data-repeats
      title="How much they take. Press to change."
      onclick={() => (target.took = TOOK[(TOOK.indexOf(took) + 1) % TOOK.length])}
    >
      <bdi class="clip">{name}</bdi><span class="muted">{TAKES[took]}</span>
    </button>
    {#if (shown.characters.get(target.character ?? '')?.count ?? 1) > 1}
      <button
        type="button"
        class="slim"
        title="It falls on each of the mob"
        aria-pressed={Boolean(target.each)}
        onclick={() => (target.each = !target.each)}
      >
        Each
      </button>
    {/if}
    <button
      type="button"
      class="quiet slim"
      aria-label="Remove this target"
      onclick={() => (targets = targets.toSpliced(index, 1))}
    >
      <X />
    </button>
  </span>
{/each}

<style>
  select {
    width: 7rem;
    min-height: max(24px, 1.75rem);
  }
  .target {
    gap: 0.1rem;
  }
  bdi {
    max-width: 8rem;
  }
</style>
