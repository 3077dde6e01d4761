/* SHA-256 as in FIPS 180-4. Every hook needs one short hash, and `node:crypto` or a library would cost it a millisecond or more. */

const PRIMES: number[] = []
for (let number = 2; PRIMES.length < 64; number++) {
  let isPrime = true
  for (let divisor = 2; isPrime && divisor * divisor <= number; divisor++) isPrime = number % divisor !== 0
  if (isPrime) PRIMES.push(number)
}

const fractionBits = (root: number): number => ((root % 1) * 2 ** 32) | 0
const INITIAL_STATE = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)))
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)))

const BLOCK_BYTES = 64

export function sha256Hex(text: string): string {
  const message = padded(new TextEncoder().encode(text))
  let state = INITIAL_STATE
  for (let start = 0; start < message.byteLength; start += BLOCK_BYTES)
    state = compress(state, message, start)
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('')
}

function padded(bytes: Uint8Array): DataView {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES)
  blocks.set(bytes)
  blocks[bytes.length] = 0x80
  const view = new DataView(blocks.buffer)
  view.setBigUint64(blocks.length - 8, BigInt(bytes.length * 8))
  return view
}

const rotate = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits))

function compress(state: readonly number[], message: DataView, start: number): number[] {
  const schedule = new Int32Array(64)
  const word = (index: number): number => schedule[index] as number
  let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = state
  for (let round = 0; round < 64; round++) {
    if (round < 16) schedule[round] = message.getInt32(start + 4 * round)
    else {
      const early = word(round - 15)
      const late = word(round - 2)
      const mixed =
        (rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3)) +
        (rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10))
      schedule[round] = word(round - 16) + word(round - 7) + mixed
    }
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g))
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c))
    const sum = h + choice + (ROUND_CONSTANTS[round] as number) + word(round)
    h = g
    g = f
    f = e
    e = (d + sum) | 0
    d = c
    c = b
    b = a
    a = (sum + majority) | 0
  }
  return [a, b, c, d, e, f, g, h].map((value, index) => (value + (state[index] as number)) | 0)
}
