import { ownRulesOf } from '../../core/guard/policy.ts'
import { PRESETS } from '../../core/guard/rule-ids.ts'
import { UsageError } from '../../core/result.ts'
import { plain } from '../../core/text/printable.ts'
import { changeGuardAdditions } from '../../store/guard-file.ts'
import { withStoreLock } from '../../store/lock.ts'
import type { App } from '../app.ts'
import { switchBuiltIn } from '../improve/learned-rules.ts'

/** Switches one rule on or off in all projects, and leaves the others as they are. */
export async function switchRule(app: App, id: string, on: boolean): Promise<void> {
  if (app.configProblem) throw new Error(app.configProblem)
  if (PRESETS.strict.some((each) => each === id))
    return withStoreLock(app, () => switchBuiltIn(app.dataDir, id, on))

  const own = ownRulesOf(app.settings.guard)
  const { key } =
    own.find((rule) => [rule.id, rule.key].some((name) => name === id || name === `learned-${id}`)) ?? {}
  if (!key) {
    const known = [...PRESETS.strict, ...own.map((rule) => rule.id)].join(', ')
    throw new UsageError(`no rule is called "${plain(id, 60)}"; choose from ${known}`)
  }
  await withStoreLock(app, () =>
    changeGuardAdditions(app.dataDir, ({ disable }) => ({
      disable: [...disable.filter((each) => each !== key), ...(on ? [] : [key])],
    })),
  )
}
