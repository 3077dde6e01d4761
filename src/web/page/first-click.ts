/** For a button that removes its own row: the second half of a double click would land on the next row. */
export function onFirstClick(run: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) run()
  }
}
