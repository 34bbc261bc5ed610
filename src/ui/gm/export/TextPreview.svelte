<script lang="ts">
  const { text }: { text: string } = $props()

  const DRAWN = 30_000
</script>

<textarea class="grow" aria-label="Preview" readonly spellcheck="false" value={text.slice(0, DRAWN)}></textarea>
{#if text.length > DRAWN}<p class="muted small">This is only the start. Copy and Save take all of it.</p>{/if}

<style>
  textarea {
    padding: 0.6rem 0.8rem;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    font: var(--source);
    resize: none;
  }
  p {
    padding: 0.3rem 0.8rem;
    border-top: 1px solid var(--line);
  }
</style>
