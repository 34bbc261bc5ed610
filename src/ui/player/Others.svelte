<script lang="ts">
  import Sparkles from '~icons/lucide/sparkles'
  import type { OpenView } from '../../core/display/live-view'
  import { dotted } from '../../core/words'
  import Portrait from '../widgets/Portrait.svelte'
  import Segments from '../widgets/Segments.svelte'
  import Words from '../widgets/Words.svelte'

  /** Clocks, known NPCs, and effects with no known cause. */
  const { view }: { view: OpenView } = $props()

  /** One line, whatever there is: the last cast keeps the middle. */
  const ROOM_FOR = 6
  const { npcs: known } = $derived(view)
  /** The order of play has the rest. */
  const others = $derived(known.filter(({ signs, fighting }) => signs.length > 0 || !fighting))
  const effects = $derived(view.effects.slice(0, Math.max(ROOM_FOR / 2, ROOM_FOR - others.length)))
  const npcs = $derived(others.slice(0, ROOM_FOR - effects.length))
  const more = $derived(view.effects.length + others.length - effects.length - npcs.length)
  const many = $derived(effects.length + npcs.length + view.clocks.length > 4)
</script>

{#if effects.length + npcs.length + view.clocks.length > 0}
  <ul class={['row', { many }]} aria-label="Others and effects">
    {#each view.clocks as { name, segments, filled }, index (index)}
      <li class="row chip">
        <Segments {segments} {filled} /><bdi class="clip">{name}</bdi><span class="muted whole">
          {filled}/{segments}
        </span>
      </li>
    {/each}
    {#each effects as { title, left }, index (index)}
      <li class="row chip effect"><Sparkles /><span class="clip"><Words text={dotted(title, left?.words)} /></span></li>
    {/each}
    {#each npcs as { name, portrait, signs, count, healthWord, conditions }, index (index)}
      <li class="row chip">
        <Portrait image={portrait} />
        <span class="clip">
          <span class="serif name"><Words text={name} /></span>
          <span class="muted">
            <Words
              text={dotted(
                count !== null && `×${count}`,
                healthWord,
                ...conditions.map(({ title }) => title),
                ...signs,
              )}
            />
          </span>
        </span>
      </li>
    {/each}
    {#if more > 0}<li class="muted whole">and {more} more</li>{/if}
  </ul>
{/if}

<style>
  ul {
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
  .name {
    flex: none;
    margin-right: 0.2em;
    font-size: 1.25em;
  }
  .effect {
    color: var(--hidden);
  }
  :global(.upright) ul {
    flex-wrap: wrap;
  }
  :global(.upright) .chip {
    flex-basis: auto;
  }
</style>
