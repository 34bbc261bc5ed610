<script lang="ts" generics="Type extends AnyCommand['type']">
  import CornerDownLeft from '~icons/lucide/corner-down-left'
  import type { AnyCommand } from '../../../host/games/rulebook'
  import { livePreview, send, type DoneBy, type Fields } from '../host.svelte'
  import { lastStep } from '../input/hotkeys'
  import { committing } from '../input/type-ahead'

  /** The last step of a cast: type real dice and press Enter, or press Space and Cresset rolls. */
  interface Props {
    type: Type
    /** The command's fields, given what was typed, or undefined to have Cresset roll. */
    fields: (dice: string | undefined) => Fields<NoInfer<Type>>
    /** Extra fields for the preview only, so that a refusal that the GM can allow (an overdraft) does not hide it. */
    assuming?: Partial<Fields<NoInfer<Type>>>
    /** The arithmetic of what was typed, shown before Enter. */
    echo: (done: DoneBy<NoInfer<Type>>) => { text: string; good: boolean }
    ondone?: (done: DoneBy<NoInfer<Type>>) => void
    /** What may be typed, shown while the box is empty. */
    hint: string
    /** A word that may be typed in place of numbers. Other letters stay the desk's keys. */
    word?: string
    label?: string
    submit?: string
    /** False where there is nothing to roll. */
    rolls?: boolean
    disabled?: boolean
    onkeydown?: (event: KeyboardEvent, empty: boolean) => void
  }
  const {
    type,
    fields,
    assuming,
    echo,
    ondone,
    hint,
    word = '',
    label = 'Dice',
    submit = 'Cast',
    rolls = true,
    disabled = false,
    onkeydown,
  }: Props = $props()

  let typed = $state('')
  let box: HTMLInputElement | null

  const command = (given: string | undefined): AnyCommand => ({ type, ...fields(given) }) as unknown as AnyCommand
  const dice = $derived(typed.trim())
  const preview = livePreview(() => (dice && !disabled ? { ...command(dice), ...assuming } : null))
  const echoed = $derived(dice && !preview.error && preview.value ? echo(preview.value as DoneBy<Type>) : null)

  export function focus(): void {
    box?.focus()
  }

  const commit = committing(async (given: string | undefined) => {
    const done = !disabled && (await send(command(given)))
    if (!done) return
    typed = ''
    // So that the number keys choose a character again.
    box?.blur()
    ondone?.(done as DoneBy<Type>)
  })

  function pressed(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && (event.key !== ' ' || dice)) return onkeydown?.(event, !dice)
    event.preventDefault()
    void commit(dice || undefined)
  }
</script>

<div class="row">
  <input
    bind:this={box}
    bind:value={typed}
    aria-label={label}
    placeholder="Dice"
    autocomplete="off"
    data-numbers={word}
    onkeydown={pressed}
    {@attach lastStep}
  />
  <output
    class={[
      'grow small',
      { muted: !echoed, good: echoed?.good, bad: dice && (preview.error || echoed?.good === false) },
    ]}
    title={preview.error}
  >
    {dice && !disabled ? preview.error || echoed?.text : hint}
  </output>
  {#if rolls}<button type="button" {disabled} onclick={() => commit(undefined)}>Roll <kbd>Space</kbd></button>{/if}
  <button type="button" class="primary" {disabled} onclick={() => commit(dice || undefined)}>
    {submit} <kbd aria-hidden="true"><CornerDownLeft /></kbd>
  </button>
</div>

<style>
  div {
    flex: none;
    gap: 0.4rem;
    height: 2.35rem;
  }
  input {
    flex: none;
    width: 5.2rem;
    height: 100%;
    font-size: 1.1rem;
  }
  input:focus-visible {
    outline-color: var(--fire);
  }
  output {
    max-height: 2.3em;
    overflow: hidden;
    line-height: 1.15;
  }
  .good,
  .bad {
    font-weight: 600;
  }
  kbd {
    display: inline-flex;
  }
  /* The echo needs the room more than the key caps do. */
  @media (max-width: 1250px) {
    kbd {
      position: absolute;
      clip-path: inset(50%);
    }
    button {
      position: relative;
      overflow: hidden;
    }
  }
</style>
