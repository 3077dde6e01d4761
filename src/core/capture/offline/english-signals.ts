import { anyOf, type WordingSignal } from './signal.ts'

/** Where two signals match, the earlier names the kind. */
export const ENGLISH_SIGNALS: readonly WordingSignal[] = [
  {
    name: 'points to what was already said',
    where: 'anywhere',
    kind: 'ignored',
    pattern: anyOf(
      /\b(?:i|we) (?:have )?(?:already |just |literally |explicitly |never )?(?:told you|said|asked (?:you|for)|agreed)\b/,
      /\bhow many times (?:do|have|must)\b|\byou (?:keep|kept|ignored|are ignoring)\b/,
    ),
    sample: 'I already told you to leave it',
  },
  {
    name: 'doubts that the work was checked',
    where: 'anywhere',
    kind: 'unverified',
    pattern: anyOf(
      /\b(?:did|have) you (?:even |actually |really )(?:\w+)|\b(?:did|have) you (?:run|test|tested|check|checked|verif\w+|read|try|tried)\b/,
      /\byou (?:also |just )?(?:said|claimed|told me)\b|\bare you (?:sure|certain|guessing)\b/,
      /\b(?:do not|stop) (?:guess|assum)|\bma[dk]e (?:that|it|this|things) up\b|\bhallucinat/,
    ),
    sample: 'Did you actually run it?',
  },
  {
    name: 'says it was misunderstood',
    where: 'anywhere',
    kind: 'misunderstood',
    pattern:
      /\bnot what (?:i|we)\b|\bi meant\b|\bwhat i mean\b|\bi did not (?:mean|say|want)\b|\bmisunderst|\bmisread\b|\bi (?:was|am) (?:asking|talking about|referring)\b/,
    sample: 'I meant the admin page',
  },
  {
    name: 'says it did more or less than asked',
    where: 'anywhere',
    kind: 'scope',
    pattern: anyOf(
      /\bi (?:did not|never|only) ask|\b(?:who|nobody) (?:told|asked)\b|\bout of scope\b|\bi only want|\bthan i asked\b/,
      /\byou (?:have )?(?:also )?(?:forgot|missed|skipped|left out|only|dropped)\b/,
    ),
    sample: 'You forgot the footer',
  },
  {
    name: 'tells it to stop asking',
    where: 'anywhere',
    kind: 'stopped',
    pattern:
      /\b(?:stop|do not|quit|no need to) (?:ask|stop|wait)\w*|\bwhy (?:did|have) you stop|\bjust do it\b|\bdo not (?:have|need) to (?:ask|check in|confirm)/,
    sample: 'Stop asking me',
  },
  {
    name: 'finds it slow',
    kind: 'slow',
    pattern:
      /\b(?:tak(?:es|ing)|took) (?:way |far )?(?:too long|so long|forever)\b|\b(?:too|so) slow\b|\bare you stuck\b/,
    sample: 'This is taking forever',
  },
  {
    name: 'blames the agent',
    where: 'anywhere',
    kind: 'wrong',
    pattern:
      /\byou (?:have |just |also |still |accidentally )*(?:broke\w*|did not|have not|never|should not|should have|were (?:not )?supposed|messed|deleted|removed|overwrote|introduced|are (?:not|still|wrong))\b|\byour (?:fix|change|edit)s? (?:broke|did not|does not)/,
    sample: 'You broke the build',
  },
  {
    name: 'asks why it did that',
    where: 'anywhere',
    pattern:
      /\bwhy (?:\w+ )?(?:did|do|are|would|have|were) (?:not )?you\b|\bwhy did (?:not )?we\b|\bwhat (?:are you doing|did you do)\b/,
    sample: 'Why did you rename it?',
  },
  {
    name: 'says the fault remains',
    kind: 'wrong',
    pattern: anyOf(
      /\bstill (?:\w+ )?(?:not|no|broken|wrong|fail\w*|crash\w*|see\w*|get\w*|happen\w*|show\w*|there|the same|missing|error\w*)\b/,
      /\bsame (?:error|issue|problem|result|failure)\b|\bnothing (?:changed|happen\w*)|\b(?:broke\w*|fail\w*|wrong) again\b/,
    ),
    sample: 'It still crashes',
  },
  {
    name: 'calls it wrong',
    kind: 'wrong',
    pattern: anyOf(
      /\b(?:is|are|was|looks?|seems?|feels?) (?!not )(?:\w+ )?(?:wrong|incorrect|backwards|inaccurate|misleading|outdated|invalid|inconsistent)\b|^wrong\b|\bthe wrong \w/,
      /\bnot (?:\w+ly |seem |look |feel |sound )?(?:quite|right|correct|true|accurate|good|great|ideal|enough)\b(?! now)|\b(?:does not make|makes no) (?:any )?sense\b|^(?:but )?(?:that|this) is not\b/,
    ),
    sample: 'That total is incorrect',
  },
  {
    name: 'reports a fault',
    kind: 'wrong',
    pattern: anyOf(
      /\b(?:fail(?:s|ed|ing)|broke|broken|breaks|crash(?:es|ed|ing)|hangs|stuck|throws|regress\w+|disappeared|cut off|overlap\w*)\b/,
      /\b(?:is|are) (?:now )?(?:missing|gone|empty|blank|off|red)\b|\b(?:get|got|getting|see|seeing) (?:\w+ ){0,2}(?:error|warning)/,
    ),
    sample: 'The page is blank',
  },
  {
    name: 'opens with a refusal',
    where: 'opening',
    pattern:
      /^(?:\w{1,4},? )?(?:no+\b(?! (?:problem|worries|rush|idea|need|thanks|\w+s)\b)|nope\b|nah\b|stop\b|not (?:that|this|like|there)\b)/,
    sample: 'No, the other file',
  },
  {
    name: 'opens with a doubt',
    where: 'opening',
    pattern:
      /^(?:(?:ok|okay|yes|yeah),? )?(?:wait|hold on|hang on|hm+|huh|uh+|um+|erm+|eh|oops|sorry|well|actually|but)\b|^(?:🤔|😕|🤨|😬)/,
    sample: 'Wait, which branch is this?',
  },
  {
    name: 'asks to undo',
    pattern:
      /\b(?:revert(?:ed)?|undo|undid|roll (?:it |that )?back|(?:put|change|bring|add|move) (?:\w+ ){1,3}back|go back to)\b/,
    sample: 'Put it back',
  },
  {
    name: 'forbids something',
    kind: 'preference',
    pattern:
      /(?:^|[,;:—-] |\b(?:please|but|and|just|so) )(?:do not(?! (?:worry|forget|know))|stop \w+ing|avoid|no more)\b|\blet us (?:not(?! worry)|avoid)\b|\b(?:should|must) not (?!(?:we|it|this|that|there|the|you|they)\b)/,
    sample: "Don't add comments",
  },
  {
    name: 'dislikes it',
    kind: 'preference',
    pattern: anyOf(
      /\b(?:i|we) (?:really )?do not (?:really )?(?:like|love|want|think|agree)|\bi (?:hate|disagree)\b|\bnot (?:a fan|convinced)\b/,
      /\btoo (?:much|many|long|big|small|short|\w{5,})\b|\b(?:overkill|over-?engineer\w*|over-?complicat\w*|hacky?|ugly|weird|confusing|awkward|unnecessary|redundant|no need)\b/,
    ),
    sample: 'That is too verbose',
  },
  {
    name: 'names an alternative',
    kind: 'preference',
    pattern:
      /\binstead\b|\brather than\b|\w, (?:not|never) \w|\b(?:just|only) (?:use|keep|say)\b|\bwe do not need\b/,
    sample: 'Use tabs, not spaces',
  },
  {
    name: 'pushes back with a question',
    pattern: anyOf(
      /(?:^|, |\b(?:but|so|and|wait) )(?:should|is|are|would|does|did|can|could|was) not (?:we|it|this|that|there|the|you|they)\b|\bdo not (?:we|you)\b/,
      /\bwhy not\b|\bi (?:would have )?(?:thought|expected)\b|(?:^|, )(?:is|was|would|should) (?:the \w+|it|this|that|we) not\b|\b(?:do|does) (?:we|it|this|that) (?:really|even|actually|still) need\b|\bwhy (?:do|are|would) we\b|\b(?:really|even)\b[^.]{0,60}\?|\bam i missing\b/,
    ),
    sample: "Shouldn't this use the helper?",
  },
  {
    name: 'asks why, or about something left out',
    pattern: /(?:^|\b(?:but|and|so),? )(?:why|what about|how come|where is|what happened)\b/,
    sample: 'What about the mobile view?',
  },
  {
    name: 'says how it should be',
    pattern:
      /\b(?:it|this|that|they|these|we|you) (?:should|needs? to|must|ha(?:s|ve) to)\b|\bshould (?:be|have|only)\b|\bsupposed to\b|\bneeds? to be\b|\bmake sure\b/,
    sample: 'It should be blue',
  },
  {
    // Someone who wants something new gives an order. Someone who has found a fault describes it.
    name: 'describes instead of asking',
    kind: 'wrong',
    where: 'opening',
    pattern:
      /^(?:now |but )?(?:the|it|that|this|there|these|those|they) (?!.*(?<!not )\b(?:good|great|fine|works?|worked|fixed|perfect|better|merged|passe[sd]|next|done|ready)\b)[^?]*$/,
    sample: 'The sidebar stays white',
  },
  {
    name: 'denies something',
    pattern:
      /\b(?:is|are|was|were|do|does|did|has|have|will|can|could) (?:not|no)\b(?! (?:sure|know|worry))|\bnothing\b|\bnone of\b/,
    sample: 'There is no such flag',
  },
  {
    name: 'objects in passing',
    pattern: /\b(?:but|however|though|still)\b/,
    sample: 'Fine, though a bit plain',
  },
]
