<script lang="ts">
  import { dotted, listed } from '../../../core/words'
  import { PERSONAL, spellWords } from '../../../systems/amber/words'
  import NumberField from '../../widgets/NumberField.svelte'
  import { drafts, type AmberSorcerer } from './draft.svelte'
  import { openHang } from './open'
  import SourceField from './SourceField.svelte'
  import SpellFields from './SpellFields.svelte'

  /** The spell on the desk: as it was hung, or its parts to fill in. */
  const { sorcerer }: { sorcerer: AmberSorcerer } = $props()
  const draft = drafts.onDesk
</script>

{#if draft.hung}
  {const { id, spell, rack, source, since } = $derived(draft.hung)}
  {const lynchpins = $derived(spell.lynchpins.length > 0 ? `Lynchpins: ${listed(spell.lynchpins)}` : '')}
  {const place = $derived(dotted(spellWords(spell), rack, source !== rack && `draws on ${source}`, `hung ${since}`))}
  <div class="row spell">
    <div class="grow">
      <p class="clip" title={lynchpins}>{lynchpins}</p>
      <p class="clip muted small" title={place}>{place}</p>
    </div>
    <button class="slim tool" onclick={() => openHang(sorcerer.id, { hung: id })}>Rehang or edit…</button>
  </div>
{:else}
  <div class="spell parts">
    <SpellFields bind:spell={draft.typed.spell} />
    {#if draft.typed.spell.kind === 'shield' || draft.typed.spell.lasting !== 'instant'}
      <NumberField label="Circle" min={1} bind:value={draft.typed.spell.circle} />
    {/if}
    <SourceField label="Draws on" sources={sorcerer.sources} usual={PERSONAL} bind:value={draft.terms.source} />
  </div>
{/if}

<style>
  .spell {
    flex: none;
    height: 3.4rem;
  }
  .parts {
    display: flex;
    gap: 0.4rem;
  }
  .parts > :global(label) {
    flex: 1;
    white-space: nowrap;
  }
  .parts > :global(:has(input)) {
    flex: 0 0 3.6rem;
  }
  .parts :global(:is(select, input)) {
    padding-inline: 0.3em 0;
  }
</style>
