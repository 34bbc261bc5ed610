import type { DOMAINS } from './words'

/** Things that a player might try in each Domain, from a cantrip to a Third. They are Cresset's own. */
export const EXAMPLES: Record<(typeof DOMAINS)[number], [string, string, string, string]> = {
  harm: [
    'A wick is snuffed, a cup splits, the curds go off.',
    'A swordsman’s arm is scorched. A rival takes to his bed.',
    'A squad is felled, or the gatehouse wall comes down.',
    'The harvest fails in a province. A fort is laid flat.',
  ],
  control: [
    'A sentry loses his words, or his grip on the torch.',
    'A thief is rooted where she stands, or flees in terror.',
    'A magistrate does as he is bid until the audience ends.',
    'A family is sworn to serve, and its grandchildren too.',
  ],
  conceal: [
    'Nobody glances at the key on the table.',
    'One walks past the watch. A whisper goes unheard.',
    'The whole band is unseen. A witness misremembers.',
    'A village drops off every map, and out of every mind.',
  ],
  reveal: [
    'A prickle says that the wine or the room is wrong.',
    'Who stood here last night? Is the merchant lying?',
    'A corpse answers. A council in another city is overheard.',
    'The founding of the temple is watched as it happened.',
  ],
  transform: [
    'Water tastes of wine. A white cloth blushes red.',
    'A borrowed face, skin like leather, a latch bent open.',
    'A statue walks. A man grows a tiger’s jaws.',
    'A prince is a serpent for life. A grove turns to salt.',
  ],
  bind: [
    'Something small in the rafters wakes and mutters.',
    'A well spirit runs an errand, or lodges in a bead.',
    'The thing that haunts the ford is corked in a jar.',
    'A river god comes to terms, or is chained under its shrine.',
  ],
  ward: [
    'Rats and petty bad luck pass the cradle by.',
    'No ghost crosses this doorway before tomorrow.',
    'Nothing uncanny enters the caravan’s camp all night.',
    'A holy city is shut to demons while its walls stand.',
  ],
  travel: [
    'The left fork feels right. A few steps leave no prints.',
    'One outruns the dogs, or is over the wall unseen.',
    'A courier is at the coast by dusk. Pursuers meet their own tracks.',
    'One stride joins two shrines a kingdom apart.',
  ],
}
