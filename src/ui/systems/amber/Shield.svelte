<script lang="ts">
  import { drafts, type DeskView } from './draft.svelte'

  /** How the caster splits a shield's Power. */
  const { desk }: { desk: DeskView | undefined } = $props()
  const draft = drafts.onDesk

  const most = $derived(Math.max(1, (desk?.cast.power.total ?? 0) - 1))
  const strength = $derived(draft.terms.strength ?? desk?.cast.shield?.strength)
  const split = (chosen: number | null | undefined): unknown => (draft.terms.strength = chosen ?? undefined)
</script>

<h3>Strength or duration</h3>
<div class="row">
  <input
    class="grow"
    type="range"
    aria-label="Split"
    min="1"
    max={most}
    value={strength}
    oninput={({ currentTarget }) => split(currentTarget.valueAsNumber)}
  />
  <label class="row whole">
    Strength
    <input
      type="number"
      min="1"
      max={most}
      placeholder={String(strength ?? '')}
      bind:value={() => draft.terms.strength, split}
    />
  </label>
</div>
{#if desk?.shieldLasts}
  <p class="muted small">It lasts {desk.shieldLasts}, and blocks its owner’s spells too.</p>
{/if}

<style>
  [type='range'] {
    padding: 0;
    accent-color: var(--fire);
  }
  [type='number'] {
    width: 5rem;
  }
</style>
