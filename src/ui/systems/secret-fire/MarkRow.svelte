<script lang="ts">
  import Eye from '~icons/lucide/eye'
  import EyeOff from '~icons/lucide/eye-off'
  import Pencil from '~icons/lucide/pencil'
  import { dotted } from '../../../core/words'
  import { openLater } from '../../gm/dialogs/overlays.svelte'
  import { send } from '../../gm/host.svelte'
  import Flames from '../../widgets/Flames.svelte'
  import type { FireSorcerer } from './draft.svelte'

  const { mark, bearer }: { mark: FireSorcerer['marks'][number]; bearer: string } = $props()

  const known = $derived(mark.visibility === 'public')
  const turn = $derived(known ? 'Hide from the players' : 'Reveal to the players')
</script>

<div class="row">
  <Flames count={1} />
  <div class="grow">
    <p>{mark.text}</p>
    <p class="small {known ? 'muted' : 'secret'}">{dotted(mark.date, mark.cause, !known && 'hidden')}</p>
  </div>
  <button
    type="button"
    class="quiet"
    aria-label={turn}
    title={turn}
    onclick={() =>
      send({ type: 'secret-fire.edit-mark', sorcerer: bearer, mark: mark.id, visibility: known ? 'gm' : 'public' })}
  >
    {#if known}<Eye />{:else}<EyeOff />{/if}
  </button>
  <button
    type="button"
    class="quiet"
    aria-label="Amend this Mark"
    title="Reword, move or remove it"
    onclick={() => openLater(import('./AmendMark.svelte'), { mark, bearer })}
  >
    <Pencil />
  </button>
</div>
