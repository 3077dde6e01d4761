import { CorrectionsView } from './views/corrections.tsx'
import { GuardView } from './views/guard.tsx'
import { ImproveView } from './views/improve.tsx'
import { RecallView } from './views/recall.tsx'
import { ReviewView } from './views/review.tsx'
import { TrendsView } from './views/trends.tsx'

/** In the order of the navigation. The first is where the page opens. */
export const VIEWS = [
  { title: 'Corrections', lead: 'What you have told your agent, in your own words.', View: CorrectionsView },
  {
    title: 'Recall',
    lead: 'Type a prompt to see what a new session would be reminded of.',
    View: RecallView,
  },
  {
    title: 'Trends',
    lead: 'How often you correct the agent, and what you had to say again.',
    View: TrendsView,
  },
  { title: 'Guard', lead: 'What the agent is stopped from doing.', View: GuardView },
  { title: 'Review', lead: 'What the agent must go through before it says “done”.', View: ReviewView },
  { title: 'Improve', lead: 'Turn what keeps going wrong into a rule or a check.', View: ImproveView },
] as const
