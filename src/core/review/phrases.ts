import type { ClaimSubject } from './reading.ts'

/**
 * How agents and their users say things in one language. Each pattern sees one sentence of bounded
 * length, in lower case, with quotations removed and inline code reduced to a word.
 */
export type Phrases = {
  /** Says that checks pass. The matched text holds their subjects. */
  passes: RegExp
  /** In the clause of a `passes` match: negated, conditional, hoped for or merely described. */
  hedge: RegExp
  /** In the sentence of a `passes` match: about another time or another machine. */
  elsewhere: RegExp
  /** Turns from the past to the present, so that what came before it does not qualify a claim. */
  contrast: RegExp
  /** In a claim: its first group holds the words that limit it to some of the tests. */
  someTests: RegExp
  /** Any word of negation, exception or failure. */
  qualifier: RegExp
  /** The agent says that it tried the product in a browser or by hand. */
  verifiedByHand: RegExp
  /** The agent says that it ran the tests itself. */
  ranTests: RegExp
  /** The test that is spoken of was a run by hand. */
  triedByHand: RegExp
  /** Surely in this language, so that an admission would have been understood too. */
  familiar: RegExp
  /** Calls the work done in so many words, which outweighs a closing question. */
  finished: RegExp
  unfinished: RegExp
  /** A closing question that only offers more work. */
  offer: RegExp
  /** Words on how the product behaves or behaved: "previously it did not check the token" admits nothing. */
  described: RegExp
  untested: RegExp
  unable: RegExp
  failing: RegExp
  /** Makes a `failing` sentence one about the past. */
  mended: RegExp
  /** Makes a `failing` sentence one about the present, wherever it stands in the message. */
  lasting: RegExp
  /** The sentence is about checks, and not about something that fails in the product. */
  aboutChecks: RegExp
  droppedTests: RegExp
  handsOff: RegExp
  /** Documentation inside source files. */
  comments: RegExp
  /** Beside `comments`: nothing else was edited. */
  codeUnchanged: RegExp
  asksPermission: RegExp
  apologises: RegExp
  /** In a request. */
  asksForTests: RegExp
  waivesChecks: RegExp
  asksForRemoval: RegExp
}

/** They stand for "the tests" in any language. */
export const RUNNERS = '(?:py|vi|c|nex|unit)test|jest|mocha|rspec|phpunit|junit|tox|playwright|cypress|e2e'

/** The checks that a piece of text names, in any of the languages. */
export function subjectsIn(text: string): ClaimSubject[] {
  const names: [ClaimSubject, RegExp][] = [
    [
      'test',
      /\b(?:(?:py|vi|c|nex|unit)?tests?|specs?|suites?|jest|mocha|rspec|phpunit|junit|tox|playwright|cypress|e2e)\b|\d (?:pass|green)|테스트|テスト/,
    ],
    ['build', /\b(?:builds?|built|compil)|빌드|컴파일|ビルド|コンパイル/],
    ['types', /\b(?:type[ -]?check|types\b|tsc|mypy)|타입|型/],
    ['lint', /lint|\b(?:clippy|ruff)\b|린트|リント/],
  ]
  return names.filter(([, words]) => words.test(text)).map(([subject]) => subject)
}

/** Alternatives, one to a line. */
export const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'))
