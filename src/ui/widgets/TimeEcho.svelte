<script lang="ts">
  import type { TimeUse } from '../../core/calendar/queries'
  import { liveQuery } from '../gm/host.svelte'
  import Words from './Words.svelte'

  /** Says how a time will be read, before it is sent. In a `.fields` grid it takes a row. */
  interface Props {
    phrase: string | undefined
    /** The field's name in its command. */
    field: string
    /** `quoted`, the safe choice, is for a phrase that players may get to read. */
    use?: TimeUse
  }
  const { phrase, field, use = 'quoted' }: Props = $props()

  const reading = liveQuery(() => (phrase?.trim() ? { type: 'time', phrase, field, use } : null))
</script>

<p class={['small', reading.error ? 'bad' : 'muted']} aria-live="polite" data-echo>
  <Words text={reading.error || (reading.value?.echo ?? '')} />
</p>

<style>
  p {
    grid-column: 1 / -1;
    min-height: 1.3em;
  }
  :global(.fields) > p {
    margin-top: -0.3rem;
  }
</style>
