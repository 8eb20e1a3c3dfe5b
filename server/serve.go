package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"syscall"
	"time"

	"fitlab/server/internal/site"
)

var serveCommand = command{
	name: "serve", arguments: "[--addr HOST:PORT]", summary: "Serve the labs over HTTP",
	details: "GET /healthz answers \"ok\". Ctrl+C lets requests finish, then stops.\n\n",
	define: func(flags *flag.FlagSet) action {
		address := flags.String("addr", "127.0.0.1:8080", "`HOST:PORT` to listen on; 0.0.0.0:8080 opens it to the network, and port 0 picks a free one")
		return func(ctx context.Context, c console, _ []string) error {
			files, err := site.Embedded()
			if err != nil {
				return err
			}
			return serve(ctx, c, *address, files)
		}
	},
}

// windowsPortTaken is WSAEADDRINUSE, which is not syscall.EADDRINUSE there.
const windowsPortTaken = syscall.Errno(10048)

func serve(ctx context.Context, c console, address string, files http.Handler) error {
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsPortTaken) {
		return fmt.Errorf("the port of %s is already in use; stop the other program, or choose another port with --addr", address)
	} else if err != nil {
		return fmt.Errorf("cannot listen on %q: %w; write --addr as HOST:PORT", address, err)
	}
	routes := http.NewServeMux()
	routes.Handle("GET /", files)
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		fmt.Fprintln(w, "ok")
	})
	server := &http.Server{
		Handler: routes, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
		// A full hall may take minutes to fetch the engine over one access point.
		WriteTimeout: 10 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	fmt.Fprintf(c.out, "fitlab is at http://%s/\n", browsable(listener.Addr()))

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// browsable turns "every interface" into an address that a browser can open.
func browsable(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("localhost:%d", tcp.Port)
	}
	return address.String()
}
