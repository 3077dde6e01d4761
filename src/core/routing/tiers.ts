import type { Tier } from '../settings/settings.ts'

export const TIERS: readonly Tier[] = ['small', 'mid', 'large']

export type Tiers = Record<Tier, string>

/** A model that the account lists. A lower `priority` comes first in the host's own picker. */
export type ListedModel = { slug: string; description: string; priority: number }

/** The family in a slug is the steadier sign: "Fast" describes both the small and the middle model. */
const SIGNS: Record<Tier, { family: RegExp; description: RegExp }> = {
  large: { family: /\bastra\b/, description: /frontier|most (?:demanding|capable|intelligent)/i },
  small: {
    family: /\b(?:luna|mini|nano)\b/,
    description: /fast and (?:affordable|efficient)|(?:easier|simpler) tasks|lightweight|\b(?:mini|nano)\b/i,
  },
  mid: { family: /\bsol\b/, description: /workhorse|everyday|balanced|general/i },
}

const OUTDATED = /\b(?:older|previous|legacy|deprecated)\b/i

/** A tier that nothing fits borrows its neighbour's model, since only listed models can be run. */
export function sortIntoTiers(models: readonly ListedModel[]): Tiers | undefined {
  const age = ({ description }: ListedModel): number => Number(OUTDATED.test(description))
  const ranked = [...models].sort((a, b) => age(a) - age(b) || a.priority - b.priority)
  const [first] = ranked
  if (!first) return undefined

  const found: Partial<Tiers> = {}
  for (const sign of ['family', 'description'] as const) {
    for (const tier of ['large', 'small', 'mid'] as const) {
      const unused = ranked.filter(({ slug }) => !Object.values(found).includes(slug))
      const fits = (model: ListedModel): boolean =>
        SIGNS[tier][sign].test(sign === 'family' ? model.slug : model.description)
      found[tier] ??= unused.find(fits)?.slug
    }
  }
  const mid = found.mid ?? found.large ?? first.slug
  return { small: found.small ?? mid, mid, large: found.large ?? mid }
}
