<script lang="ts">
  import { send, host } from '../host.svelte'
  import OwedGroup from './OwedGroup.svelte'

  const newestFirst = $derived(host.campaign.owed.toReversed().sort((a, b) => Number(b.required) - Number(a.required)))
  const groups = $derived(
    Map.groupBy(newestFirst, ({ sorcerer, data, required }) => `${sorcerer} ${data.type} ${required}`),
  )
  const firsts = $derived([...groups.values()].flatMap(([first]) => first ?? []))
  const total = (rows: typeof firsts): number => rows.reduce((sum, { alike }) => sum + alike, 0)
</script>

{#if groups.size > 0}
  <section id="owed" class="has-tools" aria-label="Owed">
    <div class="row head">
      <h2 class="label grow">Owed{total(firsts) > 1 ? ` · ${total(firsts)}` : ''}</h2>
      {#if total(firsts.filter(({ required }) => !required)) > 1}
        <button class="quiet small tool" onclick={() => send({ type: 'owed.waive-optional' })}>
          Waive the optional
        </button>
      {/if}
    </div>
    <ul class="scroll">
      {#each groups as [key, rows] (key)}
        {#if rows[0]}<OwedGroup {rows} first={rows[0]} />{/if}
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    max-height: 27cqh;
  }
  .head {
    flex: none;
    height: max(24px, 1.75rem);
    padding-left: 0.5rem;
  }
</style>
