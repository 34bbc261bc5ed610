<script lang="ts">
  import type { Spell } from '../../../systems/exalted/spell'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import { send } from '../../gm/host.svelte'
  import { committing } from '../../gm/input/type-ahead'
  import { echoing, joinEcho, openSkip, POOL_DICE } from './battle'
  import { drafts, type DeskView, type Exalt } from './draft.svelte'
  import { shapeAgain } from './turns'

  /** The corner of the desk: whatever takes the spell one action further. */
  interface Props {
    sorcerer: Exalt
    distracted: boolean
    levels: number
    spell: string | Spell | undefined
    desk: DeskView | undefined
    arrow: (event: KeyboardEvent) => void
  }
  const { sorcerer: exalt, distracted, levels, spell, desk, arrow }: Props = $props()

  // No prop, since an action can move the turn and so take this desk away before it is cleared.
  const draft = drafts.onDesk
  const sorcerer = $derived(exalt.id)
  const shaping = $derived(desk?.shaping)
  let box = $state<{ focus(): void } | null>()
  let button = $state<HTMLButtonElement | null>()

  function begin(): Promise<unknown> {
    const { adjustment } = draft.terms
    return send({ type: 'exalted.shape', sorcerer, spell, from: draft.from, adjustment, ...draft.secrecy })
  }

  const step = $derived.by((): { label: string; hint: string; run(): unknown } => {
    if (!shaping) return { label: 'Shape', hint: 'All is paid on the first action', run: begin }
    if (shaping.shaped)
      return {
        label: 'Cast',
        hint: 'No battle, so no roll',
        run: () => send({ type: 'exalted.cast', sorcerer, ...draft.release }),
      }
    if (!shaping.rite) return { label: 'Shape again', hint: 'Nothing more to pay', run: () => shapeAgain(sorcerer) }
    const { words, minutes } = shaping.rite
    return { label: 'Let the time pass…', hint: `Left: ${words}`, run: () => openSkip(minutes) }
  })

  export function focus(): void {
    ;(box ?? button)?.focus()
  }

  /** Takes the next action, or where it needs dice, waits for them. */
  export const forward = committing(async () => {
    if (box) return box.focus()
    if (!(shaping || spell) || !(await step.run())) return
    draft.clear()
    // A second Enter must not take the next action too.
    button?.blur()
  })
</script>

{#if distracted}
  <RollBox
    bind:this={box}
    type="exalted.distract"
    fields={(dice) => ({ sorcerer, ...draft.blow, levels, visibility: draft.openly, dice })}
    echo={({ result }) => echoing(result, result.succeeded ? 'holds' : 'lost', result.succeeded)}
    {...POOL_DICE}
    submit="Hold"
    ondone={({ result }) => (result.succeeded ? (draft.blow = null) : draft.lost())}
    onkeydown={(event, empty) => empty && arrow(event)}
  />
{:else if shaping?.shaped && desk?.rejoin}
  <RollBox
    bind:this={box}
    type="exalted.cast"
    fields={(dice) => ({ sorcerer, ...draft.release, dice })}
    echo={joinEcho}
    {...POOL_DICE}
    ondone={() => draft.clear()}
  />
{:else if exalt.rejoining && !shaping}
  <RollBox
    bind:this={box}
    type="exalted.join"
    fields={(dice) => ({ sorcerer, bonus: draft.terms.bonus, visibility: draft.openly, dice })}
    echo={joinEcho}
    {...POOL_DICE}
    submit="Join"
    ondone={() => draft.lost()}
  />
{:else}
  <div class="row">
    <span class="grow muted small clip">{step.hint}</span>
    <button
      bind:this={button}
      class="primary"
      disabled={!shaping && !spell}
      onclick={forward}
      onkeydown={(event) => !shaping && arrow(event)}
    >
      {step.label} <kbd>F</kbd>
    </button>
  </div>
{/if}

<style>
  div {
    flex: none;
    height: 2.35rem;
  }
</style>
