export const figure = (value: number): string => value.toLocaleString('en')

/** An incomplete rate is a lower bound. */
export function rate({ per100, incomplete }: { per100: number | null; incomplete: boolean }): string {
  return per100 === null ? '–' : `${incomplete ? '≥' : ''}${per100.toFixed(1)}`
}
