import { maskedHead } from '../../core/capture/exchange-limits.ts'
import { describeFinding } from '../../core/review/describe-finding.ts'
import type { ReviewFinding } from '../../core/review/finding.ts'
import { tidy } from '../../core/text/clip.ts'
import { isWithin } from '../../store/project.ts'
import { type FollowedBy, logSendBack, readSendBackLog, type SendBack } from '../../store/send-back-log.ts'
import type { App } from '../app.ts'
import { isIgnored } from '../projects.ts'
import type { HookContext } from '../session/hook-context.ts'

const MESSAGE_LENGTH = 200

export const describeFindings = (findings: readonly ReviewFinding[]): SendBack['findings'] =>
  findings.map((finding) => ({
    id: finding.id,
    severity: finding.severity,
    text: describeFinding(finding, 'en'),
  }))

export function noteSendBack(
  app: App,
  { host, project }: HookContext,
  { findings, message, ...rest }: Pick<SendBack, 'id' | 'message' | 'readBy'> & { findings: ReviewFinding[] },
): void {
  if (project && isIgnored(app, project.folder)) return
  logSendBack(app.dataDir, {
    ...rest,
    at: app.now(),
    host: host.name,
    project: project?.key,
    folder: project?.folder,
    message: tidy(maskedHead(message, MESSAGE_LENGTH)),
    findings: describeFindings(findings),
  })
}

export function noteWhatFollowed(
  app: App,
  { project }: HookContext,
  id: string,
  followedBy: FollowedBy,
): void {
  if (!project || !isIgnored(app, project.folder))
    logSendBack(app.dataDir, { id, project: project?.key, followedBy })
}

/** The turns that were really sent back, newest first. */
export function listSendBacks(
  app: App,
  { folder, host, since = 0 }: { folder?: string; host?: string; since?: number },
): SendBack[] {
  return readSendBackLog(app.dataDir).filter(
    (entry) =>
      entry.at >= since &&
      (!host || entry.host === host) &&
      (!folder || isWithin(entry.folder ?? '', folder)),
  )
}

export type { FollowedBy, SendBack }
