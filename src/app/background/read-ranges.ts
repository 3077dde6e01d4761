import { prepareExchange } from '../../core/capture/exchange-limits.ts'
import { isRoutine } from '../../core/capture/routine.ts'
import { describeAction, type Entry } from '../../core/conversation/entry.ts'
import type { Exchange } from '../../core/conversation/exchange.ts'
import { exchangesIn } from '../../core/conversation/exchanges.ts'
import { messageOf } from '../../core/result.ts'
import { shortId } from '../../core/text/short-id.ts'
import { findHost } from '../../hosts/registry.ts'
import { unlessMissing } from '../../store/files.ts'
import { saveFault } from '../../store/last-fault.ts'
import { withStoreLock } from '../../store/lock.ts'
import { dequeue, enqueue, type QueuedScan, readQueued, writeQueued } from '../../store/queue.ts'
import type { App } from '../app.ts'

/** Reads from transcripts what no hook was told: words typed into a dialog, and what a cut-short turn was doing. */
export async function readQueuedRanges({ dataDir, now }: App, names: readonly string[]): Promise<void> {
  for (const name of names) {
    const { host, stretch, exchange } = readQueued(dataDir, name) ?? {}
    const transcripts = findHost(host)?.transcript
    if (!transcripts || !stretch) continue
    // The hook has already decided that this session's words may be stored.
    const options = { headless: true, steps: exchange !== undefined }
    let entries: Entry[] = []
    try {
      entries = unlessMissing(() => [...transcripts.readRange(stretch, options)]) ?? []
    } catch (cause) {
      saveFault(dataDir, { at: now(), where: 'reading a transcript', reason: messageOf(cause) })
      // The others go on. A scan waits for its file, and an exchange is judged without it.
      if (!exchange) continue
    }

    // Under the lock, and read again, so that nothing which was forgotten meanwhile is written back.
    await withStoreLock({ dataDir }, () => {
      const item = readQueued(dataDir, name)
      if (item?.exchange && item.stretch) {
        writeQueued(dataDir, name, {
          ...item,
          stretch: undefined,
          exchange: withAnswer(item.exchange, entries),
        })
      } else if (item && !item.exchange) {
        queueUnseenWords(dataDir, item, entries)
        dequeue(dataDir, name)
      }
    })
  }
}

/** The reply is not in the transcript yet, so it is read as if it came next. */
function withAnswer(exchange: Exchange, entries: readonly Entry[]): Exchange {
  const last = entries.filter(({ kind }) => kind === 'said' || kind === 'step').at(-1)
  const pending = last?.kind === 'step' ? describeAction(last.step.action) : undefined
  const reply: Entry = { kind: 'typed', text: exchange.reply, via: 'prompt', pending, at: 0 }
  const answer = [...exchangesIn([...entries, reply])].at(-1)?.answer || exchange.answer
  return prepareExchange({ ...exchange, answer })
}

function queueUnseenWords(
  dataDir: string,
  { stretch, request, ...origin }: QueuedScan,
  entries: readonly Entry[],
): void {
  // Prompts and most queued messages have been through the prompt hook.
  const unseen = entries.filter(
    (entry) => entry.kind !== 'typed' || entry.unheard || (entry.midTurn && entry.via !== 'queued'),
  )
  for (const { at, ...exchange } of exchangesIn(unseen, request)) {
    if (isRoutine(exchange.reply)) continue
    // The key comes from the reply, so that reading the range again after a crash replaces the item.
    enqueue(
      dataDir,
      { ...origin, at: at || origin.at, exchange: prepareExchange(exchange) },
      shortId(exchange.reply),
    )
  }
}
