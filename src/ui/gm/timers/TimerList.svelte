<script lang="ts">
  import type { GmTimer } from '../../../core/timers/view'
  import Ring from '../../widgets/Ring.svelte'
  import Words from '../../widgets/Words.svelte'
  import { openLater } from '../dialogs/overlays.svelte'
  import { screenOf } from '../games.svelte'
  import { send, host } from '../host.svelte'

  function openTimer(timer: GmTimer): void {
    const openOwn = screenOf(timer.system)?.[timer.purpose === 'rite' ? 'openRite' : 'openWorking']
    if (openOwn) openOwn(timer)
    else openLater(import('./Timer.svelte'), { timer })
  }
</script>

<ul class="scroll">
  {#each host.campaign.timers as timer (timer.id)}
    <li>
      <button class="item" onclick={() => openTimer(timer)}>
        <Ring share={timer.left.share} urgent={timer.left.urgent} purpose={timer.purpose} />
        <span class="grow">
          <span class="clip"><Words text={timer.title} /></span>
          <span class="clip small {timer.visibility === 'public' ? 'muted' : 'secret'}">
            <Words text={timer.line} />
          </span>
        </span>
        <span class={['whole', { bad: timer.left.urgent }]}>{timer.left.words}</span>
      </button>
    </li>
  {/each}
  {#each host.campaign.seeming as { id, title, left } (id)}
    <li class="row secret small seeming">
      <span class="grow">Players think that <Words text={title} /> still runs ({left.words}).</span>
      <button class="slim" aria-label="End {title}" onclick={() => send({ type: 'timer.end', timer: id })}>End</button>
    </li>
  {/each}
</ul>

<style>
  button.item {
    --ring: 1.65rem;
    gap: 0.6rem;
    padding-block: 0.12rem;
    outline-offset: -2px;
  }
  .clip {
    display: block;
  }
  .seeming {
    padding: 0.3rem 0.5rem;
  }
</style>
