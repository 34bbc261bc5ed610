<script lang="ts">
  import { count, LIMITS } from '../../../core/words'
  import type { ListedTable } from '../../../host/contract'
  import Field from '../../widgets/Field.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { isKeepable, type Candidate, type Importing } from './importing.svelte'
  import { purposeOf } from './names'
  import Problems from './Problems.svelte'
  import Rows from './Rows.svelte'

  interface Props {
    candidate: Candidate
    importing: Importing
    tables: ListedTable[]
    /** What is to be done with each table found, since two cannot replace the same one. */
    taken: string[]
  }
  const { candidate, importing, tables, taken }: Props = $props()

  const GLIMPSE = 3

  const { id, found, name, fate } = $derived(candidate)
  const { dice, rows, problems } = $derived(found)
  const keepable = $derived(isKeepable(found))
  const size = $derived(`A table needs from 1 to ${LIMITS.tableRows} rows, and this has ${rows.length}.`)
  // Among several, each shows only its first rows, so that the GM sees what becomes of all.
  const alone = $derived(taken.length === 1)
  let whole = $derived(alone)
</script>

<section class="stack" aria-label={found.name}>
  <div class="choices">
    <TextField
      label="Name"
      required={fate !== 'skip'}
      bind:value={() => name, (typed = '') => (importing.fields.names[id] = typed)}
    />
    <Field label="What to do with it">
      <select disabled={!keepable} bind:value={() => fate, (chosen) => (importing.fields.fates[id] = chosen)}>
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
  }
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.7rem;
  }
</style>
