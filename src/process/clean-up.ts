const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

const pending = new Set<() => void>()

/**
 * Makes sure that `cleanUp` runs once: when the returned function is called, or else when this process
 * exits or is interrupted. A `finally` block covers neither of those.
 */
export function cleanUpLater(cleanUp: () => void): () => void {
  const runOnce = (): void => {
    if (!pending.delete(runOnce)) return
    if (pending.size === 0) stopListening()
    cleanUp()
  }
  if (pending.size === 0) listen()
  pending.add(runOnce)
  return runOnce
}

function listen(): void {
  process.on('exit', runPending)
  // First in line, so that a `once` listener of the caller's is still there to be counted.
  for (const signal of SIGNALS) process.prependListener(signal, onSignal)
}

function stopListening(): void {
  process.off('exit', runPending)
  for (const signal of SIGNALS) process.off(signal, onSignal)
}

function runPending(): void {
  for (const run of [...pending].reverse()) run()
}

function onSignal(signal: NodeJS.Signals): void {
  runPending()
  // Listening has replaced the default, which is to end the process.
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal)
}
