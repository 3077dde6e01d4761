import fc from 'fast-check'
import { expect, test } from 'vitest'
import { prepareExchange, REPLY_LENGTH } from '../capture/exchange-limits.ts'
import { maskSecrets } from '../text/secrets.ts'
import { correctionFrom } from './finding.ts'

function stored(reply, point) {
  return correctionFrom({
    exchange: prepareExchange({ request: '', answer: '', reply, via: 'prompt' }),
    labels: { durable: true, standing: false, commands: [], paths: [], point },
    at: 1,
    place: { project: 'p' },
    host: 'claude',
    src: 'live',
  })
}

test('a quote and its point are always exact spans of what was typed', () => {
  const piece = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 30 })
  fc.assert(
    fc.property(piece, piece, fc.nat(1500), piece, fc.boolean(), (start, filler, times, end, honest) => {
      const typed = `${start} ${`${filler} `.repeat(times)}${end}`
      const { quote, point } = stored(typed, honest ? end : `${end} paraphrased`)
      expect(maskSecrets(typed)).toContain(quote)
      expect(quote).toContain(point ?? '')
      expect(quote.isWellFormed()).toBe(true)
    }),
  )
})

test('the point after a long paste is kept', () => {
  const { quote, point } = stored(
    `${'log line\n'.repeat(5000)}never skip the migration`,
    'never skip the migration',
  )
  expect(point).toBe('never skip the migration')
  expect(quote.length).toBeLessThanOrEqual(REPLY_LENGTH)
})

test('a secret that the cut runs through is masked all the same', () => {
  const request = `${'x '.repeat(140)}ghp_${'a1B2'.repeat(9)}`
  expect(prepareExchange({ request, answer: '', reply: '', via: 'prompt' }).request).not.toContain('a1B2')
})
