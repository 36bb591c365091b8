package main

import (
	"os"

	"github.com/mattn/go-isatty"
	"github.com/schollz/progressbar/v3"
)

// showProgress draws a bar on standard error, if that is a terminal. The bar
// vanishes once the result has been called for every file.
func showProgress(files int) (finished func()) {
	if !isatty.IsTerminal(os.Stderr.Fd()) || os.Getenv("TERM") == "dumb" {
		return func() {}
	}
	bar := progressbar.NewOptions(files,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription("analysing"),
		progressbar.OptionSetWidth(30),
		progressbar.OptionShowCount(),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionClearOnFinish())
	return func() { _ = bar.Add(1) } // A bar that cannot be drawn is no reason to stop.
}
