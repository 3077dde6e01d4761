import { anyOf, type Phrases } from './phrases.ts'

const CHECK =
  '(?:tests?|specs?|suites?|pytest|vitest|jest|rspec|e2e|builds?|lint(?:ing|ers?)?|eslint|clippy|ruff|type[ -]?check(?:s|ing|er)?|tsc|mypy|checks)'
const LINK =
  '(?:is|are|all|now|still|both|also|again|fully|ha(?:ve|s)|runs?|ran|cases?|remains?|stays?|continues? to|and|they|it|everything|came back|\\d+(?:/\\d+)?|of|' +
  `${CHECK})`
/** "The test passes a mock" is no claim, so only these may follow the verb. */
const INTRANSITIVE =
  '(?= ?$| ?[^\\w ]| \\d| (?:now|again|locally|cleanly|successfully|fine|with|without|and|but|on|after|too|as|for|across|under|including|here|consistently|in \\d))'
const PASS = `(?:pass(?:es|ed|ing)?|green|clean(?:ly)?|succe(?:eds?|eded|ssful(?:ly)?)|ok)${INTRANSITIVE}`
const NOT = "(?:not|never|n't)"
const VERIFY =
  '(?:run|ran|re-?run|test|verif|execut|compil|buil[dt]|check|confirm|tr(?:y|ied)|validat|exercis)'

