version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, lll, misspell, nilerr, revive, unconvert, unparam]
  settings:
    # Imports run app → classroom → study → labs → views → kit → engine. No lab knows another.
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          deny:
            - pkg: fitlab/wasm
            - pkg: fitlab/server
        kit:
          files: ["**/wasm/internal/kit/**", "!$test"]
          deny:
            - pkg: fitlab/wasm/internal/tables/upload
            - pkg: fitlab/wasm/internal/views
            - pkg: fitlab/wasm/internal/labs
            - pkg: fitlab/wasm/internal/study
            - pkg: fitlab/wasm/internal/classroom
            - pkg: fitlab/wasm/internal/app
        views:
          files: ["**/wasm/internal/views/**", "!$test"]
          deny:
            - pkg: fitlab/wasm/internal/tables/upload
            - pkg: fitlab/wasm/internal/labs
            - pkg: fitlab/wasm/internal/study
            - pkg: fitlab/wasm/internal/classroom
            - pkg: fitlab/wasm/internal/app
        lab:
          files: ["**/wasm/internal/labs/*/**", "!$test"]
          deny:
            - pkg: fitlab/wasm/internal/tables/upload
            - pkg: fitlab/wasm/internal/labs
            - pkg: fitlab/wasm/internal/study
            - pkg: fitlab/wasm/internal/classroom
            - pkg: fitlab/wasm/internal/app
        tables:
          files: ["**/wasm/internal/tables/**", "!$test"]
          deny:
            - pkg: fitlab/wasm/internal/views
            - pkg: fitlab/wasm/internal/labs
            - pkg: fitlab/wasm/internal/study
            - pkg: fitlab/wasm/internal/classroom
            - pkg: fitlab/wasm/internal/app
        study:
          files: ["**/wasm/internal/study/**", "!$test"]
          deny:
            - pkg: fitlab/wasm/internal/classroom
            - pkg: fitlab/wasm/internal/app
        classroom:
          files: ["**/wasm/internal/classroom/**", "!$test"]
          deny:
            - pkg: fitlab/wasm/internal/app
    lll:
      line-length: 120
      tab-width: 4
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*os.File).Close]
formatters:
  enable: [gci, gofmt]
  settings:
    gci:
      sections: [standard, default, localmodule]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
