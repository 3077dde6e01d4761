import * as v from 'valibot'
import { chooseShares, decideShares } from '../../app/share/accept.ts'
import { syncStatus } from '../../app/sync/status.ts'
import { operation } from './operation.ts'

export const teamOperations = {
  waitingShares: operation({}, ({ app, project }) => chooseShares(app, project)),
  /** The id comes from the content, so a file that has changed since it was shown is refused. */
  decideShare: operation(
    { id: v.string(), decision: v.picklist(['accepted', 'declined']) },
    async ({ app, project }, { id, decision }) => {
      await decideShares(app, chooseShares(app, project, [id]).shares, decision)
      return { id, decision }
    },
  ),
  sync: operation({}, ({ app }) => ({ status: syncStatus(app) })),
}
