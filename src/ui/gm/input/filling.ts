// Some choices fill in a form only after a wait. They do so in the order made, and before the form is sent.
let last: Promise<unknown> = Promise.resolve()

export function filling(fill: () => Promise<unknown>): void {
  last = last.then(fill).catch(reportError)
}

export function filled(): Promise<unknown> {
  return last
}
