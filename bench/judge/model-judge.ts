import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { openApp } from '../../src/app/app.ts'
import { judgeModel } from '../../src/app/judge/ask-model.ts'
import { BATCH_SIZE, judgeExchanges } from '../../src/app/judge/judge-exchanges.ts'
import type { Verdict } from '../../src/core/capture/verdict.ts'
import type { Exchange } from '../../src/core/conversation/exchange.ts'
import { counted } from '../../src/core/text/plural.ts'
import type { Host } from '../../src/hosts/host.ts'

const DIST = fileURLToPath(new URL('../../plugin/dist', import.meta.url))

/**
 * Asks the user's own host command, with default settings and a data folder that is thrown away.
 * It stops at the first failed call and returns the verdicts so far, which have been paid for.
 */
export async function judgeWithModel(
  host: Host,
  exchanges: readonly Exchange[],
): Promise<{ verdicts: (Verdict | undefined)[]; failure?: string }> {
  const home = mkdtempSync(join(tmpdir(), 'otw-bench-'))
  try {
    const app = openApp({ ...process.env, OTW_HOME: home }, DIST, () => {})
    const calls = Math.ceil(exchanges.length / BATCH_SIZE)
    console.log(
      `Sending ${counted(exchanges.length, 'exchange')}, secrets masked, to ${judgeModel(app, host)} ` +
        `in ${counted(calls, 'call')} through your ${host.command} login.`,
    )
    const verdicts: (Verdict | undefined)[] = []
    for (let call = 1; call <= calls; call++) {
      const judged = await judgeExchanges(app, host, exchanges.slice(verdicts.length, call * BATCH_SIZE))
      if (!judged.ok) return { verdicts, failure: `call ${call} of ${calls} failed: ${judged.reason}` }
      verdicts.push(...judged.verdicts)
      console.log(`Call ${call} of ${calls} answered.`)
    }
    return { verdicts }
  } finally {
    rmSync(home, { recursive: true, force: true })
  }
}