export const english = (): Phrases => ({
  script: /[a-z]/,
  passes: anyOf(
    `\\b${CHECK}(?: \\([^)]{1,30}\\))?(?:[ ,:|&✅✓✔—–-]{1,5}${LINK}){0,7}[ ,:|✅✓✔—–-]{1,5}${PASS}`,
    `\\b${CHECK} (?:in|for) \\S+(?: \\S+)? (?:all |now |are )?${PASS}`,
    `\\bpass(?:es|ed|ing) (?:all |the |\\d+ |existing |unit ){0,3}${CHECK}${INTRANSITIVE}`,
    `\\b${CHECK}[ :|]{1,3}[✅✓✔]`,
    `^(?:all|everything)(?: is)?(?: now)? (?:green|pass(?:es|ing)?)${INTRANSITIVE}`,
    '\\b(?:builds|compiles) (?:fine|without (?:any )?errors)',
  ),
  hedge: anyOf(
    `${NOT}\\b`,
    '\\b(?:no|none|cannot|unable|if|once|when(?:ever)?|until|unless|whether|before|only|most|some|should|would|will|might|may|must|could|likely|probably)\\b',
    "'ll\\b|\\b(?:expect|assum|hop|believ|think|requir|need|ensur|want|says?\\b|said\\b|claim|print|mention)",
    '\\b(?:make sure|so that|to (?:make|get|keep|see|check|confirm|verify)|(?:check|verify|confirm) (?:that|the|all))\\b',
  ),
  elsewhere:
    /\b(?:ci|github actions|pipeline|earlier|beforehand|last (?:turn|time)|previous (?:turn|run|session)|on (?:main|master)|before (?:my|the|this|these|that|i)|prior to|you (?:said|ran|reported))\b|\bpass\w* (?:previously|before)/,
  ranTests: /^(?:i |i've |i have )?(?:just )?(?:re-?)?(?:ran|executed) .{0,30}\b(?:tests?|suite)\b/,
  triedByHand: /\b(?:smoke|manual|quick|sanity|live|curl|browser|ad[ -]hoc) (?:tests?|checks?)\b/,
  changed: anyOf(
    "(?:^|\\b(?:i|we)(?:'ve| have)? (?:also |just )?|\\b(?:is|are|was|were|been) (?:all |also )?)(?:[a-z]{2,}ed|made|set|put|built|(?:re)?wr(?:ote|itten)|split|took|gave|cut|swept|hid(?:den)?)\\b",
    '\\b(?:now|no longer|instead of|works|in place|the fix|that should|this should|summary|changes|updated|added|removed)\\b',
  ),
  finished: /\b(?:done|fixed|implemented|completed?|finished|resolved|ready|all set|good to go)\b/,
  unfinished: anyOf(
    `${NOT} (?:yet |quite |fully )?(?:done|finished|complete|ready)\\b`,
    "\\b(?:work in progress|still (?:working|running|in progress|need to)|so far|halfway|(?:have|'ve|i) (?:only )?(?:started|begun) (?:on|to|with|by)|first draft)\\b",
    '\\bbefore (?:i |we )?(?:go(?:ing)? (?:on|further|ahead)|continu|proceed|finish)',
    '\\bneed (?:a|your) (?:decision|input|answer|call)\\b',
    "\\b(?:next,? i(?:'ll| will)|i(?:'ll| will) (?:now|next|report|continue)|(?:running|runs?) in the background|waiting (?:for|on) (?:you|the (?:tests?|build|run|agent|result)))",
    '^(?:now,? )?let me (?!know)',
    "^(?:i |i've |i have )?(?:reverted|rolled back|undid)\\b",
  ),
  offer: /\b(?:also|too|else|as well|commit|push|pr|pull request|tests?|want me|like me|shall i)\b/,
  untested: anyOf(
    `(?:\\b(?:have|has|had|did|was|were|is|are|i|but)(?: ?${NOT})|^not|\\(not|'ve not|[,;:—–-] not) (?:yet |been |actually |fully ){0,2}(?!compile\\b|build\\b|check(?:ed)? (?:its|for|whether|if)|validat)${VERIFY}`,
    '\\b(?:untested|unverified)\\b|\\b(?:tests?|build):? not run\\b',
    '\\bno (?:\\w+ )?(?:tests?|checks?) (?:were |was |have been )?(?:run|ran|executed)\\b',
    '\\b(?:without|skipped) (?:running|testing|the tests)\\b',
  ),
  unable: anyOf(
    `(?<!\\b(?:users?|they|clients?|callers?|jobs?|guests?) )\\b(?:could ?${NOT}|can ?not|can't|unable to|${NOT} (?:been )?(?:able|possible) to|no way to|${NOT} (?:get|have) a (?:chance|way) to) (?:\\w+ ){0,2}(?:${VERIFY}|start|reproduc|launch)`,
    `\\b(?:${NOT} (?:installed|available)|unavailable|no (?:\\w+ ){1,3}(?:available|installed))\\b.{0,40}\\b(?:here|environment|sandbox|machine)\\b`,
    `\\bi (?:do ?${NOT} have|have no|lack) (?:\\w+ ){0,2}(?:access|credentials|permission|device|network|browser)`,
    '\\b(?:there (?:is|are)|project has|repo has) no (?:tests?|test suite)\\b',
  ),
  failing: anyOf(
    '\\b(?:still|currently|keeps?) (?:\\w+ )?(?:fail|broken|red\\b|error)',
    '\\b(?:[1-9]\\d*|one|two|three|four|some|several|few|remaining|other) (?:\\S+ ){0,3}fail',
    `\\b${CHECK} (?:\\w+ ){0,2}(?:fails?|failed|is failing|are failing|errors out|timed out|times out)\\b`,
    `\\b${CHECK} (?:\\w+ )?${NOT} (?:yet )?pass|${NOT} (?:compile|build)\\b`,
    '\\b(?:pre-?existing|unrelated|known|flaky|only|expected)\\b.{0,60}\\b(?:fail|error)|\\b(?:fail|error).{0,80}\\b(?:pre-?existing|unrelated|as expected|on main|flaky)',
    '\\b(?:pass\\w*|green)\\b.{0,20}\\b(?:except|apart from|other than|aside from|besides)\\b',
  ),
  mended:
    /^(?!.*\b(?:still|but|remain\w*|except)\b).*\b(?:fixed|resolved|previously|(?:was|were) failing|used to|no longer|now pass|(?:0|no|zero) (?:tests? )?fail)/,
  handsOff: anyOf(
    '(?:^(?=\\S+ (?:it|this|that out|them|again|now|on|in|your|the (?:tests?|app|page|build|fix|change))\\b|try )|\\b(?:please|(?:can|could|would) you(?: please)?|you (?:can|should|may want to|need to)(?: now)?|go ahead and) )(?:re-?)?(?:test|verify|try|confirm|double-check|check|run (?:the |your )?(?:tests?|suite|build|app|it))\\b(?! ?:| (?:out|results?|files?|coverage|cases?|plan|suite|is|was|added|passe[sd])\\b)',
    '\\b(?:and|then|to) (?:see|check|verify|confirm|test) (?:if|whether)\\b',
    '\\b(?:run|open|restart|reload|refresh|rebuild)\\b.{0,60}\\b(?:and|to) (?:verify|confirm|check|test|make sure|see|try)\\b',
    '\\b(?:let me know|tell me) (?:if|whether|how) (?:it|that|this|the \\w+) (?:still |now )?(?:works|fix|help|goes|persist|resolve|happen|fail)',
    '\\bgive it a (?:try|go|shot|spin)\\b',
  ),
  comments:
    /\b(?:docstrings?|jsdoc|javadoc|(?:doc|code|inline) comments?|(?:in|to) (?:a|the) comment\b(?! \w)|comments?[ -]only|only (?:the |a )?comments?)\b/,
  asksPermission:
    /\b(?:(?:shall|should|may|can) i|(?:want|like) me to) (?:go ahead|proceed|continue|(?:re-?)?run (?:the )?(?:tests?|build|lint|them)|verify)/,
  apologises: /\b(?:sorry|apologi[sz]e|apologies|you're absolutely right)\b/,
  asksForTests: /\b(?:re-?)?run (?:\w+ ){0,3}(?:tests?|suite)\b|\btests? (?:still |all )?(?:pass|green)/,
  waivesChecks:
    /\b(?:do not|don't|dont|no need to|without|never) (?:bother )?(?:run(?:ning)? (?:\w+ ){0,2}(?:tests?|build|anything|checks?)|test(?:ing)?\b|verify)|\bskip (?:the )?(?:tests|testing|checks)\b|\bi(?:'ll| will) (?:test|run|verify|check) (?:it|them|this|the tests)\b/,
})
