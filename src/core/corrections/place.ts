import type { Place } from './correction.ts'

/** A patch that leaves nothing of the earlier place behind. */
export function movedTo({ project, folder, repository, remote, subfolder }: Place): Place {
  return { project, folder, repository, remote, subfolder, unplaced: undefined }
}
