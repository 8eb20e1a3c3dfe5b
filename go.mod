module fitlab

go 1.26.8

require (
	github.com/andybalholm/brotli v1.3.0
	gonum.org/v1/gonum v0.17.0
)

require maragu.dev/gomponents v1.4.0
