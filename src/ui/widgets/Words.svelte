<script lang="ts" module>
  const LETTER = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]`
  // Up to the next letter of another script, or a mark with which Cresset joins the parts of a line.
  const RIGHT_TO_LEFT = String.raw`(${LETTER}(?:[^\p{L}·:;“”()\n]*(?:${LETTER}|\u0640))*\p{M}*)`
  // Far quicker, and most lines fail it.
  const IN_THEIR_BLOCKS = /[\u0590-\u08ff\ufb1d-\ufefc\u{10e60}-\u{10eff}\u{1e900}-\u{1eeff}]/u
</script>

<script lang="ts">
  /** A line that may hold names. One written right to left is set apart, or it would take its neighbors with it. */
  const { text }: { text: string } = $props()
</script>

{#if IN_THEIR_BLOCKS.test(text)}
  {#each text.split(new RegExp(RIGHT_TO_LEFT, 'u')) as part, index (index)}{#if index % 2}<bdi>
        {part}
      </bdi>{:else}{part}{/if}{/each}
{:else}{text}{/if}
