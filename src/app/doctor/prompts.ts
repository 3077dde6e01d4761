import { type DoctorResult, fine, skipped, warning } from '../../core/diagnosis.ts'
import type { Host } from '../../hosts/host.ts'
import type { App } from '../app.ts'
import { otwCommand } from '../installation.ts'
import { latestClient } from '../session/client.ts'

/** Whether the prompts of the host's latest session were taken as a person's. */
export function checkPrompts(app: App, host: Host): DoctorResult {
  const { sender, because, mayBePerson } = latestClient(app, host, 'sender') ?? {}
  if (!sender) return skipped('no prompt has reached the hooks yet')
  if (sender === 'person') return fine("those of the latest session were taken as a person's")
  const detail = `those of the latest session were not taken as a person's: ${because}`
  if (sender === 'headless' && app.settings.captureHeadless)
    return fine(`${detail}; captureHeadless captures them all the same`)
  if (!mayBePerson) return fine(detail)
  const setting = `If you type in it yourself, run: ${otwCommand(app)} config set captureHeadless true`
  return warning(
    detail,
    sender === 'headless' ? setting : 'If you typed them, update otw or report this line.',
  )
}
