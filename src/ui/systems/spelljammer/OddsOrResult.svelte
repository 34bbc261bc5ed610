<script lang="ts">
  import type { Terms } from '../../../systems/spelljammer/terms'
  import { send } from '../../gm/host.svelte'
  import CastOdds from './CastOdds.svelte'
  import { drafts, type CastState, type Mage } from './draft.svelte'
  import LastCast from './LastCast.svelte'
  import Levels from './Levels.svelte'
  import { takeUp } from './steps'

  /** The right of the desk: the odds of the cast to come, and under them its levels or else the last cast's result. */
  interface Props {
    sorcerer: Mage
    inHand: CastState['inHand']
    planned: Terms | undefined
    castState: CastState | undefined
    problem: string
  }
  const { sorcerer, inHand, planned, castState, problem }: Props = $props()
  const draft = drafts.onDesk

  const terms = $derived(inHand?.terms ?? planned)
  const waiting = $derived(castState?.inHand)
</script>

{#if waiting}
  <div class="row small">
    <span class="clip grow caution">
      “{waiting.terms.spell}”
      {waiting.step === 'sorcery' ? 'awaits its Sorcery' : waiting.ready ? 'is ready to roll' : 'is still gathering'}
    </span>
    {#if draft.anew}
      <button class="slim" onclick={() => takeUp(sorcerer.id, waiting.id)}>Back to it</button>
    {:else if waiting.step === 'finish'}
      <button class="slim" onclick={() => send({ type: 'timer.end', timer: waiting.id })}>Abandon</button>
    {/if}
  </div>
{/if}
{#if problem && !inHand}
  <p class="bad small">{problem}</p>
{:else if terms}
  {#if inHand?.step !== 'sorcery'}<CastOdds {terms} />{/if}
  {#if terms.uses.length > 0}<Levels {terms} overall={inHand?.step !== 'sorcery'} />{/if}
{/if}
{#if castState && !inHand && !terms?.uses.length}{#key castState.last?.entry}<LastCast
      {sorcerer}
      {castState}
    />{/key}{/if}
