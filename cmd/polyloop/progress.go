package main

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/mattn/go-isatty"
	"github.com/schollz/progressbar/v3"

	"github.com/polyloop/polyloop/internal/app/driver"
)

var stageNames = map[driver.Stage]string{
	driver.Compiling: "compiling files", driver.Linking: "linking summaries",
	driver.AnalysingFiles: "analysing files", driver.AnalysingFunctions: "analysing functions",
}

// terminalProgress returns nil unless standard error is a terminal.
func terminalProgress() driver.Progress {
	if !isatty.IsTerminal(os.Stderr.Fd()) || os.Getenv("TERM") == "dumb" {
		return nil
	}
	return progressOn(os.Stderr, time.Now().Add(time.Second))
}

// progressOn draws a bar for each stage, but none before a time, so that short runs show
// nothing. A bar vanishes with its last step.
func progressOn(terminal io.Writer, notBefore time.Time) driver.Progress {
	return func(stage driver.Stage, steps int) (finished func()) {
		var mutex sync.Mutex
		var bar *progressbar.ProgressBar
		done := 0
		draw := func(more int) {
			mutex.Lock()
			defer mutex.Unlock()
			if done += more; bar == nil && done < steps && !time.Now().Before(notBefore) {
				bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(terminal), progressbar.OptionSetDescription(stageNames[stage]),
					progressbar.OptionSetWidth(30), progressbar.OptionShowCount(), progressbar.OptionSetRenderBlankState(true),
					progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionClearOnFinish())
			}
			if bar != nil {
				_ = bar.Set(done) // A bar that cannot be drawn is no reason to stop.
			}
		}
		time.AfterFunc(time.Until(notBefore), func() { draw(0) })
		return func() { draw(1) }
	}
}
