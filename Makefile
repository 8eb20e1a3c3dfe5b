PREFIX ?= /usr/local
ADDR ?= 127.0.0.1:8080
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
# Brotli quality: 5 takes seconds, 11 minutes.
QUALITY ?= 5

# With the same flags everywhere, tests and builds share their compiled packages.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

ASSETS := server/internal/site/dist
FILES := $(addprefix $(ASSETS)/,fitlab.js fitlab.css fitlab.wasm studio.wasm workbook.wasm icon.svg \
	boot.js follow.js follow.css math.js editor.js scorm.js embed.js service-worker.js template.pot)
GO_BUILD := go build -ldflags "-s -w -X main.version=$(VERSION)"
# Inlining these would add over half a megabyte and little speed. The plots' inner loops need it.
NOT_INLINED := fitlab/wasm/... fitlab/engine/experiment fitlab/engine/evaluate encoding/json fmt time reflect net/url \
	image/png rsc.io/qr/... gonum.org/v1/gonum/lapack/... golang.org/x/text/...
WASM_FLAGS := $(NOT_INLINED:%=-gcflags=%=-l) -gcflags=fitlab/wasm/internal/kit/plot=
WASM_BUILD := GOOS=js GOARCH=wasm go build -ldflags "-s -w" $(WASM_FLAGS)
PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

.PHONY: build assets wasm-flags run test test-go test-browser install dist bench clean

build: assets
	$(GO_BUILD) -o bin/fitlab ./server

assets: web/node_modules/.package-lock.json
	$(WASM_BUILD) -o $(ASSETS)/fitlab.wasm ./wasm
	$(WASM_BUILD) -o $(ASSETS)/studio.wasm ./wasm/studio
	$(WASM_BUILD) -o $(ASSETS)/workbook.wasm ./wasm/workbook
	go run ./wasm/internal/kit/message/extract > $(ASSETS)/template.pot
	node web/scripts/bundle.js $(ASSETS)
	go run ./server/internal/site/pack -quality $(QUALITY) $(FILES)

# With these, the linter shares the build's compiled packages.
wasm-flags:
	@echo $(WASM_FLAGS)

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --no-audit --no-fund --ignore-scripts

run: build
	bin/fitlab serve --addr $(ADDR)

test: test-go test-browser

test-go:
	go test -vet=off ./...
	@test -n "$$FITLAB_PYTHON" || python3 -c "import sklearn" 2>/dev/null || \
		echo "Skipped: the exported scripts were not run, as Python lacks scikit-learn."

test-browser: build
	node web/scripts/ensure-browser.js
	node --test --test-concurrency=3 --test-reporter=spec web/test/*.test.js

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/fitlab "$(DESTDIR)$(PREFIX)/bin/fitlab"

dist: QUALITY = 11
dist: build
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		folder=dist/fitlab-$$platform; mkdir -p $$folder; cp -R LICENSE README*.md docs $$folder; \
		suffix=$$(test $${platform%-*} != windows || echo .exe); \
		CGO_ENABLED=0 GOOS=$${platform%-*} GOARCH=$${platform#*-} $(GO_BUILD) -o $$folder/fitlab$$suffix ./server; \
	done
	bin/fitlab export dist/fitlab-site
	cp LICENSE dist/fitlab-site
	set -e; cd dist; for folder in fitlab-*; do \
		case $$folder in *windows*|*site) zip -qr $$folder.zip $$folder;; *) tar -czf $$folder.tar.gz $$folder;; esac; \
		rm -r $$folder; \
	done

# Every part runs, and then a missed target fails the whole. Packing changes a module's speed, so this one is packed too.
bench: build
	node web/scripts/ensure-browser.js
	$(WASM_BUILD) -o bin/bench.wasm ./wasm/bench
	go run ./server/internal/site/pack -quality 0 bin/bench.wasm
	@missed=0; for part in "node web/bench/engine.js bin/bench.wasm" "node web/bench/page.js" "node web/bench/footprint.js" \
		"node web/bench/loading.js" "go run ./server/internal/room/load bin/fitlab"; do $$part || missed=1; done; exit $$missed

clean:
	rm -rf bin dist $(ASSETS)/*
