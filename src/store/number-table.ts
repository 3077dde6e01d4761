/*
 * A hash table on disk, from a number to a list of numbers, that is read a bucket at a time.
 * Everything is a 32-bit word, and a position counts words from the start of the file.
 *
 *   directory   the position of each bucket, then the position after the last
 *   bucket      key, length, list; key, length, list; …; checksum
 *
 * A bucket's checksum starts from its place in the directory, so damage to either is noticed.
 */

export type TablePlace = readonly [position: number, buckets: number]

export type ReadWords = (position: number, count: number) => Int32Array

export class IndexDamage extends Error {
  override message = 'the search index is damaged'
}

export function checksum(seed: number, words: Int32Array, start: number, end: number): number {
  let sum = ~seed
  for (let index = start; index < end; index++) sum = ((sum << 5) - sum + (words[index] as number)) | 0
  return sum
}

/** The lowest bit of a key tells its kind, and would leave half of the buckets nearly empty. */
const bucketOf = (key: number, buckets: number): number => (key >>> 1) % buckets

/** Up to this many words, reading a whole directory costs about as much as reading two words of it. */
const SMALL_DIRECTORY = 16_384

export function openTable(read: ReadWords, place: TablePlace): (key: number) => Int32Array | undefined {
  const { 0: position, 1: buckets } = place
  let directory: Int32Array | undefined
  return (key) => {
    const bucket = bucketOf(key, buckets)
    if (buckets < SMALL_DIRECTORY) directory ??= read(position, buckets + 1)
    const bounds = directory?.subarray(bucket) ?? read(position + bucket, 2)
    const start = bounds[0] as number
    return findIn(read(start, (bounds[1] as number) - start), position + bucket, key)
  }
}

function findIn(bucket: Int32Array, slot: number, key: number): Int32Array | undefined {
  const last = bucket.length - 1
  if (bucket[last] !== checksum(slot, bucket, 0, last)) throw new IndexDamage()
  for (let at = 0; at < last; ) {
    const end = at + 2 + (bucket[at + 1] as number)
    if (bucket[at] === key) return bucket.subarray(at + 2, end)
    at = Math.max(end, at + 2)
  }
  return undefined
}

const KEYS_PER_BUCKET = 2

/** The words of a table that will be written at `position`. */
export function encodeTable(
  lists: ReadonlyMap<number, readonly number[]>,
  position: number,
): { words: Int32Array; place: TablePlace } {
  const count = Math.ceil(lists.size / KEYS_PER_BUCKET) || 1
  const sizes = new Int32Array(count).fill(1)
  for (const [key, list] of lists) {
    const bucket = bucketOf(key, count)
    sizes[bucket] = (sizes[bucket] as number) + 2 + list.length
  }
  const starts = new Int32Array(count + 1).fill(count + 1)
  sizes.forEach((size, bucket) => {
    starts[bucket + 1] = (starts[bucket] as number) + size
  })

  const words = new Int32Array(starts[count] as number)
  words.set(starts.map((start) => position + start))
  const ends = starts.slice(0, count)
  for (const [key, list] of lists) {
    const bucket = bucketOf(key, count)
    const at = ends[bucket] as number
    words[at] = key
    words[at + 1] = list.length
    words.set(list, at + 2)
    ends[bucket] = at + 2 + list.length
  }
  ends.forEach((end, bucket) => {
    words[end] = checksum(position + bucket, words, starts[bucket] as number, end)
  })
  return { words, place: [position, count] }
}
