<script lang="ts">
  import X from '~icons/lucide/x'
  import type { Tree } from '../../../core/settings/merge-patch'
  import type { FieldSchema } from '../../../core/settings/queries'
  import { onEnter } from '../input/hotkeys'
  import NumberGroup from './NumberGroup.svelte'

  /** A table whose rows the GM may add and remove. */
  interface Props {
    schema: FieldSchema
    rows: Record<string, Tree>
    standard: Record<string, Tree>
    all: Tree
  }
  let { schema, rows = $bindable(), standard, all }: Props = $props()

  const row = $derived(schema.additionalProperties || {})
  const many = $derived(Object.keys(rows).length)
  const full = $derived(many >= (schema.most ?? Infinity))
  const removed = $derived(Object.keys(standard).filter((id) => !Object.hasOwn(rows, id)))
  const standardOf = (id: string): Tree | undefined => (Object.hasOwn(standard, id) ? standard[id] : undefined)
  let typed = $state('')

  /** The id is made of the name, so a row that is added again is the one that past play knew. */
  function add(): void {
    const name = typed.trim()
    if (!name || full) return
    const stem =
      name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 40) ?? 'row'
    let id = stem
    for (let nth = 2; id in rows; nth++) id = `${stem}-${nth}`
    const blank = Object.entries(row.properties ?? {}).map(([key, field]) => [key, field.default ?? field.minimum])
    rows[id] = structuredClone({ ...(standardOf(id) ?? Object.fromEntries(blank)), name })
    typed = ''
  }

  function restore(id: string): void {
    const back = Object.keys(standard).filter((one) => one === id || Object.hasOwn(rows, one))
    rows = { ...Object.fromEntries(back.map((one) => [one, structuredClone(standard[one] ?? {})])), ...rows }
  }
</script>

<ul class={['row wrap', { lines: Object.keys(row.properties ?? {}).length > 1 }]}>
  {#each Object.entries(rows) as [id, { name }] (id)}
    <li class={['row', { added: !standardOf(id) }]}>
      <NumberGroup schema={row} label={String(name)} within={rows} key={id} standard={standardOf(id)} {all} />
      <button
        type="button"
        class="quiet"
        aria-label="Remove {name}"
        title="Remove"
        disabled={many === 1}
        onclick={() => delete rows[id]}
      >
        <X />
      </button>
    </li>
  {/each}
</ul>
<div class="row wrap">
  <input
    aria-label="A new {schema.noun}"
    placeholder={full ? `There are at most ${schema.most}` : `A new ${schema.noun}`}
    disabled={full}
    bind:value={typed}
    onblur={add}
    onkeydown={onEnter(add)}
  />
  <button type="button" disabled={full} onclick={add}>Add</button>
  {#each removed as id (id)}
    <button type="button" class="quiet" disabled={full} onclick={() => restore(id)}>
      Restore {standard[id]?.name}
    </button>
  {/each}
</div>

<style>
  ul {
    gap: 0.2rem 0.6rem;
  }
  li {
    align-items: start;
    gap: 0.1rem;
  }
  li > button {
    margin-top: 24px;
  }
  .lines li {
    width: 100%;
  }
  .added :global(input) {
    border-color: var(--moon);
  }
</style>
