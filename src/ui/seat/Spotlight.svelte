<script lang="ts">
  import type { Spotlight } from '../../core/game/wording'
  import Die from '../player/Die.svelte'
  import Words from '../widgets/Words.svelte'

  const { spotlight, label = 'On the display' }: { spotlight: Spotlight; label?: string } = $props()

  const { caption, verdict, tone, roll, note } = $derived(spotlight)
</script>

{#key spotlight}
  <section class="card" aria-label={label}>
    <p class="muted small"><Words text={caption} /></p>
    <p class="serif large"><Words text={verdict} /></p>
    {#if roll}
      <p class="row wrap serif large">
        {#each roll.dice as die, index (index)}<Die {die} {index} />{/each}
        {roll.sum}
        <span class={tone}>{roll.total}</span>
        <span class="muted small">{roll.against}</span>
      </p>
    {/if}
    <p><Words text={note} /></p>
  </section>
{/key}

<style>
  section {
    text-align: center;
  }
  .large {
    justify-content: center;
    gap: 0.25em;
    font-size: 1.5rem;
  }
</style>
