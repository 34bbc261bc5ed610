<script lang="ts">
  import { keys } from '../../gm/input/hotkeys'
  import Aimed from '../../gm/people/Aimed.svelte'
  import { people } from '../../gm/people/people.svelte'
  import { selection } from '../../gm/selection.svelte'
  import type { Target } from './draft.svelte'

  /** The characters whom a spell falls on, and how much of it each takes. */
  let { chosen = $bindable(), hint = '' }: { chosen: Target[] | undefined; hint?: string } = $props()

  let list: HTMLSelectElement

  const others = $derived.by(() => {
    const all = people.labeled.filter(({ id }) => !chosen?.some((one) => one.character === id))
    const fighting = people
      .fightersFor(selection.sorcerer?.id)
      .flatMap(({ id }) => all.find((one) => one.id === id) ?? [])
    return new Set([...fighting, ...all])
  })

  function add(): void {
    chosen = [...(chosen ?? []), { character: list.value, took: 'full' }]
    list.value = ''
    list.blur()
  }

  function unfold(): true {
    list.focus()
    list.showPicker()
    return true
  }

  /** A list that is shut would take an arrow or a letter as a choice. */
  function pressed(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || !/^(\S|Arrow\w+|Page\w+|Home|End)$/.test(event.key)) return
    event.preventDefault()
    unfold()
  }
</script>

<div class="row wrap small" role="group" aria-label="Targets">
  <select
    bind:this={list}
    aria-label="Add a target"
    onchange={add}
    onkeydown={pressed}
    {@attach keys((key) => key === 'O' && unfold())}
  >
    <option value="">Add a target (O)</option>
    {#each others as { id, label } (id)}<option value={id}>{label}</option>{/each}
  </select>
  <Aimed bind:targets={() => chosen ?? [], (marked) => (chosen = marked as Target[])} removable />
  {#if hint && !chosen?.length}<span class="hint">{hint}</span>{/if}
</div>

<style>
  div {
    flex: none;
    gap: 0.3rem;
  }
  .hint {
    margin-left: 0.3rem;
    color: var(--spark);
  }
  select {
    max-width: 10rem;
  }
</style>
