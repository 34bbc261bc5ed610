<script lang="ts">
  import X from '~icons/lucide/x'
  import { sameName, TOOK, type Took } from '../../../core/words'
  import Prompt from '../../gm/dialogs/Prompt.svelte'
  import { shown } from '../../gm/host.svelte'
  import { open } from '../../gm/overlays.svelte'
  import type { Targets } from './draft.svelte'

  /** Whom it lands on, and how much of it each takes. */
  let { targets = $bindable(), onpicked }: { targets: Targets; onpicked: () => void } = $props()

  const TAKES: Record<Took, string> = { full: 'in full', lesser: 'lesser', none: 'no effect' }
  const TYPED = ' '

  /** Namesakes are numbered, so that each can be picked. */
  const everyone = $derived(
    shown.campaign.characters
      .filter(({ presence }) => presence !== 'mentioned')
      .map(({ id, name, count }, _, all) => {
        const alike = all.filter((one) => sameName(one.name, name)).map((one) => one.id)
        return { id, mob: count > 1, label: alike.length > 1 ? `${name} (${alike.indexOf(id) + 1})` : name }
      }),
  )

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const use = (name: string): unknown => name.trim() && (targets = [...targets, { name }])
    if (select.value === TYPED)
      open(Prompt, { title: 'Aim at someone new', label: 'Name', submit: 'Aim', initial: '', hint: '', use })
    else targets = [...targets, { character: select.value }]
    if (select.value !== TYPED) onpicked()
    select.value = ''
  }
</script>

<select aria-label="Add a target" onchange={add}>
  <option value="">{targets.length > 0 ? 'And…' : 'Aim at…'}</option>
  {#each everyone.filter(({ id }) => !targets.some(({ character }) => character === id)) as { id, label } (id)}
    <option value={id}>{label}</option>
  {/each}
  <option value={TYPED}>Someone new…</option>
</select>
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
    {#if known?.mob}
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
      class="quiet"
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
    max-width: 10rem;
  }
</style>
