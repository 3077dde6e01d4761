import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { asFields, asList, asText, parseFields } from '../../core/json.ts'
import type { ListedModel } from '../../core/routing/tiers.ts'
import type { ModelAccess } from '../model.ts'
import { configDir, readCodexConfig } from './config.ts'
import { askCodex } from './judge.ts'

export const codexModels: ModelAccess = {
  ask: askCodex,
  howToLogIn(machine) {
    const { model_provider: name = 'openai', model_providers: providers } =
      readCodexConfig(configDir(machine)) ?? {}
    if (name === 'openai') return 'Log in with "codex login"'
    return `Check ${asText(asFields(asFields(providers)[String(name)]).env_key) ?? 'the credentials'} for the provider "${name}"`
  },
  fallback: { small: 'gpt-6-luna', mid: 'gpt-6.2-sol', large: 'gpt-6.3-astra' },
  judgeTier: 'mid',
  routing: {
    withEffort: true,
    // Codex tells its model to choose only when the user has asked for that.
    note: 'Pass fork_turns: "none" with it, and put what the subagent needs in its message. This is the user\'s own setting: they ask you to choose.',
  },
  readListed(codexHome) {
    try {
      return listedIn(readFileSync(join(codexHome, 'models_cache.json'), 'utf8'))
    } catch {
      return []
    }
  },
  listing: { args: ['debug', 'models'], read: listedIn },
}

/** Reads the cache file, or what `codex debug models` prints. */
function listedIn(catalogue: string): ListedModel[] {
  return asList(parseFields(catalogue.trim())?.models)
    .map(asFields)
    .flatMap(({ slug, description, priority, visibility = 'list' }) => {
      if (typeof slug !== 'string' || !/^[\w.:/-]{1,80}$/.test(slug) || visibility !== 'list') return []
      return {
        slug,
        description: asText(description) ?? '',
        priority: typeof priority === 'number' ? priority : 99,
      }
    })
}
