import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['tests/install/*.test.ts'],
    globalSetup: ['tests/support/stage-once.ts'],
    testTimeout: 300_000,
    hookTimeout: 120_000,
    reporters: ['verbose'],
  },
})
