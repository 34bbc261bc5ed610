<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import type { GmCharacter } from '../../../core/characters/gm-view'
  import type { GmPlace } from '../../../core/fight/view'
  import { dotted, healthFigure, numeral } from '../../../core/words'
  import { chosen, toggle } from './chosen.svelte'
  import { openWound } from './open'

  interface Props {
    place: GmPlace
    one: GmCharacter
    acting: boolean
    ranked: boolean
    conditions: string
  }
  const { place, one, acting, ranked, conditions }: Props = $props()

  const { id, name, hidden, health, down, ally, count, standing } = $derived(one)
  const number = $derived(place.tick ?? (ranked ? place.initiative : null))
  const note = $derived(dotted(place.state === 'delayed' && 'delayed', conditions, place.note))

  function pick({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    if ((shiftKey || ctrlKey || metaKey) && chosen.ids.length > 0) toggle(id)
    else openWound([id])
  }
</script>

<button
  class={{ acting, hidden, down, ally, acted: place.state === 'acted', picked: chosen.ids.includes(id) }}
  title={dotted(name, one.knownAs && `known as ${one.knownAs}`, one.side, note, one.notes)}
  style:background-size="{health ? Math.max(0, health.current / health.max) * 100 : 0}% 3px"
  onclick={pick}
>
  <span class="row">
    {#if hidden}<span class="secret row whole"><EyeOff /><span class="unseen">Hidden:</span></span>{/if}
    <bdi class="clip name">{name}</bdi>
    {#if count > 1}<span class="whole">×{standing}</span>{/if}
    {#if number !== null}<span class="muted whole number">{numeral(number)}</span>{/if}
  </span>
  <span class={['clip below', down ? 'bad' : 'muted']}>
    {health ? healthFigure(health, '/') : ''}{down ? ' down' : ''}
    <bdi class="note">{note}</bdi>
  </span>
</button>

<style>
  button {
    --bar: var(--bad);
    position: relative;
    display: block;
    align-content: start;
    width: calc(100% - var(--gap));
    height: 100%;
    padding: 0.2rem 0.45rem;
    /* The bar is their health. */
    background: linear-gradient(var(--bar) 0 0) bottom left no-repeat var(--surface);
    font-size: 0.88rem;
    text-align: start;
  }

  button:focus-visible {
    outline-offset: -2px;
  }

  .row {
    gap: 0.3em;
  }

  .name {
    font-weight: 600;
  }

  .number {
    margin-left: auto;
  }

  .number,
  .below {
    font-size: 0.78rem;
  }

  /* Its size is fixed, so a wound lays out this line alone. */
  .below {
    display: block;
    height: 1.3em;
    contain: size layout;
  }

  .note {
    color: var(--spark);
  }

  .acted {
    background-color: var(--ground);
  }

  .acted .name,
  .down .name {
    color: var(--muted);
  }

  .down .name {
    text-decoration: line-through;
  }

  .hidden {
    border: 1px dashed var(--hidden);
  }

  .acting {
    border-color: var(--fire);
    background-color: var(--ember);
    box-shadow: inset 0 0 0 1px var(--fire);
  }

  .picked {
    box-shadow: inset 0 0 0 2px var(--text);
  }

  .ally {
    --bar: var(--good);
  }
</style>
