import type { RuleId } from '../guard/rule-ids.ts'

/** Tools that do the same job, so that asking for one speaks against the others. */
export const RIVALS = [
  'npm pnpm yarn bun',
  'npx pnpx bunx',
  'pip pip3 uv poetry pipenv conda',
  'python python3',
  'jest vitest mocha',
  'eslint prettier biome oxlint',
  'black flake8 isort ruff',
  'grep rg',
  'docker podman',
  'mvn gradle',
  'terraform tofu',
  'curl wget',
].map((group) => group.split(' '))

/** Names that are taken for a command without backticks, since none is an everyday word there. */
export const PROGRAMS = [
  ...RIVALS.flat().filter((name) => name !== 'black'),
  ...'git gh sudo sed kubectl cargo brew pytest tsc mypy dotnet'.split(' '),
]

/** After a program's name, these belong to the command and not to the sentence. */
export const SUBCOMMANDS =
  'install add update upgrade publish link audit test build push pull commit stash rebase merge reset checkout apply delete'.split(
    ' ',
  )

/*
 * The phrases are patterns for lower-case sentences. X stands for the thing that is spoken of.
 */

const NEVER = "(?:never|don'?t|do not|must not|mustn'?t|not to|stop|quit|avoid)(?: ever| you)?"
const PARTICLE = '(?:은|는|을|를|도|이|가|으로|로)?'
const KO_ADVERBS = '(?: ?(?:좀|절대|절대로|제발|다시는|더 이상|함부로))* ?'
const KO_NEVER = '지 ?(?:좀 )?(?:마|말)'

export const FORBIDS_COMMAND = [
  `\\b${NEVER} (?:(?:use|using|run|running|call|calling|do|doing) )?X`,
  '\\bno (?:more )?X(?: here| please)?(?:[,.!]|$)',
  `X ?${PARTICLE}${KO_ADVERBS}(?:(?:쓰|사용하|실행하|돌리|하)${KO_NEVER}|그만|(?:사용 )?금지)`,
]

/** These speak against a tool only beside one of its rivals. */
export const PASSES_OVER = [
  '(?<!why )\\b(?:not|no|instead of|rather than) (?:with |use |using )?X',
  '\\bwhy (?:did|do|are|would) you (?:still |keep )?(?:use|using|run|running) X',
  `X ?${PARTICLE} ?(?:말고|대신|아니라|아니고)`,
]

/** The same, but less sure. */
export const GRUMBLES_AT = ['\\bX(?: \\w+)? again\\b', '(?:왜|또) X']

export const FORBIDS_PATH = [
  `\\b${NEVER} (?:touch|edit|modify|chang|writ)\\w* (?:to )?(?:anything |files )?(?:in |under )?(?:the |my |our )?X`,
  `X ?(?:폴더|디렉[터토]리|파일)?${PARTICLE}${KO_ADVERBS}(?:(?:건드리|건들|수정하|고치|바꾸|손대)${KO_NEVER}|수정 금지)`,
]

/** A ban on changing files, whichever they are. */
export const FORBIDS_EDITS = [`\\b${NEVER} (touch|edit|modify)`, `(건드리|건들|수정하|손대)${KO_NEVER}`]

export const FORBIDS_TEXT = [
  `\\b${NEVER} (?:(?:us|writ|leav)(?:e|ing) |(?:add|call|cast)(?:ing)? |put(?:ting)? )?(?:any |an? |more )?X`,
  '(?:^|[,:] |\\b(?:and|please|said) )no (?:more )?X(?: (?:statement|call|cast)s?)?(?:[,.;!]|$| (?:here|please|in|anywhere|ever)\\b)',
  `X ?${PARTICLE}${KO_ADVERBS}(?:(?:쓰|사용하|넣|남기|찍)${KO_NEVER}|그만|(?:사용 )?금지)`,
]

/** What to write in place of a forbidden text. */
export const POINTS_TO = [
  '(?<!(?:never|n.?t|not|you|to not) )\\buse (?:the |our |an? )?X(?:[,.;!]? ?$|[,.;!] | (?:instead|here|not|never|rather|and|from)\\b)',
  `X ?${PARTICLE} ?(?:써|쓰라|쓰세|쓰자|사용해|사용하[라세자])`,
]

/** Where a ban holds. */
export const LIMITS_PLACE = ['\\b(?:in|inside|under) X', 'X ?에(?:서|는)']

export const WHOLE_PROJECT =
  /^(?:(?:this|the|our|my) (?:repo\w*|project|code\w*)|here|여기|프로젝트|코드|레포|저장소)\W*$/i

/** A sentence that names a command and one of these asks for a required check. */
export const BEFORE_DONE =
  /\bbefore (?:you(?:'re| are)? )?(?:say|tell|claim|call|report|finish|declar|done)|(?:끝났|완료|됐|했)(?:다고|라고) (?:말하|보고하|하)기 전|(?:끝내기|마치기|완료하기|보고하기|완료) 전/

/** What makes a sentence a ban, for the subjects below. */
export const REFUSAL = new RegExp(
  `\\b(?:${NEVER}|no(?! ?[,.!])|without)\\b(?! forget| remov| drop| omit)|(?<!빼|빼먹|지우|잊)${KO_NEVER}|빼(?:줘|라|고|세요|[ .!]|$)|금지`,
)

export const BUILT_IN_SUBJECTS: readonly (readonly [RuleId, RegExp])[] = [
  ['commit-attribution', /co-?authored[- ]by|co-?author|generated with claude|공동 ?(?:작성자|저자)/],
  ['skip-hooks', /--no-verify|(?:skip|bypass)\w* (?:the )?(?:git |pre-commit )?hooks|훅을? (?:건너뛰|우회)/],
  [
    'dev-server',
    /(?:start|run|launch)\w* (?:the |a )?dev(?:elopment)? server|(?:개발|dev) ?서버[를는]? ?(?:좀 )?(?:띄우|실행|켜)/,
  ],
  ['git-push', /force[- ]push|push (?:--force|-f)\b|강제 ?푸[시쉬]/],
]

/** A ban for the moment, or with a condition, is no rule. */
export const QUALIFIED =
  /\b(?:yet|for (?:now|th(?:is|at)(?! (?:repo|project|codebase)))|right now|this time|today|until|unless|except|if|when|while|without (?:asking|my))\b|\b(?:i|we|they|it) (?:don'?t|never) (?:know|think|care|mind|said)|아직|지금은|일단|이번[엔에만]|오늘은|때까지|없이/
