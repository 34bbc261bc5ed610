<script lang="ts">
  import type { GmOwed } from '../../../core/owed/view'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { host, liveQuery, send } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import { committing } from '../../gm/input/type-ahead'
  import TextField from '../../widgets/TextField.svelte'
  import type { OwnSorcerer } from './draft.svelte'

  /** Settles an owed roll with a row, a number rolled by hand, or the GM's own words. */
  const { owed, close }: { owed: GmOwed; close: () => void } = $props()

  const games = liveQuery(() => ({ type: 'homebrew.games' }))
  const sorcerer = $derived(host.campaign.sorcerers.find(({ id }) => id === owed.sorcerer) as OwnSorcerer | undefined)
  const table = $derived(
    games.value
      ?.find(({ id }) => id === sorcerer?.game)
      ?.game.tables.find(({ id }) => 'table' in owed.data && id === owed.data.table),
  )
  const { fields } = new Form(
    () => ({ typed: '' }),
    () => ['pick', 'owed', owed.id],
  )

  const settle = (given: string): Promise<unknown> =>
    send({
      type: 'homebrew.consequence',
      owed: owed.id,
      ...(/^\d+$/.test(given) ? { result: Number(given) } : { text: given }),
    })
  const choose = committing(async (result: number) => (await settle(String(result))) && close())
</script>

<Dialog title="{owed.who}: {owed.label}" submit="Apply" width={38} onsubmit={() => settle(fields.typed.trim())}>
  <TextField
    label="What the {table?.dice ?? 'dice'} showed, or your own words"
    field="result text"
    required
    bind:value={fields.typed}
  />
  <ul>
    {#each table?.rows ?? [] as { from, to, text } (from)}
      <li>
        <button type="button" class="item" onclick={() => choose(from)}>
          <span class="muted whole">{from === to ? from : `${from}–${to}`}</span>{text}
        </button>
      </li>
    {/each}
  </ul>
</Dialog>
