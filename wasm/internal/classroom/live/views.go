package live

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"fitlab/wasm/internal/classroom/poll"
	"fitlab/wasm/internal/classroom/reach"
	"fitlab/wasm/internal/kit/format"
	"fitlab/wasm/internal/kit/frame"
	"fitlab/wasm/internal/kit/message"
	"fitlab/wasm/internal/kit/param"
	"fitlab/wasm/internal/kit/ui"
	"fitlab/wasm/internal/study/prose"
)

// The dialogs that show a presenter's room, and take a question for it.
const (
	Dialog    = "room"
	AskDialog = "ask"
)

// ReadCode takes a code as someone might type it.
func ReadCode(text string) (string, error) {
	code := strings.ToUpper(strings.NewReplacer(" ", "", "-", "").Replace(format.Narrow(text)))
	if code == "" || len(code) > 16 || strings.Trim(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") != "" {
		return "", message.Error("“{text}” is not a room's code, which is a few letters and digits",
			format.Clip(text, 40))
	}
	return code, nil
}

// GoLiveButton opens a room, or shows the one that is open.
func (r *Room) GoLiveButton(c *frame.Context) g.Node {
	class := ""
	if r.Presenting() {
		if class = "live"; r.status == connected {
			class += " good"
		}
	}
	return ui.Button(c, "room/open", r.LiveLabel(), func() {
		if c.Aside[frame.DialogKey] = Dialog; !r.Presenting() {
			r.GoLive()
		}
	}, g.If(class != "", g.Group{h.Class(class), h.Title(message.String("The room’s code, and how many are in it"))}))
}

// LiveLabel is that button's.
func (r *Room) LiveLabel() message.Text {
	switch {
	case !r.Presenting():
		return "Go live"
	case r.status != connected:
		return message.Format("{code} · reconnecting…", r.Code)
	}
	return message.Verbatim(fmt.Sprint(r.Code, " · ", r.followers))
}

// Bar tells a follower how things stand, and a presenter what the room is missing. It may be nil.
func (r *Room) Bar(c *frame.Context, values param.Values, rejoin func()) g.Node {
	bar := func(class string, text message.Text, buttons ...g.Node) g.Node {
		return h.Div(h.ID("room"), h.Class("live "+class), h.P(h.Role("status"), g.Text(text.String())),
			g.Group(buttons))
	}
	leave := ui.Button(c, "room/leave", "Leave", r.Leave)
	switch {
	case r.Ending && r.status != connected:
		return bar("", "The class will be told that the lecture has ended, once this page is connected again.",
			ui.Button(c, "room/leave", "Stop trying", r.Leave))
	case r.status == refused && r.Code != "":
		return bar("", message.Relayed(r.problem), ui.Button(c, "room/retry", "Try again", r.retry), leave)
	case r.Presenting():
		return r.sharingBar(c, values, bar)
	case !r.Member():
		return nil
	case r.status == connecting:
		return bar("", message.Format("Joining {code}…", r.Code), leave)
	}
	class, text := "good", message.Format("Following {code}", r.Code)
	switch {
	case r.status == reconnecting:
		class, text = "", message.Sentences(cmp.Or(message.Relayed(r.problem), "Connection lost."), "Reconnecting…")
	case !r.presenterHere || r.Latest == nil:
		class, text = "", "Waiting for the presenter"
	case r.Detached:
		class, text = "", "Exploring on your own"
	case r.Latest.Withheld:
		class, text = "", "The presenter’s data has not been sent to the room"
	}
	return bar(class, text, g.If(r.Detached, ui.Button(c, "room/rejoin", "Rejoin", rejoin, ui.Primary())), leave)
}

func (r *Room) retry() { r.status, r.problem, r.tries = connecting, "", r.tries+1 }

