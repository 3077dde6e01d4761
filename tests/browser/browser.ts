import { type BrowserContextOptions, chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { findCommand } from '../../src/process/find-command.ts'
import { createMachine } from '../support/machine.ts'

const OFFLINE = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

/** One Chromium for a test file. Returns a function that opens an address in a fresh profile. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof chromium.launch>>
  let machine: ReturnType<typeof createMachine>

  beforeAll(async () => {
    const executablePath = findCommand('chromium', process.env)
    if (!executablePath) throw new Error('These tests need chromium on the PATH')
    machine = createMachine()
    const env = { ...machine.env, PATH: process.env.PATH ?? '' }
    browser = await chromium.launch({ executablePath, env, args: ['--disable-gpu', ...OFFLINE] })
  })
  afterAll(async () => {
    await browser?.close()
    machine?.remove()
  })

  /** The test fails if the page throws, breaks its own policy or asks for anything elsewhere. */
  return async function open(url: URL, options: BrowserContextOptions = {}) {
    const page = await browser.newPage({ locale: 'en-US', ...options })
    page.setDefaultTimeout(20_000)
    const faults: string[] = []
    page.on('pageerror', ({ message }) => faults.push(message))
    page.on('console', (message) => {
      if (/Content Security Policy|Trusted/.test(message.text())) faults.push(message.text())
    })
    page.on('request', (request) => {
      const { host } = new URL(request.url())
      if (host !== url.host && !host.startsWith('127.0.0.1:')) faults.push(request.url())
    })
    onTestFinished(async () => {
      await page.close()
      expect(faults).toEqual([])
    })
    await page.goto(url.href)
    return page
  }
}

/** Waits until another press of a button in the same place no longer counts as half of a double one. */
export const pause = (page) => page.waitForTimeout(550)

/** A press that is meant as a new one. */
export async function press(button) {
  await pause(button.page())
  await button.click()
}

export const textOf = (locator) => expect.poll(() => locator.innerText())

export const scrollsSideways = (page): Promise<boolean> =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth)
