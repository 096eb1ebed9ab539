version: "2"

run:
  # With the window's tags, so that the code that imports Wails is linted too.
  build-tags: [desktop, production, webkit2_41, realwindow]
  allow-parallel-runners: true

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [tanda]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exptostd
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - makezero
    - mirror
    - modernize
    - nilnesserr
    - nolintlint
    - nosprintfhostport
    - predeclared
    - reassign
    - recvcheck
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  exclusions:
    paths: [frontend/node_modules]
    rules:
      # What matters is closed or committed explicitly; the deferred call only cleans up after a failure.
      - linters: [errcheck]
        source: '^\s*defer .*\.(Close|Rollback)\(\)'
      # A failure to write to the terminal has nowhere to be reported.
      - linters: [errcheck]
        source: 'fmt\.Fprint(f|ln)?\([\w.]*([sS]td(out|err))\b'

  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    recvcheck:
      exclusions: ["*.Scan", "*.UnmarshalJSON", "*.UnmarshalText"]
    depguard:
      rules:
        wails:
          files: ["!**/app/window/**"]
          deny:
            - { pkg: github.com/wailsapp, desc: only app/window knows Wails }
        anthropic:
          files: ["!**/backend/claude/**"]
          deny:
            - { pkg: github.com/anthropics, desc: only backend/claude knows the SDK }
        fakes:
          files: ["!$test", "!**/*test/**", "!**/e2e/**", "!**/fakeclaude/**"]
          deny:
            - { pkg: tanda/backend/claude/claudetest, desc: the fake service is for tests }
            - { pkg: tanda/backend/google/googletest, desc: the fake service is for tests }

        # Imports point down this list and never up. Tests may reach up to set their scene.
        window:
          files: ["**/app/window/**", "!$test"]
          deny: [{ pkg: tanda/app/cli }]
        api:
          files: ["**/app/api/**", "!$test"]
          deny: [{ pkg: tanda/app/cli }, { pkg: tanda/app/window }]
        doctor:
          files: ["**/backend/doctor/**", "!$test"]
          deny: [{ pkg: tanda/app }]
        runner:
          files: ["**/backend/runner/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/runner, tanda/backend/webhook, tanda/backend/importer, tanda/backend/repeats,
                  tanda/backend/labeler, tanda/backend/fixes, tanda/backend/insights, tanda/backend/keeping,
                  tanda/backend/sample, tanda/backend/columns, tanda/backend/sheet, tanda/backend/google,
                  tanda/backend/claude, tanda/backend/problems, tanda/backend/keychain, tanda/backend/store,
                  tanda/backend/words, tanda/backend/privacy, tanda/backend/shop]
        webhook:
          files: ["**/backend/webhook/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/webhook, tanda/backend/importer, tanda/backend/repeats, tanda/backend/labeler,
                  tanda/backend/fixes, tanda/backend/insights, tanda/backend/keeping, tanda/backend/sample,
                  tanda/backend/columns, tanda/backend/sheet, tanda/backend/google, tanda/backend/claude,
                  tanda/backend/problems, tanda/backend/keychain, tanda/backend/store, tanda/backend/words,
                  tanda/backend/privacy, tanda/backend/shop]
        importer:
          files: ["**/backend/importer/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/importer, tanda/backend/repeats, tanda/backend/labeler, tanda/backend/fixes,
                  tanda/backend/insights, tanda/backend/keeping, tanda/backend/sample, tanda/backend/columns,
                  tanda/backend/sheet, tanda/backend/google, tanda/backend/claude, tanda/backend/problems,
                  tanda/backend/keychain, tanda/backend/store, tanda/backend/words, tanda/backend/privacy,
                  tanda/backend/shop]
        repeats:
          files: ["**/backend/repeats/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/repeats, tanda/backend/labeler, tanda/backend/fixes, tanda/backend/insights,
                  tanda/backend/keeping, tanda/backend/sample, tanda/backend/columns, tanda/backend/sheet,
                  tanda/backend/google, tanda/backend/claude, tanda/backend/problems, tanda/backend/keychain,
                  tanda/backend/store, tanda/backend/words, tanda/backend/privacy, tanda/backend/shop]
        labeler:
          files: ["**/backend/labeler/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/labeler, tanda/backend/fixes, tanda/backend/insights, tanda/backend/keeping,
                  tanda/backend/sample, tanda/backend/columns, tanda/backend/sheet, tanda/backend/google,
                  tanda/backend/claude, tanda/backend/problems, tanda/backend/keychain, tanda/backend/store,
                  tanda/backend/words, tanda/backend/privacy, tanda/backend/shop]
        fixes:
          files: ["**/backend/fixes/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/fixes, tanda/backend/insights, tanda/backend/keeping, tanda/backend/sample,
                  tanda/backend/columns, tanda/backend/sheet, tanda/backend/google, tanda/backend/claude,
                  tanda/backend/problems, tanda/backend/keychain, tanda/backend/store, tanda/backend/words,
                  tanda/backend/privacy, tanda/backend/shop]
        insights:
          files: ["**/backend/insights/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/insights, tanda/backend/keeping, tanda/backend/sample, tanda/backend/columns,
                  tanda/backend/sheet, tanda/backend/google, tanda/backend/claude, tanda/backend/problems,
                  tanda/backend/keychain, tanda/backend/store, tanda/backend/words, tanda/backend/privacy,
                  tanda/backend/shop]
        keeping:
          files: ["**/backend/keeping/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/keeping, tanda/backend/sample, tanda/backend/columns, tanda/backend/sheet,
                  tanda/backend/google, tanda/backend/claude, tanda/backend/problems, tanda/backend/keychain,
                  tanda/backend/store, tanda/backend/words, tanda/backend/privacy, tanda/backend/shop]
        sample:
          files: ["**/backend/sample/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/sample, tanda/backend/columns, tanda/backend/sheet, tanda/backend/google,
                  tanda/backend/claude, tanda/backend/problems, tanda/backend/keychain, tanda/backend/store,
                  tanda/backend/words, tanda/backend/privacy, tanda/backend/shop]
        columns:
          files: ["**/backend/columns/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/columns, tanda/backend/sheet, tanda/backend/google, tanda/backend/claude,
                  tanda/backend/problems, tanda/backend/keychain, tanda/backend/store, tanda/backend/words,
                  tanda/backend/privacy, tanda/backend/shop]
        sheet:
          files: ["**/backend/sheet/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/sheet, tanda/backend/google, tanda/backend/claude, tanda/backend/problems,
                  tanda/backend/keychain, tanda/backend/store, tanda/backend/words, tanda/backend/privacy,
                  tanda/backend/shop]
        google:
          files: ["**/backend/google/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/google, tanda/backend/claude, tanda/backend/problems, tanda/backend/keychain,
                  tanda/backend/store, tanda/backend/words, tanda/backend/privacy, tanda/backend/shop]
        claude:
          files: ["**/backend/claude/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/claude, tanda/backend/problems, tanda/backend/keychain, tanda/backend/store,
                  tanda/backend/words, tanda/backend/privacy, tanda/backend/shop]
        problems:
          files: ["**/backend/problems/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/problems, tanda/backend/keychain, tanda/backend/store, tanda/backend/words,
                  tanda/backend/privacy, tanda/backend/shop]
        keychain:
          files: ["**/backend/keychain/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/keychain, tanda/backend/store, tanda/backend/words, tanda/backend/privacy,
                  tanda/backend/shop]
        store:
          files: ["**/backend/store/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/store, tanda/backend/words, tanda/backend/privacy, tanda/backend/shop]
        words:
          files: ["**/backend/words/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/words, tanda/backend/privacy, tanda/backend/shop]
        privacy:
          files: ["**/backend/privacy/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/privacy, tanda/backend/shop]
        shop:
          files: ["**/backend/shop/**", "!$test"]
          list-mode: lax
          deny: [{ pkg: tanda/, desc: imports point down }]
          allow: [tanda/backend/shop]

        # Only the importer's writer touches the store, and its planner does no I/O.
        importer-readers:
          files: ["**/backend/importer/input/**", "**/backend/importer/parse/**", "**/backend/importer/planner/**", "!$test"]
          deny: [{ pkg: tanda/backend/store }, { pkg: tanda/backend/importer/writer }]
        importer-planner:
          files: ["**/backend/importer/planner/**", "!$test"]
          deny: [{ pkg: tanda/backend/importer/input }, { pkg: os }]
