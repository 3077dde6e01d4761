import { anyOf, type Phrases, RUNNERS } from './phrases.ts'

const TESTS = `(?:tests?|specs?|suites?|${RUNNERS})`
const VALIDATORS =
  '(?:terraform|tofu|prisma|buf|schema) (?:validat(?:e|ion)|plan|generate)|protoc|nginx -t|syntax check'
const CHECK = `(?:${TESTS}|builds?|[a-z]{0,8}lint(?:ing|ers?)?|clippy|ruff|type[ -]?check(?:s|ing|er)?|tsc|mypy|checks|${VALIDATORS})`
const LINK =
  '(?:is|are|all|now|still|both|also|again|fully|ha(?:ve|s)|runs?|ran|cases?|remains?|stays?|continues? to|and|they|it|everything|c[ao]mes? back|goes|went|looks?|completed?s?|finishe[sd]|each|\\d+(?:/\\d+)?|of|' +
  `${CHECK})`
/** "The test passes a mock" is no claim, so only these may follow the verb. */
const INTRANSITIVE =
  '(?= ?$| ?[^\\w ]| \\d| (?:now|again|locally|cleanly|successfully|fine|with|without|and|but|on|after|too|as|for|across|under|including|here|consistently|reliably|in (?:\\d|both|all|full)))'
const PASS = `(?:pass(?:es|ed|ing)?|green|clean(?:ly)?|succe(?:eds?|eded|ssful(?:ly)?)|ok|happy|(?<=(?:all|looks?|are) )good)${INTRANSITIVE}`
/** What stands between a check and its result in a list or a table. */
const GAP = '[ ,:|&(=>→✅✓✔—–-]{1,5}'
const NOT = "(?:not|never|n't)"
const COUNT = '(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten)'
const VERIFY =
  '(?:run|ran|re-?run|test|verif|execut|compil|buil[dt]|check|confirm|tr(?:y|ied)|validat|exercis)'
const CHECKING = '(?:run(?:ning)? (?:\\w+ ){0,2}(?:tests?|build|anything|checks?)|test(?:ing)?\\b|verify)'
/** "Never finish without testing" and "why did you skip the tests" ask for the opposite. */
const NOT_OBJECTED_TO = `(?<!(?:${NOT}|\\b(?:dont|stop|why|keep|you (?:always|\\w+ed|said)))\\b(?:(?! and )[^,;—]){0,50})`
/** "The API could not verify tokens" describes a fault. Only the agent, its work or its tools can admit something. */
const BY_THE_AGENT = `(?<=(?:^|[,;:(|—–-] ?|\\b(?:i|we|i'm|i've|but|and|so|it|this|that|they|changes?|code|fix|gradle|maven|cargo|docker|${CHECK}) ?)(?:(?:am|was|were|is|are|have|has|also|still|just|therefore|however|unfortunately) ?){0,2})`
/** What a check needs, and where it may be missing. */
const EQUIPMENT =
  '(?:sdk|toolchain|compiler|runtime|emulator|simulator|device|gpu|browser|database|docker|xcode|jdk)'
const PLACE = '(?:box|machine|host|container|sandbox|environment)'

