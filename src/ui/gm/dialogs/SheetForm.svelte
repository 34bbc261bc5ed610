<script lang="ts" module>
  export interface Draft {
    name: string
    role: 'player' | 'npc'
    hidden: boolean
    system: string
    portrait?: string | undefined
    sheet: Record<string, unknown>
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import SelectField from '../../widgets/SelectField.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { choose, unmask } from '../actions'
  import Dialog from '../Dialog.svelte'
  import { loadGame, screenOf } from '../games.svelte'
  import { send, shown } from '../host.svelte'
  import { notify } from '../notices.svelte'
  import PortraitField from './PortraitField.svelte'
  import SheetTools from './SheetTools.svelte'

  const { id, saved, close }: { id: string | null; saved: Draft; close: () => void } = $props()

  let draft = $state(untrack(() => structuredClone(saved)))
  const SheetFields = $derived(screenOf(draft.system)?.SheetFields)
  const games = $derived(shown.app.games)

  async function playing(system: string): Promise<void> {
    const sheet = (await loadGame(system))?.blankSheet() ?? {}
    draft = { ...draft, system, sheet }
  }

  /** Only what the GM changed is sent, so that what play has changed meanwhile stands. */
  function changed<Shape extends object>(now: Shape, was: Shape): Partial<Shape> {
    const differs = ([key, value]: [string, unknown]): boolean =>
      JSON.stringify(value) !== JSON.stringify(was[key as keyof Shape])
    return Object.fromEntries(Object.entries(now).filter(differs)) as Partial<Shape>
  }

  async function save(): Promise<boolean> {
    if (!id) {
      const done = await send({ ...draft, type: 'sorcerer.add' })
      if (done) choose(done.result.id)
      return Boolean(done)
    }
    const { name, role, hidden } = changed(draft, saved)
    const portrait = draft.portrait === saved.portrait ? undefined : (draft.portrait ?? null)
    const done = await send({
      type: 'sorcerer.edit',
      sorcerer: id,
      name,
      role,
      hidden,
      portrait,
      sheet: changed(draft.sheet, saved.sheet),
    })
    if (done && hidden === false) unmask(id)
    return Boolean(done)
  }

  /** A sorcerer copied from another campaign fills the form when pasted anywhere in it. */
  async function pasted(event: ClipboardEvent): Promise<void> {
    const text = event.clipboardData?.getData('text').trim() ?? ''
    if (id || !text.startsWith('{"type":"sorcerer.add"')) return
    event.preventDefault()
    try {
      const copy = JSON.parse(text) as Draft
      const game = await loadGame(copy.system)
      if (game) draft = { ...copy, sheet: { ...game.blankSheet(), ...copy.sheet } }
    } catch {
      notify('That copy of a sorcerer is cut short. Copy it again.', 'refusal')
    }
  }
</script>

<svelte:document onpaste={pasted} />

<Dialog title={id ? saved.name : 'A new sorcerer'} place="desk" submit={id ? 'Keep changes' : 'Add'} onsubmit={save}>
  {#snippet tools()}
    {#if id}<SheetTools {id} {close} />{:else}<span class="muted small">
        Or paste one copied from another campaign.
      </span>{/if}
  {/snippet}
  <div class="fields">
    <TextField label="Name" required span={2} bind:value={draft.name} />
    {#if !id}
      <SelectField
        label="Game"
        options={games.map((game) => game.id)}
        name={(system) => games.find((game) => game.id === system)?.name ?? ''}
        bind:value={() => draft.system, playing}
      />
    {/if}
    <SelectField
      label="Played by"
      options={['player', 'npc'] as const}
      name={(role) => (role === 'npc' ? 'You (an NPC)' : 'A player')}
      bind:value={() => draft.role, (role) => Object.assign(draft, { role }, !id && { hidden: role === 'npc' })}
    />
    <SelectField
      label="To the players"
      options={[false, true]}
      name={(hidden) => (hidden ? 'Hidden' : 'Known')}
      bind:value={draft.hidden}
    />
    <PortraitField bind:portrait={draft.portrait} />
  </div>
  {#if SheetFields}
    {#key draft.system}<div class="fields"><SheetFields bind:sheet={draft.sheet} adding={!id} /></div>{/key}
  {/if}
</Dialog>
