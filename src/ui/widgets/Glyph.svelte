<script lang="ts">
  const PATHS = {
    spark: 'M8 1c.6 4 3 6.4 7 7-4 .6-6.4 3-7 7-.6-4-3-6.4-7-7 4-.6 6.4-3 7-7z',
    sun: 'M8 4.6a3.4 3.4 0 1 0 0 6.8 3.4 3.4 0 0 0 0-6.8M8 0l1.2 3.3H6.8zM8 16l-1.2-3.3h2.4zM0 8l3.3-1.2v2.4zM16 8l-3.3 1.2V6.8zM2.3 2.3l3.2 1.5-1.7 1.7zM13.7 13.7l-3.2-1.5 1.7-1.7zM2.3 13.7l1.5-3.2 1.7 1.7zM13.7 2.3l-1.5 3.2-1.7-1.7z',
    moon: 'M7 1.5a6.5 6.5 0 1 0 7.5 7.5A5.3 5.3 0 0 1 7 1.5z',
    flame:
      'M8.3.5c.3 2.3 1.5 3.4 2.8 4.8C12.4 6.7 13.5 8 13.5 10a5.5 5.5 0 0 1-11 0c0-1.3.5-2.4 1.4-3.3.2 1.1.8 1.8 1.7 2C5 5.5 6 2.5 8.3.5z',
  }

  /** A small solid shape, in the color of the text. */
  const { shape }: { shape: keyof typeof PATHS } = $props()
</script>

<svg viewBox="0 0 16 16" aria-hidden="true"><path d={PATHS[shape]} /></svg>

<style>
  svg {
    flex: 0 1 auto;
    width: var(--glyph, 0.95em);
    height: var(--glyph, 0.95em);
    overflow: visible;
    fill: currentColor;
  }
</style>
