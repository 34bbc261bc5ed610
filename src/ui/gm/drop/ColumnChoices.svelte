<script lang="ts" generics="Role extends string">
  import type { Choice, Columns } from '../../../formats/grid'

  interface Props {
    reading: Columns<Role>
    /** The roles that a column can have, which include `unused`. */
    names: Record<Role, string>
    /** A column that is given a role takes it from the columns with these. */
    rivals?: Partial<Record<Role, Role[]>>
    /** The GM's latest choice, which `reading` reflects only once the host has answered. */
    chosen: Choice<Role> | undefined
    onchoose: (choice: Choice<Role>) => void
  }
  const { reading, names, rivals, chosen, onchoose }: Props = $props()

  const UNUSED = 'unused' as Role

  const roles = $derived(reading.columns.map(({ role }, at) => chosen?.roles?.[at] ?? role))

  function give(column: number, role: Role): void {
    const others = roles.map((other) => (rivals?.[role]?.includes(other) ? UNUSED : other))
    onchoose({ headed: chosen?.headed, roles: others.with(column, role) })
  }
</script>

<div role="group" aria-label="Columns of {reading.title || 'the grid'}">
  <div class="row small">
    <span class="grow clip muted">Columns{reading.title && ` of ${reading.title}`}</span>
    {#if reading.headed !== null}
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => chosen?.headed ?? reading.headed ?? false, (headed) => onchoose({ headed })}
        />
        The first row is a header
      </label>
    {/if}
  </div>
  <div class="columns">
    {#each reading.columns as { heading, samples }, at (at)}
      {const name = $derived(heading || `Column ${at + 1}`)}
      <div class={['column', roles[at] === 'unused' && 'muted']}>
        <b class="clip small" title={name}>{name}</b>
        <span class="clip small muted">{samples.join(' · ') || 'Empty'}</span>
        <select aria-label="Use of {name}" bind:value={() => roles[at] ?? UNUSED, (role) => give(at, role)}>
          {#each Object.entries(names) as [role, words] (role)}<option value={role}>{words}</option>{/each}
        </select>
      </div>
    {/each}
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.6rem, 1fr));
    gap: 0.35rem;
    margin-top: 0.3rem;
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    padding: 0.35rem 0.45rem 0.45rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .column.muted {
    border: 1px dashed var(--line);
    background: none;
  }
</style>
