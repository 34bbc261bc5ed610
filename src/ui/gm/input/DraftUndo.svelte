<script lang="ts" generics="Draft">
  import Undo from '~icons/lucide/undo-2'
  import { tick, untrack } from 'svelte'
  import { isShown } from './focus'
  import { Steps } from './steps.svelte'

  /** Gives a form's draft the undo keys, which would otherwise take back a cast behind it. */
  let { draft = $bindable() }: { draft: Draft } = $props()

  const json = $derived(JSON.stringify(draft))
  const steps = new Steps(untrack(() => json))
  let button: HTMLElement

  /** A text box has the browser's own undo. */
  const boxInUse = (): Element | null => document.querySelector(':is(input:not([type=checkbox]), textarea):focus')

  $effect(() => {
    const box = json ? boxInUse() : null
    // After a tick, so that the form's own corrections join the same step.
    void tick().then(() => steps.note(json, box))
  })

  function restore(was: string | undefined): void {
    if (was) draft = JSON.parse(was) as Draft
  }

  function pressed(event: KeyboardEvent): void {
    const key = event.key.toLowerCase()
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || !isShown(button) || boxInUse()) return
    event.preventDefault()
    event.stopPropagation()
    restore(key === 'y' || event.shiftKey ? steps.redo() : steps.undo())
  }
</script>

<svelte:window onkeydowncapture={pressed} />

<button
  bind:this={button}
  type="button"
  class="quiet"
  data-repeats
  aria-label="Take back a change"
  title="Take back a change (Ctrl Z)"
  disabled={!steps.any}
  onclick={() => restore(steps.undo())}
>
  <Undo />
</button>
