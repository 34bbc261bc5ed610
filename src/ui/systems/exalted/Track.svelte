<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import Swords from '~icons/lucide/swords'
  import { untrack } from 'svelte'
  import { dotted, numeral, TICK_NAMES } from '../../../core/words'
  import { openWound } from '../../gm/fight/open'
  import { host } from '../../gm/host.svelte'
  import { choose } from '../../gm/selection.svelte'
  import { battle, exalts, nextUp } from './battle'
  import { drafts } from './draft.svelte'
  import { openBattle } from './open'
  import { nextTick, usualAction } from './turns'

  const track = $derived(battle())
  const up = $derived(nextUp())

  // Here, because the track is on screen whichever desk is.
  $effect(() => {
    for (const { id, shaping } of exalts()) untrack(() => drafts.of(id).follow(shaping?.actions ?? 0))
  })
</script>

<section aria-label="Battle">
  <div class="row head">
    <h2 class="label grow">
      {#if track}{TICK_NAMES[track.scale]} <b class="serif">{track.tick}</b>{:else if host.campaign.fight}By rounds{:else}Battle{/if}
    </h2>
    <button
      type="button"
      class="quiet small"
      title="Join Battle, other combatants, and the tick (B)"
      onclick={() => openBattle()}
    >
      <Swords />{track ? 'Battle…' : 'Join Battle'}
    </button>
    {#if track}<button class="slim small" data-repeats onclick={nextTick}>Next tick <kbd>Y</kbd></button>{/if}
  </div>
  {#if up}
    {const { id, name, next, hidden, shaping, sorcerer, speed, due } = $derived(up)}
    {const action = $derived(usualAction(up))}
    {const doing = $derived(
      dotted(`On ${next}`, shaping ? `DV ${numeral(shaping.dv)}` : `Speed ${speed}`, shaping?.spell),
    )}
    <div class={['row up small', { due }]} role="group" aria-label="Next to act">
      <button class="quiet who" title={dotted(name, doing)} onclick={() => (sorcerer ? choose(id) : openWound([id]))}>
        <span class="row">
          {#if hidden}<span class="secret row whole"><EyeOff /><span class="unseen">Hidden:</span></span>{/if}
          <bdi class="clip name">{name}</bdi>
        </span>
        <span class="clip">{doing}</span>
      </button>
      <button class="slim" aria-label="{action.label} for {name}" onclick={action.run}>
        {action.label} <kbd>W</kbd>
      </button>
      <button
        class="slim"
        aria-label="Speed… for {name}"
        title="Another Speed, another tick, or leave the battle"
        onclick={() => openWound([id])}
      >
        Speed…
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }
  .head {
    gap: 0.2rem;
    padding: 0 0.3rem 0 0.5rem;
  }
  b {
    margin-left: 0.15em;
    color: var(--fire);
    font-size: 1.45rem;
    letter-spacing: 0;
    line-height: 1;
  }
  .up {
    gap: 0.25rem;
    padding-right: 0.3rem;
    border-radius: var(--radius);
  }
  .due {
    background: var(--ember);
  }
  button.who {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    height: auto;
    padding: 0.2rem 0.5rem;
    text-align: start;
  }
  .who .row {
    gap: 0.3em;
  }
  .name {
    color: var(--text);
    font-size: 1rem;
    font-weight: 600;
  }
</style>