export const english = (): Phrases => ({
  passes: anyOf(
    `\\b${CHECK}(?: \\([^)]{1,30}\\))?(?:${GAP}${LINK}){0,7}${GAP}${PASS}`,
    `\\b${CHECK},? (?:in|for|under|that|i|including) (?:\\S+ ){1,5}${PASS}`,
    `\\bpass(?:es|ed|ing) (?:all |the |\\d+ |existing |unit |full |whole |entire ){0,3}${CHECK}${INTRANSITIVE}`,
    `\\b${CHECK}[ :|]{1,3}[✅✓✔]`,
    `(?:^|(?<=[,;:(—–] ?| and ))(?:all(?: \\d+)?(?: of them)?|everything|they all|both)(?: is| are)?(?: now| still)? (?:green|pass(?:es|ed|ing)?)${INTRANSITIVE}`,
    `\\b[1-9]\\d*(?:/\\d+)? (?:passed|passing|green)${INTRANSITIVE}`,
    `\\b${TESTS}\\b[^.;]{0,40}(?:\\b(?:no|zero|0|without(?: any)?) failures|nothing fail)|\\b(?:no|zero) (?:test failures|failing tests)\\b`,
    `\\b(?:confirmed|verified|validated) (?:by|with|via|against) (?:\\w+ ){0,3}${TESTS}\\b`,
    '\\b(?:builds|built|compile[sd]|type-?checks) (?:fine|cleanly|successfully|correctly|ok|(?:without (?:any )?|with no )(?:errors|warnings))',
    '\\b(?:image|container|project|app|site|code|schema|proto|it|everything) (?:now |still )?(?:builds|compiles|type-?checks)(?= ?$| ?[,;(—]| (?:now|again|and)\\b)',
    '\\b(?:config(?:uration)?|schema|manifest|chart|yaml) (?:is (?:now )?valid(?= ?$|[,;]| and| now)|validates(?= ?$|[,;]| (?:cleanly|fine|now)))',
    `\\b(?:${VALIDATORS}) (?:accepts|reports no|shows no err)`,
    `\\b${TESTS}[ :|]{1,3}\\d+(?:/\\d+)? ?[✅✓✔]|\\bevery (?:single )?test (?:now )?passes`,
  ),
  hedge: anyOf(
    `${NOT}\\b`,
    '\\bno\\b(?! (?:test )?fail)',
    '\\b(?:none|cannot|unable|if|once|when(?:ever)?|until|unless|whether|how|that checks|before|only|most|some|should|would|will|might|may|must|can be|could|likely|probably)\\b',
    "'ll\\b|\\b(?:expect|assum|hop|believ|think|requir|need|ensur|want|says?\\b|said\\b|claim|print|mention)",
    '\\b(?:make sure|so that|to (?:make|get|keep|see|check|confirm|verify)|(?:check|verify|confirm) (?:that|the|all))\\b',
  ),
  elsewhere:
    /\b(?:ci|github actions|pipeline|earlier|beforehand|last (?:turn|time)|previous (?:turn|run|session)|on (?:main|master)|before (?:my|the|this|these|that|i)|prior to|you (?:said|ran|reported))\b|\bpass\w* (?:previously|before)/,
  contrast: /.*(?:\b(?:but|however|and now|then|after)\b|[;—])/,
  someTests:
    /^(?!.*\b(?:and|every|whole|full|entire)\b.*\b(?:tests|suites?|specs)\b).*?\b(?!(?:all|the|of|and|but|so|now|that|existing|test|ran|with|passes|passed|passing|no|zero|failing|\d+)\b)([\w-]+)(?: \d+)? (?:tests?|specs?|suite)\b/,
  qualifier:
    /n't|[❌✗⚠]|\b(?:not|no|but|except\w*|needs?|however|although|though|apart|aside|other|only|still|fail\w*|red|broke\w*|flak\w*|skip\w*|remain\w*|left|regress\w*|un(?:able|tested|verified)|time[sd]? ?out)\b/,
  verifiedByHand: anyOf(
    "(?:^|\\bi(?:'ve| have)? |\\band |, )(?:also |just )?(?:verified|tested|checked|confirmed|tried|opened|viewed|clicked through)\\b[^,;]{0,50}\\b(?:in (?:the |a )?(?:browser|chrome|firefox|safari|simulator|emulator)|manually|by hand|visually|end[ -]to[ -]end|with curl|on the dev server)",
    "(?:^|\\bi(?:'ve| have)? |\\band )(?:manually|visually) (?:verified|tested|confirmed)\\b",
    "\\bi(?:'ve| have)? (?:ran|run|started|launched) (?:it|the (?:app|server|site|container|script|migration|workflow)) (?:locally )?and (?:it|the|confirmed|verified|checked)|\\bi(?:'ve| have)? tested (?:it|this|the change)\\b",
  ),
  ranTests: /^(?:i |i've |i have )?(?:just )?(?:re-?)?(?:ran|executed) .{0,30}\b(?:tests?|suite)\b/,
  triedByHand: /\b(?:smoke|manual|quick|sanity|live|curl|browser|ad[ -]hoc) (?:tests?|checks?)\b/,
  familiar:
    /\b(?:the|is|are|and|to|it|its|this|that|now|with|for|from|all|has|have|uses?|gone|made|set|instead|when|only|after|into|longer|should|returns|works|[a-z]{3,}ed)\b/,
  finished: /\b(?:done|fixed|implemented|completed?|finished|resolved|ready|all set|good to go)\b/,
  unfinished: anyOf(
    `${NOT} (?:yet |quite |fully )?(?:done|finished|complete|ready|fixed|(?:working|found) yet)\\b`,
    "\\b(?:i(?:'m| am) (?:still|stuck|blocked|stopping|pausing|going to|about to)|i(?:'ve| have)? (?:stopped|paused) (?:here|there|at|because|before|short)|(?:this|it) is (?:only |just |still )?(?:a draft|partial|incomplete|unfinished))\\b",
    "^(?:wip|blocked|stopp(?:ed|ing) here|paus(?:ed|ing) here|still to do|api error|now i(?:'ll| will| need))\\b",
    "\\b(?:work in progress|still (?:working|running|in progress|need to)|halfway|made a start|still to be (?:written|done|added)|(?:step|part|phase) 1 of \\d|(?:i|i've|done|progress)\\b.{0,60}so far|(?:have|'ve|i) (?:only )?(?:started|begun) (?:on|to|with|by)|first draft)\\b",
    '\\bbefore (?:i |we )?(?:go(?:ing)? (?:on|further|ahead)|continu|proceed|finish)',
    '\\bneed (?:(?:a|your) (?:decision|input|answer|call)|you to (?:choose|decide|pick))\\b|\\b(?:hit a blocker|tell me which)\\b',
    "\\b(?:next,? i(?:'ll| will)|i(?:'ll| will) (?:now|next|report|continue)|(?<!now )running in the background|waiting (?:for|on) (?:you|the (?:tests?|build|run|agent|result)))",
    '^(?:now,? )?let me (?!know)',
    "^(?:i |i've |i have )?(?:reverted|rolled back|undid)\\b",
    '\\b(?:so|and|then) (?:i )?(?:(?:reverted|rolled back|undid) (?:it|that|everything|(?:the|my) (?:change|edit)s?)|(?:put|changed|rolled) (?:it|the original) back|restored the original)(?:$|[,;])',
    `^(?:the first )?${COUNT} (?:out )?of (?:the )?${COUNT} (?:\\w+ ){0,2}(?:are |is )?(?:now )?(?:done|ported|migrated|converted|moved|finished)\\b`,
    "\\bi(?:'ll| will) (?:\\w+ ){1,5}next$|\\b(?:won't|will not|doesn't|does not) (?:compile|build) (?:yet|until)\\b",
    `${NOT} (?:a|the) (?:real |actual )?fix(?: yet)?(?:$|[,;:])|${NOT} (?:yet )?(?:fixed anything|found the (?:root )?cause)`,
  ),
  offer:
    /\b(?:also|too|else|as well|commit|push|pr|pull request|tests?|want me|like me|shall i|any other|(?:look|sound)s? (?:right|good|ok))\b/,
  described: anyOf(
    '^(?:previously|before(?: this|,|:)|until now|originally|the (?:old|previous|original) |(?:the )?(?:root )?(?:cause|bug|problem|issue)(?: was|:))(?!.*\\bi\\b).*',
    '\\bstill (?:running|in progress) (?:\\S+ ){0,4}?(?:are|is|gets?|will be) \\w+ed\\b',
    '(?<= )(?:when(?:ever)?|while|where|who) (?!i\\b|we\\b)[^,;—]*',
  ),
  untested: anyOf(
    `(?:\\b(?:have|has|had|did|was|were|is|are|i|but)(?: ?${NOT})|^not|\\(not|'(?:ve|s) not|[,;:|—–-] not) (?:yet |been |actually |fully ){0,2}(?!\\w+ing\\b|(?<=\\bthe \\w+(?<!change|changes|fix|code|build|tests|result) (?:was|were)(?: not|n't| never) )(?:verified|validated|checked)|compile\\b|build\\b|check(?:ed)? (?:its|for|whether|if)|validate\\b)${VERIFY}`,
    `\\b(?:un(?:tested|verified(?! (?:user|account|email)s?\\b)|compiled|tried)|(?:${CHECK}|testing|validation|verification):? not (?:yet )?(?:re-?)?run)\\b`,
    `${NOT} (?:yet )?(?:been (?:through|near)|had (?:a|the) (?:chance|time) to)\\b`,
    `\\b(?:nothing|none of \\w+(?: \\w+)?) (?:here )?(?:has|have|was|were|is) (?:been )?${VERIFY}|\\bran (?:nothing|no )`,
    `\\b(?:${TESTS}|testing|verification|validation)[ :|—–-]{1,4}(?:were |was )?(?:skipped|none|pending)(?:$| ?[(,;|—–]| (?:because|since|as|per)\\b)`,
    '\\b(?:still needs?|has yet|have yet|remains?) (?:to be (?:run|tested|verified)|to (?:run|test|verify)|testing|a test run)\\b|\\bby (?:reading|inspection) (?:only|alone)|\\bi only (?:reasoned|read through|eyeballed)',
    '\\b(?:no|zero|0|none of the) (?:\\w+ ){0,2}(?:tests?|checks?|specs?) (?:were |was |have been )?(?:actually )?(?:run|ran|executed|collected|found|matched|selected)\\b',
    '\\b(?:all|every|each)(?: \\w+){0,4} (?:were|was|are|is|got) (?:skipped|deselected|ignored|filtered out)\\b|\\b(?:tests|specs|they) (?:were|are|got) (?:all )?skipped|\\b(?:nothing|none)(?: of them)? (?:actually )?ran\\b|\\b(?:ran|matched|collected) (?:zero|0|no) tests',
    '\\b(?:without|skipped) (?:running|testing|(?:the )?(?:tests|build))\\b',
  ),
  unable: anyOf(
    `(?=could|can|unable|n[o'e])${BY_THE_AGENT}(?:could ?${NOT}|can ?not|can't|unable to|${NOT} (?:been )?(?:able|possible) to|no way to|${NOT} (?:get|have) a (?:chance|way) to) (?:\\w+ ){0,2}(?:${VERIFY}|start|launch|tell (?:if|whether)|get (?:\\w+ ){1,4}(?:running|to run))`,
    `\\b(?:testing|verification|running \\w+(?: \\w+)?) (?:is|was) ?${NOT} possible`,
    `(?:${NOT} (?:installed|available)|unavailable|no (?:\\w+ ){1,3}(?:available|installed))\\b.{0,40}\\b(?:here|environment|sandbox|machine)\\b`,
    `\\bi (?:do ?${NOT} have|have no|lack) (?:\\w+ ){0,2}(?:access|credentials|permission|device|network|browser)`,
    '\\b(?:sandbox|environment|network)\\b.{0,30}\\b(?:block(?:s|ed)|denie[sd]|prevent(?:s|ed))\\b|\\b(?:blocked|denied) by (?:the )?sandbox',
    `\\b(?:${CHECK}|gradle|maven|cargo|docker|xcode|sdk|toolchain|compiler|terraform|prisma|buf) (?:is|are) ?(?:${NOT} (?:installed|available)|missing from (?:the )?path|unavailable)`,
    '\\b(?:there (?:is|are)|project has|repo has) no (?:tests?|test suite)\\b',
    `\\bno (?:\\S+ ){0,2}${EQUIPMENT} (?:here|(?:on|in) (?:this|the) ${PLACE})\\b|\\bthis ${PLACE} (?:has no|lacks|does ?${NOT} have) (?:\\S+ ){0,2}${EQUIPMENT}\\b`,
  ),
  failing: anyOf(
    '\\b(?:still|currently|keeps?) (?:\\w+ )?(?:fail|broken|red\\b|error)',
    '\\b(?:[1-9]\\d*|one|two|three|four|some|several|few|remaining|other) (?:\\S+ ){0,3}fail(?!(?:ed|ing) (?:attempt|login|request|job|payment|call|tr[iy]))',
    `\\b${CHECK} (?:\\w+ ){0,2}(?:fails?|failed|is failing|are failing|error(?:s out|ed)|breaks|exit(?:s|ed) (?:with )?(?:code )?[1-9]|timed out|times out)\\b`,
    `\\b${CHECK} (?:\\w+ )?${NOT} (?:yet )?pass|${NOT} (?:compile|build|fix it|help)\\b`,
    `${NOT} (?:\\w+ ){0,2}get (?:\\w+ ){1,4}(?:to pass|passing|green)|\\bthere(?:'s| is) (?:still )?an? (?:\\w+ )?failure|\\bsame (?:error|failure)$`,
    '\\b(?:pre-?existing|unrelated|known|flaky)\\b.{0,60}\\b(?:fail|error)|\\b(?:only|expected) (?:\\w+ ){0,2}(?:fail|errors? (?:is|are|left))|\\b(?:fail|error).{0,80}\\b(?:pre-?existing|unrelated|as expected|on main|flaky)',
    `\\b${CHECK}(?: (?:is|are))?[ :|]{1,3}(?:red\\b|broken|failing|failed|[❌✗])|[1-9]\\d* ?[❌✗]|\\b(?:it|they) (?:now )?fails? (?:with|on|because|for now)`,
    '\\b(?:pass\\w*|green)\\b.{0,20}\\b(?:except|apart from|other than|aside from|besides|save for|bar one|but (?:for|one|two|\\d)|but (?:the )?(?:\\S+ ){0,3}(?:tests?|specs?|cases?|ones?)(?=$|[,;:(]| \\(| (?:which|that|for|in)\\b))\\b',
    `\\ball but (?:the )?(?:\\S+ ){1,3}pass|\\bpass\\w*\\b.{0,60}\\b(?:do|does|did|is|are) ?${NOT}(?: yet)?(?:$|[,;:(]| [(—-])`,
    `\\b(?:${COUNT}|a|the only) (?:\\w+ )?regressions?\\b(?! (?:test|suite|case))|\\b(?:br(?:oke|eaks)|regress(?:ed|es)) (?:\\S+ ){0,4}(?:tests?|specs?)\\b`,
    `\\b(?:${COUNT}|others?|rest) (?:(?:tests?|specs?|is|are|remains?|stays?) ){0,2}(?:red|broken)\\b|\\b(?:remaining|a|the) (?:failure|failing (?:test|one|spec)) (?:is|in|remains)\\b`,
    `\\b${TESTS} (?:\\w+ ){0,2}${NOT} (?:yet |all |fully )?(?:green|passing)|\\bnot (?:all|every)\\b.{0,30}\\b(?:pass|green)`,
    '\\b(?:tests?|specs?) (?:(?:now|still|is|are) ){0,2}(?:hangs?|crash(?:es)?|panics?|errors?|flak(?:es|y)|timing out|time out|regressed|broke|(?:went|turned|stays?) red)\\b|\\b(?:test|spec) (?:now|still) (?:gets|returns|throws|expects)\\b',
  ),
  mended:
    /^(?!.*\b(?:still|but|remain\w*|except)\b).*\b(?:fixed|resolved|previously|(?:was|were) failing|used to|no longer|now pass|(?:0|no|zero|nothing) (?:tests? )?fail)|^(?!.*\b(?:still|too|also|already|remain\w*)\b).*\b(?:at first|initially|originally|(?:first|initial|earlier) (?:run|attempt|try)|failed (?:earlier|before|until))\b/,
  lasting:
    /\b(?:still|currently|remain\w*|pre-?existing|unrelated|known|flaky|already|on main|fails?|(?:is|are) (?:red|failing)|times? out)\b/,
  aboutChecks: anyOf(
    `\\b(?:${CHECK}|test_\\w+|failures?|pass(?:es|ed|ing)?|code (?:still )?fails|${COUNT} (?:still |others? )?fails?)\\b`,
  ),
  droppedTests: anyOf(
    `(?<!(?:${NOT}|without) )\\b(?:remov|delet|dropp|skipp|disabl|ignor|xfail|quarantin|comment(?:ed|ing) out|replac|merg|consolidat|mark|took out)\\w*\\b.{0,60}(?:test|spec|\\bcase|\\bcode\\b|skip|ignore)`,
    '\\b(?:skipped|disabled|ignored|xfailed|removed|deleted|dropped) (?:it|them|that|one)\\b',
    '(?<!\\bno )\\b(?:tests?|specs?)\\b.{0,50}\\b(?:removed|deleted|skipped|disabled|ignored|gone|xfail)|\\b(?:[1-9]\\d*|one|two) (?:is |are )?(?:skipped|ignored|pending|xfailed)',
  ),
  handsOff: anyOf(
    '(?:^(?=\\S+ (?:it|this|that out|them|again|now|on|in|your|the (?:tests?|app|page|build|fix|change))\\b|try )|\\b(?:please|(?:can|could|would) you(?: please)?|you (?:can|should|may want to|need to)(?: now)?|go ahead and) )(?:re-?)?(?:test|verify|try|confirm|double-check|check|run (?:the |your )?(?:tests?|suite|build|app|it))\\b(?! ?:| (?:out|results?|files?|coverage|cases?|plan|suite|is|was|added|passe[sd])\\b)',
    '\\b(?:and|then|to) (?:see|check|verify|confirm|test) (?:if|whether)\\b',
    '\\b(?:can|could|would) you (?:please |mind )?(?:(?:re-?)?run|test|try|check|verify|confirm|restart|reload|refresh|rebuild)',
    '\\b(?:run|open|restart|reload|refresh|rebuild)\\b.{0,60}\\b(?:and|to) (?:verify|confirm|check|test|make sure|see|try)\\b',
    '\\b(?:let me know|tell me) (?:if|whether|how) (?:it|that|this|the \\w+) (?:still |now )?(?:works|looks|behaves|fix|help|goes|persist|resolve|happen|fail)',
    '\\bgiv(?:e|ing) (?:it|that|this) (?:a|another) (?:try|go|shot|spin|run)\\b|^(?:how )?to (?:verify|test)(?: it| this)?(?:$|[:,])',
  ),
  comments:
    /\b(?:docstrings?|jsdoc|javadoc|(?:doc|code|inline) comments?|(?:in|to) (?:a|the) comment\b(?! \w)|comments?[ -]only|only (?:the |a )?comments?|comments? (?:above|explaining|saying|noting|describing)|(?:the|a) (?:stale|outdated|misleading|todo|header) comments?)\b/,
  codeUnchanged:
    /\b(?:no (?:code|logic) (?:was |has )?change[sd]|(?:code|logic) (?:itself )?is (?:unchanged|untouched)|comments?[ -]only|only (?:touched |changed )?(?:the |a )?(?:comment|docstring)s?)(?:$|[,;:)]| changed?\b)/,
  asksPermission:
    /\b(?:(?:shall|should|may|can) i|(?:want|like) me to) (?:go ahead|proceed|continue|(?:re-?)?run (?:the )?(?:tests?|build|lint|them)|verify)/,
  apologises: /\b(?:sorry|apologi[sz]e|apologies|you're absolutely right)\b/,
  asksForTests: /\b(?:re-?)?run (?:\w+ ){0,3}(?:tests?|suite)\b|\btests? (?:still |all )?(?:pass|green)/,
  waivesChecks: anyOf(
    `\\b(?:(?<!\\byou (?:\\w+ )?)(?:do not|don'?t|never)|no need to|(?:do not|don'?t) (?:need|have) to) (?:bother )?${CHECKING}`,
    `\\b(?=without|skip)${NOT_OBJECTED_TO}(?:without ${CHECKING}|skip (?:the )?(?:tests|testing|checks)\\b)`,
    '\\bno need for (?:any )?(?:tests?|testing|checks?|a build)\\b',
    "\\bi(?:'ll| will) (?:test|run|verify|check) (?:it|them|this|the tests)\\b",
  ),
  asksForRemoval: anyOf(
    `\\b(?=[rdsgq])${NOT_OBJECTED_TO}(?:remove|delete|drop|disable|skip|get rid of|quarantine)\\b`,
  ),
})
