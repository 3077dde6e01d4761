export const RULE_IDS: readonly string[] = []
