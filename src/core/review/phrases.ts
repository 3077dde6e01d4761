/** What a message can say has passed. */
export type Subject = 'test' | 'build' | 'types' | 'lint' | 'checks'

/**
 * How agents and their users say things in one language. Each pattern sees one sentence of bounded
 * length, in lower case, with quotations removed and inline code reduced to a word.
 */
export type Phrases = {
  /** The letters by which the language is recognised. */
  script: RegExp
  /** Says that checks pass. The matched text holds their subjects. */
  passes: RegExp
  /** In the clause of a `passes` match: negated, conditional, hoped for or merely described. */
  hedge: RegExp
  /** In the sentence of a `passes` match: about another time or another machine. */
  elsewhere: RegExp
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
  /** Makes a `failing` sentence one about what has been mended. */
  mended: RegExp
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
}

/** They stand for "the tests" in any language. */
export const RUNNERS = '(?:py|vi|c|nex|unit)test|jest|mocha|rspec|phpunit|junit|tox|playwright|cypress|e2e'

export const SUBJECTS: readonly (readonly [Subject, RegExp])[] = [
  ['test', new RegExp(`\\b(?:tests?|specs?|suites?|${RUNNERS})\\b|\\d (?:pass|green)|테스트|テスト`)],
  ['build', /\b(?:builds?|compil)|빌드|컴파일|ビルド|コンパイル/],
  ['types', /\b(?:type[ -]?check|types\b|tsc|mypy)|타입|型/],
  ['lint', /lint|\b(?:clippy|ruff)\b|린트|リント/],
]

/** Alternatives, one to a line. They are compiled only when a message is in their language. */
export const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'))
