<script lang="ts">
  import { tick } from 'svelte'
  import Listbox from '../../widgets/Listbox.svelte'
  import Words from '../../widgets/Words.svelte'
  import { screenOf, type Action, type Actions } from '../games.svelte'
  import { host, liveQuery, send } from '../host.svelte'
  import { keyName } from '../input/hotkeys'
  import { matching } from '../../matching'
  import { reading } from '../notes/reading.svelte'
  import { openCharacter, setHidden } from '../people/open'
  import { choose, selection } from '../selection.svelte'
  import Dialog from './Dialog.svelte'
  import { openReference } from './open'
  import { openLater } from './overlays.svelte'

  const { actions, close }: { actions: Actions; close: () => void } = $props()

  const MOST_OFFERED = 40

  let typed = $state('')
  let place = $state(0)
  const reference = liveQuery(() => ({ type: 'reference' }))
  const prep = liveQuery(() => ({ type: 'prep' }))
  const foes = liveQuery(() => ({ type: 'foes' }))

  const offers = $derived.by((): Action[] => {
    const { sorcerers, characters, notes } = host.campaign
    const systems = [...new Set(sorcerers.map(({ system }) => system))]
    const chosen = selection.sorcerer
    return [
      ...systems.flatMap((system) => screenOf(system)?.actions?.(chosen?.system === system ? chosen : undefined) ?? []),
      ...Object.values(actions).filter((action) => action !== actions.palette),
      ...sorcerers.flatMap(({ id, name, hidden, benched }) => [
        { label: name, run: () => choose(id) },
        { label: `${name}: sheet`, run: () => openCharacter(id) },
        { label: `${name}: ${hidden ? 'reveal to' : 'hide from'} the players`, run: () => setHidden(id, !hidden) },
        {
          label: `${name}: ${benched ? 'bring to the table' : 'send offstage'}`,
          keywords: 'absent, away, bench',
          run: () => send({ type: 'sorcerer.edit', sorcerer: id, benched: !benched }),
        },
      ]),
      ...characters
        .filter(({ system }) => !system)
        .map(({ id, name, aliases, knownAs, notes }) => ({
          label: name,
          keywords: [...aliases, knownAs, notes].join(' '),
          run: () => choose(id),
        })),
      ...[...(prep.value ?? []), ...(foes.value ?? [])].map(({ id, name, ...item }) => ({
        label: `${name}: prepared ${'kind' in item ? item.kind : 'foe'}`,
        run: () => openLater(import('../prep/Prep.svelte'), { first: id }),
      })),
      ...notes.map(({ id, name }) => ({ label: `${name}: notes`, run: () => reading.turnTo(id) })),
      ...(reference.value ?? [])
        .filter(({ system }) => systems.includes(system))
        .map(({ id, title, system, game, rule, rulings }) => ({
          label: `${game} rule: ${title}`,
          keywords: [...rule, ...rulings].join(' '),
          run: () => openReference(system, id),
        })),
    ]
  })

  let passages = $state.raw<Action[]>([])
  let searching: Promise<void> | undefined
  $effect(() => {
    passages = []
    if (typed.trim().length > 1 && host.campaign.notes.length > 0) searching = findPassages(typed)
  })

  async function findPassages(words: string): Promise<void> {
    const places = await (await import('../notes/library')).searchNotes(words, MOST_OFFERED)
    if (words !== typed) return
    passages = places.map(({ note, section, title }) => ({
      label: title ? `${title}, in ${note.name}` : `The start of ${note.name}`,
      run: () => reading.turnTo(note.id, section),
    }))
  }

  /** Only for "show" and a name, so that a hurried Enter in search of something else gives no picture away. */
  const showings = $derived.by((): Action[] => {
    if (!/^\s*show\s+\S/i.test(typed)) return []
    const { pictures, characters } = host.campaign
    return [
      ...pictures.map(({ id, name, caption }) => ({
        label: `Show the picture ${name}`,
        keywords: caption,
        run: () => send({ type: 'picture.show', picture: id }),
      })),
      ...characters
        .filter(({ portrait }) => portrait)
        .map(({ id, name }) => ({
          label: `Show the portrait of ${name}`,
          run: () => send({ type: 'picture.show', character: id }),
        })),
    ]
  })

  const among = (some: Action[]): Action[] =>
    matching(some, typed, ({ label, keywords = '' }) => [label, keywords]).slice(0, MOST_OFFERED)
  const found = $derived([...among(offers), ...among(showings), ...passages])

  async function run(offer: Action | undefined): Promise<void> {
    if (!offer) return
    close()
    await tick()
    offer.run()
  }

  /** Enter may come before the notes have been read. */
  async function submit(): Promise<void> {
    if (!found[place]) await searching
    void run(found[place])
  }

  function pressed(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!move) return
    event.preventDefault()
    place = (place + move + found.length) % found.length
  }
</script>

<Dialog title="Find" width={36} height={30} onsubmit={submit}>
  <input
    role="combobox"
    aria-label="An action, a character, words of your notes or a rule"
    aria-controls="offers"
    aria-expanded={found.length > 0}
    aria-activedescendant={found.length > 0 ? `offers-${place}` : undefined}
    placeholder="An action, a character, words of your notes or a rule"
    bind:value={typed}
    oninput={() => (place = 0)}
    onkeydown={pressed}
  />
  <Listbox id="offers" label="Matches" items={found} active={place} onpick={run}>
    {#snippet children({ label, key })}
      <span class="grow clip"><Words text={label} /></span>
      {#if key}<kbd>{keyName(key)}</kbd>{/if}
    {/snippet}
  </Listbox>
  {#if found.length === 0}<p class="muted">Nothing is called that. Try a shorter word.</p>{/if}
</Dialog>
