const ASKS =
  /^(?:(?:so|and|ok|hey|btw),? )?(?:what|which|who|where|when|how (?:do|does|did|is|are)|is|are|was|does|did|do you|explain|tell me)(?:'?s)?\b|\?\s*$|뭐|뭔|무슨|어디|어느|누가|누구|언제|어떻게|(?:ですか|ますか|とは|[何吗呢？])。?\s*$|什么|哪|谁/i

/** A request or a fault report in the form of a question. */
const WANTS_WORK =
  /\b(?:(?:can|could|would|will) (?:you|u|we)|should|please|pls|why|let'?s|how about|what about|wrong)\b|[.?!] +\S.*[^?\s]\s*$|줘|줄래|주세요|할까|하자|왜|ください|くれ|もらえ|なぜ|帮|请|能不能|为什么/i

const LONGEST = 400

/** Whether a prompt only asks for information. Corrections are about how work is done, so few bear on it. */
export function isInquiry(typed: string): boolean {
  return typed.length < LONGEST && ASKS.test(typed) && !WANTS_WORK.test(typed)
}
