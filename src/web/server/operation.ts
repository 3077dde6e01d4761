import * as v from 'valibot'
import type { App } from '../../app/app.ts'
import type { CorrectionTable } from '../../app/corrections/correction-table.ts'
import type { Project } from '../../app/projects.ts'
import type { Removals } from '../../app/undo/removals.ts'
import { UsageError } from '../../core/result.ts'

/** The settings as they are now, the project that is chosen on the page, and what this run of the server remembers. */
export type Scope = { app: App; project: Project; table(): CorrectionTable; removals: Removals }

/** Something that the page can ask for. Its input is checked, and the page takes its types from it. */
export function operation<Entries extends v.ObjectEntries, Answer>(
  entries: Entries,
  run: (scope: Scope, input: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => Answer | Promise<Answer>,
): (scope: Scope, input: v.InferInput<v.ObjectSchema<Entries, undefined>>) => Promise<Answer> {
  return async (scope, input) => {
    const parsed = v.safeParse(v.object(entries), input ?? {})
    if (parsed.success) return run(scope, parsed.output)
    const [issue] = parsed.issues
    throw new UsageError(`${v.getDotPath(issue) ?? 'input'}: ${issue.message}`)
  }
}
