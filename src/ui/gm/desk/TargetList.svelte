<script lang="ts">
  import { open } from '../dialogs/overlays.svelte'
  import Prompt from '../dialogs/Prompt.svelte'
  import { host } from '../host.svelte'
  import { keys } from '../input/hotkeys'
  import { people } from '../people/people.svelte'
  import { selection } from '../selection.svelte'
  import FighterButtons from './FighterButtons.svelte'
  import TargetChips from './TargetChips.svelte'
  import type { DeskTarget } from './targets'

  /** Whom a spell lands on, picked from a list that `key` goes to. */
  interface Props {
    targets: DeskTarget[]
    key: string
    heals?: boolean
    /** The game takes a new name for a target, and asks of each mob whether all of it is hit. */
    loose?: boolean
    onpicked?: () => void
  }
  let { targets = $bindable(), key, heals = false, loose = false, onpicked = () => list.blur() }: Props = $props()

  const TYPED = ' '
  const MOST_AT_HAND = 4

  const fighters = $derived(people.fightersFor(selection.sorcerer?.id))
  const unaimed = $derived.by(() => {
    // A hidden character who has only been mentioned is left out. Typing the name lets a public cast reveal them.
    const listed = host.campaign.characters.filter(({ presence, hidden }) => presence !== 'mentioned' || !hidden)
    return [...new Set([...fighters, ...listed].map(({ id }) => id))].filter(
      (id) => !targets.some(({ character }) => character === id),
    )
  })
  /** In a fight, the first target is one click away: a foe who still stands, or for healing any friend. */
  const atHand = $derived(
    (targets.length > 0 ? [] : fighters)
      .filter(({ foe, down }) => (heals ? !foe : foe && !down))
      .slice(0, MOST_AT_HAND),
  )

  let list: HTMLSelectElement

  function add(character: string): void {
    const use = (name: string): unknown => name.trim() && (targets = [...targets, { name, took: 'full' }])
    list.value = ''
    onpicked()
    if (character === TYPED) open(Prompt, { title: 'Aim at someone new', label: 'Name', submit: 'Aim', use })
    else if (character) targets = [...targets, { character, took: 'full' }]
  }

  /** True while keys step through a closed select, which fires `change` at each one. */
  let browsing = false

  function pressed(event: KeyboardEvent): void {
    browsing = !event.altKey && (list.value !== '' || ![' ', 'Enter'].includes(event.key))
    if (event.key === 'Escape') list.value = ''
    if (event.key !== 'Enter' || !list.value) return
    event.preventDefault()
    add(list.value)
  }
</script>

<select
  bind:this={list}
  aria-label="Add a target"
  onkeydown={pressed}
  onpointerdown={() => (browsing = false)}
  onchange={() => browsing || add(list.value)}
  onblur={() => {
    browsing = false
    if (list.value) add(list.value)
  }}
  {@attach keys(() => (list.focus(), true), key)}
>
  <option value="">{targets.length > 0 ? 'And…' : 'Aim at…'} ({key})</option>
  {#each unaimed as id (id)}<option value={id}>{people.labels.get(id)}</option>{/each}
  {#if loose}<option value={TYPED}>Someone new…</option>{/if}
</select>
<FighterButtons fighters={atHand} onpick={add} />
<TargetChips bind:targets removable mobs={loose} />

<style>
  select {
    width: 8.5rem;
    min-height: max(24px, 1.75rem);
  }
</style>
