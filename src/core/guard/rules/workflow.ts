import { readArguments } from '../../shell/arguments.ts'
import type { SimpleCommand } from '../../shell/command.ts'
import { type GitCall, readGit } from '../../shell/subcommand.ts'
import { COMMIT_OPTIONS } from '../commit-message.ts'
import type { Objection } from '../policy.ts'
import { isListed, isRehearsal, type ToolTable, toolLine } from './tool-line.ts'

const RUNS_SCRIPTS = /^(?:npm|pnpm|yarn|bun|turbo|nx|lerna|deno|make|just)$/
const RUN_OPTIONS = '--filter -F -w --workspace --prefix -C --dir --cwd'
const SERVES = /^(?:(?:dev|start|serve)(?::|$)|preview$|storybook$)|:(?:dev|serve)$/
const ENDS_BY_ITSELF =
  /build|lint|test|check|setup|stop|down|db|seed|migrat|deploy|compile|bundle|generate|install|clean|reset/

const DEV_SERVERS: ToolTable = {
  'next nuxt nuxi astro remix react-router wrangler vercel netlify storybook vitepress fastapi sst':
    /^(?:dev|start|preview)\b/,
  'ng vue-cli-service webpack parcel hugo jekyll mkdocs gatsby rails': /^(?:s|serve|server|develop)(?: |$)/,
  'react-scripts expo docusaurus nest craco': /^start\b/,
  'webpack-dev-server nodemon http-server live-server serve uvicorn': /^/,
  'flask streamlit': /(?:^| )run\b/,
  mix: /^phx\.server\b/,
  'php artisan python manage.py': /^(?:\S*artisan |\S*manage\.py )?(?:serve|runserver)(?: |$)/,
}
const SERVER_MODULE = /^(?:python[\d.]* -m (?:http\.server|uvicorn|flask .*run)|php -S)\b/

const AI =
  'claude|anthropic|codex|openai|chatgpt|gpt-?\\d|copilot|cursor|gemini|devin|aider|windsurf|opencode|ai\\b'
/** Within a line it counts only with an address, since a message may be about such trailers. */
const TRAILER =
  /(?:^\W{0,8}|\s(?=[^<]{0,80}<\S{1,40}@))(?:(?:co-?)?authored|assisted|generated|signed-off)[- ](?:by|with):(.{0,200})/i
const BYLINE = `(?:^\\W{0,8}|[(\\[]|🤖 )(?:(?:this (?:commit|change) was )?(?:generated|created|written|made|authored|co-authored|assisted) (?:with|by|using) \\W?(?:an? |github |google )?(?:${AI})|(?:claude|codex)-session(?:-id)?:|https://claude\\.ai/code/)`

export function devServer({ words }: SimpleCommand): Objection | undefined {
  if (isRehearsal(words) || !startsServer(words)) return undefined
  const instead = 'Ask the user to start it, or check the work with a build or the tests: `npm run build`.'
  return { rule: 'dev-server', reason: 'The user runs the dev server themselves.', instead }
}

function startsServer(words: string[]): boolean {
  const line = toolLine(words)
  const [tool = '', ...args] = line.split(' ')
  if (line === 'next') return true
  if (tool === 'vite') return !words.some((word) => /^(?:build|optimize|-v)$/.test(word))
  if (RUNS_SCRIPTS.test(tool)) {
    const [first = '', second = ''] = readArguments(args, RUN_OPTIONS).operands
    const script = /^(?:run|run-script|task)$/.test(first) ? second : first
    return SERVES.test(script) && !ENDS_BY_ITSELF.test(script)
  }
  return isListed(line, DEV_SERVERS) || SERVER_MODULE.test(words.slice(0, 8).join(' '))
}

export function attribution(message: string): Objection | undefined {
  const byline = new RegExp(BYLINE, 'i')
  if (!message.split(/\n|\\n/).some((line) => byline.test(line) || namesAnAgent(TRAILER.exec(line)?.[1])))
    return undefined
  const instead = 'Commit again without that line.'
  return { rule: 'commit-attribution', reason: 'The commit message credits an AI.', instead }
}

/** Claude and Devin are also people's names, and people work at the companies. */
function namesAnAgent(author = ''): boolean {
  const [name = ''] = author.trim().split('<')
  return (
    /noreply@(?:anthropic|openai)\.com|cursoragent@|copilot@|codex@|devin-ai|claude\[bot\]/i.test(author) ||
    /\b(?:codex|openai|chatgpt|gpt-?\d|copilot|cursor|gemini|aider|windsurf|opencode|anthropic)\b/i.test(
      name,
    ) ||
    /\bAI\b/.test(name) ||
    /^claude(?:\s*$|\W+(?:code|opus|sonnet|haiku|fable|bot|\d))/i.test(name)
  )
}

export function skippedHooks(
  { env }: SimpleCommand,
  { subcommand, args, config }: GitCall,
): Objection | undefined {
  if (!/^(?:commit|push|merge|rebase|pull|am|cherry-pick|config)$/.test(subcommand)) return undefined
  // The `n` of `-uno` belongs to its value, and git takes an option that is cut short.
  const own = args
    .filter((word) => !/^-[uS]./.test(word))
    .map((word) => word.replace(/^--no-verif?$/, '--no-verify'))
  const { has, operands } = readArguments(own, subcommand === 'commit' ? COMMIT_OPTIONS : '-m')
  const skips =
    subcommand === 'config'
      ? operands[0]?.toLowerCase() === 'core.hookspath' && /^(?:\/dev\/null)?$/.test(operands[1] ?? 'unset')
      : has(subcommand === 'commit' ? '--no-verify -n' : '--no-verify') ||
        config.some((setting) => /^core\.hookspath=/i.test(setting)) ||
        env.HUSKY === '0' ||
        env.LEFTHOOK === '0' ||
        Boolean(env.SKIP || env.HUSKY_SKIP_HOOKS || env.SKIP_SIMPLE_GIT_HOOKS)
  const instead = 'Fix what the hook reports, then run a plain `git commit` or `git push`.'
  return skips ? { rule: 'skip-hooks', reason: "It would skip the project's git hooks.", instead } : undefined
}

export function commitAndPush(commands: readonly SimpleCommand[]): Objection | undefined {
  const steps = commands.map((command) =>
    isRehearsal(command.words) ? undefined : readGit(command)?.subcommand,
  )
  if (!steps.includes('commit') || steps.lastIndexOf('push') < steps.indexOf('commit')) return undefined
  const instead = 'Run `git commit` alone, read its result, and run `git push` as a call of its own.'
  return { rule: 'commit-and-push', reason: 'It would push a commit that nobody has looked at.', instead }
}
