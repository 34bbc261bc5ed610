<script lang="ts">
  import { possessive } from '../../../core/words'
  import { STANCE_NAMES, STANCES, type Stance } from '../../../systems/amber/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { send } from '../../gm/host.svelte'
  import { amberSorcerer } from './draft.svelte'

  const { id, close }: { id: string; close: () => void } = $props()

  const sorcerer = $derived(amberSorcerer(id))
  const TAKES_OFF = $derived<Record<Stance, string>>({
    unaware: 'Nothing',
    aware: 'Psyche',
    power: `Psyche + ${sorcerer?.defenses[0]}`,
    pattern: 'Psyche + Pattern + Endurance',
  })

  async function take(stance: Stance): Promise<void> {
    if (await send({ type: 'amber.stance', sorcerer: id, stance })) close()
  }
</script>

<Dialog title="{possessive(sorcerer?.name ?? '')} stance" place="side">
  <p class="muted small">What comes off a Direct spell aimed at them, until the scene ends.</p>
  <ul>
    {#each STANCES as stance (stance)}
      <li>
        <button
          type="button"
          class="item two-lines"
          aria-current={stance === sorcerer?.stance}
          data-first={stance === sorcerer?.stance || undefined}
          onclick={() => take(stance)}
        >
          {STANCE_NAMES[stance]} <span class="muted small">{TAKES_OFF[stance]}</span>
        </button>
      </li>
    {/each}
  </ul>
</Dialog>
