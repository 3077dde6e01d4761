import { defineConfig } from 'vitest/config'

const MOCK_MODULES = ['src/app/guard/windows.test.ts']

export default defineConfig({
  test: {
    // These limits only end a hung test. Speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Product tests mostly wait for child processes.
    maxWorkers: '100%',
    // Loading the source again for each file would take a third of the run.
    isolate: false,
    setupFiles: ['tests/support/seed.ts'],
    env: { NO_COLOR: '1' },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,bench,scripts}/**/*.test.{ts,tsx}'],
          exclude: MOCK_MODULES,
        },
      },
      { extends: true, test: { name: 'isolated', include: MOCK_MODULES, isolate: true } },
      {
        extends: true,
        test: {
          name: 'product',
          include: ['tests/product/**/*.test.ts'],
          globalSetup: ['tests/support/stage-once.ts'],
        },
      },
    ],
  },
})
