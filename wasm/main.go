//go:build js && wasm

// Command wasm is the course inside a Web Worker. It only passes messages.
package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"fitlab/wasm/internal/session"
)

func main() {
	// Each frame leaves short-lived garbage; collecting less often keeps frames even.
	debug.SetGCPercent(400)
	s := session.New()
	js.Global().Set("fitlabHandle", js.FuncOf(func(_ js.Value, args []js.Value) any {
		var event session.Event
		if err := json.Unmarshal([]byte(args[0].String()), &event); err != nil {
			event = session.Event{Type: "screen", Notice: "The page sent a message that could not be read: " + err.Error()}
		}
		reply := s.Handle(event)
		header, err := json.Marshal(reply)
		if err != nil {
			reply.Result, reply.Error = nil, err.Error()
			header, _ = json.Marshal(reply)
		}
		return []any{string(header), reply.HTML}
	}))
	select {}
}
