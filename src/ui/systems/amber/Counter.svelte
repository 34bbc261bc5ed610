<script lang="ts">
  import { characterOf } from '../../gm/desk/targets'
  import { capital, numeral } from '../../../core/words'
  import { among } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import { amberSorcerers, drafts } from './draft.svelte'

  const draft = $derived(drafts.onDesk)

  /** Every spell that could be thrown against this one, the target's first. */
  const aimedAt = $derived(characterOf(draft.target)?.id)
  const spells = $derived(
    amberSorcerers()
      .filter(({ id, benched }) => id !== draft.sorcerer && !benched)
      .toSorted((a, b) => Number(b.id === aimedAt) - Number(a.id === aimedAt))
      .flatMap(({ id: sorcerer, name, hung }) => [
        ...hung
          .filter(({ spell }) => spell.kind !== 'shield')
          .map(({ id, spell, power }) => ({
            id: `${sorcerer}/${id}`,
            name: `${name}: ${spell.name}, ${capital(spell.kind)} ${numeral(power)}`,
            counter: { sorcerer, hung: id },
          })),
        {
          id: `${sorcerer}/`,
          name: `${name}: a personal Indirect spell`,
          counter: { sorcerer, spell: { kind: 'indirect' as const } },
        },
      ]),
  )
  const { counter } = $derived(draft.terms)

  function choose(key: string): void {
    draft.terms.counter = structuredClone(spells.find(({ id }) => id === key)?.counter)
  }
</script>

{#if spells.length > 0}
  <SelectField
    label="Countered by"
    span="all"
    {...among(spells, 'Nobody')}
    bind:value={() => (counter ? `${counter.sorcerer}/${counter.hung ?? ''}` : ''), choose}
  />
{/if}
