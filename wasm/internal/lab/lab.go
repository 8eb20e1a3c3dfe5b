// Package lab says what a lab is. Each folder below holds one.
package lab

import (
	"fitlab/wasm/internal/frame"
	"fitlab/wasm/internal/lesson"
	"fitlab/wasm/internal/param"
	"fitlab/wasm/internal/ui"
)

// Lab is a state, and pure functions of it.
type Lab struct {
	// ID names the lab in its address. Number is its place in the course.
	ID     string
	Number int
	// Title and Summary introduce it on the course page.
	Title, Summary string
	// Scenes are its tabs; it opens on the first.
	Scenes []param.Option
	// Open declares the settings, always the same keys, and reads them. A
	// default may depend on the scene or on a setting declared before it.
	Open func(c *frame.Context, scene *param.Chosen) State

	// Picture is the link, and PicturePanel the panel, shown on the course page.
	Picture, PicturePanel string
	// Lesson is the lab's lesson.md. Its State is then a lesson.Teacher.
	Lesson *lesson.Lesson
	// Takes lists the kinds of data that other labs can hand to this one.
	Takes []Intake
}

// State is an opened lab.
type State interface {
	View() ui.View
}

// Intake says where a lab shows data of one kind: the scene, and the prefix of that sample's keys.
type Intake struct {
	Kind, Scene, Prefix string
}
