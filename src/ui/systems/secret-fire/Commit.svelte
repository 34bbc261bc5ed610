<script lang="ts">
  import RollBox from '../../gm/desk/RollBox.svelte'
  import { send } from '../../gm/host.svelte'
  import { lastStep } from '../../gm/input/hotkeys'
  import { committing } from '../../gm/input/type-ahead'
  import TimeEcho from '../../widgets/TimeEcho.svelte'
  import { DICE_HINT, echo } from './board'
  import { drafts, type DeskView } from './draft.svelte'

  /** The corner of the desk: the roll, or for a ritual how long it takes. */
  const { desk, arrow }: { desk: DeskView | undefined; arrow: (event: KeyboardEvent) => boolean } = $props()
  const draft = drafts.onDesk

  let box = $state<{ focus(): void }>()

  export const focus = (): void => box?.focus()

  const begin = committing(async () => {
    const takes = { kind: 'until', time: draft.takes ?? '' } as const
    if (await send({ type: 'secret-fire.begin-ritual', ...draft.declared, takes })) draft.clear()
  })

  function submitted(event: SubmitEvent): void {
    event.preventDefault()
    void begin()
  }
</script>

{#if draft.takes === null}
  <RollBox
    bind:this={box}
    type="secret-fire.cast"
    fields={(dice) => ({ ...draft.declared, dice })}
    assuming={{ overdraw: true }}
    {echo}
    hint={desk?.terms?.target === null ? 'Or just cast it' : DICE_HINT}
    rolls={desk?.terms?.target !== null}
    ondone={() => draft.clear()}
    onkeydown={(event, empty) => empty && arrow(event)}
  />
{:else}
  <TimeEcho phrase={/(scene|rounds?)\s*$/i.test(draft.takes) ? '' : draft.takes} field="takes" />
  <form class="row" onsubmit={submitted}>
    <label class="row grow">
      <span class="whole" data-field="takes">It takes</span><input
        bind:this={box}
        class="grow"
        placeholder="3 rounds, 1 hour, dawn…"
        required
        bind:value={draft.takes}
        {@attach lastStep}
      />
    </label>
    <button class="primary">Pay and begin</button>
  </form>
{/if}

<style>
  form {
    flex: none;
    height: 2.35rem;
  }
</style>
