<script lang="ts">
  import TriangleAlert from '~icons/lucide/triangle-alert'
  import X from '~icons/lucide/x'
  import type { GmOwed } from '../../../core/owed/view'
  import Words from '../../widgets/Words.svelte'
  import { screenOf } from '../games.svelte'
  import { send } from '../host.svelte'
  import CoreAnswers from './CoreAnswers.svelte'

  const { owed }: { owed: GmOwed } = $props()

  const Buttons = $derived(owed.system ? screenOf(owed.system)?.Owed : CoreAnswers)
</script>

<li class={['row has-tools', { required: owed.required }]}>
  {#if owed.required}<span class="bad row whole"><TriangleAlert /></span>{/if}
  <span class="grow words">
    <bdi class="clip" title={owed.who}>{owed.who}</bdi>: <Words text={owed.label} />
    {#if owed.reason}<span class="muted clip cause"><Words text={owed.reason} /></span>{/if}
  </span>
  {#if Buttons}<span class="answers"><Buttons {owed} /></span>{/if}
  <button
    type="button"
    class="quiet tool"
    aria-label="Waive"
    title="Waive"
    onclick={() => send({ type: 'owed.waive', owed: owed.id })}
  >
    <X />
  </button>
</li>

<style>
  li {
    gap: 0.3rem;
    margin: 0 0.3rem 0.25rem;
    padding: 0.25rem 0.15rem 0.25rem 0.55rem;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.88rem;
  }
  .words {
    overflow-wrap: anywhere;
  }
  .answers {
    display: flex;
    flex: none;
    gap: inherit;
  }
  /* Three answers would leave no room for the words, so they go on a line below. */
  li:has(.answers > :global(:nth-child(3))) {
    flex-wrap: wrap;
    .words {
      min-width: 100%;
    }
    .answers {
      flex: 1 0 calc(100% - 3rem);
    }
  }
  bdi {
    display: inline-block;
    max-width: 92%;
    vertical-align: bottom;
  }
  .cause {
    display: block;
    font-size: 0.8rem;
  }
  .required {
    background: var(--alarm);
  }
</style>
