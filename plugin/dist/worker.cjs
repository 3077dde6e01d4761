require('./cli.cjs')
