import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    // These limits only end a hung test. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Product tests mostly wait for child processes.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,bench,scripts}/**/*.test.{ts,tsx}'],
          setupFiles: ['tests/support/seed.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'product',
          include: ['tests/product/**/*.test.ts'],
          setupFiles: ['tests/support/seed.ts'],
          globalSetup: ['tests/support/stage-once.ts'],
        },
      },
    ],
  },
})