func (r *Room) sharingBar(
	c *frame.Context, values param.Values, bar func(class string, text message.Text, buttons ...g.Node) g.Node,
) g.Node {
	if len(r.unshared(values)) == 0 {
		return nil
	}
	if size := tableBytes(values); size > MaxTableBytes {
		return bar("",
			message.Format("The room cannot follow: your table has {size} MB, and the limit is {maxTableBytes} MB.",
				float64(size)/(1<<20), MaxTableBytes>>20))
	}
	return bar("", "The room cannot follow until it has your table.",
		ui.Button(c, "room/share", "Send it to everyone in the room", func() { r.Share(values) }, ui.Primary()))
}

// PollCard shows the poll, if there is one. A slide's own cannot be put away.
func (r *Room) PollCard(c *frame.Context, w *prose.Writer) g.Node {
	if r.Poll.Stage == "" {
		return nil
	}
	card := poll.Card{Poll: &r.Poll, Writer: w}
	if r.Member() {
		return card.ForStudent(c, r.Votes[r.Poll.ID], r.Vote)
	}
	desk := poll.Desk{Live: r.Presenting(), Followers: r.followers, Reveal: r.Reveal, AskAgain: r.AskAgain}
	if r.onTheSpot() {
		desk.PutAway = r.putAway
	}
	return card.ForPresenter(c, desk)
}

// Invitation is the content of the presenter's dialog. root is the site's address, as this page knows it.
func (r *Room) Invitation(c *frame.Context, root string, offer func(frame.File)) g.Node {
	if r.status == refused {
		return ui.Text(message.Relayed(r.problem))
	}
	if r.Code == "" || r.status == connecting {
		return h.P(h.Role("status"), ui.Say("Opening a room…"))
	}
	local := reach.Of(root) == reach.Computer
	if local && r.address != "" {
		root, local = r.address, false
	}
	link := root + "#room=" + r.Code
	_, typed, _ := strings.Cut(strings.TrimSuffix(root, "/"), "://")
	return g.Group{
		h.Div(h.Class("invitation"), ui.QRCode(link, "QR code of the join link", h.ID("room/qr")), h.Div(
			ui.Text("Scan this, or go to"), h.P(h.Class("address"), g.Text(typed+"/join")),
			ui.Text("and enter the code"), h.P(h.ID("room/code"), h.Class("code"), g.Text(r.Code)),
			h.P(h.A(h.Href(link), h.Target("_blank"), h.Rel("noopener"), ui.Say("Join link")), g.Text(" · "),
				ui.Say("{followers} in the room", r.followers)),
		)),
		g.If(local, ui.Remark(
			"Only this computer can reach that address. For phones, start the server with “fitlab serve --lan”.")),
		ui.Copyable("room/address", "The address to join at", link, "Copy"),
		ui.Buttons(
			ui.Button(c, "room/ask", "Ask a question…", func() { c.Aside[frame.DialogKey] = AskDialog }),
			g.If(len(r.ballots.byKey) > 0, ui.Button(c, "room/polls", "Save the polls", func() {
				offer(frame.File{Name: "polls-" + r.Code + ".csv", Type: "text/csv", Content: r.ballots.spreadsheet()})
			})),
			ui.Confirmed(c, "room/end", "End the lecture…", "Yes, end it for everyone", true, func() {
				r.End()
				delete(c.Aside, frame.DialogKey)
			}),
		),
	}
}

// AskForm is the content of the dialog for a question on the spot.
func (r *Room) AskForm(c *frame.Context, from poll.Presets) g.Node {
	return g.Group{
		poll.Editor(c, r.draft, from, func(q poll.Question) error {
			err := q.Check()
			if err == nil {
				r.draft = q
			}
			return err
		}),
		// It is never greyed out, since the press may come before the last box has been read.
		ui.Buttons(ui.Button(c, "room/send", "Ask the room", func() {
			if !r.draft.Asks() {
				c.Report(errNoQuestion)
				return
			}
			r.Ask(r.draft)
			r.draft = poll.Question{}
			delete(c.Aside, frame.DialogKey)
		}, ui.Primary())),
	}
}

var errNoQuestion = message.Error("type the question first")
