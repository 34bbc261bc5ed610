<script lang="ts">
  import { tick } from 'svelte'
  import Words from '../../widgets/Words.svelte'
  import { screenOf, type Action, type Actions } from '../games.svelte'
  import { host, liveQuery, send } from '../host.svelte'
  import { keyName } from '../input/hotkeys'
  import { matching } from '../input/matching'
  import { offerToRevealPast } from '../journal/open'
  import { openSheet } from '../people/open'
  import { choose, selection } from '../selection.svelte'
  import Dialog from './Dialog.svelte'
  import { openReference } from './open'

  const { actions, close }: { actions: Actions; close: () => void } = $props()

  let typed = $state('')
  let place = $state(0)
  const reference = liveQuery(() => ({ type: 'reference' }))

  const offers = $derived.by((): Action[] => {
    const { sorcerers } = host.campaign
    const systems = [...new Set(sorcerers.map(({ system }) => system))]
    const chosen = selection.sorcerer
    return [
      ...systems.flatMap((system) => screenOf(system)?.actions?.(chosen?.system === system ? chosen : undefined) ?? []),
      ...Object.values(actions).filter((action) => action !== actions.palette),
      ...sorcerers.flatMap(({ id, name, hidden, benched }) => [
        { label: name, run: () => choose(id) },
        { label: `${name}: sheet`, run: () => openSheet(id) },
        {
          label: `${name}: ${hidden ? 'reveal to' : 'hide from'} the players`,
          run: async () =>
            (await send({ type: 'sorcerer.edit', sorcerer: id, hidden: !hidden })) && hidden && offerToRevealPast(id),
        },
        {
          label: `${name}: ${benched ? 'back to the table' : 'bench'}`,
          run: () => send({ type: 'sorcerer.edit', sorcerer: id, benched: !benched }),
        },
      ]),
      ...(reference.value ?? [])
        .filter(({ system }) => systems.length === 0 || systems.includes(system))
        .map(({ id, title, system, game, rule, rulings }) => ({
          label: `${game} rule: ${title}`,
          keywords: [...rule, ...rulings].join(' '),
          run: () => openReference(system, id),
        })),
    ]
  })
  const found = $derived(matching(offers, typed, ({ label, keywords = '' }) => [label, keywords]).slice(0, 40))

  async function run(offer: Action | undefined): Promise<void> {
    if (!offer) return
    close()
    await tick()
    offer.run()
  }

  function pressed(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!move) return
    event.preventDefault()
    place = (place + move + found.length) % found.length
    document.getElementById(`offer-${place}`)?.scrollIntoView({ block: 'nearest' })
  }
</script>

<Dialog title="Find" width={36} height={30} onsubmit={() => void run(found[place])}>
  <input
    role="combobox"
    aria-label="An action, a sorcerer or a rule"
    aria-controls="offers"
    aria-expanded="true"
    aria-activedescendant={found.length > 0 ? `offer-${place}` : undefined}
    placeholder="An action, a sorcerer or a rule"
    bind:value={typed}
    oninput={() => (place = 0)}
    onkeydown={pressed}
  />
  <div id="offers" class="scroll" role="listbox" aria-label="Matches" tabindex="-1">
    {#each found as offer, index (index)}
      <button
        type="button"
        id="offer-{index}"
        class="item"
        role="option"
        tabindex="-1"
        aria-selected={index === place}
        aria-current={index === place}
        onclick={() => run(offer)}
      >
        <span class="grow clip"><Words text={offer.label} /></span>
        {#if offer.key}<kbd>{keyName(offer.key)}</kbd>{/if}
      </button>
    {/each}
  </div>
  {#if found.length === 0}<p class="muted">Nothing is called that. Try a shorter word.</p>{/if}
</Dialog>
