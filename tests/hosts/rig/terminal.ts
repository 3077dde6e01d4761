import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { unlessMissing } from '../../../src/store/files.ts'
import type { Machine } from '../../support/machine.ts'
import type { Driver } from './driver.ts'
import { until } from './until.ts'

/** Claude Code drops an answer that comes sooner after its question than a person could have read it. */
const READING_MS = 1500

const squeezed = (text: string) => text.replace(/\s+/g, '')

/** The content of each transcript that the host has written, but for those of Codex's subagents. */
export function transcriptsOf({ userHome }: Machine, driver: Driver) {
  const folder = join(userHome, driver.transcriptFolder)
  return (unlessMissing(() => readdirSync(folder, { recursive: true })) ?? [])
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .filter((text) => !/^.*"source":\{"subagent"/.test(text))
}

/** Runs `command` in a tmux server of its own, and resolves once it takes a prompt. */
export async function openTerminal(machine: Machine, driver: Driver, command: string[], cwd: string) {
  const server = ['-u', '-f', '/dev/null', '-S', join(mkdtempSync(join(machine.root, 'tmux-')), 'socket')]
  const tmux = (...args) => execFileSync('tmux', [...server, ...args], { env: machine.env, encoding: 'utf8' })
  const screen = () => tmux('capture-pane', '-p', '-J', '-S', '-500').trimEnd()
  const untilScreen = (look, what) => until(look, () => `${what}. The screen:\n${screen()}`)
  const timesShown = (text) => squeezed(screen()).split(squeezed(text)).length - 1

  const turnsEnded = () =>
    transcriptsOf(machine, driver).flatMap((text) => text.match(driver.turnEndSign) ?? []).length

  const terminal = {
    screen,
    /** Waits until the text is on screen, however it is wrapped. */
    shows: (text: string) => untilScreen(() => timesShown(text) > 0, `"${text}"`),
    /** Sends tmux key names, such as `Escape`. */
    press: (...keys: string[]) => void tmux('send-keys', ...keys),

    /** Types a line and Enter, without waiting for what follows. */
    async type(text: string) {
      const before = timesShown(text)
      tmux('send-keys', '-l', '--', text)
      await untilScreen(() => timesShown(text) > before, `the echo of "${text}"`)
      await sleep(driver.pasteMs ?? 0)
      terminal.press('Enter')
    },

    /** Stops a turn that has had no answer yet, and clears the prompt that the host then offers again. */
    async takeBack() {
      for (const key of ['Escape', ...(driver.secondEscape ? ['Escape'] : []), 'C-u']) {
        await sleep(key === 'C-u' ? READING_MS : 400)
        terminal.press(key)
      }
    },

    /** Says yes to the dialog that is on screen. */
    async approve() {
      await sleep(READING_MS)
      terminal.press('Enter')
    },

    /** Says no to the command that the agent asks to run, and types why. */
    async refuse(reason: string) {
      for (const { sign, key } of driver.refusal) {
        await untilScreen(() => sign.test(screen()), sign)
        if (key) terminal.press(key)
      }
      await sleep(READING_MS)
      await terminal.type(reason)
    },

    /** Does something, and waits until a turn has ended and its Stop hook has run. */
    async untilTurnEnds(act: () => unknown) {
      const before = turnsEnded()
      await act()
      await untilScreen(() => turnsEnded() > before, 'the end of the turn')
      if (driver.busySign)
        await untilScreen(() => !driver.busySign.test(screen()), 'the end of the Stop hooks')
    },

    /** One whole turn. */
    ask: (prompt: string) => terminal.untilTurnEnds(() => terminal.type(prompt)),

    /** Has the host compact the conversation, and waits until it has. */
    async compact() {
      const { command = '/compact', sign = /compacted/i } = driver.compaction ?? {}
      await terminal.type(command)
      await untilScreen(() => sign.test(screen()), 'the end of the compaction')
    },

    /** Starts a new session in the same terminal. */
    async clear() {
      await terminal.type('/clear')
      // The old screen may stay in the scrollback.
      await untilScreen(() => !tmux('capture-pane', '-p').includes('/clear'), 'an empty screen')
      await sleep(READING_MS)
    },

    close: () => void spawnSync('tmux', [...server, 'kill-server'], { env: machine.env }),
  }

  const session = ['new-session', '-d', '-x', '160', '-y', '70', '-c', cwd, 'env', ...command]
  // A host that crashes leaves its last words on screen.
  tmux('set-option', '-g', 'remain-on-exit', 'on', ';', ...session)
  await untilScreen(() => driver.readySign.test(screen()), 'the prompt')
  return terminal
}
