<script lang="ts">
  import Minus from '~icons/lucide/minus'
  import { LIMITS, type Visibility } from '../../../core/words'
  import { MOST_TARGETS } from '../../../systems/spelljammer/words'
  import { onEnter } from '../../gm/input/hotkeys'
  import { drafts, stepped, type Mage } from './draft.svelte'

  /** `visibility` and `effect` are those of the cast on the desk, new or in hand. */
  interface Props {
    sorcerer: Mage
    visibility: Visibility
    effect: string
    stealthy: boolean
    toDice: () => void
  }
  const { sorcerer, visibility, effect, stealthy, toDice }: Props = $props()
  const draft = drafts.onDesk

  const casting = $derived(draft.casting)
  const { modify, displacement, split, trickery, triad } = $derived(casting)
  const showsEffect = $derived(visibility === 'effect' || (stealthy && !sorcerer.hidden && visibility !== 'gm'))

  let intent = $state<HTMLInputElement>()

  export const focus = (): void => intent?.focus()

  const entered = $derived(onEnter(toDice))
</script>

{#snippet use(label: string, key: string, title: string, on: boolean, change: Partial<typeof casting>)}
  <button class="use" aria-pressed={on} {title} onclick={() => draft.declare(change)}>
    <span class="clip">{label}</span><kbd aria-hidden="true">{key}</kbd>
  </button>
{/snippet}

{#if modify || showsEffect}
  <div class="row snug">
    {#if modify}
      <input
        bind:this={intent}
        class="grow"
        title="Shift U"
        aria-label="The change to the description"
        data-field="intent"
        placeholder="The change: “only the ship’s cat”"
        maxlength={LIMITS.name}
        bind:value={casting.intent}
        onkeydown={entered}
      />
    {/if}
    {#if showsEffect}
      <input
        class="grow"
        aria-label="The effect, as players see it"
        data-field="effect"
        placeholder="What the players see, if anything"
        maxlength={LIMITS.name}
        bind:value={() => effect, (typed) => (draft.secrecy.effect = typed)}
        onkeydown={entered}
      />
    {/if}
  </div>
{/if}
<div class="row snug" role="group" aria-label="Uses of Sorcery">
  {@render use('Modify', 'U', 'Modify Description: bend the spell’s wording', modify, { modify: !modify })}
  {@render use('Displace', 'D', 'Displacement: it seems to come from elsewhere', displacement, {
    displacement: !displacement,
  })}
  {@render use(split > 1 ? `Split ${split}` : 'Split', 'V', 'Split: each press adds a target', split > 1, {
    split: Math.min(MOST_TARGETS, split + 1),
  })}
  <button
    class="fewer"
    data-repeats
    aria-label="One target fewer"
    title="One target fewer (Shift V)"
    disabled={split === 1}
    onclick={() => draft.declare({ split: split - 1 })}
  >
    <Minus />
  </button>
  {@render use('Trickery', 'O', 'Trickery: cast it unnoticed', trickery, { trickery: !trickery })}
  {@render use(triad > 1 ? `Triad ×${triad}` : 'Triad', 'H', 'Triad: press for double, triple, off', triad > 1, {
    triad: stepped(triad),
  })}
</div>

<style>
  .use {
    flex: 1 1 0;
    gap: 0.35em;
    padding-inline: 0.3em;
  }
  .fewer {
    margin-left: -0.25rem;
    padding-inline: 0.45em;
  }
  /* It keeps its room, so that Split stays under the pointer. */
  .fewer:disabled {
    visibility: hidden;
  }
  @media (max-width: 1200px) {
    kbd {
      display: none;
    }
  }
</style>
