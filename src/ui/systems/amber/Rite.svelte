<script lang="ts">
  import { capital } from '../../../core/words'
  import { skipTo } from '../../gm/calendar/skipping'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { host, send } from '../../gm/host.svelte'

  /** A hanging or an unraveling that is under way. */
  const { id, close }: { id: string; close: () => void } = $props()

  const timer = $derived(host.campaign.timers.find((one) => one.id === id))

  $effect(() => {
    if (!timer) close()
  })
</script>

<Dialog title={timer?.title ?? ''} place="side">
  {#if timer}
    <p>{capital(timer.left.words)} <span class="muted">· {timer.line}</span></p>
    <p class="muted small">It finishes by itself when the clock gets there. Players do not see how long it takes.</p>
    <div class="row wrap">
      {#if timer.minutesLeft}
        <button type="button" class="primary" onclick={() => skipTo(`${timer.minutesLeft} min`)}>
          Skip to its end
        </button>
      {/if}
      <button type="button" onclick={() => send({ type: 'timer.end', timer: id })}>Give it up</button>
      <button type="button" onclick={() => openLater(import('../../gm/timers/Timer.svelte'), { timer })}>
        Timer…
      </button>
    </div>
  {/if}
</Dialog>
