/** A key handler for a box in which Enter acts. Left alone, the same Enter would press whatever takes the focus. */
export function onEnter(act: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter') return
    event.preventDefault()
    act()
  }
}
