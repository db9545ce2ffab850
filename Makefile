ADDR ?= 127.0.0.1:8000

SITE := go run -trimpath ./app/cmd/site

.PHONY: run build test lint bench

run:
	$(SITE) -quick -served web/built/site
	go build -trimpath -o bin/magicsquare .
	bin/magicsquare -addr $(ADDR)

build:
	$(SITE) -served web/built/site -static dist/site -single dist/magicsquare.html
	go build -trimpath -ldflags='-s -w' -o bin/ . ./magic/cmd/...

test:
	go test -trimpath -timeout 30m ./...

lint:
	@unformatted=$$(gofmt -l main.go app magic web); test -z "$$unformatted" || { echo "Run gofmt on: $$unformatted"; exit 1; }
	go vet -trimpath ./...
	GOOS=js GOARCH=wasm go vet -trimpath ./...

bench:
	go test -p 1 -run '^$$' -bench . -benchtime 1x ./...
