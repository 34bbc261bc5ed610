import { sameName } from '../../../core/words'
import { plainSpell, type Spell } from '../../../systems/amber/words'

/** A spell being typed. It is the book's while it has that name, and is its own again once the name goes on. */
export class Typing {
  spell = $state(plainSpell())
  #own: Spell | undefined

  constructor(private readonly book: () => Spell[]) {}

  #known(name: string): Spell | undefined {
    return this.book().find((spell) => sameName(spell.name, name.trim()))
  }

  #take({ name, kind, attacks, lasting, circle, lynchpins, minutes }: Spell): void {
    this.spell = { name, kind, attacks, lasting, circle, lynchpins: [...lynchpins], minutes }
  }

  begin(spell: Spell): void {
    this.#take(spell)
    this.#own = this.#known(spell.name) && plainSpell()
  }

  rename(name: string): void {
    const [was, known] = [this.#known(this.spell.name), this.#known(name)]
    if (known !== was) {
      const own = this.#own ?? this.spell
      this.#take(known ?? own)
      this.#own = known && own
    }
    this.spell.name = name
  }
}
