<script lang="ts">
  import Eye from '~icons/lucide/eye'
  import EyeOff from '~icons/lucide/eye-off'
  import Sparkles from '~icons/lucide/sparkles'
  import { VISIBILITY_NAMES, type Visibility } from '../../../core/words'
  import { hotkey } from '../input/hotkeys'

  /** Who sees a cast or a roll. Each press moves to the next choice; a hidden character is never public. */
  interface Props {
    visibility: Visibility | undefined
    hidden: boolean
    /** A roll has no effect to show by itself. */
    plain?: boolean
  }
  let { visibility = $bindable(), hidden, plain = false }: Props = $props()

  const forCasts = $derived<Visibility[]>(hidden ? ['gm', 'effect'] : ['public', 'effect', 'gm'])
  const choices = $derived(forCasts.filter((choice) => !plain || choice !== 'effect'))
  const index = $derived(Math.max(0, choices.indexOf(visibility ?? 'public')))
  const current = $derived(choices[index] ?? 'gm')
  const Icon = $derived({ public: Eye, effect: Sparkles, gm: EyeOff }[current])
</script>

<button
  class={{ secret: current !== 'public' }}
  type="button"
  data-repeats
  title="What the players see. Press to change (*)"
  onclick={() => (visibility = choices[(index + 1) % choices.length])}
  {@attach hotkey('*')}
>
  <Icon />{VISIBILITY_NAMES[current]}
</button>
