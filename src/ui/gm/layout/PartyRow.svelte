<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { GmCharacter } from '../../../core/characters/gm-view'
  import Health from '../../widgets/Health.svelte'
  import Words from '../../widgets/Words.svelte'
  import { openCharacter } from '../people/open'
  import { conditionsOn, people } from '../people/people.svelte'
  import { choose } from '../selection.svelte'

  /** Someone in one line: a player's character with no magic, or a sorcerer whose panel is folded. */
  const { one, seat, chosen, children }: { one: GmCharacter; seat: number; chosen: boolean; children?: Snippet } =
    $props()

  const { id, hidden, health } = $derived(one)
  const name = $derived(people.byId.get(id)?.name ?? '')
  const conditions = $derived(conditionsOn(one))
</script>

<article class={['row seat', { chosen, hidden }]} aria-label={name}>
  {#if seat <= 9}<kbd>{seat}</kbd>{/if}
  <button
    class="name"
    aria-pressed={chosen}
    title={name}
    onclick={() => choose(id)}
    ondblclick={() => openCharacter(id)}
  >
    <bdi class={['clip', { secret: hidden }]}>{name}</bdi>
  </button>
  <span class="grow clip small conditions"><Words text={conditions} /></span>
  {#if health}<span class="small"><Health {health} /></span>{/if}
  {@render children?.()}
</article>

<style>
  article.seat {
    --name: 1.2rem;
    padding-inline: 0.85rem;
    border-radius: 0.7rem;
  }
  .conditions {
    color: var(--spark);
  }
</style>
