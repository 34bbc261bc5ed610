<script lang="ts">
  import Minus from '~icons/lucide/minus'
  import Plus from '~icons/lucide/plus'
  import { dotted } from '../../../core/words'
  import Segments from '../../widgets/Segments.svelte'
  import { openLater } from '../dialogs/overlays.svelte'
  import { send, host } from '../host.svelte'
</script>

<ul class="scroll" aria-label="Progress clocks">
  {#each host.campaign.clocks as { id, name, segments, filled, perRound, visibility } (id)}
    <li class="row has-tools">
      <button class="item" onclick={() => openLater(import('./Clock.svelte'), { id })}>
        <Segments {segments} {filled} />
        <bdi class={['clip grow', { secret: visibility !== 'public' }]}>{name}</bdi>
        {#if visibility !== 'public'}<span class="unseen">GM only</span>{/if}
        <span
          class={['whole small', filled === segments ? 'bad' : 'muted']}
          title={dotted(perRound > 0 && `${perRound} a round`)}
        >
          {filled} of {segments}
        </span>
      </button>
      <button
        class="quiet tool"
        data-repeats
        aria-label="Empty a segment of {name}"
        disabled={filled === 0}
        onclick={() => send({ type: 'progress.fill', clock: id, by: -1 })}
      >
        <Minus />
      </button>
      <button
        class="quiet tool"
        data-repeats
        aria-label="Fill a segment of {name}"
        disabled={filled === segments}
        onclick={() => send({ type: 'progress.fill', clock: id })}
      >
        <Plus />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: none;
    max-height: 20cqh;
  }

  li {
    gap: 0;
  }
</style>
