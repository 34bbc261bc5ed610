<script lang="ts">
  import X from '~icons/lucide/x'
  import { untrack } from 'svelte'
  import type { Attachment } from 'svelte/attachments'
  import type { Stats } from '../../../core/characters/stats'
  import { same } from '../../../core/settings/merge-patch'
  import { LIMITS, listed, present, sameName } from '../../../core/words'
  import { host } from '../host.svelte'
  import Returns from './Returns.svelte'
  import { endInBlanks, rowsOf, statsIn } from './rows'

  /** The stat block of a character or of a saved foe. Typing in a list's last row adds another. */
  let { stats = $bindable() }: { stats: Stats | undefined } = $props()

  let rows = $state(rowsOf())

  // The rows follow when the form changes beneath them, as when its draft is discarded.
  $effect.pre(() => {
    const now = rowsOf($state.snapshot(stats))
    if (
      !same(
        statsIn(now),
        untrack(() => statsIn(rows)),
      )
    )
      rows = now
  })

  function changed(): void {
    stats = statsIn($state.snapshot(endInBlanks(rows)))
  }

  const { less, meets, protection } = $derived({ ...host.campaign.rolls })
  const defenses = $derived(present(less, meets, protection))
  /** The first sorcerer may yet change the base game. */
  const orAc = $derived(less && host.campaign.sorcerers.length === 0 ? ', or in a d20 game their AC' : '')

  /** Two numbers of one name would become one, with no word of it. */
  const unique =
    (name: string, all: { name: string }[]): Attachment<HTMLInputElement> =>
    (box) => {
      const isTwice = name.trim() && all.filter((row) => sameName(row.name, name)).length > 1
      box.setCustomValidity(isTwice ? 'Give each a name of its own.' : '')
    }
</script>

{#snippet name(list: { name: string }[], row: { name: string }, label: string, hint: string, required: unknown)}
  <input
    class="grow"
    aria-label={label}
    placeholder={list.length > 1 ? 'Another' : hint}
    required={Boolean(required)}
    maxlength={LIMITS.name}
    autocomplete="off"
    bind:value={row.name}
    {@attach unique(row.name, list)}
  />
{/snippet}

{#snippet remove(list: { name: string }[], nth: number)}
  <!-- Tab passes it by, to the next row. Emptying a row removes it too. -->
  <button
    type="button"
    class="quiet"
    tabindex="-1"
    aria-label="Remove {list[nth]?.name}"
    style:visibility={nth === list.length - 1 ? 'hidden' : null}
    onclick={() => (list.splice(nth, 1), changed())}
  >
    <X />
  </button>
{/snippet}

<div class="block" oninput={changed} onchange={changed}>
  <fieldset class="numbers">
    <legend>Numbers</legend>
    {#each rows.numbers as row, nth (row)}
      <div class="row">
        {@render name(rows.numbers, row, 'Number', 'Strength', row.value)}
        <input
          class="short"
          aria-label="{row.name || 'Its'} value"
          data-field="stats.numbers.{row.name}"
          required={Boolean(row.name)}
          autocomplete="off"
          bind:value={row.value}
        />
        {@render remove(rows.numbers, nth)}
      </div>
    {/each}
    {#if defenses.length > 0}<p class="muted small">Attacks on them use their {listed(defenses)}{orAc}.</p>{/if}
  </fieldset>
  <fieldset>
    <legend>Attacks</legend>
    {#each rows.attacks as row, nth (row)}
      <div class="row">
        {@render name(rows.attacks, row, 'Attack', 'Sword', row.damage || row.bonus)}
        <input class="short" type="number" aria-label="To hit" placeholder="To hit" bind:value={row.bonus} />
        <input class="short" aria-label="Damage" placeholder="d6+1" autocomplete="off" bind:value={row.damage} />
        {@render remove(rows.attacks, nth)}
      </div>
    {/each}
  </fieldset>
  <fieldset>
    <legend>Counters</legend>
    {#each rows.counters as row, nth (row)}
      <div class="row">
        {@render name(rows.counters, row, 'Counter', 'Hero Points', row.max)}
        <input class="short" type="number" min="0" aria-label="At most" placeholder="Most" bind:value={row.max} />
        {@render remove(rows.counters, nth)}
      </div>
      {#if row.name}<Returns bind:returns={row.returns} />{/if}
    {/each}
  </fieldset>
</div>

<style>
  .block {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: start;
    gap: 0.6rem 0.7rem;
  }
  fieldset {
    display: grid;
    gap: 0.25rem;
    flex: 1 1 20rem;
    min-width: 0;
  }
  .numbers {
    flex-basis: 28rem;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  }
  p {
    grid-column: 1 / -1;
  }
  legend {
    margin-bottom: 0.25rem;
  }
  .row {
    gap: 0.25rem;
  }
  .grow {
    width: 0;
  }
  .short {
    width: 4.6rem;
  }
  .short[type='number'] {
    width: 5.4rem;
  }
</style>
