import { readArguments } from '../../shell/arguments.ts'
import { lazyNames, type SimpleCommand } from '../../shell/command.ts'
import { type GitCall, readGit } from '../../shell/subcommand.ts'
import { COMMIT_OPTIONS } from '../commit-message.ts'
import type { Denial, Objection } from '../policy.ts'
import { isListed, isRehearsal, type ToolTable, toolLine } from './tool-line.ts'

const RUNS_SCRIPTS = /^(?:npm|pnpm|yarn|bun|turbo|nx|lerna|deno|make|just)$/
const RUN_OPTIONS = '--filter -F -w --workspace --prefix -C --dir --cwd -t --target'
const SERVES = /^(?:(?:dev|start|serve)(?::|$)|(?:develop|dev-?server|preview|storybook)$)|:(?:dev|serve)$/
/** A script with one of these words in its name, such as `build:dev`, serves nothing. */
const ENDS_BY_ITSELF =
  lazyNames(`build rebuild lint test tests e2e check typecheck types setup stop down db prisma seed
  migrate migration migrations deploy publish release compile bundle generate codegen install clean cleanup reset logs`)

const DEV_SERVERS: ToolTable = {
  'next nuxt nuxi astro remix react-router wrangler vercel netlify storybook vitepress fastapi sst': () =>
    /^(?:pages )?(?:dev|start|preview)\b/,
  'ng vue-cli-service webpack parcel hugo jekyll mkdocs gatsby rails': () =>
    /^(?:s|serve|server|develop)(?: |$)/,
  'react-scripts expo react-native docusaurus nest craco': () => /^start\b/,
  'webpack-dev-server nodemon http-server live-server serve uvicorn http.server': () => /^/,
  'flask streamlit': () => /(?:^| )run\b/,
  'gradle gradlew mvn mvnw': () => /\b(?:bootRun|spring-boot:run|quarkus:dev|quarkusDev)\b/,
  dotnet: () => /^watch(?: run|$)/,
  eleventy: () => /--serve\b/,
  mix: () => /^phx\.server\b/,
  'php artisan python manage.py django-admin django symfony': () =>
    /^(?:\S*artisan |\S*manage\.py )?(?:serve|runserver)(?: |$)/,
}

/** Names of agents and their vendors that are not also people's names. */
const AGENTS = 'anthropic|codex|openai|chatgpt|gpt-?\\d|copilot|gemini|aider|windsurf|opencode|openhands|qwen'
/** In the middle of a line a trailer counts only with an email address, since a message may just mention one. */
const TRAILER =
  /(?:^\W{0,8}|\s(?=[^<]{0,80}<\S{1,40}@))(?:(?:co-?)?authored|assisted|generated|made|signed-off)[- ](?:by|with):(.{0,200})/i
const BYLINE = `(?:^\\W{0,8}|[(\\[]|(?:🤖|[-.—]) )(?:(?:this (?:commit|change) was )?(?:generated|created|written|made|authored|co-authored|assisted) (?:with|by|using) \\W?(?:an? |github |google )?(?:${AGENTS}|claude|devin|cursor(?!.\\w)|cursor (?:agent|ai)|ai\\b)|(?:claude|codex)-session(?:-id)?:|https://claude\\.ai/code/)`

/** The variables with which hook managers are told to stand aside. */
const HOOKS_OFF =
  /^(?:(?:HUSKY|LEFTHOOK)=(?:0|false)$|(?:SKIP|HUSKY_SKIP_HOOKS|SKIP_SIMPLE_GIT_HOOKS|LEFTHOOK_EXCLUDE|OVERCOMMIT_DISABLE)=(?!0?$))/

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
    const { operands, values } = readArguments(args, RUN_OPTIONS)
    const named = operands[0] === 'run-many' ? values('-t --target') : operands
    const [script = '', next] = /^(?:run|run-script|task)$/.test(named[0] ?? '') ? named.slice(1) : named
    return next !== 'build' && isServerScript(script)
  }
  if (/^(?:npm-run-all|run-[ps])$/.test(tool)) return args.some(isServerScript)
  return isListed(line, DEV_SERVERS) || (tool === 'php' && words[1] === '-S')
}

function isServerScript(script: string): boolean {
  return SERVES.test(script) && !script.split(/[:_-]/).some((word) => ENDS_BY_ITSELF.has(word))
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
    /noreply@(?:anthropic|openai)\.com|cursoragent@|copilot@|codex@|devin-ai|labs-jules|ampcode\.com|claude\[bot\]/i.test(
      author,
    ) ||
    new RegExp(`\\b(?:${AGENTS}|cursor)\\b`, 'i').test(name) ||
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
  const [key, value = 'unset'] = operands.slice(operands[0] === 'set' ? 1 : 0)
  const skips =
    subcommand === 'config'
      ? key?.toLowerCase() === 'core.hookspath' && (value === '' || value === '/dev/null')
      : has(subcommand === 'commit' ? '--no-verify -n' : '--no-verify') ||
        config.some((setting) => /^core\.hookspath=/i.test(setting)) ||
        Object.entries(env).some(([name, setting]) => HOOKS_OFF.test(`${name}=${setting}`))
  const instead = 'Fix what the hook reports, then run a plain `git commit` or `git push`.'
  return skips ? { rule: 'skip-hooks', reason: "It would skip the project's git hooks.", instead } : undefined
}

export function commitAndPush(commands: readonly SimpleCommand[]): Denial | undefined {
  const steps = commands.map((command) =>
    isRehearsal(command.words) ? undefined : readGit(command)?.subcommand,
  )
  if (!steps.includes('commit') || steps.lastIndexOf('push') < steps.indexOf('commit')) return undefined
  const instead = 'Run `git commit` alone, read its result, and run `git push` as a call of its own.'
  const part = commands[steps.lastIndexOf('push')]?.source ?? 'git push'
  return {
    rule: 'commit-and-push',
    reason: 'It would push a commit that nobody has looked at.',
    instead,
    part,
  }
}
