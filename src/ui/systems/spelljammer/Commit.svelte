<script lang="ts">
  import { numeral, present } from '../../../core/words'
  import type { CastResult } from '../../../systems/spelljammer/resolve'
  import type { Terms } from '../../../systems/spelljammer/terms'
  import { LEVEL_NAMES, USE_NAMES } from '../../../systems/spelljammer/words'
  import RollBox from '../../gm/desk/RollBox.svelte'
  import { send, type Fields } from '../../gm/host.svelte'
  import { committing } from '../../gm/input/type-ahead'
  import { drafts, type CastState } from './draft.svelte'
  import { awaitNextStep } from './steps'

  /** The corner of the desk: whichever roll comes next, or the start of a cast with Increase Range. */
  interface Props {
    inHand: CastState['inHand']
    planned: Terms | undefined
    /** No spell is chosen. */
    disabled: boolean
    onkeydown: (event: KeyboardEvent) => void
  }
  const { inHand, planned, disabled, onkeydown }: Props = $props()
  const draft = drafts.onDesk

  let box = $state<{ focus(): void }>()
  let beginning = $state<HTMLElement>()

  export const focus = (): void => (beginning ?? box)?.focus()

  const sorcery = $derived(inHand?.step === 'sorcery')
  const hint = $derived(
    inHand?.step === 'sorcery'
      ? `d100 for ${inHand.toRoll.map((use) => USE_NAMES[use]).join(', ') || 'nothing more'}`
      : (inHand?.terms ?? planned)?.uses.length
        ? 'd100, then one for each use'
        : 'd100',
  )
  const overdraw = $derived<object>(inHand ? {} : { overdraw: true })

  function fields(dice: string | undefined): Fields<'spelljammer.cast' | 'spelljammer.finish' | 'spelljammer.sorcery'> {
    const rolls = { ...draft.rulings, dice, rollDamage: 'unless-typed' as const }
    if (!inHand) return { ...draft.declared, ...rolls }
    const held = sorcery ? { owed: inHand.id } : { timer: inHand.id }
    return { sorcerer: draft.sorcerer, ...held, ...draft.secrecy, targets: draft.changedTargets, ...rolls }
  }

  /** The last roll typed, and what it comes to. */
  function echo({ result }: { result: CastResult }): { text: string; good: boolean } {
    const { total, chance, verdict, rolls, succeeded, owed } = result
    const roll = rolls.findLast((one) => one.total !== null)
    const text = roll
      ? `${numeral(roll.total ?? 0)}, ${LEVEL_NAMES[roll.level]}`
      : verdict === 'miss'
        ? present(`misses by ${total - chance}`, owed && 'Pool?').join(': ')
        : verdict
    return { text, good: succeeded }
  }

  function done({ result }: { result: CastResult }): void {
    draft.clear()
    draft.held = result.owed?.id
    if (result.owed?.type === 'sorcery') focus()
    awaitNextStep()
  }

  const begin = committing(async () => {
    const begun = await send({ type: 'spelljammer.begin', ...draft.declared })
    if (!begun) return
    draft.clear()
    draft.held = begun.result.id
    awaitNextStep()
  })
</script>

{#if !inHand && draft.casting.increaseRange > 1 && !draft.atOnce}
  <div class="row">
    <span class="grow muted small">{planned?.takes ? `It takes ${planned.takes}` : ''}</span>
    <button onclick={() => (draft.atOnce = true)}>Roll it now</button>
    <button bind:this={beginning} class="primary" {disabled} onclick={begin}>Pay and begin</button>
  </div>
{:else}
  <RollBox
    bind:this={box}
    type={inHand ? (`spelljammer.${inHand.step}` as const) : 'spelljammer.cast'}
    {fields}
    assuming={overdraw}
    {echo}
    {hint}
    submit={sorcery ? 'Settle' : 'Cast'}
    disabled={disabled && !inHand}
    ondone={done}
    onkeydown={(event, empty) => empty && onkeydown(event)}
  />
{/if}

<style>
  div {
    flex: none;
    gap: 0.4rem;
    height: 2.35rem;
  }
</style>
