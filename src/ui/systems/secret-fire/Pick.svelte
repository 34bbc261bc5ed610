<script lang="ts">
  import { listed } from '../../../core/words'
  import type { DraftKey } from '../../../host/contract'
  import type { Path, Severity } from '../../../systems/secret-fire/words'
  import Dialog from '../../gm/dialogs/Dialog.svelte'
  import { liveQuery } from '../../gm/host.svelte'
  import { Form } from '../../gm/input/form.svelte'
  import { matching } from '../../matching'
  import Flames from '../../widgets/Flames.svelte'
  import { nameIn } from './board'

  /** Picks `many` rows of a table. The box takes a result from real dice, a word to find, or the GM's own. */
  interface Props {
    table: Severity | 'costs'
    path?: Path
    many: number
    choose: (picked: (number | string)[]) => unknown
    draftKey: DraftKey
    close: () => void
  }
  const { table, path, many, choose, draftKey, close }: Props = $props()

  const source = liveQuery(() => ({ type: 'secret-fire.table', table }))
  const { fields } = new Form(
    () => ({ typed: '', picked: [] as (number | string)[] }),
    () => draftKey,
  )

  const result = $derived(/^\d[\d ]*$/.test(fields.typed) ? Number(fields.typed.replaceAll(' ', '')) : null)
  const named = $derived(source.value?.rows.some(({ paths }) => path && paths.includes(path)))
  const suits = (paths: Path[]): boolean => !path || !named || paths.length === 0 || paths.includes(path)
  const rows = $derived.by(() => {
    const all = source.value?.rows.toSorted((a, b) => Number(suits(b.paths)) - Number(suits(a.paths))) ?? []
    return result === null
      ? matching(all, fields.typed, ({ title, text }) => [title, text])
      : all.filter(({ from, to }) => from <= result && result <= to)
  })

  async function take(one: number | string | undefined): Promise<void> {
    if (one !== undefined)
      fields.picked = fields.picked.includes(one)
        ? fields.picked.filter((other) => other !== one)
        : [...fields.picked, one]
    fields.typed = ''
    if (fields.picked.length < (one === undefined ? 1 : many)) return
    if (await choose($state.snapshot(fields.picked))) close()
    else fields.picked = []
  }

  const entered = (): void =>
    void take(fields.typed.trim() ? (result ?? rows[0]?.from ?? fields.typed.trim()) : undefined)
</script>

<Dialog title={source.value?.name ?? 'Table'} width={50} height={42} onsubmit={entered}>
  <div class="row">
    <input
      class="grow"
      aria-label="A result, a word to find, or your own"
      placeholder="Type the {source.value?.dice ?? 'dice'} result, a word to find, or your own"
      bind:value={fields.typed}
    />
    {#if fields.typed.trim() && result === null}<button type="button" onclick={() => take(fields.typed.trim())}>
        Use my words
      </button>{/if}
    {#if many > 1}<button type="button" disabled={fields.picked.length === 0} onclick={() => take(undefined)}>
        Use {fields.picked.length} of {many}
      </button>{/if}
  </div>
  <ul class="scroll">
    {#each rows as row (row)}
      {const { from, to, title, text, paths, mark, effects } = $derived(row)}
      {const lead = $derived(text.startsWith(title) ? title : '')}
      <li>
        <button
          type="button"
          class={['item', { muted: !suits(paths) }]}
          aria-current={fields.picked.includes(from)}
          onclick={() => take(from)}
        >
          <span class="muted key">{from === to ? from : `${from}–${to}`}</span>
          <span class="grow">
            <b>{lead}</b>{text.slice(lead.length)}
            {#if effects}<span class="small muted">Applies {effects}.</span>{/if}
            {#if !suits(paths)}<span class="small">For {listed(paths.map((id) => nameIn('paths', id)))}.</span>{/if}
          </span>
          {#if mark !== null}<span class="row small whole"><Flames count={1} />Mark</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  button.item {
    align-items: baseline;
    padding-block: 0.4rem;
    outline-offset: -2px;
  }
  .key {
    flex: 0 0 3.2rem;
  }
</style>
