import fc from 'fast-check'
import { expect, test } from 'vitest'
import { claudeMarkup } from '../../hosts/claude/markup.ts'
import { prepareExchange, REPLY_LENGTH } from '../capture/exchange-limits.ts'
import { readMessage } from '../conversation/authorship.ts'
import { maskSecrets } from '../text/secrets.ts'
import { correctionFrom } from './captured.ts'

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
      for (const part of quote.split(' […] ')) expect(maskSecrets(typed)).toContain(part)
      if (!honest) expect(point).toBeUndefined()
      else if (end.trim() !== '' && maskSecrets(typed) === typed)
        expect([quote, point]).toEqual([expect.stringContaining(point), expect.stringContaining(end.trim())])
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

test('with no point, the typed end of a long paste is kept', () => {
  const log = '    at total (/srv/shop/cart.ts:4:18)\n'.repeat(500)
  expect(stored(`${log}you broke the cart again`, undefined).quote).toContain('you broke the cart again')
})

test('both sides of a paste are kept with the gap marked, and a point takes in its whole sentence', () => {
  const [before, after] = [
    'No, I told you, never do this:',
    'or call the live payment API from the unit tests',
  ]
  const { text } = readMessage(
    `${before}\n<pasted_content id="a">\nlog\n</pasted_content id="a">\n${after}`,
    claudeMarkup,
  )
  const whole = `${before} […] ${after}`
  expect(stored(text, 'call the live payment API')).toMatchObject({ quote: whole, point: whole })
  expect(stored(text, undefined).quote).toBe(whole)
})
