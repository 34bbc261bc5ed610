<script lang="ts">
  import { characterOf } from '../../gm/desk/targets'
  import { capital, numeral } from '../../../core/words'
  import { amberSorcerers, drafts } from './draft.svelte'

  const draft = drafts.onDesk

  /** Every spell that could be thrown against this one, the target's first. */
  const aimedAt = $derived(characterOf(draft.target)?.id)
  const rivals = $derived(
    amberSorcerers()
      .filter(({ id, benched }) => id !== draft.sorcerer && !benched)
      .toSorted((a, b) => Number(b.id === aimedAt) - Number(a.id === aimedAt))
      .map(({ id: sorcerer, name, hung }) => ({
        sorcerer,
        name,
        spells: [
          ...hung
            .filter(({ spell }) => spell.kind !== 'shield')
            .map(({ id, spell, power }) => ({
              words: `${spell.name}, ${capital(spell.kind)} ${numeral(power)}`,
              counter: { sorcerer, hung: id },
            })),
          { words: 'a personal Indirect spell', counter: { sorcerer, spell: { kind: 'indirect' as const } } },
        ],
      })),
  )

  const keyOf = (counter: typeof draft.terms.counter): string =>
    counter ? `${counter.sorcerer}/${counter.hung ?? ''}` : ''

  function choose(key: string): void {
    const chosen = rivals.flatMap(({ spells }) => spells).find(({ counter }) => keyOf(counter) === key)
    draft.terms.counter = chosen && { ...chosen.counter }
  }
</script>

<select aria-label="Counter" bind:value={() => keyOf(draft.terms.counter), choose}>
  <option value="">No counter</option>
  {#each rivals as { sorcerer, name, spells } (sorcerer)}
    {#each spells as { words, counter } (keyOf(counter))}<option value={keyOf(counter)}>{name}: {words}</option>{/each}
  {/each}
</select>

<style>
  select {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
</style>
