/** 30 bits, which V8 keeps without allocating. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 2
}

/** A search term's key is even and a facet's is odd, so no word can collide with a facet. */
export const termKey = (term: string): number => hashOf(term) & ~1

/** What a correction is filed under besides its words. */
export type Facet =
  | 'searchable'
  | 'standing'
  | 'lasting'
  | 'one-task'
  | 'latest'
  | 'id'
  | 'kind'
  | 'command'
  | 'path'
  | 'project'
  | 'repository'

export const facetKey = (facet: Facet, value = ''): number => hashOf(`${facet} ${value}`) | 1
