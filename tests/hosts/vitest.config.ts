import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/hosts/*.test.ts'],
    globalSetup: ['tests/support/stage-once.ts'],
    // Longer than the rig's own patience, whose failures show the screen.
    testTimeout: 400_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    reporters: ['verbose'],
  },
})
