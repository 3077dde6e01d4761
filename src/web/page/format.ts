export const figure = (value: number): string => value.toLocaleString('en')

/** An incomplete rate is only the least that the true one can be. */
export function rate({ per100, incomplete }: { per100: number | null; incomplete: boolean }): string {
  return per100 === null ? '–' : `${incomplete ? '≥' : ''}${per100.toFixed(1)}`
}
