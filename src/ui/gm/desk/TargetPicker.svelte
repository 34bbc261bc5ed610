<script lang="ts">
  import { dotted, LIMITS } from '../../../core/words'
  import Listbox from '../../widgets/Listbox.svelte'
  import { keys } from '../input/hotkeys'
  import { people } from '../people/people.svelte'
  import { aimName, aimsIn, called, characterOf, sameAim, type Aim } from './targets'

  /** Every desk's way to aim: a box that finds anyone by name, and buttons for the likely ones. Put it in a row. */
  interface Props {
    /** The ids that get a button. */
    atHand: string[]
    /** Each has a button that is pressed. */
    picked?: Aim[]
    /** It takes a new name too. */
    strangers?: boolean
    /** It takes several names, with commas between. */
    several?: boolean
    /** Beside a character's name, such as the chance to hit them. */
    note?: (id: string) => string | undefined
    onpick: (aim: Aim) => void
    /** A pressed button is pressed again. */
    ondrop?: (aim: Aim) => void
    /** To move the focus on. */
    ondone?: () => void
  }
  const { atHand, picked = [], strangers = false, several, note, onpick, ondrop, ondone }: Props = $props()

  const id = $props.id()
  let box: HTMLInputElement
  let text = $state('')
  let focused = $state(false)
  /** The option that the arrow keys have reached. */
  let place = $state<number>()

  export const focus = (): void => box.focus()

  const typed = $derived(text.trim())
  const isPicked = (aim: Aim): boolean => picked.some((one) => sameAim(one, aim))
  const buttons = $derived.by(() => {
    const likely = atHand.map((character): Aim => ({ character }))
    return [...likely, ...picked.filter((aim) => !likely.some((one) => sameAim(one, aim)))]
  })
  const understood = $derived.by(() => {
    const aims = typed ? aimsIn(typed, strangers) : null
    return aims && (several || aims.length === 1) ? aims : null
  })
  /** What was understood comes first. */
  const options = $derived.by((): Aim[][] => {
    if (!focused && !typed) return []
    const { exactly, partly } = called(typed)
    const found = [...exactly, ...partly].map(({ id }): Aim[] => [{ character: id }])
    const isNew = strangers && typed && exactly.length === 0 && partly.length > 0
    const others = found.filter(
      ([aim]) => understood?.length !== 1 || characterOf(understood[0])?.id !== aim?.character,
    )
    return [...(understood ? [understood] : []), ...others, ...(isNew ? [[{ name: typed }]] : [])]
  })
  const active = $derived(place ?? (understood ? 0 : -1))

  function about(aim: Aim): string {
    const one = characterOf(aim)
    if (!one) return 'someone new'
    const { health, count, standing, hidden, down } = one
    const state = down ? 'down' : health && `${health.current}/${health.max}`
    return dotted(count > 1 && `×${standing}`, state, hidden && 'hidden', note?.(one.id))
  }

  function take(aims: Aim[]): void {
    for (const aim of aims) if (!isPicked(aim)) onpick(aim)
    text = ''
    place = undefined
  }

  function choose(aims: Aim[]): void {
    take(aims)
    box.blur()
    ondone?.()
  }

  function toggle(aim: Aim): void {
    const drops = isPicked(aim)
    if (drops) ondrop?.(aim)
    choose(drops ? [] : [aim])
  }

  function pressed(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (event.key === 'Escape') take([])
    if (!move && event.key !== 'Enter') return
    event.preventDefault()
    event.stopPropagation()
    if (move) place = Math.max(0, Math.min(options.length - 1, active + move))
    else if (options[active] || !typed) choose(options[active] ?? [])
  }

  function left(): void {
    focused = false
    place = undefined
    // The box is still the active one if it was the window that lost the focus.
    if (understood && document.activeElement !== box) take(understood)
  }

  /** Nothing is cast past a name that was not understood. */
  function holdBack(event: Event): void {
    if (!typed || !(event.target as Element).closest('[data-commits] > :last-child')) return
    event.preventDefault()
    event.stopPropagation()
    box.focus()
  }
</script>

<svelte:window onfocusincapture={holdBack} onclickcapture={holdBack} />

<input
  bind:this={box}
  bind:value={text}
  style:anchor-name="--{id}"
  role="combobox"
  aria-label="Aim at"
  data-field="targets"
  aria-controls={id}
  aria-expanded={options.length > 0}
  aria-invalid={Boolean(typed) && !understood}
  aria-activedescendant={options[active] && `${id}-${active}`}
  placeholder="Aim at… (@)"
  autocomplete="off"
  maxlength={LIMITS.name}
  onfocus={() => (focused = true)}
  onblur={left}
  oninput={() => (place = undefined)}
  onkeydown={pressed}
  {@attach keys(() => (box.focus(), true), '@')}
/>
{#if typed || options.length > 0}
  <div
    class="list"
    role="presentation"
    popover="manual"
    style:position-anchor="--{id}"
    onmousedown={(event) => event.preventDefault()}
    {@attach (list) => list.showPopover()}
  >
    {#if typed && active < 0}
      <p class="bad small" role="alert">{options.length > 0 ? 'Which one?' : `“${typed}” is not one character.`}</p>
    {/if}
    <Listbox {id} label="Who it could be" items={options} {active} onpick={choose}>
      {#snippet children(aims)}
        <bdi class="grow clip">{aims.map(aimName).join(', ')}</bdi>
        <span class="muted small whole">{aims.map(about).filter(Boolean).join(', ')}</span>
      {/snippet}
    </Listbox>
  </div>
{/if}
{#each buttons as aim, nth (nth)}
  {const beside = $derived(aim.character && note?.(aim.character))}
  <button
    type="button"
    class="slim aim"
    title={dotted(aimName(aim), about(aim))}
    aria-label="Aim at {dotted(aimName(aim), beside)}"
    aria-pressed={ondrop || picked.length > 0 ? isPicked(aim) : undefined}
    onclick={() => toggle(aim)}
  >
    <bdi class={['clip', { secret: people.byId.get(aim.character ?? '')?.hidden }]}>{aimName(aim)}</bdi>
    {#if beside}<span class="muted">{beside}</span>{/if}
  </button>
{/each}

<style>
  input {
    flex: none;
    width: 7.5rem;
    min-height: max(24px, 1.75rem);
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
  }
  .aim {
    gap: 0.3em;
    max-width: 10rem;
  }
  .list {
    position-area: bottom span-right;
    position-try-fallbacks:
      flip-block,
      flip-inline,
      flip-block flip-inline;
    inset: auto;
    display: flex;
    flex-direction: column;
    width: 19rem;
    max-height: 16rem;
    margin: 0.2rem 0;
    padding: 0.25rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    box-shadow: 0 0.4rem 1.2rem #0008;
  }
  p {
    padding: 0.25em 0.5em;
  }
</style>
