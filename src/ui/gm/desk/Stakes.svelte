<script lang="ts" module>
  /** What each sorcerer's desk held when their stakes went up, by the button or by an undo. It outlasts a look at another desk. */
  const stakedOn: Record<string, string | null> = {}
</script>

<script lang="ts">
  import Monitor from '~icons/lucide/monitor'
  import { untrack } from 'svelte'
  import type { AnyCommand } from '../../../host/games/rulebook'
  import { send, host } from '../host.svelte'
  import { toLastStep } from '../input/focus'
  import { committing } from '../input/type-ahead'

  /** Shows the players what is on the desk, and takes it down once the desk holds something else, or a secret. */
  interface Props {
    sorcerer: { id: string; hidden: boolean }
    /** With only what the stakes depend on. Null while there is nothing to roll for. */
    command: AnyCommand | null
    secret: boolean
  }
  const { sorcerer, command, secret }: Props = $props()

  const staked = $derived(host.campaign.display.stakes === sorcerer.id)
  const unseen = $derived(secret || sorcerer.hidden)
  const onDesk = $derived(command && JSON.stringify(command))

  const drop = (): Promise<unknown> => send({ type: 'display.drop-stakes' })

  const toggle = committing(async ({ detail }: MouseEvent) => {
    // After a click, digits are dice.
    if (detail > 0) toLastStep()
    await (staked ? drop() : command && send(command))
  })

  $effect(() => {
    stakedOn[sorcerer.id] = staked ? (stakedOn[sorcerer.id] ?? untrack(() => onDesk)) : null
  })

  // It follows the desk alone. If it followed the display too, no undo could get past the drop.
  $effect(() => {
    const [now, hide] = [onDesk, unseen]
    untrack(() => {
      if (staked && (hide || now !== (stakedOn[sorcerer.id] ??= now))) void drop()
    })
  })
</script>

<button
  aria-label="Show the stakes"
  title="Show the players the stakes"
  aria-pressed={staked}
  disabled={!staked && (unseen || !command)}
  onclick={toggle}
>
  <Monitor />
</button>
