<script lang="ts">
  import Sparkles from '~icons/lucide/sparkles'
  import type { OpenView } from '../../core/views/live-view'
  import { dotted } from '../../core/words'
  import Portrait from '../widgets/Portrait.svelte'
  import Words from '../widgets/Words.svelte'

  /** The order of play, known NPCs, and effects with no known cause. */
  const { view }: { view: OpenView } = $props()

  /** One line, whatever there is: the last cast keeps the middle. */
  const ROOM_FOR = 6
  const effects = $derived(view.effects.slice(0, Math.max(ROOM_FOR / 2, ROOM_FOR - view.npcs.length)))
  const npcs = $derived(view.npcs.slice(0, ROOM_FOR - effects.length))
  const more = $derived(view.effects.length + view.npcs.length - effects.length - npcs.length)
  const many = $derived(effects.length + npcs.length > 4)
</script>

{#each view.boards as { title, items } (title)}
  <ol class={['row', { many: items.length > 5 }]} aria-label={title}>
    <li class="title serif">{title}</li>
    {#each items.slice(0, ROOM_FOR) as { name, note, now }, index (index)}
      <li class={['row chip', { now, noted: note }]}>
        <span class="clip">{name}</span>{#if note}<span class="muted whole">{note}</span>{/if}
      </li>
    {/each}
    {#if items.length > ROOM_FOR}<li class="muted whole">and {items.length - ROOM_FOR} more</li>{/if}
  </ol>
{/each}
{#if view.npcs.length + view.effects.length > 0}
  <ul class={['row', { many }]} aria-label="Others and effects">
    {#each effects as { title, left }, index (index)}
      <li class="row chip effect"><Sparkles /><span class="clip"><Words text={dotted(title, left?.words)} /></span></li>
    {/each}
    {#each npcs as { name, portrait, signs }, index (index)}
      <li class="row chip">
        <Portrait image={portrait} />
        <span class="clip">
          <span class="serif name"><Words text={name} /></span>
          <span class="muted"><Words text={dotted(...signs)} /></span>
        </span>
      </li>
    {/each}
    {#if more > 0}<li class="muted whole">and {more} more</li>{/if}
  </ul>
{/if}

<style>
  ul,
  ol {
    justify-content: center;
    margin-bottom: 0.2em;
    font-size: 0.95em;
  }
  .many {
    gap: 0.35em;
    font-size: 0.75em;
  }
  .chip {
    --portrait: 1.5em;
    /* Short ones keep their size, and long ones share what is left. */
    flex: 1 1 0;
    max-width: max-content;
    height: 2.1em;
    padding: 0 0.9em;
    border: var(--hair) solid var(--line);
    border-radius: 2em;
    background: var(--surface);
  }
  .noted {
    flex-grow: 1.6;
  }
  .name,
  .title {
    flex: none;
    margin-right: 0.2em;
    font-size: 1.25em;
  }
  .effect {
    color: var(--hidden);
  }
  .now {
    border-color: var(--fire);
    background: var(--ember);
  }
  @container (orientation: portrait) {
    ul,
    ol {
      flex-wrap: wrap;
    }
    .chip {
      flex-basis: auto;
    }
  }
</style>
