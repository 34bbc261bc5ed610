<script lang="ts">
  import { percent } from '../../../core/words'
  import type { Outcome } from '../../../systems/amber/resolve'
  import { BLOW_NAMES } from '../../../systems/amber/words'

  /** An outcome in a word or a figure. With `roomy`, a percentage is labeled, so that it is not read as odds. */
  const { outcome, roomy = false }: { outcome: Outcome; roomy?: boolean } = $props()

  const words = $derived.by(() => {
    const { verdict, direct, ruled } = outcome
    if (verdict === 'stopped') return 'Stopped'
    if (verdict === 'open') return 'A blow'
    if (!direct) return BLOW_NAMES[verdict]
    if (verdict === 'partial') return ruled ? 'Partial' : `${roomy ? 'Partial, ' : ''}${percent(direct.share)}`
    return verdict === 'none' ? 'Nothing' : direct.tie && !ruled ? 'Full, a tie' : 'Full'
  })
  const TONES = { full: 'good', partial: 'caution', none: 'bad', stopped: 'bad', open: 'muted' }
</script>

<span class="whole {TONES[outcome.verdict]}">{words}</span>
