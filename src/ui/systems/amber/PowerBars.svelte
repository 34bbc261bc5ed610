<script lang="ts">
  import type { Sum } from '../../../core/dice/sum'
  import { capital, dotted, numeral } from '../../../core/words'
  import type { Outcome, ResolvedCast } from '../../../systems/amber/resolve'
  import { guardWords } from '../../../systems/amber/words'
  import SumLine from '../../gm/desk/SumLine.svelte'

  /** The spell's Power as a bar, over a bar of all that it must get past, and the sums behind both. */
  const { cast, outcome }: { cast: ResolvedCast; outcome: Outcome | undefined } = $props()

  interface Part {
    look: 'barrier' | 'defense' | 'threshold'
    label: string
    amount: number
    /** How much of the Power it takes up. */
    length: number
    sum?: Sum
    note?: string
  }

  const parts = $derived.by((): Part[] => {
    const { shield } = cast
    const part = (look: Part['look'], label: string, amount: number, more: Partial<Part> = {}): Part => ({
      look,
      label,
      amount,
      length: Math.max(0, amount),
      ...more,
    })
    if (shield) return [part('barrier', 'Strength', shield.strength), part('threshold', 'Duration', shield.duration)]
    const barriers = [...cast.barriers, ...(outcome?.shield ? [outcome.shield] : [])].map(
      ({ what, strength, beaten, met, left }) =>
        part(
          'barrier',
          capital(what),
          strength,
          beaten ? { length: met - left, note: `gives way; ${left} goes on` } : { note: 'holds' },
        ),
    )
    if (!outcome?.direct) return barriers
    const { defense, threshold, effect } = outcome.direct
    return [
      ...barriers,
      part('defense', 'Defense', defense.total, { sum: defense }),
      part('threshold', 'Threshold', threshold.score, {
        note: `(${capital(threshold.attribute)}), against Effect ${effect}`,
      }),
    ]
  })
  const power = $derived(Math.max(0, cast.power.total))
  const scale = $derived(
    Math.max(
      1,
      power,
      parts.reduce((all, { length }) => all + length, 0),
    ),
  )
  const widthOf = (length: number): string => `${(length / scale) * 100}%`
  const words = $derived(
    dotted(`Power ${numeral(cast.power.total)}`, ...parts.map(({ label, amount }) => `${label} ${numeral(amount)}`)),
  )
</script>

{#snippet line(look: string, label: string, amount: number, sum?: Sum, note?: string)}
  <li>
    <i class={look}></i><b>{label} {numeral(amount)}</b>
    {#if sum && sum.terms.length > 0}= <SumLine {sum} system="amber" />{/if}
    {#if note}<span class="muted">{note}</span>{/if}
  </li>
{/snippet}

<div class="bars" role="img" aria-label={words}>
  <div><i class="power" style:width={widthOf(power)}></i></div>
  <div>
    {#each parts.filter(({ length }) => length > 0) as { look, label, length } (label)}
      <i class={look} style:width={widthOf(length)}></i>
    {/each}
  </div>
</div>
<ul class="small" aria-label="The reckoning">
  {@render line('power', 'Power', cast.power.total, cast.power, cast.source.speed === 'power' ? '' : '· draining')}
  {#each parts as { look, label, amount, sum, note } (label)}{@render line(look, label, amount, sum, note)}{/each}
  {#if outcome?.blow && outcome.arriving > 0}
    {const guard = $derived(guardWords(outcome.blow))}
    {@render line('blow', 'A blow of Strength', outcome.arriving, undefined, guard && `against ${guard}`)}
  {/if}
</ul>

<style>
  .bars {
    display: grid;
    flex: none;
    gap: 0.15rem;
    margin-top: 0.15rem;
  }
  .bars div {
    display: flex;
    height: clamp(0.6rem, 2vh, 1.3rem);
    border-radius: 0.25rem;
    background: var(--raised);
  }
  i {
    border-radius: 0.25rem;
  }
  .bars i {
    transition: width 0.15s;
  }
  ul {
    display: grid;
    flex: none;
    gap: 0.1rem;
  }
  li i {
    display: inline-block;
    width: 0.85em;
    height: 0.85em;
    margin-right: 0.45em;
    vertical-align: -0.08em;
  }
  .power,
  .blow {
    background: var(--flame);
  }
  .barrier {
    border: 1px solid var(--moon);
    background: repeating-linear-gradient(135deg, var(--moon) 0 0.12rem, transparent 0 0.32rem);
  }
  .defense {
    background: var(--moon);
  }
  .threshold {
    border: 2px solid var(--spark);
  }
</style>
