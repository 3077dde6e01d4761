import type { HostName } from '../../core/conversation/host-name.ts'
import { claudeTranscripts } from '../claude/transcript.ts'
import { codexTranscripts } from '../codex/transcript.ts'
import type { TranscriptReader } from './transcript.ts'

export const transcriptReaders: Record<HostName, TranscriptReader> = {
  claude: claudeTranscripts,
  codex: codexTranscripts,
}
