import type { DeskTarget } from '../../gm/desk/targets'
import { send } from '../../gm/host.svelte'
import { Form } from '../../gm/input/form.svelte'
import type { CastState } from './draft.svelte'

export type CastView = NonNullable<CastState['last']>

export function damageHint({ shares }: CastView): string {
  return shares.length > 1 ? `Real dice: ${shares.length} sums` : 'Real dice: their sum'
}

type DamageForm = Form<{ targets: DeskTarget[]; typed: string }>

/** The desk and the owed tray share one draft, so what was typed follows the cast there. */
export function damageForm(cast: () => CastView): DamageForm {
  return new Form(
    () => ({ targets: cast().targets as DeskTarget[], typed: '' }),
    () => ['damage', 'entries', cast().entry],
  )
}

/** With nothing typed, Cresset rolls. */
export async function dealDamage(sorcerer: string, { entry }: CastView, form: DamageForm): Promise<unknown> {
  const { targets, typed } = form.fields
  const took = Object.fromEntries(targets.map(({ character = '', took }) => [character, took]))
  const done = await send({ type: 'spelljammer.damage', sorcerer, entry, damageDice: typed.trim() || undefined, took })
  if (done) form.reset()
  return done
}
