/** What `otw forget` is removing. Each part of the data folder that can hold text answers to it. */
export type Forgetting = {
  /** The corrections that go. */
  ids: ReadonlySet<string>
  /** Set when all of one project goes. */
  project?: string
  /** Whether `text` holds the words of a correction that goes, or a telling part of them. */
  mentions(text: string): boolean
}
