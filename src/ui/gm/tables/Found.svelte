<script lang="ts" module>
  /** What is to become of a table that was read. `replace` is followed by another table's id. */
  export type Fate = 'extra' | 'skip' | `replace ${string}`
</script>

<script lang="ts">
  import { count, LIMITS } from '../../../core/words'
  import type { FoundTable } from '../../../formats/tables'
  import Field from '../../widgets/Field.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { purposeOf, type KeptTable } from './kept'
  import Problems from './Problems.svelte'
  import Rows from './Rows.svelte'

  interface Props {
    found: FoundTable
    name: string
    fate: Fate
    tables: KeptTable[]
    /** The fates of all that were found: two cannot replace one table. */
    taken: string[]
    /** Among several, each shows only its first rows, so that the GM sees what becomes of all. */
    alone: boolean
  }
  let { found, name = $bindable(), fate = $bindable(), tables, taken, alone }: Props = $props()

  const GLIMPSE = 3

  const { dice, rows, problems } = $derived(found)
  const keepable = $derived(rows.length > 0 && rows.length <= LIMITS.tableRows)
  const size = $derived(`A table needs from 1 to ${LIMITS.tableRows} rows, and this has ${rows.length}.`)
  let whole = $derived(alone)
</script>

<section class="stack" aria-label={found.name}>
  <div class="choices">
    <TextField label="Name" required={fate !== 'skip'} bind:value={name} />
    <Field label="What to do with it">
      <select disabled={!keepable} bind:value={fate}>
        <option value="extra">Keep as an extra table</option>
        {#each tables as kept (kept.id)}
          {const replacing = $derived(`replace ${kept.id}`)}
          <option value={replacing} disabled={replacing !== fate && taken.includes(replacing)}>
            Replace {purposeOf(kept)}
          </option>
        {/each}
        <option value="skip">Skip it</option>
      </select>
    </Field>
  </div>
  <Problems problems={keepable ? problems : [size, ...problems]} />
  <div class="row">
    <p class="grow">
      {dice} · {count(rows.length, 'row')}
      {#if keepable && problems.length === 0}<span class="good">· no gaps or overlaps</span>{/if}
    </p>
    {#if rows.length > GLIMPSE}
      <button type="button" class="quiet small" aria-expanded={whole} onclick={() => (whole = !whole)}>
        {whole ? 'Show fewer' : 'Show every row'}
      </button>
    {/if}
  </div>
  <Rows rows={rows.slice(0, whole ? LIMITS.tableRows : GLIMPSE)} />
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.6rem 0.7rem 0.4rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.7rem;
  }
</style>
