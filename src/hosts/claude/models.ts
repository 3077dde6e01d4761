import type { ModelCatalogue } from '../models/model-catalogue.ts'

/** Claude Code resolves these aliases itself, so there is no list to read. */
export const claudeModels: ModelCatalogue = {
  fallback: { small: 'haiku', mid: 'sonnet', large: 'opus' },
  judgeTier: 'small',
  manner: { withEffort: false },
  readListed: () => [],
}
