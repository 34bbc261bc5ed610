<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import X from '~icons/lucide/x'
  import { sameName, TOOK } from '../../../core/words'
  import { byFirstWord } from '../../gm/desk/targets'
  import { host } from '../../gm/host.svelte'
  import { people } from '../../gm/people/people.svelte'
  import type { FireSorcerer, Targets } from './draft.svelte'

  /** Each is a character, or a new name. One of the `picked` who simply takes it is shown elsewhere, and needs no row. */
  let { targets = $bindable(), caster, picked = [] }: { targets: Targets; caster: string; picked?: string[] } = $props()

  const TAKES = { full: 'In full', lesser: 'Lesser', none: 'Spared' }

  const list = $props.id()
  /** Namesakes are numbered, so that each can be picked. */
  const others = $derived(
    people.all.flatMap(({ id, name: label, presence }) => {
      // A character who has only been mentioned is sent by name, which lets a public cast reveal them.
      return id === caster
        ? []
        : { id, label, byName: presence === 'mentioned' && label === host.characters.get(id)?.name }
    }),
  )

  function named(target: Targets[number], name: string): void {
    target.name = name
    target.character =
      others.find(({ label, byName }) => !byName && sameName(label, name.trim()))?.id ?? byFirstWord(name.trim())
  }

  /** Once it is typed, the box shows whom it found. */
  function spellOut(target: Targets[number]): void {
    target.name = others.find(({ id }) => id === target.character)?.label ?? target.name
  }

  const nameOf = ({ name, character }: Targets[number]): string =>
    name || (others.find(({ id }) => id === character)?.label ?? '')
  const sheetOf = ({ character }: Targets[number]): FireSorcerer | undefined =>
    host.campaign.sorcerers.find(({ id, system }) => id === character && system === 'secret-fire') as
      FireSorcerer | undefined
</script>

{#each targets as target, index (target)}
  {#if target.name || target.took !== 'full' || !picked.includes(target.character ?? '')}
    <div class="row" role="group" aria-label="Target {index + 1}">
      <input
        class="grow"
        aria-label="Who resists"
        data-field="targets.name"
        placeholder="Who?"
        autocomplete="off"
        {list}
        bind:value={() => nameOf(target), (name) => named(target, name)}
        onchange={() => spellOut(target)}
      />
      <select
        aria-label="How they take it"
        bind:value={() => target.took ?? '', (took) => (target.took = took || undefined)}
      >
        <option value="">Resists</option>
        {#each TOOK as took (took)}<option value={took}>{TAKES[took]}</option>{/each}
      </select>
      {#if !target.took}
        <input
          class="number"
          type="number"
          aria-label="Mind plus one career"
          data-field="targets.modifier"
          title="Mind plus one career"
          placeholder={sheetOf(target) ? 'Sheet' : 'Mind'}
          bind:value={() => target.modifier, (modifier) => (target.modifier = modifier ?? undefined)}
        />
        <label class="row whole small" title="The Resistance to Sorcery boon: a bonus die">
          <input
            type="checkbox"
            bind:checked={() => target.boon ?? sheetOf(target)?.boon ?? false, (boon) => (target.boon = boon)}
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
        onclick={() => (targets = targets.toSpliced(index, 1))}
      >
        <X />
      </button>
      <button
        type="button"
        class="quiet"
        data-repeats
        aria-label="Add a target"
        title="Add a target"
        onclick={() => (targets = [...targets, {}])}
      >
        <Plus />
      </button>
    </div>
  {/if}
{/each}
{#if targets.length > 0}
  <datalist id={list}>
    {#each others as { id, label } (id)}<option value={label}></option>{/each}
  </datalist>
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
  .number {
    width: 3.6rem;
    appearance: textfield;
  }
  label {
    margin-inline: 0.2rem;
  }
  .dice {
    width: 3.6rem;
  }
</style>
