import { readImprovements } from '../../store/improvements.ts'
import { readLatestOffer, saveLatestOffer } from '../../store/notices.ts'
import { projectAt } from '../../store/project.ts'
import type { App } from '../app.ts'
import type { Project } from '../projects.ts'
import { lastingFolder } from '../scope.ts'

/** Call it when a code is shown, and not when it is worked out: nobody can say yes to what they have not seen. */
export function noteOffer(app: App, folder: string, code: string | undefined): void {
  if (code) saveLatestOffer(app.dataDir, keyOf(app, folder), code)
}

/** The code that the user was last asked to apply in this project, as long as that proposal waits. */
export function latestOffer(app: App, { folder }: Project): string | undefined {
  const code = readLatestOffer(app.dataDir, keyOf(app, folder))
  return code && readImprovements(app.dataDir).proposals.find((proposal) => proposal.code === code)?.code
}

const keyOf = (app: App, folder: string): string => projectAt(lastingFolder(app, folder))?.key ?? ''
