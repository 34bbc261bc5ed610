import { sameName } from '../../../core/words'
import { plainSpell, type Spell } from '../../../systems/amber/words'

export function partsOf({ name, kind, attacks, lasting, circle, lynchpins, minutes }: Spell): Spell {
  return { name, kind, attacks, lasting, circle, lynchpins: [...lynchpins], minutes }
}

/** While a typed name matches a spell in the book, the other fields show that spell. Otherwise they keep what was typed. */
export class SpellNaming {
  /** What was typed, while the book's spell is shown in its place. */
  #own: Spell | undefined

  constructor(
    private readonly book: () => Spell[],
    private readonly fields: { spell: Spell },
  ) {}

  #known(name: string): Spell | undefined {
    return this.book().find((spell) => sameName(spell.name, name.trim()))
  }

  begin(spell: Spell): void {
    this.fields.spell = partsOf(spell)
    this.#own = this.#known(spell.name) && plainSpell()
  }

  rename(name: string): void {
    const [was, known] = [this.#known(this.fields.spell.name), this.#known(name)]
    if (known !== was) {
      const own = this.#own ?? this.fields.spell
      this.fields.spell = partsOf(known ?? own)
      this.#own = known && own
    }
    this.fields.spell.name = name
  }
}
