<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import Swords from '~icons/lucide/swords'
  import { dotted, numeral, TICK_NAMES } from '../../../core/words'
  import type { Place } from '../../../systems/exalted/board'
  import { choose } from '../../gm/actions'
  import { shown } from '../../gm/host.svelte'
  import { openBattle, openCombatant } from './open'
  import { battle, nextTick, nextUp, usualAction } from './table'

  const track = $derived(battle())
  const up = $derived(nextUp()?.id)

  /** What follows the action that is next: "› shape 8 › Cast 13". */
  function toCome({ shaping, speed, sorcerer, next }: Place): string {
    if (shaping?.rite) return 'in a rite'
    if (!shaping) return next === null ? 'to rejoin' : sorcerer ? '' : `Speed ${speed}`
    const later = shaping.steps.slice(1).map(({ action, tick }) => `› ${action === 'cast' ? 'Cast' : action} ${tick}`)
    return later.join(' ') || 'shaped'
  }
</script>

<section aria-label="Battle">
  <div class="row head">
    <h2 class="label grow">
      {#if track}{TICK_NAMES[track.scale]} <b class="serif">{track.tick}</b>{:else}{shown.campaign.fight
          ? 'By rounds'
          : 'No battle'}{/if}
    </h2>
    <button class="quiet small" title="Join Battle, other combatants, and the tick (B)" onclick={() => openBattle()}>
      <Swords />{track ? 'Battle…' : 'Join Battle'}
    </button>
    {#if track}<button class="slim small" data-repeats onclick={nextTick}>Next tick <kbd>K</kbd></button>{/if}
  </div>
  {#if track}
    <ol class="scroll">
      {#each track.places as place (place.id)}
        {const { id, name, next, hidden, shaping, sorcerer, due } = $derived(place)}
        {const action = $derived(usualAction(place))}
        <li class={['row', { due }]} aria-current={id === up ? 'step' : null}>
          <button
            class="quiet tick"
            aria-label="{name}, on {next ?? 'no tick'}: change"
            title="Another Speed, another tick, or leave the battle"
            onclick={() => openCombatant(id)}
          >
            {next ?? '–'}
          </button>
          <button
            class="quiet who"
            title={dotted(name, shaping?.spell, shaping && `DV ${numeral(shaping.dv)}`)}
            onclick={() => (sorcerer ? choose(id) : openCombatant(id))}
          >
            {#if hidden}<span class="secret row whole"><EyeOff /><span class="unseen">Hidden:</span></span>{/if}
            <span class="clip name">{name}</span>
            <span class={['small whole', { shaping }]}>{toCome(place)}</span>
          </button>
          <button class="slim small act" aria-label="{action.label} for {name}" onclick={action.run}>
            {action.label}
          </button>
        </li>
      {:else}
        <li class="muted small empty">Nobody has joined yet.</li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 0 0 auto;
    flex-direction: column;
    gap: 0.2rem;
    max-height: 36%;
  }
  .head {
    flex: none;
    gap: 0.2rem;
    padding: 0 0.3rem 0 0.5rem;
  }
  b {
    margin-left: 0.15em;
    color: var(--fire);
    font-size: 1.45rem;
    font-variant-numeric: lining-nums;
    letter-spacing: 0;
    line-height: 1;
  }
  ol {
    position: relative;
    padding-inline: 0.3rem;
  }
  li {
    gap: 0;
    padding: 1px;
    border-radius: var(--radius);
  }
  .due {
    background: var(--ember);
  }
  li button {
    outline-offset: -2px;
  }
  button.tick {
    min-width: 1.9rem;
    color: var(--text);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }
  button.who {
    flex: 1;
    gap: 0.3em;
    padding-left: 0.1em;
  }
  .name {
    flex: 1;
    color: var(--text);
    text-align: start;
  }
  .shaping {
    color: var(--fire);
  }
  button.act {
    width: 3.5rem;
    padding: 0;
  }
  [aria-current] .act {
    border-color: var(--fire);
  }
  .empty {
    padding: 0.2rem;
  }
</style>
