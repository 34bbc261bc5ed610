<script lang="ts">
  import { patchBetween, same } from '../../../core/settings/merge-patch'
  import Columns from '../../widgets/Columns.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { send, type Answered } from '../host.svelte'
  import DraftUndo from '../input/DraftUndo.svelte'
  import { Form } from '../input/form.svelte'
  import BeforeAfter from './BeforeAfter.svelte'
  import NumberTable from './NumberTable.svelte'

  /** Every game's house numbers, drawn from its schema. Nothing changes until it is kept. */
  const { system, game }: { system: string; game: Answered<'house-numbers'> } = $props()

  const form = new Form(
    () => game.numbers,
    () => [`numbers ${system}`],
  )
  const draft = form.fields
  const numbers = $derived(patchBetween(game.numbers, $state.snapshot(draft)))
  const command = $derived(Object.keys(numbers).length > 0 ? ({ type: 'numbers.set', system, numbers } as const) : null)
</script>

<Dialog
  title="{game.name}: house numbers"
  width={80}
  height={44}
  submit="Keep the changes"
  onsubmit={() => !command || send(command)}
>
  {#snippet tools()}<DraftUndo bind:draft={form.fields} />{/snippet}
  <Columns widths="1fr 21rem">
    <div class="tables scroll">
      {#each Object.entries(game.tables) as [key, schema] (key)}
        <NumberTable {schema} {key} standard={game.standard[key]} all={draft} />
      {/each}
    </div>
    <div class="scroll compared"><BeforeAfter {command} /></div>
  </Columns>
  {#snippet footer()}
    <button
      type="button"
      disabled={same(draft, game.standard)}
      onclick={() => (form.fields = structuredClone(game.standard))}
    >
      Reset all
    </button>
    <span class="muted small">A change holds from now on. Past play stays as it was.</span>
  {/snippet}
</Dialog>

<style>
  .tables {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
    align-content: start;
    gap: 1rem 1.5rem;
    padding: 3px 0.5rem 3px 3px;
  }
  .compared {
    padding-left: 1rem;
    border-left: 1px solid var(--line);
  }
</style>
