<script lang="ts">
  import type { Sum } from '../../../core/dice/sum'
  import { sizeWords, subtracts, termWords } from '../../../core/dice/term-words'
  import { openReference } from '../dialogs/open'

  /** A sum term by term, each a link to the rule behind it. `follows` gives the first term a sign too. */
  const { sum, system, follows = false }: { sum: Sum; system: string; follows?: boolean } = $props()

  const AUTHORITIES = { rule: 'The game’s rule', ruling: 'A table ruling', override: 'Your override' }
</script>

{#each sum.terms as term, index (index)}
  {const { label, authority, article } = $derived(term)}
  {const leads = $derived(index === 0 && !follows)}
  {const words = $derived(leads ? termWords(term, true) : `${label} ${sizeWords(term)}`)}
  {leads ? '' : subtracts(term) ? ' − ' : ' + '}{#if article}<a
      href="#{article}"
      class={authority}
      title="{AUTHORITIES[authority]}. Open it in the reference."
      onclick={(event) => {
        event.preventDefault()
        openReference(system, article)
      }}
    >
      {words}
    </a>{:else}<span class={authority} title={AUTHORITIES[authority]}>{words}</span>{/if}
{/each}

<style>
  a {
    color: inherit;
    text-decoration: underline dotted var(--edge);
    text-underline-offset: 0.2em;
    white-space: nowrap;
  }
  .ruling {
    color: var(--moon);
  }
  .override {
    color: var(--spark);
    font-style: italic;
  }
</style>
