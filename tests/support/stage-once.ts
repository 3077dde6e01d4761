import { stagePackage } from '../../scripts/stage.ts'

/** Product tests run a package built from today's source, so a stale `plugin/dist` cannot pass them. */
export default async function stageOnce(project) {
  const staged = await stagePackage()
  project.provide('packageRoot', staged.root)
  return staged.remove
}
