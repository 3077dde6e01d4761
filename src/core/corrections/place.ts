import type { Place } from './correction.ts'

/** The same folder of the same repository, wherever each was cloned. */
export function isSameCheckout(a: Partial<Place>, b: Partial<Place>): boolean {
  return a.remote !== undefined && a.remote === b.remote && a.subfolder === b.subfolder
}

/** A patch that leaves nothing of the earlier place behind. */
export function movedTo({ project, folder, repository, remote, subfolder }: Place): Place {
  return { project, folder, repository, remote, subfolder, unplaced: undefined }
}
