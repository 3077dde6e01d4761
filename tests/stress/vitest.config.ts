import { defineConfig } from 'vitest/config'

/** Hundreds of processes a test: too slow for `npm test`, so CI runs them as `npm run test:stress`. */
export default defineConfig({
  test: {
    include: ['tests/stress/*.test.ts'],
    globalSetup: ['tests/support/stage-once.ts'],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 120_000,
  },
})
