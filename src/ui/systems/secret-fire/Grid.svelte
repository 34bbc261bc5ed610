<script lang="ts">
  import { tick } from 'svelte'
  import { capital, dotted, percent } from '../../../core/words'
  import { MAGNITUDES, type Domain, type Magnitude } from '../../../systems/secret-fire/words'
  import { drafts, keyOf, type DeskView } from './draft.svelte'

  interface Props {
    columns: DeskView['columns']
    onpick: (domain: Domain, magnitude: Magnitude) => void
    arrow: (event: KeyboardEvent) => boolean
  }
  const { columns, onpick, arrow }: Props = $props()
  const draft = $derived(drafts.onDesk)

  let grid: HTMLElement

  async function pressed(event: KeyboardEvent): Promise<void> {
    if (!arrow(event)) return
    await tick()
    grid.querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
  }
</script>

<div
  bind:this={grid}
  class={['grid', { crowded: columns.length > 9 }]}
  style:--columns={columns.length}
  role="group"
  aria-label="Domain and Magnitude"
>
  <span></span>
  {#each MAGNITUDES as magnitude (magnitude)}<span class="muted small magnitude">{capital(magnitude)}</span>{/each}
  {#each columns as { domain, name, favored, cells } (domain)}
    {const key = $derived(name.toUpperCase().lastIndexOf(keyOf(domain) ?? '\n'))}
    <span class={['small domain', { muted: !favored, favored }]} title={name}>
      {#if key < 0}{name}{:else}{name.slice(0, key)}<u>{name[key]}</u>{name.slice(key + 1)}{/if}
    </span>
    {#each cells as { magnitude, offer } (magnitude)}
      {const chosen = $derived(draft.working.domain === domain && draft.working.magnitude === magnitude)}
      {const odds = $derived(offer?.chance ? percent(offer.chance) : offer?.chance === 0 ? '0%' : '')}
      <button
        class={['tile', { favored, beyond: !offer?.affordable }]}
        aria-pressed={chosen}
        aria-label={dotted(
          `${capital(magnitude)} ${name}`,
          offer ? `${offer.price} Fire` : 'no Fourth Magnitude',
          odds,
          offer?.affordable === false && 'more than the pool holds',
        )}
        title={offer?.affordable === false ? 'More than the pool holds' : null}
        tabindex={chosen ? 0 : -1}
        onclick={() => onpick(domain, magnitude)}
        onkeydown={pressed}
      >
        <b>{offer?.price ?? '—'}</b>{#if odds}<small>{odds}</small>{/if}
      </button>
    {/each}
  {/each}
</div>

<style>
  .grid {
    display: grid;
    flex: 1 0 auto;
    grid-auto-flow: column;
    grid-template: auto repeat(4, minmax(1.9rem, 1fr)) / auto repeat(var(--columns), minmax(0, 1fr));
    gap: 0.22rem;
    max-height: 17rem;
  }
  .magnitude {
    align-self: center;
    padding-right: 0.3rem;
  }
  .domain {
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: min(0.86rem, 0.9vw);
  }
  .domain.favored {
    color: var(--fire);
  }
  u {
    text-decoration-color: var(--edge);
    text-underline-offset: 0.18em;
  }
  button {
    gap: 0.25em;
    min-height: 0;
    padding: 0;
  }
  b {
    flex: none;
    font-size: min(1.1rem, 1.2vw);
    font-weight: 600;
  }
  small {
    flex: none;
    font-size: min(0.8rem, 0.92vw);
  }
  button.favored:not(.beyond, [aria-pressed='true']) {
    background: var(--ember);
  }
  .crowded {
    grid-template-columns: auto repeat(var(--columns), minmax(2rem, auto));
    column-gap: 0.15rem;
  }
  .crowded .domain {
    max-width: 4rem;
    font-size: min(0.78rem, 0.82vw);
  }
  .crowded button {
    flex-direction: column;
    gap: 0;
    line-height: 1;
  }
  .crowded b {
    font-size: min(1rem, 1.1vw);
  }
</style>
