import { messageOf } from './result.ts'

/** `detail` and `fix` never hold a user's words, so that the report can be pasted anywhere. */
export type DoctorResult =
  | { status: 'ok' | 'skipped'; detail: string; fix?: undefined }
  | { status: 'warning' | 'failed'; detail: string; fix: string }

export type DoctorCheck = { id: string; host?: string } & DoctorResult

export const fine = (detail: string): DoctorResult => ({ status: 'ok', detail })
export const skipped = (detail: string): DoctorResult => ({ status: 'skipped', detail })
export const warning = (detail: string, fix: string): DoctorResult => ({ status: 'warning', detail, fix })
export const failure = (detail: string, fix: string): DoctorResult => ({ status: 'failed', detail, fix })

/** A check that throws has found a failure, and the other checks go on. */
export async function check(
  id: string,
  look: () => DoctorResult | Promise<DoctorResult>,
): Promise<DoctorCheck> {
  try {
    return { id, ...(await look()) }
  } catch (cause) {
    return {
      id,
      ...failure(withoutExcerpts(messageOf(cause)), 'Mend what the message names, or report it as a bug.'),
    }
  }
}

/** For the message of an unforeseen error. A JSON parser's, for one, quotes the text that it was reading. */
export function withoutExcerpts(message: string): string {
  return message.replace(/".*"/s, '"…"')
}
