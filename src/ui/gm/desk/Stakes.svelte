<script lang="ts" module>
  /** What each desk held when its stakes went up, by the button or an undo. It is kept across a change of desk. */
  const stakedOn: Record<string, string | null> = {}
</script>

<script lang="ts">
  import Monitor from '~icons/lucide/monitor'
  import { untrack } from 'svelte'
  import type { AnyCommand } from '../../../host/games/rulebook'
  import { host, send } from '../host.svelte'
  import { toLastStep } from '../input/focus'
  import { committing } from '../input/type-ahead'

  /** Shows the players what is on the desk, and takes it down once the desk holds something else, or a secret. */
  interface Props {
    sorcerer: { id: string; hidden: boolean }
    /** Holds only the fields that the stakes depend on. Null while there is nothing to roll for. */
    command: AnyCommand | null
    secret: boolean
  }
  const { sorcerer, command, secret }: Props = $props()

  const staked = $derived(host.campaign.display.stakes === sorcerer.id)
  const unseen = $derived(secret || sorcerer.hidden)
  const onDesk = $derived(command && JSON.stringify(command))

  const drop = (): Promise<unknown> => send({ type: 'display.drop-stakes' })

  const toggle = committing(async ({ detail }: MouseEvent) => {
    // Moves the focus to the dice box, so that digits typed next do not choose a sorcerer.
    if (detail > 0) toLastStep()
    await (staked ? drop() : command && send(command))
  })

  $effect(() => {
    stakedOn[sorcerer.id] = staked ? (stakedOn[sorcerer.id] ?? untrack(() => onDesk)) : null
  })

  // Depends on the desk only. If it reacted to the display too, undoing the drop would at once drop them again.
  $effect(() => {
    const [now, hide] = [onDesk, unseen]
    untrack(() => {
      if (staked && (hide || now !== (stakedOn[sorcerer.id] ??= now))) void drop()
    })
  })
</script>

<button
  class="tool"
  aria-label="Show the stakes"
  title="Show the players the stakes"
  aria-pressed={staked}
  disabled={!staked && (unseen || !command)}
  onclick={toggle}
>
  <Monitor />
</button>
